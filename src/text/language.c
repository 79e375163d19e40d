#include "text/language.h"

#include <libintl.h>

#include "config.h"

/* In bytes. They are read again whenever there is news, so a stranger must not make them long. */
#define MAX_WISHES 100

/* A catalogue is laid out as in "The Format of GNU MO Files", in gettext's manual. */
#define MAGIC 0x950412de
#define AFTER_CONTEXT "\004"

typedef struct
{
  guint32 magic;
  guint32 revision;
  guint32 n_texts;
  guint32 originals;    /* the offset of so many Spans */
  guint32 translations; /* likewise */
} Header;

typedef struct
{
  guint32 length;
  guint32 offset;
} Span;

struct _RpsLanguage
{
  GHashTable *texts; /* an English text → its translation's forms, as a GStrv */
};

static const char *const ids[] = { "en", TRANSLATIONS };
static RpsLanguage languages[G_N_ELEMENTS (ids)];

/* NULL for the host's. */
static _Thread_local RpsLanguage *spoken;

/* The text with this @number in a @table of Spans. A null byte ends each of its plural forms. */
static GStrv
read_forms (GBytes *file, gsize table, gsize number)
{
  const Span *span = g_bytes_get_region (file, sizeof (Span), table + number * sizeof (Span), 1);
  const char *text = span != NULL ? g_bytes_get_region (file, 1, span->offset, span->length) : NULL;
  g_autoptr (GStrvBuilder) forms = g_strv_builder_new ();

  for (gsize at = 0; text != NULL && at < span->length; at += strlen (text + at) + 1)
    g_strv_builder_add (forms, text + at);

  return g_strv_builder_end (forms);
}

/* English has no catalogue, and so no texts. */
static GHashTable *
read_catalogue (const char *id)
{
  GHashTable *texts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev);
  g_autofree char *path = g_build_filename (bindtextdomain (GETTEXT_PACKAGE, NULL), id,
                                            "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
  g_autoptr (GBytes) file = NULL;
  const Header *header;
  char *contents;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, NULL))
    return texts;

  file = g_bytes_new_take (contents, size);
  header = g_bytes_get_region (file, sizeof (Header), 0, 1);
  for (guint i = 0; header != NULL && header->magic == MAGIC && i < header->n_texts; i++)
    {
      g_auto (GStrv) english = read_forms (file, header->originals, i);

      if (english[0] != NULL)
        g_hash_table_insert (texts, g_strdup (english[0]),
                             read_forms (file, header->translations, i));
    }

  return texts;
}

/* A place in ids. */
static guint
find_wish (const char *wishes)
{
  g_autofree char *first_wishes = g_strndup (wishes, MAX_WISHES);
  g_auto (GStrv) tags = g_strsplit (first_wishes, ",", -1);

  for (guint i = 0; tags[i] != NULL; i++)
    {
      char *tag = g_strchug (tags[i]);

      tag[strcspn (tag, "-; ")] = '\0';
      for (guint place = 0; place < G_N_ELEMENTS (ids); place++)
        if (g_ascii_strcasecmp (tag, ids[place]) == 0)
          return place;
    }

  return 0;
}

RpsLanguage *
rps_language_choose (const char *wishes)
{
  RpsLanguage *self = &languages[find_wish (wishes)];

  if (self->texts == NULL)
    self->texts = read_catalogue (rps_language_get_id (self));

  return self;
}

const char *
rps_language_get_id (const RpsLanguage *self)
{
  return ids[self - languages];
}

RpsLanguageSwitch *
rps_language_switch (RpsLanguage *self)
{
  g_return_val_if_fail (spoken == NULL, NULL);

  spoken = self;

  return self;
}

void
rps_language_switch_undo (RpsLanguageSwitch *self)
{
  spoken = NULL;
}

static const char *
look_up (const char *key, guint form, const char *english)
{
  GStrv forms = g_hash_table_lookup (spoken->texts, key);

  return forms != NULL && form < g_strv_length (forms) ? forms[form] : english;
}

const char *
rps_language_translate (const char *context, const char *text)
{
  g_autofree char *key = NULL;

  if (context == NULL)
    return spoken != NULL ? look_up (text, 0, text) : gettext (text);
  if (spoken == NULL)
    return g_dpgettext2 (NULL, context, text);

  key = g_strconcat (context, AFTER_CONTEXT, text, NULL);

  return look_up (key, 0, text);
}

const char *
rps_language_translate_plural (const char *one, const char *many, gulong n)
{
  /* The build takes each catalogue's rule from its header, where it is C, and is about "n". */
  const guint forms[G_N_ELEMENTS (ids)] = { n != 1, PLURAL_RULES };

  if (spoken == NULL)
    return ngettext (one, many, n);

  return look_up (one, forms[spoken - languages], n == 1 ? one : many);
}
