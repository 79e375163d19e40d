#include "rig.h"

#define LEFT "Change or delete what is left in the entry."

static void
paste (Rig *rig, const char *text)
{
  int position = 0;

  gtk_editable_insert_text (rig_find (rig, "entry"), text, -1, &position);
}

static void
assert_group (Rig *rig, const char *names)
{
  g_auto (GStrv) saved = g_settings_get_strv (rig->model.settings, "group");

  assert_takes (g_strjoinv ("/", saved), names);
}

static void
decide (Rig *rig, RpsGoal goal, guint n_people)
{
  RpsOptions options = { .destination = RPS_DESTINATION_DECISION, .request.goal = goal };

  while (options.request.roster.len < n_people)
    rps_roster_add (&options.request.roster, "");
  rps_launch_follow (rig->model.all, rig->window, &options);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_the_same_people_decide_again_in_two_clicks (void)
{
  g_auto (Rig) rig = rig_open ();
  char *copied = NULL;

  rig_activate (&rig, "Group");
  rig_activate (&rig, "Pick a Loser");
  paste (&rig, "1. Ann\n2. Bob\n3) <b>Cy");
  gtk_editable_set_text (rig_find (&rig, "question"), "Who <i>cooks?");

  rig_reopen (&rig);
  rig_activate (&rig, "Group");
  rig_activate (&rig, "Play");
  g_assert_true (rig_shows (&rig, "Who <i>cooks?"));
  rig_throw (&rig, "P>P>R");
  g_assert_true (rig_shows (&rig, "<b>Cy loses"));

  rig_activate (&rig, "Copy Result");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (rig_get_view (&rig)), NULL, on_text_read,
                                 &copied);
  while (copied == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_takes (copied, "Who <i>cooks?\n<b>Cy loses");
}

static void
test_a_typed_list_is_shown_before_play (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.group");
  rig_activate (&rig, "Play");
  g_assert_true (rig_shows (&rig, "It takes two. Add more names."));

  paste (&rig, "Ann, Bob and Cy");
  rig_activate (&rig, "Play");
  g_assert_true (rig_shows (&rig, "3 Players"));

  g_settings_set_boolean (rig.model.settings, "five-throws", TRUE);
  paste (&rig, "Dee");
  rig_activate (&rig, "Play");
  g_assert_true (rig_shows (&rig, "Spock"));
  g_assert_true (rig_shows (&rig, "Ann’s turn"));
  assert_group (&rig, "Ann/Bob/Cy/Dee");
}

static void
test_a_table_is_shown_and_then_added (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.group");
  paste (&rig, "Zed\n");
  paste (&rig, "Biology\n\nStudent,ID,Section\n    Points Possible,,\n<b>Ann,11,B1\n,12,B1\n"
               "Bob,13,B1\nBob,14,B2");
  g_assert_true (rig_shows (&rig, "4 names: Points Possible · <b>Ann · Bob (B1) · Bob (B2)"));
  g_assert_true (rig_shows (&rig,
                            "1 heading is left out: “Student · ID · Section”\n"
                            "1 line outside the table is left out: “Biology”\n"
                            "1 row without a name is left out: “12 · B1”\n"
                            "2 people share a name, and are told apart: “Bob (B1)” “Bob (B2)”"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "add_button")));
  assert_group (&rig, "Zed");

  rig_activate (&rig, "Add Names");
  assert_group (&rig, "Zed/Points Possible/<b>Ann/Bob (B1)/Bob (B2)");
  g_assert_false (rig_shows (&rig, "Add Names"));
  rig_activate (&rig, "Undo");
  assert_group (&rig, "Zed");
}

static void
test_the_columns_of_a_table_are_chosen (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.group");
  paste (&rig, "Smith, Ann\nJones, Bob");
  g_assert_true (rig_shows (&rig, "2 names: Smith Ann · Jones Bob"));
  rig_activate (&rig, "Jones");
  rig_activate (&rig, "Bob");
  g_assert_true (rig_shows (&rig, "No names are chosen."));
  g_assert_false (gtk_widget_is_sensitive (rig_find (&rig, "add_button")));

  gtk_check_button_set_active (rig_find (&rig, "every_check"), TRUE);
  g_assert_true (rig_shows (&rig, "4 names: Smith · Ann · Jones · Bob"));
  rig_activate (&rig, "Bob");
  rig_activate (&rig, "Jones");
  gtk_check_button_set_active (rig_find (&rig, "heading_check"), TRUE);
  rig_activate (&rig, "Add Names");
  assert_group (&rig, "Bob Jones");

  /* Undo can go back to an empty list. */
  rig_activate (&rig, "Undo");
  assert_group (&rig, "");
}

static void
test_no_game_starts_while_a_table_waits (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.group");
  paste (&rig, "Ann\nBob");
  paste (&rig, "Name;Age\nCy;9");
  rig_activate (&rig, "Play");
  g_assert_true (rig_shows (&rig, "Add these names first, or cancel."));
  rig_activate (&rig, "Invite");
  rig_activate (&rig, "Cancel");
  assert_group (&rig, "Ann/Bob");
  rig_activate (&rig, "Play");
  g_assert_true (rig_shows (&rig, "Ann’s turn"));
}

static void
test_a_heading_can_be_put_back (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.group");
  paste (&rig, "Student\nAnn Lee\nBob Ray");
  assert_group (&rig, "Ann Lee/Bob Ray");
  g_assert_true (rig_shows (&rig, "1 heading is left out: “Student”"));

  rig_activate (&rig, "Put Back");
  assert_group (&rig, "Ann Lee/Bob Ray/Student");
  g_assert_false (rig_shows (&rig, "1 heading is left out: “Student”"));
}

static void
test_the_entry_never_holds_a_long_text (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (GString) list = g_string_new (NULL);

  rig_do (&rig, "win.group");
  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (list, "Kid %04u, ", i);
  paste (&rig, list->str);
  g_assert_true (rig_shows (&rig, "There is no room for “Kid 0100”. A group can have 100 players.\n"
                                  "700 names do not fit in the entry either.\n" LEFT));
  g_assert_cmpuint (strlen (gtk_editable_get_text (rig_find (&rig, "entry"))), <=, 2000);
}

static void
test_refused_names_stay_in_the_entry (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *book = g_strnfill (100001, 'a');

  rig_do (&rig, "win.tournament");
  for (guint i = 1; i <= RPS_ROSTER_MOST + 2; i++)
    g_string_append_printf (list, "P%u\n", i);
  paste (&rig, list->str);
  g_assert_true (
      rig_shows (&rig, "There is no room for “P101”. A group can have 100 players.\n" LEFT));

  paste (&rig, book);
  g_assert_true (
      rig_shows (&rig, "That is too long for a list of names, which can have 100000 characters."));
  g_assert_cmpstr (gtk_editable_get_text (rig_find (&rig, "entry")), ==, "P101, P102");

  gtk_editable_set_text (rig_find (&rig, "entry"), "");
  rig_activate (&rig, "Draw the Bracket");
  g_assert_true (rig_shows (&rig, "Knockout · 100 players"));
}

static void
test_known_players_are_a_click_away_and_clearing_is_undone (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Ann", "Bob", "RP");
  rig_do (&rig, "win.group");
  rig_activate (&rig, "+ Bob");
  g_assert_false (rig_shows (&rig, "+ Bob"));
  rig_activate (&rig, "+ Ann");

  rig_activate (&rig, "Clear");
  assert_group (&rig, "");
  rig_activate (&rig, "Play");
  rig_activate (&rig, "Undo");
  assert_group (&rig, "Bob/Ann");

  fixture_edit (&rig.model, RPS_EDIT_FORGET, "Bob", NULL);
  g_assert_true (rig_shows (&rig, "1 Player"));
}

static void
test_the_command_line_saves_nothing (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (GVariant) game = NULL;

  decide (&rig, RPS_GOAL_ORDER, 1);
  g_assert_true (rig_shows (&rig, "1 Player"));
  rig_activate (&rig, "Play");
  decide (&rig, RPS_GOAL_ORDER, 2);
  g_assert_true (rig_shows (&rig, "Player 1’s turn"));

  assert_group (&rig, "");
  game = g_settings_get_user_value (rig.model.settings, "group-game");
  g_assert_null (game);
}

static void
test_a_decision_can_be_left_and_continued (void)
{
  g_auto (Rig) rig = rig_open ();

  decide (&rig, RPS_GOAL_WINNER, 3);
  rig_throw (&rig, "P");
  gtk_widget_activate_action (rig_get_view (&rig), "decision.remove", "u", 1);
  rig_activate (&rig, "Pass to Player 3");
  rig_do (&rig, "win.group");
  rig_activate (&rig, "Continue Deciding");
  g_assert_true (rig_shows (&rig, "Player 2 was taken out"));
  rig_throw (&rig, "R");
  g_assert_true (rig_shows (&rig, "Player 1 wins"));

  /* Someone still hammering away cannot dismiss the result. */
  gtk_widget_activate_action (rig_get_view (&rig), "decision.again", NULL);
  g_assert_true (rig_shows (&rig, "Player 1 wins"));

  rig_do (&rig, "win.group");
  g_assert_false (rig_shows (&rig, "Continue Deciding"));
}

static void
assert_cards_lie_apart (GtkWidget *grid, guint n_expected)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (GtkAllocation));

  for (GtkWidget *card = gtk_widget_get_first_child (grid); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      GtkAllocation place;

      gtk_widget_get_allocation (card, &place);
      g_assert_cmpint (place.height, >=, 20);
      g_assert_cmpint (MIN (place.x, place.y), >=, 0);
      g_assert_cmpint (place.x + place.width, <=, gtk_widget_get_width (grid));
      g_assert_cmpint (place.y + place.height, <=, gtk_widget_get_height (grid));
      for (guint i = 0; i < places->len; i++)
        g_assert_false (
            gdk_rectangle_intersect (&place, &g_array_index (places, GtkAllocation, i), NULL));
      g_array_append_val (places, place);
    }
  g_assert_cmpuint (places->len, ==, n_expected);
}

static void
test_everyone_has_a_card_and_a_television_shows_all (void)
{
  static const guint sizes[] = { 2, 3, 7, 13, 30, RPS_ROSTER_MOST };
  g_auto (Rig) rig = rig_open ();

  for (int width = 360; width <= 1920; width += 1560)
    {
      rig_resize (&rig, width, width == 360 ? 600 : 1080);
      for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
        {
          GtkAdjustment *down;

          decide (&rig, RPS_GOAL_WINNER, sizes[i]);
          gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
          assert_cards_lie_apart (rig_find (&rig, "grid"), sizes[i]);

          down = gtk_scrolled_window_get_vadjustment (rig_find (&rig, "grid_scroller"));
          if (width > 360 || sizes[i] < 30)
            g_assert_cmpfloat (gtk_adjustment_get_upper (down), ==,
                               gtk_adjustment_get_page_size (down));
        }
    }
}

static void
test_the_last_to_throw_is_taken_out_during_the_pass (void)
{
  g_auto (Rig) rig = rig_open ();

  decide (&rig, RPS_GOAL_WINNER, 3);
  rig_throw (&rig, "P>R");
  gtk_widget_activate_action (rig_get_view (&rig), "decision.remove", "u", 2);
  g_assert_true (rig_shows (&rig, "Everyone has thrown"));

  fake_clock_advance (3000);
  g_assert_true (rig_shows (&rig, "Player 1 wins"));
}

static void
test_going_back_offers_to_continue_first (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.group");
  paste (&rig, "Ann\nBob\nCy");
  rig_do (&rig, "default.activate");
  rig_throw (&rig, "P>");
  rig_do (&rig, "view.back");
  rig_do (&rig, "default.activate");
  g_assert_true (rig_shows (&rig, "Bob’s turn"));

  rig_do (&rig, "view.back");
  rig_activate (&rig, "Start Anew");
  g_assert_true (rig_shows (&rig, "Ann’s turn"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/group-views/the-same-people-decide-again-in-two-clicks",
                   test_the_same_people_decide_again_in_two_clicks);
  g_test_add_func ("/group-views/a-typed-list-is-shown-before-play",
                   test_a_typed_list_is_shown_before_play);
  g_test_add_func ("/group-views/a-table-is-shown-and-then-added",
                   test_a_table_is_shown_and_then_added);
  g_test_add_func ("/group-views/the-columns-of-a-table-are-chosen",
                   test_the_columns_of_a_table_are_chosen);
  g_test_add_func ("/group-views/no-game-starts-while-a-table-waits",
                   test_no_game_starts_while_a_table_waits);
  g_test_add_func ("/group-views/a-heading-can-be-put-back", test_a_heading_can_be_put_back);
  g_test_add_func ("/group-views/the-entry-never-holds-a-long-text",
                   test_the_entry_never_holds_a_long_text);
  g_test_add_func ("/group-views/refused-names-stay-in-the-entry",
                   test_refused_names_stay_in_the_entry);
  g_test_add_func ("/group-views/known-players-are-a-click-away-and-clearing-is-undone",
                   test_known_players_are_a_click_away_and_clearing_is_undone);
  g_test_add_func ("/group-views/the-command-line-saves-nothing",
                   test_the_command_line_saves_nothing);
  g_test_add_func ("/group-views/a-decision-can-be-left-and-continued",
                   test_a_decision_can_be_left_and_continued);
  g_test_add_func ("/group-views/everyone-has-a-card-and-a-television-shows-all",
                   test_everyone_has_a_card_and_a_television_shows_all);
  g_test_add_func ("/group-views/the-last-to-throw-is-taken-out-during-the-pass",
                   test_the_last_to_throw_is_taken_out_during_the_pass);
  g_test_add_func ("/group-views/going-back-offers-to-continue-first",
                   test_going_back_offers_to_continue_first);

  return g_test_run ();
}
