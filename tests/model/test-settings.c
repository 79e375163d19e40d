#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "model/settings.h"

/* Settings whose file holds @lines, which no check has been near. */
static GSettings *
new_settings_with (const char *lines)
{
  g_autoptr (GSettings) usual = rps_settings_new (NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autofree char *root = NULL;
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "settings", NULL);
  g_autofree char *text = g_strconcat ("[game]\n", lines, NULL);

  g_mkdir_with_parents (g_get_user_config_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_object_get (usual, "settings-schema", &schema, "path", &root, NULL);
  backend = g_keyfile_settings_backend_new (path, root, "game");

  return g_settings_new_full (schema, backend, NULL);
}

static void
test_the_first_time (void)
{
  g_autoptr (GSettings) settings = new_settings_with ("");

  g_assert_cmpint (rps_settings_get_mode (settings, RPS_COMPANY_COMPUTER), ==, RPS_MODE_TUG_OF_WAR);
  g_assert_cmpint (rps_settings_get_mode (settings, RPS_COMPANY_FRIEND), ==, RPS_MODE_BEST_OF);
  g_assert_true (rps_settings_get_opponent (settings) == rps_opponent_kind_from_id ("climber"));
  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    g_assert_cmpuint (rps_settings_get_length (settings, mode), ==,
                      rps_mode_get_lengths (mode).usual);
}

static void
test_values_out_of_range_give_the_default (void)
{
  g_autoptr (GSettings) settings = new_settings_with (
      "friend-mode='decider'\ncomputer-mode='chess'\nopponent='nobody'\n"
      "tug-of-war-length=26\nrounds-length=0\nbest-of-length=4\nwindow-width=-5\n");

  g_assert_cmpint (rps_settings_get_mode (settings, RPS_COMPANY_FRIEND), ==, RPS_MODE_DECIDER);
  g_assert_cmpint (rps_settings_get_mode (settings, RPS_COMPANY_COMPUTER), ==, RPS_MODE_TUG_OF_WAR);
  g_assert_true (rps_settings_get_opponent (settings) == rps_opponent_kind_from_id ("climber"));
  g_assert_cmpuint (rps_settings_get_length (settings, RPS_MODE_TUG_OF_WAR), ==, 5);
  g_assert_cmpuint (rps_settings_get_length (settings, RPS_MODE_ROUNDS), ==, 10);
  g_assert_cmpuint (rps_settings_get_length (settings, RPS_MODE_BEST_OF), ==, 3);
  g_assert_cmpint (g_settings_get_int (settings, "window-width"), ==, 640);
}

static void
test_the_schema_agrees_with_the_core (void)
{
  g_autoptr (GSettings) settings = rps_settings_new (NULL);

  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    {
      g_autofree char *nick = NULL;

      rps_settings_set_mode (settings, RPS_COMPANY_FRIEND, mode);
      nick = g_settings_get_string (settings, "friend-mode");
      g_assert_cmpstr (nick, ==, rps_mode_get_id (mode));

      rps_settings_set_length (settings, mode, rps_mode_get_lengths (mode).max);
      g_assert_cmpuint (rps_settings_get_length (settings, mode), ==,
                        rps_mode_get_lengths (mode).max);
    }

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      g_settings_set_string (settings, "opponent",
                             rps_opponent_kind_get_id (rps_opponent_kind_at (i)));
      g_assert_true (rps_settings_get_opponent (settings) == rps_opponent_kind_at (i));
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/settings/the-first-time", test_the_first_time);
  g_test_add_func ("/settings/values-out-of-range-give-the-default",
                   test_values_out_of_range_give_the_default);
  g_test_add_func ("/settings/the-schema-agrees-with-the-core",
                   test_the_schema_agrees_with_the_core);

  return g_test_run ();
}
