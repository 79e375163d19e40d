#include "model/settings.h"

#include <glib/gi18n.h>

#include "config.h"
#include "system/paths.h"

static const char *const name_keys[RPS_N_SIDES] = { "first-name", "second-name" };

static const char *const mode_keys[] = { NULL, "computer-mode", "friend-mode", "tournament-mode" };

static char *
dup_length_key (RpsMode mode)
{
  return g_strconcat (rps_mode_get_id (mode), "-length", NULL);
}

/* The schema that was built with this program comes before any other version's. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const folders[] = { "../data", "../share/glib-2.0/schemas" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = rps_paths_beside_program (folders[i]);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }

  return system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;
}

GSettings *
rps_settings_new (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
          _ ("The game’s settings schema is missing. Start it with build-aux/run, or install it with “meson install”."));
      return NULL;
    }

  return g_settings_new_full (schema, NULL, NULL);
}

static char *
dup_account_name (void)
{
  const char *real_name = g_get_real_name ();
  g_autofree char *clean = NULL;

  /* "Unknown" is GLib's word for an account with no name. */
  if (!g_utf8_validate (real_name, -1, NULL) || g_str_equal (real_name, "Unknown"))
    return g_strdup ("");

  clean = rps_name_clean (real_name);

  return g_strndup (clean, strcspn (clean, " "));
}

gboolean
rps_settings_has_first_name (GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, name_keys[RPS_SIDE_FIRST]);

  return chosen != NULL;
}

char *
rps_settings_dup_name (GSettings *settings, RpsSide side)
{
  if (side == RPS_SIDE_FIRST && !rps_settings_has_first_name (settings))
    return dup_account_name ();

  return g_settings_get_string (settings, name_keys[side]);
}

void
rps_settings_set_name (GSettings *settings, RpsSide side, const char *name)
{
  g_settings_set_string (settings, name_keys[side], name);
}

RpsRoster
rps_settings_get_group (GSettings *settings)
{
  g_auto (GStrv) names = g_settings_get_strv (settings, "group");
  RpsRoster group = { 0 };

  for (guint i = 0; names[i] != NULL; i++)
    rps_roster_add (&group, names[i]);

  return group;
}

void
rps_settings_set_group (GSettings *settings, const RpsRoster *group)
{
  g_auto (GStrv) old_names = g_settings_get_strv (settings, "group");
  const char *names[RPS_ROSTER_MOST + 1] = { NULL };

  for (guint i = 0; i < group->len; i++)
    names[i] = group->people[i].name;

  if (!g_strv_equal (names, (const char *const *) old_names))
    g_settings_set_strv (settings, "group", names);
}

const RpsOpponentKind *
rps_settings_get_opponent (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "opponent");

  return rps_opponent_kind_from_id (id);
}

void
rps_settings_set_opponent (GSettings *settings, const RpsOpponentKind *kind)
{
  g_settings_set_string (settings, "opponent", rps_opponent_kind_get_id (kind));
}

gboolean
rps_company_allows_mode (RpsCompany company, RpsMode mode)
{
  return company != RPS_COMPANY_GROUP || rps_tournament_allows_mode (mode);
}

RpsMode
rps_settings_get_mode (GSettings *settings, RpsCompany company)
{
  RpsMode mode = g_settings_get_enum (settings, mode_keys[company]);

  return rps_company_allows_mode (company, mode) ? mode : RPS_MODE_DECIDER;
}

void
rps_settings_set_mode (GSettings *settings, RpsCompany company, RpsMode mode)
{
  if (mode != rps_settings_get_mode (settings, company))
    g_settings_set_enum (settings, mode_keys[company], mode);
}

RpsSystem
rps_settings_get_system (GSettings *settings, guint n_people)
{
  if (g_settings_get_boolean (settings, "league") && n_people <= RPS_LEAGUE_MOST)
    return RPS_SYSTEM_LEAGUE;

  return g_settings_get_boolean (settings, "third-place") && n_people >= RPS_THIRD_PLACE_LEAST
             ? RPS_SYSTEM_THIRD_PLACE
             : RPS_SYSTEM_KNOCKOUT;
}

guint
rps_settings_get_n_throws (GSettings *settings)
{
  return g_settings_get_boolean (settings, "five-throws") ? RPS_MAX_THROWS : RPS_N_THROWS;
}

guint
rps_settings_get_length (GSettings *settings, RpsMode mode)
{
  g_autofree char *key = dup_length_key (mode);
  guint length = rps_mode_has_length (mode) ? g_settings_get_uint (settings, key) : 0;

  /* The schema holds each range, but has no way to say "odd". */
  return rps_mode_allows_length (mode, length) ? length : rps_mode_get_lengths (mode).usual;
}

void
rps_settings_set_length (GSettings *settings, RpsMode mode, guint length)
{
  g_autofree char *key = dup_length_key (mode);

  if (rps_mode_allows_length (mode, length) && length != rps_settings_get_length (settings, mode))
    g_settings_set_uint (settings, key, length);
}
