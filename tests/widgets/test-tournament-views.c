#include "model/settings.h"
#include "rig.h"
#include "shelf.h"

static void
enter (Rig *rig, const char *list)
{
  rig_do (rig, "win.tournament");
  gtk_editable_set_text (rig_find (rig, "entry"), list);
  g_signal_emit_by_name (rig_find (rig, "entry"), "entry-activated");
  rig_activate (rig, "Draw the Bracket");
}

static guint
count_matches (Rig *rig)
{
  g_autofree char *matches = shelf_describe (rig->model.path);
  g_auto (GStrv) each = g_strsplit (matches, ";", -1);

  return g_strv_length (each);
}

static void
test_it_goes_on_after_restarts_to_a_champion (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *verdict = NULL;

  enter (&rig, "A, B, C, D, E");
  for (guint i = 0; i < 4; i++)
    {
      rig_reopen (&rig);
      rig_activate (&rig, "Continue the Tournament");
      rig_activate (&rig, "Next Match");
      rig_throw (&rig, "R>R");
      rig_do (&rig, "match.finish");
      g_assert_false (rps_match_is_over (rig_get_match (&rig)));

      /* Both ways back into the match. */
      rig_reopen (&rig);
      if (i % 2 == 0)
        rig_do (&rig, "win.continue");
      else
        {
          rig_do (&rig, "win.tournament");
          rig_activate (&rig, "Next Match");
        }
      rig_throw (&rig, "P>R");
      g_assert_true (rig_shows (&rig, "1 tie"));
      g_assert_false (rig_shows (&rig, "Rematch"));
      rig_activate (&rig, "Standings");
    }

  verdict = g_strconcat (rps_match_get_setup (rig_get_match (&rig))->players[RPS_SIDE_FIRST].name,
                         " wins the tournament", NULL);
  g_assert_true (rig_shows (&rig, verdict));
  g_assert_cmpuint (count_matches (&rig), ==, 4);

  rig_reopen (&rig);
  g_assert_false (rig_shows (&rig, "Continue the Tournament"));
}

static void
test_a_wide_bracket_scrolls_to_its_latest_stages (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (GListModel) keys = NULL;
  GtkAdjustment *place;

  gtk_window_set_default_size (GTK_WINDOW (rig.window), 360, 600);
  enter (&rig, "A, B, C, D, E, F, G, H, I");
  place = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (
      gtk_widget_get_ancestor (rig_find (&rig, "chart"), GTK_TYPE_SCROLLED_WINDOW)));

  for (guint i = 0; i < 7; i++)
    {
      rig_do (&rig, "win.next-match");
      rig_throw (&rig, "P>R");
      rig_do (&rig, "win.standings");
    }
  for (guint i = 0; i < 5; i++)
    gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));

  g_assert_cmpfloat (gtk_adjustment_get_value (place), >, 0);
  g_assert_cmpfloat (gtk_adjustment_get_value (place) + gtk_adjustment_get_page_size (place), ==,
                     gtk_adjustment_get_upper (place));

  keys = gtk_widget_observe_controllers (rig_get_view (&rig));
  for (guint i = 0; i < 9 * g_list_model_get_n_items (keys); i++)
    {
      g_autoptr (GObject) each = g_list_model_get_item (keys, i / 9);
      gboolean handled;

      if (GTK_IS_EVENT_CONTROLLER_KEY (each))
        g_signal_emit_by_name (each, "key-pressed", GDK_KEY_Left, 0, 0, &handled);
    }
  g_assert_cmpfloat (gtk_adjustment_get_value (place), ==, 0);
}

static void
test_it_goes_on_without_someone_who_is_forgotten (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add_tournament (rig.model.path, 1, "Ann Bob Cy");
  rig_reopen (&rig);
  rig_do (&rig, "win.tournament");
  g_assert_true (rig_shows (&rig, "Ann against Bob"));

  rig_do (&rig, "win.statistics");
  rig_activate (&rig, "Bob");
  rig_activate (&rig, "Forget");
  rig_do (&rig, "win.back");
  g_assert_true (rig_shows (&rig, "Ann against Cy"));

  rig_do (&rig, "win.statistics");
  rig_do (&rig, "win.undo");
  rig_do (&rig, "win.back");
  g_assert_true (rig_shows (&rig, "Ann against Bob"));
}

static void
test_the_two_games_have_records_apart (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Ann", "@mind-reader", "RP");
  g_settings_set_boolean (rig.model.settings, "five-throws", TRUE);
  g_settings_set_string (rig.model.settings, "opponent", "mind-reader");
  rig_reopen (&rig);
  rig_do (&rig, "default.activate");
  g_assert_cmpuint (fixture_get_opponent (&rig.model)->n_recalled, ==, 0);

  rig_throw (&rig, "K");
  rig_do (&rig, "win.statistics");
  rig_activate (&rig, "Ann");
  rig_do (&rig, "win.throws");
  rig_wait_for (&rig, "100%, where chance would give 20%");

  rig_do (&rig, "win.back");
  rig_do (&rig, "win.back");
  gtk_switch_set_active (rig_find (&rig, "five"), FALSE);
  rig_wait_for (&rig, "0 wins · 0 draws · 1 loss");
}

static void
test_a_level_match_leads_to_a_decider_even_after_a_restart (void)
{
  g_auto (Rig) rig = rig_open ();

  rps_settings_set_mode (rig.model.settings, RPS_COMPANY_GROUP, RPS_MODE_ROUNDS);
  rps_settings_set_length (rig.model.settings, RPS_MODE_ROUNDS, 1);
  enter (&rig, "A, B, C");
  rig_activate (&rig, "Next Match");
  rig_throw (&rig, "R>R");
  g_assert_true (rig_shows (&rig, "A Decider will settle it"));

  rig_reopen (&rig);
  rig_do (&rig, "win.tournament");
  g_assert_true (rig_shows (&rig, "Semi-final · Decider"));
}

static void
test_an_old_tournaments_match_keeps_its_rules (void)
{
  g_auto (Rig) rig = rig_open ();

  enter (&rig, "A, B, C");
  rig_activate (&rig, "Next Match");
  rig_throw (&rig, "R>R");
  rig_do (&rig, "win.new-tournament");
  rig_activate (&rig, "Draw the Bracket");
  rig_do (&rig, "win.continue");
  g_assert_false (rig_shows (&rig, "Finish"));
  g_assert_false (rig_shows (&rig, "Tournament"));
  rig_throw (&rig, "P>R");
  g_assert_false (rig_shows (&rig, "Rematch"));
  g_assert_true (rig_shows (&rig, "Standings"));

  rig_do (&rig, "win.tournament");
  g_assert_true (rig_shows (&rig, "Semi-final · Decider"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/tournament-views/it-goes-on-after-restarts-to-a-champion",
                   test_it_goes_on_after_restarts_to_a_champion);
  g_test_add_func ("/tournament-views/a-wide-bracket-scrolls-to-its-latest-stages",
                   test_a_wide_bracket_scrolls_to_its_latest_stages);
  g_test_add_func ("/tournament-views/it-goes-on-without-someone-who-is-forgotten",
                   test_it_goes_on_without_someone_who_is_forgotten);
  g_test_add_func ("/tournament-views/the-two-games-have-records-apart",
                   test_the_two_games_have_records_apart);
  g_test_add_func ("/tournament-views/a-level-match-leads-to-a-decider-even-after-a-restart",
                   test_a_level_match_leads_to_a_decider_even_after_a_restart);
  g_test_add_func ("/tournament-views/an-old-tournaments-match-keeps-its-rules",
                   test_an_old_tournaments_match_keeps_its_rules);

  return g_test_run ();
}
