/* Does seeded random things all over the window. After each, the screen must agree with the core,
 * and now and then the store must too. build-aux/monkey makes a long run of it. */

#include "model/shown.h"
#include "rig.h"
#include "text/characters.h"
#include "views/match/match-view.h"

#define SHORT_RUN 1200
#define LONG_RUN 100000
#define TOAST_MS 600
#define ARABIC "ليلى"

typedef struct
{
  Rig rig;
  GRand *rand;
} Monkey;

#define PICK(monkey, array) ((array)[g_rand_int_range ((monkey)->rand, 0, G_N_ELEMENTS (array))])

static guint
roll (Monkey *monkey, guint n)
{
  return g_rand_int_range (monkey->rand, 0, n);
}

static gboolean
is_in_match (Monkey *monkey)
{
  return RPS_IS_MATCH_VIEW (rig_get_view (&monkey->rig));
}

static void
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget) || GTK_IS_EDITABLE (widget) ||
      GTK_IS_LIST_BOX_ROW (widget))
    g_ptr_array_add (controls, g_object_ref (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_controls (child, controls);
}

/* libadwaita 1.2 uses freed memory if a toast is closed in the instant that it begins to slide in.
 * No hand is that quick. */
static void
let_toast_arrive (Monkey *monkey, GtkWidget *control)
{
  GtkWidget *toasts = rig_find (&monkey->rig, "toasts");

  if (gtk_widget_is_ancestor (control, toasts) &&
      !gtk_widget_is_ancestor (control, adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (toasts))))
    rig_wait (TOAST_MS);
}

static void
use_a_control (Monkey *monkey)
{
  static const char *const texts[] = { "",
                                       "Ann",
                                       "bob",
                                       "A, B; C\nD",
                                       "<b>&%s_",
                                       ARABIC,
                                       "1",
                                       "3",
                                       "30",
                                       "-1",
                                       "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW" };
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_object_unref);
  gpointer control;

  collect_controls (GTK_WIDGET (monkey->rig.window), controls);
  control = controls->pdata[roll (monkey, controls->len)];

  /* A pointer cannot close a menu from here, so none is opened. Its actions are used directly. */
  if (gtk_widget_get_ancestor (control, GTK_TYPE_MENU_BUTTON) != NULL)
    return;

  let_toast_arrive (monkey, control);
  if (!gtk_widget_get_mapped (control))
    return;

  if (ADW_IS_COMBO_ROW (control))
    adw_combo_row_set_selected (
        control, roll (monkey, g_list_model_get_n_items (adw_combo_row_get_model (control))));
  else if (GTK_IS_EDITABLE (control))
    gtk_editable_set_text (control, PICK (monkey, texts));
  else if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
}

/* GTK lets no program make key events, so this calls what they would. */
static void
press_a_key (Monkey *monkey)
{
  static const guint keys[][2] = { { 'r', 27 },           { 'p', 33 },
                                   { 's', 39 },           { 'l', 46 },
                                   { 'k', 45 },           { '1', 10 },
                                   { '2', 11 },           { '3', 12 },
                                   { '8', 17 },           { '9', 18 },
                                   { '0', 19 },           { 'q', 24 },
                                   { 'x', 53 },           { GDK_KEY_Return, 36 },
                                   { GDK_KEY_Return, 36 } };
  const guint *key = PICK (monkey, keys);
  g_autoptr (GListModel) controllers = NULL;
  gboolean handled;

  if (!is_in_match (monkey))
    {
      gtk_widget_child_focus (GTK_WIDGET (monkey->rig.window), GTK_DIR_TAB_FORWARD);
      return;
    }

  fake_clock_advance (roll (monkey, 1000));

  controllers = gtk_widget_observe_controllers (rig_get_view (&monkey->rig));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key[0], key[1], 0, &handled);
    }
}

static void
use_the_menu (Monkey *monkey)
{
  static const char *const actions[] = { "win.new-match",  "win.continue",   "win.continue",
                                         "win.statistics", "win.tournament", "win.tournament",
                                         "win.eggs",       "win.race",       "win.back",
                                         "win.undo",       "win.puzzle",     "win.group",
                                         "win.invite" };

  gtk_widget_activate_action (GTK_WIDGET (monkey->rig.window), PICK (monkey, actions), NULL);
}

static void
launch_again (Monkey *monkey)
{
  static const char *const opponents[] = {
    NULL, NULL, NULL, "rock", "lucky", "habit", "mind-reader"
  };
  RpsMode mode = roll (monkey, RPS_N_MODES);
  RpsOptions options = { .destination = RPS_DESTINATION_MATCH,
                         .request = request_for (mode, rps_mode_has_length (mode) ? 3 : 0,
                                                 PICK (monkey, opponents)) };

  if (roll (monkey, 6) == 0)
    {
      options = (RpsOptions){ .destination = RPS_DESTINATION_NEW_TOURNAMENT,
                              .request = { RPS_COMPANY_TOURNAMENT, .has_mode = TRUE,
                                           RPS_MODE_ROUNDS, 1 } };
      for (guint n = roll (monkey, 6); n > 0; n--)
        rps_roster_add (&options.request.roster, "");
    }
  else if (roll (monkey, 5) == 0)
    {
      options = (RpsOptions){ .destination = RPS_DESTINATION_DECISION,
                              .request.goal = roll (monkey, RPS_N_GOALS) };
      for (guint n = roll (monkey, 5); n > 0; n--)
        rps_roster_add (&options.request.roster, "");
    }
  options.request.n_throws = 3 + 2 * roll (monkey, 2);
  rps_window_follow (monkey->rig.window, &options);
}

/* Random clicks seldom get as far as this. */
static void
edit_a_person (Monkey *monkey)
{
  static const char *const actions[] = { "win.rename", "win.merge", "win.matches", "win.throws",
                                         "person.forget" };
  GListModel *people = rps_history_get_people (monkey->rig.model.history);
  const RpsPlayer *person =
      rps_list_get_value (people, roll (monkey, 1 + g_list_model_get_n_items (people)));
  g_autofree char *name = g_strdup (person != NULL ? person->name : "");

  gtk_widget_activate_action (rig_get_view (&monkey->rig), "win.statistics", NULL);
  fixture_settle (&monkey->rig.model);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), "win.person", "s", name);
  fixture_settle (&monkey->rig.model);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), PICK (monkey, actions), NULL);
}

/* The same for the pages around a tournament. */
static void
edit_a_tournament (Monkey *monkey)
{
  static const char *const actions[] = { "win.standings", "win.entrants", "win.tournaments" };

  gtk_widget_activate_action (rig_get_view (&monkey->rig), "win.standings", NULL);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), PICK (monkey, actions), NULL);
}

/* On loopback, where every later invitation of this window then is too. */
static void
invite (Monkey *monkey)
{
  static const RpsDestination games[] = { RPS_DESTINATION_MATCH, RPS_DESTINATION_DECISION,
                                          RPS_DESTINATION_NEW_TOURNAMENT };

  rig_invite (&monkey->rig, PICK (monkey, games), roll (monkey, 2) ? "Ann" : "Ann Bob");
}

static void
be_a_guest (Monkey *monkey)
{
  static const char *const names[] = { "Ann", "bob", "Player 2", "<b>&%s_", ARABIC };
  RpsParty *party = monkey->rig.model.party;
  RpsSeating *seating = rps_shown_get_seating (monkey->rig.model.manager);
  const GPtrArray *guests = rps_party_get_guests (party);
  RpsGuest *guest = guests->len > 0 ? guests->pdata[roll (monkey, guests->len)] : NULL;
  RpsGuestSeat *seat =
      guest != NULL && seating != NULL ? rps_seating_find (seating, guest->id, NULL) : NULL;
  guint id;

  if (seat != NULL && !rps_reveal_is_busy (monkey->rig.model.reveal))
    rps_seating_pick (seating, guest->id, rps_guest_seat_get_turn (seat),
                      roll (monkey, RPS_N_THROWS));
  else if (guest != NULL && roll (monkey, 2))
    rps_party_hear (party, guest);
  else if (roll (monkey, 3) == 0)
    rps_party_agree (party);
  else if (rps_party_get_address (party) != NULL)
    rps_party_join (party, PICK (monkey, names), &id);
}

static void
change_a_setting (Monkey *monkey)
{
  static const char *const keys[] = { "five-throws", "both-at-once", "show-gauge", "league",
                                      "third-place" };

  g_settings_set_boolean (monkey->rig.model.settings, PICK (monkey, keys), roll (monkey, 2));

  rig_set_animations (roll (monkey, 2));
}

static void
resize (Monkey *monkey)
{
  gtk_window_set_default_size (GTK_WINDOW (monkey->rig.window), 360 + roll (monkey, 500),
                               400 + roll (monkey, 400));
}

static void
open_a_dialog (Monkey *monkey)
{
  static const char *const actions[] = { "win.help", "win.preferences", "win.shortcuts",
                                         "win.about", "win.rounds" };

  gtk_widget_activate_action (GTK_WIDGET (monkey->rig.window), PICK (monkey, actions), NULL);
}

static void
wait_a_moment (Monkey *monkey)
{
  rig_wait (roll (monkey, 60));
}

/* The long run leaves this out: see build-aux/monkey. */
static void
restart (Monkey *monkey)
{
  if (g_test_slow ())
    return;

  rig_reopen (&monkey->rig);
  invite (monkey);
}

static void
do_something (Monkey *monkey)
{
  static const struct
  {
    guint weight;
    void (*act) (Monkey *monkey);
  } deeds[] = {
    { 375, press_a_key },     { 80, be_a_guest },
    { 10, invite },           { 15, edit_a_tournament },
    { 10, edit_a_person },    { 360, use_a_control },
    { 55, use_the_menu },     { 50, launch_again },
    { 20, change_a_setting }, { 10, resize },
    { 10, wait_a_moment },    { 3, open_a_dialog },
    { 2, restart },
  };
  guint luck = roll (monkey, 1000);
  guint i = 0;

  while (luck >= deeds[i].weight)
    luck -= deeds[i++].weight;
  deeds[i].act (monkey);

  for (guint n = 0; n < 3; n++)
    g_main_context_iteration (NULL, FALSE);
  fixture_settle (&monkey->rig.model);
  rig_close_dialogs (&monkey->rig);
}

/* The name as it should be spoken. One that runs right to left is isolated. */
static char *
dup_spoken_name (const RpsPlayer *player)
{
  if (player->opponent != NULL)
    return g_strdup (rps_character_get_name (player->opponent));

  return g_str_equal (player->name, ARABIC) ? g_strdup ("\u200E\u2068" ARABIC "\u2069")
                                            : g_strdup (player->name);
}

static void
check_screen (Monkey *monkey)
{
  const RpsMatch *match = rig_get_match (&monkey->rig);
  const RpsMoment *shown = rps_reveal_get_moment (monkey->rig.model.reveal);
  guint n_hidden = rps_match_get_n_rounds (match) - shown->n_rounds;
  g_autofree char *first = dup_spoken_name (&rps_match_get_setup (match)->players[RPS_SIDE_FIRST]);
  g_autofree char *second =
      dup_spoken_name (&rps_match_get_setup (match)->players[RPS_SIDE_SECOND]);
  RpsTally tally = rps_match_get_tally_after (match, shown->n_rounds);
  g_autofree char *expected = g_strdup_printf ("%s %u, %s %u, ties %u", first, tally.wins[0],
                                               second, tally.wins[1], tally.ties);

  g_assert_true (shown->match == match);
  g_assert_cmpuint (n_hidden, <=, 1);
  g_assert_cmpint (gtk_widget_get_visible (rig_find (&monkey->rig, "result")), ==,
                   rps_match_is_over (match) && n_hidden == 0);
  gtk_test_accessible_assert_property (rig_find (&monkey->rig, "tally"),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, expected);
}

static void
check_store (Monkey *monkey)
{

  const RpsMatch *match = rig_get_match (&monkey->rig);
  g_autoptr (RpsStore) store = shelf_open (monkey->rig.model.path);
  g_autoptr (RpsReader) reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_NEWEST });
  const RpsTournament *current =
      rps_tournament_series_get_bracket (rps_history_get_tournament (monkey->rig.model.history));
  g_autofree char *expected = describe_rounds (match);
  gboolean found = rps_match_get_n_rounds (match) == 0;
  RpsDraw stored;

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    {
      g_autofree char *rounds = describe_rounds (entry->match);

      found |= rps_match_get_setup (entry->match)->seed == rps_match_get_setup (match)->seed &&
               g_str_equal (rounds, expected);
    }

  g_clear_pointer (&reader, rps_reader_close);
  assert_store (store);
  g_assert_cmpuint (rps_reader_count_invalid (store), ==, 0);
  g_assert_true (found);

  g_assert_cmpint (rps_tournaments_load (store, 0, &stored), ==, current != NULL);
  if (current != NULL)
    {
      g_autofree char *in_memory = tournament_describe (current);

      assert_tournament (&stored.tournament, in_memory);
    }
}

static void
test_nothing_breaks (void)
{
  static Monkey monkey; /* where the leak checker can see it */
  guint n_actions = g_test_slow () ? LONG_RUN : SHORT_RUN;
  guint32 seed = g_test_slow () ? (guint32) g_test_rand_int () : 1;
  guint n_checked = 0;

  monkey = (Monkey){ rig_open (), g_rand_new_with_seed (seed) };
  rps_window_follow (monkey.rig.window, &(RpsOptions){ TRUE, seed });
  invite (&monkey);

  for (guint i = 1; i <= n_actions; i++)
    {
      do_something (&monkey);
      g_assert_cmpstr (monkey.rig.model.notices->str, ==, "");
      g_assert_false (gtk_widget_get_visible (rig_find (&monkey.rig, "banner")));
      if (i % 10000 == 0)
        g_test_message ("%u actions", i);
      if (!is_in_match (&monkey))
        continue;

      check_screen (&monkey);
      if (n_checked++ % 20 == 0)
        check_store (&monkey);
    }

  g_assert_cmpuint (n_checked, >, n_actions / 10);
  if (!g_test_slow ())
    rig_close (&monkey.rig);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/monkey/nothing-breaks", test_nothing_breaks);

  return g_test_run ();
}
