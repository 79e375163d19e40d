#include "rig.h"
#include "widgets/charts/bracket.h"
#include "widgets/charts/field-chart.h"

static void
show (Rig *rig, const char *names)
{
  shelf_add_tournament (rig->model.path, 1, names);
  fixture_reload (&rig->model);
  rig_do (rig, "win.tournament");
}

static void
play_next (Rig *rig)
{
  rig_activate (rig, "Next Match");
  rig_throw (rig, "P>R");
  rig_do (rig, "win.standings");
}

static void
edit_entrant (Rig *rig, const char *action, const char *name)
{
  rig_activate (rig, "Edit Players");
  g_assert_true (gtk_widget_activate_action (rig_get_view (rig), action, "s", name));
  fixture_settle (&rig->model);
}

static void
enter_name (Rig *rig, const char *name)
{
  gtk_editable_set_text (rig_find (rig, "entry"), name);
  g_signal_emit_by_name (rig_find (rig, "entry"), "entry-activated");
  fixture_settle (&rig->model);
}

static void
test_a_name_that_is_taken_is_refused_with_the_cause (void)
{
  g_auto (Rig) rig = rig_open ();

  show (&rig, "Anm Bob Cy");
  edit_entrant (&rig, "win.name-entrant", "Anm");
  enter_name (&rig, " BOB ");
  g_assert_true (
      rig_shows (&rig, "Bob is in this tournament already. Each player needs a different name."));

  enter_name (&rig, "<b>&");
  g_assert_true (rig_shows (&rig, "<b>& against Bob"));
  g_assert_true (rig_shows (&rig, "Renamed Anm to <b>&"));
  rig_do (&rig, "win.undo");
  g_assert_true (rig_shows (&rig, "Anm against Bob"));
}

static void
test_a_latecomer_joins_while_there_is_a_place (void)
{
  g_auto (Rig) rig = rig_open ();

  show (&rig, "Ann Bob Cy");
  play_next (&rig);
  rig_activate (&rig, "Edit Players");
  rig_activate (&rig, "They will play Cy, who had a bye.");
  enter_name (&rig, "Di");
  g_assert_true (rig_shows (&rig, "Cy against Di"));
  g_assert_true (rig_shows (&rig, "Di has joined"));

  play_next (&rig);
  rig_activate (&rig, "Edit Players");
  g_assert_true (rig_shows (
      &rig, "Nobody can join, because no bye or unplayed place is left in the first stage."));
}

static void
test_undo_is_for_the_standings_and_not_for_a_match (void)
{
  g_auto (Rig) rig = rig_open ();

  show (&rig, "Ann Bob Cy");
  edit_entrant (&rig, "entrants.withdraw", "Bob");
  g_assert_true (rig_shows (&rig, "Ann against Cy"));
  g_assert_true (rig_shows (&rig, "Bob has withdrawn"));

  rig_activate (&rig, "Next Match");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (rig.window), "undo"));

  rig_do (&rig, "win.standings");
  rig_do (&rig, "win.undo");
  g_assert_true (rig_shows (&rig, "Ann against Bob"));
}

/* The second import has a toast that lasts, as it has a damaged match to tell of. */
static void
test_undo_in_a_game_leaves_an_import_alone (void)
{
  for (guint is_damaged = 0; is_damaged < 2; is_damaged++)
    {
      g_auto (Rig) rig = rig_open ();
      g_autoptr (HistoryPath) other = new_history_path ();

      shelf_add (other, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
      shelf_run (other, is_damaged ? "UPDATE matches SET mode = 'chess'" : "");
      shelf_add_tournament (other, 1, "Ann Bob Cy Di");
      shelf_add_to_tournament (other, 1, "Ann", "Bob");
      shelf_add_to_tournament (other, 1, "Cy", "Di");
      rps_editor_import (rig.model.editor, other);
      fixture_settle (&rig.model);
      g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (rig.window), "undo"));

      rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "rock");
      rig_throw (&rig, "S");
      g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (rig.window), "undo"));

      rig_do (&rig, "win.tournament");
      play_next (&rig);
      g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (rig.window), "undo"));
      g_assert_true (rig_shows (&rig, "Ann wins the tournament"));
    }
}

static void
test_the_toast_undoes_an_import_from_any_view (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  show (&rig, "Ann Bob Cy Di");
  edit_entrant (&rig, "entrants.withdraw", "Di");
  shelf_add (other, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
  rps_editor_import (rig.model.editor, other);
  fixture_settle (&rig.model);

  rig_activate (&rig, "Undo");
  g_assert_true (rig_shows (&rig, "The import is undone"));
  assert_shelf (rig.model.path, "");
}

static void
test_a_throw_ends_the_offer_to_undo_an_import (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add (other, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "rock");
  rps_editor_import (rig.model.editor, other);
  fixture_settle (&rig.model);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (rig.window), "undo"));

  rig_throw (&rig, "S");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (rig.window), "undo"));
}

static void
test_renaming_a_champion_renames_the_person (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Anm", "@rock", "PR");
  show (&rig, "Anm Bob Cy");
  play_next (&rig);
  play_next (&rig);
  edit_entrant (&rig, "win.name-entrant", "Anm");
  enter_name (&rig, "Ann");

  assert_people (rig.model.path, "Ann 3-0*, Bob 0-1, Cy 0-1");
  rig_activate (&rig, "Undo");
  assert_people (rig.model.path, "Anm 3-0*, Bob 0-1, Cy 0-1");
}

static guint
count_labels (GtkWidget *widget, const char *text)
{
  guint count =
      GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_labels (child, text);

  return count;
}

static void
test_no_leaver_is_on_the_podium (void)
{
  g_auto (Rig) rig = rig_open ();

  show (&rig, "Ann Bob Cy Di");
  edit_entrant (&rig, "entrants.withdraw", "Ann");
  edit_entrant (&rig, "entrants.withdraw", "Bob");
  play_next (&rig);

  g_assert_cmpuint (count_labels (rig_find (&rig, "podium"), "Di"), ==, 1);
  g_assert_cmpuint (count_labels (rig_find (&rig, "podium"), "Ann") +
                        count_labels (rig_find (&rig, "podium"), "Bob"),
                    ==, 0);
  g_assert_cmpuint (count_labels (rig_find (&rig, "ranks"), "Withdrawn"), ==, 2);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_the_end_can_be_copied_looked_back_on_and_taken_back (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *copied = NULL;

  show (&rig, "Ann Bob Cy");
  play_next (&rig);
  play_next (&rig);
  rig_activate (&rig, "Copy Result");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (rig_get_view (&rig)), NULL, on_text_read,
                                 &copied);
  while (copied == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_str_has_prefix (copied, "Ann wins the tournament\n1. Ann"));

  rig_activate (&rig, "Bracket");
  g_assert_false (rig_shows (&rig, "Ann wins the tournament"));
  rig_activate (&rig, "Podium");
  g_assert_true (rig_shows (&rig, "Ann wins the tournament"));

  rig_activate (&rig, "Take Back");
  g_assert_true (rig_shows (&rig, "Ann against Cy"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "next_button")));
}

static void
test_a_past_tournament_is_resumed_and_its_title_leads_back_to_it (void)
{
  g_auto (Rig) rig = rig_open ();

  show (&rig, "Ann Bob Cy");
  play_next (&rig);
  shelf_add_tournament (rig.model.path, 2, "Di Ed Flo");
  rig_reopen (&rig);
  rig_do (&rig, "win.tournaments");
  rig_activate (&rig, "Unfinished, with Ann against Cy to play");
  rig_activate (&rig, "Resume This Tournament");
  play_next (&rig);

  shelf_add_tournament (rig.model.path, 3, "Gus Hal Ida");
  rig_reopen (&rig);
  rig_do (&rig, "win.statistics");
  rig_activate (&rig, "Ann");
  rig_activate (&rig, "Won by Ann");
  g_assert_true (rig_shows (&rig, "Ann wins the tournament"));
}

/* Whether the point that is @share of the way through all that scrolls is in sight. */
static gboolean
is_in_sight (GtkAdjustment *place, double share)
{
  double offset = share * gtk_adjustment_get_upper (place) - gtk_adjustment_get_value (place);

  return offset >= -1 && offset <= gtk_adjustment_get_page_size (place) + 1;
}

static void
test_a_large_bracket_follows_the_play (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsOptions options = { .destination = RPS_DESTINATION_NEW_TOURNAMENT,
                         .request = { RPS_COMPANY_GROUP } };
  GtkAdjustment *down;

  while (options.request.roster.len < 32)
    rps_roster_add (&options.request.roster, "");
  rig_resize (&rig, 360, 600);
  rps_launch_follow (rig.model.all, rig.window, &options);
  down = gtk_scrolled_window_get_vadjustment (rig_find (&rig, "scroller"));

  g_assert_true (rps_chart_choose (rps_history_get_tournament (rig.model.history), FALSE) ==
                 &rps_field_chart);
  for (guint i = 0; i < 15; i++)
    play_next (&rig);
  rig_activate (&rig, "All Stages");
  for (guint i = 0; i < 500 && (is_in_sight (down, 0) || !is_in_sight (down, 1)); i++)
    rig_wait (20);
  g_assert_true (is_in_sight (down, 1) && !is_in_sight (down, 0));

  play_next (&rig);
  rig_activate (&rig, "All Stages");
  g_assert_cmpfloat (rps_bracket_locate_play (rig_find (&rig, "chart")).x, ==, 0.25);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/standings/a-name-that-is-taken-is-refused-with-the-cause",
                   test_a_name_that_is_taken_is_refused_with_the_cause);
  g_test_add_func ("/standings/a-latecomer-joins-while-there-is-a-place",
                   test_a_latecomer_joins_while_there_is_a_place);
  g_test_add_func ("/standings/the-end-can-be-copied-looked-back-on-and-taken-back",
                   test_the_end_can_be_copied_looked_back_on_and_taken_back);
  g_test_add_func ("/standings/a-past-tournament-is-resumed-and-its-title-leads-back-to-it",
                   test_a_past_tournament_is_resumed_and_its_title_leads_back_to_it);
  g_test_add_func ("/standings/a-large-bracket-follows-the-play",
                   test_a_large_bracket_follows_the_play);
  g_test_add_func ("/standings/undo-is-for-the-standings-and-not-for-a-match",
                   test_undo_is_for_the_standings_and_not_for_a_match);
  g_test_add_func ("/standings/undo-in-a-game-leaves-an-import-alone",
                   test_undo_in_a_game_leaves_an_import_alone);
  g_test_add_func ("/standings/no-leaver-is-on-the-podium", test_no_leaver_is_on_the_podium);
  g_test_add_func ("/standings/a-throw-ends-the-offer-to-undo-an-import",
                   test_a_throw_ends_the_offer_to_undo_an_import);
  g_test_add_func ("/standings/renaming-a-champion-renames-the-person",
                   test_renaming_a_champion_renames_the_person);
  g_test_add_func ("/standings/the-toast-undoes-an-import-from-any-view",
                   test_the_toast_undoes_an_import_from_any_view);

  return g_test_run ();
}
