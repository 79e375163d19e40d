#include "app/given.h"

#include <glib/gi18n.h>

#include "app/options.h"
#include "text/words.h"

static char *
lookup_text (GVariantDict *dict, const char *option)
{
  const char *bytes;

  return g_variant_dict_lookup (dict, option, "^&ay", &bytes) ? g_utf8_make_valid (bytes, -1)
                                                              : NULL;
}

RpsGiven
rps_given_collect (GVariantDict *dict, GSettings *settings)
{
  RpsGiven self = {
    .settings = settings,
    .mode = lookup_text (dict, "mode"),
    .length = lookup_text (dict, "length"),
    .opponent = lookup_text (dict, "opponent"),
    .seed = lookup_text (dict, "seed"),
    .throws = lookup_text (dict, "throws"),
    .game = lookup_text (dict, "game"),
    .tournament = g_variant_dict_contains (dict, "tournament"),
  };

  if (!g_variant_dict_lookup (dict, "player", "^aay", &self.names))
    self.names = g_new0 (char *, 1);

  return self;
}

void
rps_given_clear (RpsGiven *self)
{
  g_free (self->mode);
  g_free (self->length);
  g_free (self->opponent);
  g_free (self->seed);
  g_free (self->throws);
  g_free (self->game);
  g_strfreev (self->names);
}

gboolean
rps_given_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);

  return FALSE;
}

char *
rps_given_list_modes (void)
{
  GString *list = g_string_new (rps_mode_get_id (0));

  for (RpsMode mode = 1; mode < RPS_N_MODES; mode++)
    g_string_append_printf (list, ", %s", rps_mode_get_id (mode));

  return g_string_free (list, FALSE);
}

char *
rps_given_list_opponents (void)
{
  g_autofree char *ids = rps_opponent_kind_list_ids ();

  return g_strjoin (", ", RPS_OPTION_FRIEND, RPS_OPTION_COMPUTER, ids, NULL);
}

gboolean
rps_given_read_seed (const RpsGiven *self, guint32 *seed, GError **error)
{
  guint64 number = 0;

  if (self->seed != NULL &&
      !g_ascii_string_to_unsigned (self->seed, 10, 0, G_MAXUINT32, &number, NULL))
    /* Translators: what was typed, then the greatest seed. */
    return rps_given_refuse (error, _ ("“%s” is not a seed. Give a number from 0 to %u."),
                             self->seed, G_MAXUINT32);

  *seed = number;

  return TRUE;
}

gboolean
rps_given_read_names (const RpsGiven *self, RpsRoster *roster, GError **error)
{
  for (guint i = 0; self->names[i] != NULL; i++)
    {
      g_autofree char *reason = NULL;
      RpsRefusal refusal;

      if (!g_utf8_validate (self->names[i], -1, NULL))
        return rps_given_refuse (error, _ ("A name must be text in UTF-8."));

      refusal = rps_roster_add (roster, self->names[i]);
      if (refusal != RPS_REFUSAL_NONE)
        {
          reason = rps_words_refusal (refusal, self->names[i]);
          return rps_given_refuse (error, "%s", reason);
        }
    }

  return TRUE;
}

gboolean
rps_given_read_opponent (const RpsGiven *self, const RpsOpponentKind **kind, GError **error)
{
  g_autofree char *opponents = rps_given_list_opponents ();

  *kind = g_strcmp0 (self->opponent, RPS_OPTION_COMPUTER) == 0
              ? rps_settings_get_opponent (self->settings)
              : rps_opponent_kind_from_id (self->opponent);

  if (self->opponent != NULL && *kind == NULL && !g_str_equal (self->opponent, RPS_OPTION_FRIEND))
    /* Translators: what was typed, then a list of what could be. */
    return rps_given_refuse (error, _ ("There is no opponent “%s”. Choose from: %s."),
                             self->opponent, opponents);

  return TRUE;
}

static gboolean
read_mode (const RpsGiven *self, RpsCompany company, RpsSetup *setup, GError **error)
{
  g_autofree char *modes = rps_given_list_modes ();

  setup->mode = rps_settings_get_mode (self->settings, company);
  if (self->mode != NULL && !rps_mode_from_id (self->mode, &setup->mode))
    /* Translators: what was typed, then a list of what could be. */
    return rps_given_refuse (error, _ ("There is no mode “%s”. Choose from: %s."), self->mode,
                             modes);

  return TRUE;
}

static gboolean
read_length (const RpsGiven *self, RpsSetup *setup, GError **error)
{
  const char *mode = rps_mode_get_id (setup->mode);
  RpsLengths lengths = rps_mode_get_lengths (setup->mode);
  g_autofree char *range = rps_words_range (1, lengths.max, lengths.step);
  guint64 length = rps_settings_get_length (self->settings, setup->mode);

  if (self->length != NULL && !rps_mode_has_length (setup->mode))
    /* Translators: %s is a mode, such as “decider”. */
    return rps_given_refuse (
        error, _ ("The mode “%s” has no length. Leave out --length, or choose another --mode."),
        mode);

  if (self->length != NULL &&
      (!g_ascii_string_to_unsigned (self->length, 10, 0, G_MAXUINT, &length, NULL) ||
       !rps_mode_allows_length (setup->mode, length)))
    /* Translators: what was typed, a mode such as “rounds”, then “A number from 1 to 999”. */
    return rps_given_refuse (error, _ ("“%s” is not a length for the mode “%s”. %s is needed."),
                             self->length, mode, range);

  setup->length = length;

  return TRUE;
}

static gboolean
read_throws (const RpsGiven *self, RpsSetup *setup, GError **error)
{
  guint64 n_throws = rps_settings_get_n_throws (self->settings);

  if (self->throws != NULL &&
      (!g_ascii_string_to_unsigned (self->throws, 10, 0, RPS_MAX_THROWS, &n_throws, NULL) ||
       !rps_throw_count_is_valid (n_throws)))
    /* Translators: %s is what was typed. */
    return rps_given_refuse (error, _ ("--throws takes 3 or 5, not “%s”."), self->throws);

  setup->n_throws = n_throws;

  return TRUE;
}

gboolean
rps_given_read_rules (const RpsGiven *self, RpsCompany company, RpsSetup *setup, GError **error)
{
  return read_mode (self, company, setup, error) && read_length (self, setup, error) &&
         read_throws (self, setup, error);
}
