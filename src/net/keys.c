#include "net/keys.h"

#include <errno.h>
#include <sys/random.h>

#include "net/rate.h"

/* 43 bits. With no vowel it spells nothing, and with no "l" no letter looks like a digit. */
#define SECRET_LETTERS "bcdfghjkmnpqrstvwxyz"
#define SECRET_LENGTH 10

/* 128 bits. */
#define TOKEN_LETTERS "0123456789abcdef"
#define TOKEN_LENGTH 32

typedef struct
{
  char text[TOKEN_LENGTH + 1];
  guint guest;
  RpsPeer *peer;
  RpsRate rate;
} Token;

struct _RpsKeys
{
  char root[SECRET_LENGTH + sizeof "//"];
  GPtrArray *tokens;
};

static void
draw (char *text, gsize length, const char *letters)
{
  for (gsize i = 0; i < length; i++)
    {
      guint64 number; /* so large that the remainder favours no letter */

      if (getentropy (&number, sizeof number) < 0)
        g_error ("The system gives no random numbers: %s", g_strerror (errno));

      text[i] = letters[number % strlen (letters)];
    }
}

/* It takes the same time wherever they differ. Both have at least @length bytes. */
static gboolean
matches (const char *guess, const char *key, gsize length)
{
  guint difference = 0;

  for (gsize i = 0; i < length; i++)
    difference |= g_ascii_tolower (guess[i]) ^ key[i];

  return difference == 0;
}

static Token *
find_token (RpsKeys *self, guint guest)
{
  for (guint i = 0; i < self->tokens->len; i++)
    {
      Token *token = self->tokens->pdata[i];

      if (token->guest == guest)
        return token;
    }

  return NULL;
}

static void
token_free (gpointer data)
{
  Token *token = data;

  rps_peer_remove_guest (token->peer);
  g_free (token);
}

RpsKeys *
rps_keys_new (void)
{
  RpsKeys *self = g_new0 (RpsKeys, 1);

  self->root[0] = self->root[1 + SECRET_LENGTH] = '/';
  draw (self->root + 1, SECRET_LENGTH, SECRET_LETTERS);
  self->tokens = g_ptr_array_new_with_free_func (token_free);

  return self;
}

void
rps_keys_free (RpsKeys *self)
{
  g_ptr_array_unref (self->tokens);
  g_free (self);
}

const char *
rps_keys_get_root (RpsKeys *self)
{
  return self->root;
}

const char *
rps_keys_open (RpsKeys *self, const char *path)
{
  const gsize length = 1 + SECRET_LENGTH;

  return strlen (path) >= length && matches (path, self->root, length) ? path + length : NULL;
}

const char *
rps_keys_issue (RpsKeys *self, guint guest, RpsPeer *peer)
{
  Token *token = g_new0 (Token, 1);

  rps_keys_forget (self, guest);

  draw (token->text, TOKEN_LENGTH, TOKEN_LETTERS);
  token->guest = guest;
  token->peer = peer;
  rps_peer_add_guest (peer);
  g_ptr_array_add (self->tokens, token);

  return token->text;
}

void
rps_keys_forget (RpsKeys *self, guint guest)
{
  g_ptr_array_remove_fast (self->tokens, find_token (self, guest));
}

guint
rps_keys_find_guest (RpsKeys *self, const char *token)
{
  if (token == NULL || strlen (token) != TOKEN_LENGTH)
    return 0;

  for (guint i = 0; i < self->tokens->len; i++)
    {
      const Token *known = self->tokens->pdata[i];

      if (matches (token, known->text, TOKEN_LENGTH))
        return known->guest;
    }

  return 0;
}

gboolean
rps_keys_take_request (RpsKeys *self, guint guest)
{
  Token *token = find_token (self, guest);

  g_return_val_if_fail (token != NULL, FALSE);

  return rps_rate_take (&token->rate, 1, g_get_monotonic_time ());
}
