#include "app/options.h"
#include "model/settings.h"

static GSettings *
new_settings (gboolean friend)
{
  GSettings *settings = rps_settings_new (NULL);

  g_settings_set_boolean (settings, "play-friend", friend);
  rps_settings_set_name (settings, RPS_SIDE_FIRST, "Ann");
  rps_settings_set_name (settings, RPS_SIDE_SECOND, "Bob");
  rps_settings_set_length (settings, RPS_MODE_ROUNDS, 7);

  return settings;
}

/* @typed is what GApplication would collect, as GVariant text. The request is then filled in. */
static RpsOptions
read_options (GSettings *settings, const char *typed)
{
  g_autoptr (GVariant) variant = g_variant_parse (G_VARIANT_TYPE_VARDICT, typed, NULL, NULL, NULL);
  g_autoptr (GVariantDict) dict = g_variant_dict_new (variant);
  g_autoptr (GError) error = NULL;
  RpsOptions options;

  rps_options_read (&options, dict, settings, &error);
  g_assert_no_error (error);
  rps_request_fill_in (&options.request, settings);

  return options;
}

static void
test_a_seed_alone_starts_no_match (void)
{
  g_autoptr (GSettings) settings = new_settings (FALSE);
  RpsOptions options = read_options (settings, "{'seed': <b'4294967295'>}");

  g_assert_cmpint (options.destination, ==, RPS_DESTINATION_ANY);
  g_assert_true (options.has_seed);
  g_assert_cmpuint (options.seed, ==, G_MAXUINT32);
}

static void
test_what_is_left_out_is_as_it_was (void)
{
  g_autoptr (GSettings) settings = new_settings (TRUE);
  RpsRequest request = read_options (settings, "{'mode': <b'rounds'>}").request;

  g_assert_cmpuint (request.length, ==, 7);
  g_assert_cmpstr (request.roster.people[RPS_SIDE_FIRST].name, ==, "Ann");
  g_assert_cmpstr (request.roster.people[RPS_SIDE_SECOND].name, ==, "Bob");
}

static void
test_two_names_imply_a_friend_and_are_not_saved (void)
{
  g_autoptr (GSettings) settings = new_settings (FALSE);
  RpsRequest request = read_options (settings, "{'player': <[b' Cy ', b'']>}").request;
  g_autofree char *saved = rps_settings_dup_name (settings, RPS_SIDE_FIRST);

  g_assert_cmpint (request.mode, ==, RPS_MODE_BEST_OF);
  g_assert_cmpstr (request.roster.people[RPS_SIDE_FIRST].name, ==, "Cy");
  g_assert_cmpstr (request.roster.people[RPS_SIDE_SECOND].name, ==, "Player 2");
  g_assert_cmpstr (saved, ==, "Ann");
}

static void
test_a_remembered_name_gives_way (void)
{
  g_autoptr (GSettings) settings = new_settings (TRUE);
  RpsRequest request = read_options (settings, "{'player': <[b'bob']>}").request;

  g_assert_cmpstr (request.roster.people[RPS_SIDE_SECOND].name, ==, "Player 2");
}

static void
test_names_and_rules_lead_to_a_new_tournament (void)
{
  g_autoptr (GSettings) settings = new_settings (FALSE);
  RpsOptions three = read_options (settings, "{'player': <[b'A', b'B', b'']>}");
  RpsOptions two = read_options (settings, "{'tournament': <true>, 'player': <[b'A', b'B']>}");
  RpsOptions rules = read_options (settings, "{'tournament': <true>, 'mode': <b'rounds'>}");

  g_assert_cmpint (three.destination, ==, RPS_DESTINATION_NEW_TOURNAMENT);
  g_assert_cmpint (three.request.mode, ==, RPS_MODE_DECIDER);
  g_assert_cmpstr (three.request.roster.people[2].name, ==, "Player 3");
  g_assert_cmpint (two.destination, ==, RPS_DESTINATION_NEW_TOURNAMENT);
  g_assert_cmpuint (rules.request.length, ==, 7);
  g_assert_cmpint (read_options (settings, "{'tournament': <true>}").destination, ==,
                   RPS_DESTINATION_TOURNAMENT);
}

static void
test_a_decision_has_a_goal_and_a_question (void)
{
  g_autoptr (GSettings) settings = new_settings (FALSE);
  RpsOptions options = read_options (
      settings,
      "{'decide': <b'order'>, 'question': <b' Who\\nfirst? '>, 'player': <[b'A', b'B', b'C']>}");

  g_assert_cmpint (options.destination, ==, RPS_DESTINATION_DECISION);
  g_assert_cmpint (options.request.goal, ==, RPS_GOAL_ORDER);
  g_assert_cmpstr (options.request.question.text, ==, "Who first?");
  g_assert_cmpuint (options.request.roster.len, ==, 3);
}

static void
test_an_invitation_has_a_place_to_listen (void)
{
  g_autoptr (GSettings) settings = new_settings (FALSE);
  RpsOptions bare = read_options (settings, "{'invite': <true>}");
  RpsOptions placed = read_options (settings, "{'invite': <true>, 'listen': <b'[::1]:8000'>}");

  g_assert_true (bare.invites);
  g_assert_cmpint (bare.request.company, ==, RPS_COMPANY_FRIEND);
  g_assert_cmpstr (bare.host, ==, "");
  g_assert_cmpstr (placed.host, ==, "::1");
  g_assert_cmpuint (placed.port, ==, 8000);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/options/a-seed-alone-starts-no-match", test_a_seed_alone_starts_no_match);
  g_test_add_func ("/options/what-is-left-out-is-as-it-was", test_what_is_left_out_is_as_it_was);
  g_test_add_func ("/options/two-names-imply-a-friend-and-are-not-saved",
                   test_two_names_imply_a_friend_and_are_not_saved);
  g_test_add_func ("/options/a-remembered-name-gives-way", test_a_remembered_name_gives_way);
  g_test_add_func ("/options/names-and-rules-lead-to-a-new-tournament",
                   test_names_and_rules_lead_to_a_new_tournament);
  g_test_add_func ("/options/a-decision-has-a-goal-and-a-question",
                   test_a_decision_has_a_goal_and_a_question);
  g_test_add_func ("/options/an-invitation-has-a-place-to-listen",
                   test_an_invitation_has_a_place_to_listen);

  return g_test_run ();
}
