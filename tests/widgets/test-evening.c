/* Does what a party does, in any order. After each step nobody is in two seats or under two names,
 * whoever is awaited can throw, and the window and every phone agree. */

#include "fixture-room.h"
#include "net/reception.h"
#include "rig.h"
#include "views/game-view.h"
#include "views/stage/stage-view.h"

#define N_EVENINGS 6
#define N_STEPS 600

#define PICK(evening, array) ((array)[roll (evening, G_N_ELEMENTS (array))])

static const char *const names[] = { "Ann", "ANN", "Bob", "Cy", "Di", "Ed", "Flo", "Gus" };

typedef struct
{
  Rig rig;
  Fixture *model;
  GRand *rand;
  RpsReception *reception;
  guint n_throws;   /* that guests have made */
  guint n_verdicts; /* that were compared */
} Evening;

/* With --verbose, this tells how a failure came about. */
#define TRACE(...) (g_test_verbose () ? g_test_message (__VA_ARGS__) : (void) 0)

static guint
roll (Evening *evening, guint n)
{
  return g_rand_int_range (evening->rand, 0, n);
}

static RpsGuest *
any_guest (Evening *evening)
{
  guint n_guests = rps_party_count (evening->model->party);

  return n_guests > 0 ? rps_party_get (evening->model->party, roll (evening, n_guests)) : NULL;
}

static const char *
any_known_name (Evening *evening)
{
  GListModel *people = rps_history_get_people (evening->model->history);
  guint n_people = g_list_model_get_n_items (people);

  return n_people > 0
             ? ((const RpsPlayer *) rps_list_get_value (people, roll (evening, n_people)))->name
             : NULL;
}

/* Looking is no sign of life here, so that guests can be away. */
static JsonObject *
look (Evening *evening, RpsGuest *guest)
{
  return rps_reception_answer (
             evening->reception,
             &(RpsGuestQuery){ RPS_ROUTE_STATE, rps_guest_get_id (guest), "en", .is_held = TRUE })
      .body;
}

static const char *
read_text (JsonObject *object, const char *member)
{
  return json_object_get_string_member_with_default (object, member, "");
}

static void
join (Evening *evening)
{
  guint id;

  rps_lobby_join (evening->model->lobby, PICK (evening, names), &id);
}

static void
agree (Evening *evening)
{
  rps_party_agree (evening->model->party);
}

static void
leave (Evening *evening)
{
  RpsGuest *guest = any_guest (evening);

  if (guest != NULL && rps_guest_is_agreed (guest) && roll (evening, 2))
    rps_lobby_move_here (evening->model->lobby, guest);
  else if (guest != NULL)
    rps_lobby_remove (evening->model->lobby, guest);
}

static void
drift_away (Evening *evening)
{
  fake_clock_advance (RPS_GUEST_AWAY_SECONDS * 1000);
}

static void
come_back (Evening *evening)
{
  for (guint i = 0; i < rps_party_count (evening->model->party); i++)
    if (roll (evening, 4) > 0)
      rps_guest_hear (rps_party_get (evening->model->party, i));
}

static void
rename_guest (Evening *evening)
{
  RpsGuest *guest = any_guest (evening);

  if (guest != NULL && !rps_guest_is_playing (guest))
    rps_lobby_rename (evening->model->lobby, guest, PICK (evening, names));
}

static void
look_after_oneself (Evening *evening)
{
  RpsGuest *guest = any_guest (evening);
  guint choice = roll (evening, 4);

  if (guest == NULL)
    return;

  if (choice == 0)
    rps_lobby_correct_name (evening->model->lobby, guest, PICK (evening, names));
  else if (choice == 1)
    rps_lobby_choose_face (evening->model->lobby, guest, 1 + roll (evening, 288));
  else if (choice == 2)
    rps_guest_set_watching (guest, !rps_guest_is_watching (guest));
  else
    rps_lobby_leave (evening->model->lobby, guest);
}

static void
swing_door (Evening *evening)
{
  rps_party_set_door_closed (evening->model->party, roll (evening, 3) == 0);
}

static void
edit (Evening *evening, RpsEditKind kind, const char *name, const char *other)
{
  TRACE ("Edit %d of %s, to %s", kind, name, other != NULL ? other : "nobody");
  fixture_edit (evening->model, kind, name, other);
}

/* As under Players, where a name that is taken makes a merge. */
static void
edit_a_person (Evening *evening)
{
  g_autofree char *name = g_strdup (any_known_name (evening));
  RpsPlayer other = rps_player_person (PICK (evening, names), 0);
  GListModel *people = rps_history_get_people (evening->model->history);
  RpsEditKind kind = RPS_EDIT_RENAME;

  if (name == NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    if (rps_player_equal (rps_list_get_value (people, i), &other) &&
        !rps_name_equal (name, other.name))
      kind = RPS_EDIT_MERGE;
  if (roll (evening, 4) == 0)
    edit (evening, RPS_EDIT_FORGET, name, NULL);
  else
    edit (evening, kind, name, other.name);
}

/* Many of these are refused, which must do no harm either. */
static void
edit_the_tournament (Evening *evening)
{
  static const RpsEditKind kinds[] = { RPS_EDIT_WITHDRAW, RPS_EDIT_READMIT, RPS_EDIT_ADMIT,
                                       RPS_EDIT_RENAME_ENTRANT, RPS_EDIT_TAKE_BACK };
  const char *name = PICK (evening, names);
  const char *other = PICK (evening, names);

  if (rps_history_get_tournament (evening->model->history) != NULL && !rps_name_equal (name, other))
    edit (evening, PICK (evening, kinds), name, other);
}

static void
undo (Evening *evening)
{
  TRACE ("Undo");
  fixture_undo (evening->model);
}

static void
change_game (Evening *evening)
{
  RpsRequest request = { .roster = roster_of (roll (evening, 2) ? "Ann" : "Ann Bob"),
                         .has_mode = TRUE,
                         RPS_MODE_DECIDER,
                         .goal = roll (evening, RPS_N_GOALS) };

  request.n_bouts = 1 + roll (evening, 2);
  g_settings_set_boolean (evening->model->settings, "league", roll (evening, 3) == 0);
  rps_lobby_plan (evening->model->lobby, roll (evening, RPS_GAME_RUMBLE + 1), &request);
  rig_do (&evening->rig, "win.guests");
  gtk_widget_activate_action (rig_get_view (&evening->rig), "default.activate", NULL);
}

static void
press_a_button (Evening *evening)
{
  static const char *const actions[] = { "win.next-match", "win.next-match",    "match.rematch",
                                         "decision.again", "decision.put-back", "win.standings",
                                         "win.continue",   "win.decision",      "win.guests",
                                         "win.back",       "win.back-to-game",  "win.pause",
                                         "win.play-again" };

  const char *action = PICK (evening, actions);

  TRACE ("Pressing %s", action);
  gtk_widget_activate_action (rig_get_view (&evening->rig), action, NULL);
}

static void
press_the_remote (Evening *evening)
{
  static const char *const buttons[] = { "rumble", "tournament", "loser", "start",
                                         "start",  "resume",     "resume" };
  g_autoptr (JsonObject) body = json_object_new ();
  RpsGuest *guest = any_guest (evening);

  if (guest == NULL || !rps_guest_is_ready (guest))
    return;

  rps_party_give_remote (evening->model->party, guest);
  json_object_set_string_member (body, "press", PICK (evening, buttons));
  rps_reception_answer (evening->reception,
                        &(RpsGuestQuery){ RPS_ROUTE_REMOTE, rps_guest_get_id (guest), "en", body });
}

static void
take_someone_out (Evening *evening)
{
  RpsTable *table = rps_session_get_table (evening->model->session, 0);

  if (RPS_IS_DECISION_TABLE (table))
    rps_decision_table_remove (RPS_DECISION_TABLE (table),
                               roll (evening, rps_table_get_n_seats (table)));
}

static void
throw_by_phone (Evening *evening, RpsGuest *guest)
{
  g_autoptr (JsonObject) state = look (evening, guest);
  g_autoptr (JsonObject) body = json_object_new ();

  json_object_set_int_member (body, "turn", json_object_get_int_member (state, "turn"));
  json_object_set_string_member (body, "throw", rps_throw_get_id (roll (evening, RPS_N_THROWS)));
  rps_reception_answer (evening->reception,
                        &(RpsGuestQuery){ RPS_ROUTE_THROW, rps_guest_get_id (guest), "en", body });
  evening->n_throws++;
}

/* Whoever is awaited can throw: a guest with what their page offers, and the others at the window.
 */
static void
throw_once (Evening *evening)
{
  RpsSession *session = evening->model->session;
  RpsTable *table =
      rps_session_get_table (session, roll (evening, MAX (1, room_count_tables (evening->model))));
  guint index = table != NULL ? roll (evening, rps_table_get_n_seats (table)) : 0;

  if (table == NULL || rps_table_is_busy (table) || !rps_table_get_seat (table, index)->is_awaited)
    return;

  if (rps_table_get_seat (table, index)->guest != NULL)
    throw_by_phone (evening, rps_table_get_seat (table, index)->guest);
  else if (RPS_IS_MATCH_TABLE (table) && table != fixture_get_table (evening->model))
    return;
  else
    {
      if (!RPS_IS_GAME_VIEW (rig_get_view (&evening->rig)))
        rig_do (&evening->rig, "win.back-to-game");
      index = rps_turns_get_turn (table);
      gtk_widget_activate_action (rig_get_view (&evening->rig), "match.pass", NULL);
      gtk_widget_activate_action (rig_get_view (&evening->rig), "match.throw", "u",
                                  roll (evening, RPS_N_THROWS));
    }
  g_assert_true (!rps_session_has_table (session, table) ||
                 rps_table_get_seat (table, index)->has_picked || rps_table_is_busy (table));
}

static void
throw_several (Evening *evening)
{
  for (guint n = roll (evening, 12); n > 0; n--)
    {
      rps_reception_forget_scenes (evening->reception);
      throw_once (evening);
    }
}

static void
wait_a_while (Evening *evening)
{
  fake_clock_advance (roll (evening, 3000));
}

static void
check_names (Evening *evening)
{
  RpsParty *party = evening->model->party;
  RpsRoster people;
  RpsRoster once = { 0 };

  rps_lobby_get_people (evening->model->lobby, &people);
  for (guint i = 0; i < people.len; i++)
    g_assert_cmpint (rps_roster_add (&once, people.people[i].name), ==, RPS_REFUSAL_NONE);

  for (guint i = 0; i < rps_party_count (party); i++)
    {
      RpsGuest *guest = rps_party_get (party, i);

      if (rps_guest_is_agreed (guest))
        g_assert_true (rps_party_find (party, rps_guest_get_key (guest)) == guest);
      if (rps_guest_is_ready (guest))
        g_assert_true (rps_roster_has (&people, rps_guest_get_player (guest)));
    }
}

static void
check_seats (Evening *evening, RpsTable *table)
{
  RpsRoster seated = { 0 };

  for (guint i = 0; i < rps_table_get_n_seats (table); i++)
    {
      const RpsSeat *seat = rps_table_get_seat (table, i);
      const char *name = rps_table_get_players (table)[i].name;
      gboolean is_recorded =
          RPS_IS_MATCH_TABLE (table) && rps_session_get_rumble (evening->model->session) == NULL;
      RpsGuest *guest;

      g_assert_false (seat->is_vacated && seat->is_awaited &&
                      rps_session_get_rumble (evening->model->session) == NULL);
      if (seat->is_vacated || seat->person == NULL)
        continue;

      guest = rps_party_find (evening->model->party, rps_person_get_key (seat->person));
      g_assert_cmpint (rps_roster_add (&seated, name), ==, RPS_REFUSAL_NONE);
      g_assert_cmpstr (name, ==, rps_person_get_player (seat->person)->name);
      if (seat->guest != NULL)
        g_assert_cmpuint (rps_table_find_guest (table, seat->guest), ==, i);

      /* Nobody sits at the screen while they are told that they are in from their phone. */
      if (!rps_table_is_over (table) &&
          (is_recorded ||
           (guest != NULL && (RPS_IS_DECISION_TABLE (table) || rps_guest_is_vouched (guest)))))
        g_assert_true (seat->guest == guest);
    }
}

static void
check_phone (Evening *evening, RpsGuest *guest)
{
  RpsTable *table = rps_backing_get_table (evening->model->session, guest);
  g_autoptr (JsonObject) state = look (evening, guest);
  guint seat = table != NULL ? rps_table_find_guest (table, guest) : RPS_NO_SEAT;
  const char *phase = read_text (state, "phase");
  gpointer view = rig_get_view (&evening->rig);

  g_assert_cmpstr (read_text (state, "name"), ==, rps_guest_get_player (guest)->name);
  if (json_object_has_member (state, "resting"))
    return;

  g_assert_cmpint (g_str_equal (phase, "pick"), ==,
                   seat != RPS_NO_SEAT && rps_table_get_seat (table, seat)->is_awaited);
  if (RPS_IS_STAGE_VIEW (view))
    g_assert_true (rps_session_runs_itself (evening->model->session));
  if (RPS_IS_STAGE_VIEW (view) && g_str_has_suffix (read_text (state, "headline"), "the Rumble"))
    rig_wait_for (&evening->rig, read_text (state, "headline"));
  if (!RPS_IS_GAME_VIEW (view) || rps_guest_is_outside (guest))
    return;

  g_assert_true (rps_game_view_get_table (view) == table);
  if (json_object_has_member (state, "score"))
    gtk_test_accessible_assert_property (
        rig_find (&evening->rig, "tally"), GTK_ACCESSIBLE_PROPERTY_LABEL,
        read_text (json_object_get_object_member (state, "score"), "label"));
  g_assert_cmpint (gtk_widget_get_visible (rig_find (&evening->rig, "result")), ==,
                   g_str_equal (phase, "over"));
  if (g_str_equal (phase, "over"))
    {
      gtk_test_accessible_assert_property (rig_find (&evening->rig, "verdict_box"),
                                           GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           read_text (state, "headline"));
      evening->n_verdicts++;
    }
}

static void
check_tournament (Evening *evening)
{
  const RpsTournament *tournament = rps_history_get_tournament (evening->model->history);
  g_autofree char *in_memory = tournament != NULL ? tournament_describe (tournament) : NULL;
  g_autofree char *in_file =
      tournament != NULL ? shelf_describe_tournament (evening->model->path) : NULL;

  /* A name that a later match spells anew reaches the tournament when that match ends. */
  if (tournament != NULL)
    g_assert_cmpint (g_ascii_strcasecmp (in_memory, in_file), ==, 0);
}

static void
check (Evening *evening)
{
  rps_reception_forget_scenes (evening->reception);
  check_names (evening);
  check_tournament (evening);
  if (RPS_IS_STAGE_VIEW (rig_get_view (&evening->rig)) &&
      rps_session_get_rumble (evening->model->session) == NULL)
    g_assert_cmpuint (room_count_tables (evening->model), >, 0);
  for (guint i = 0; i < room_count_tables (evening->model); i++)
    check_seats (evening, rps_session_get_table (evening->model->session, i));
  for (guint i = 0; i < rps_party_count (evening->model->party); i++)
    check_phone (evening, rps_party_get (evening->model->party, i));
}

static void
spend_evening (guint32 seed, guint *n_throws, guint *n_verdicts)
{
  static void (*const deeds[]) (Evening * evening) = { join,
                                                       join,
                                                       join,
                                                       agree,
                                                       agree,
                                                       leave,
                                                       drift_away,
                                                       come_back,
                                                       come_back,
                                                       look_after_oneself,
                                                       swing_door,
                                                       rename_guest,
                                                       edit_a_person,
                                                       edit_the_tournament,
                                                       edit_the_tournament,
                                                       undo,
                                                       change_game,
                                                       take_someone_out,
                                                       press_the_remote,
                                                       press_the_remote,
                                                       press_a_button,
                                                       press_a_button,
                                                       press_a_button,
                                                       press_a_button,
                                                       throw_several,
                                                       throw_several,
                                                       throw_several,
                                                       throw_several,
                                                       throw_several,
                                                       throw_several,
                                                       wait_a_while,
                                                       wait_a_while,
                                                       wait_a_while };
  Evening evening = { rig_open (), &evening.rig.model, g_rand_new_with_seed (seed) };

  evening.reception = rps_reception_new (evening.model->party, evening.model->lobby,
                                         evening.model->session, evening.model->history);
  rig_set_animations (seed % 2);
  rig_invite (&evening.rig, RPS_DESTINATION_MATCH, "");
  for (guint step = 0; step < N_STEPS; step++)
    {
      guint deed = roll (&evening, G_N_ELEMENTS (deeds));

      TRACE ("Evening %u, step %u, deed %u", seed, step, deed);
      deeds[deed](&evening);
      fixture_settle (evening.model);
      check (&evening);
    }

  *n_throws += evening.n_throws;
  *n_verdicts += evening.n_verdicts;
  rps_reception_free (evening.reception);
  g_rand_free (evening.rand);
  rig_close (&evening.rig);
}

/* With "-m slow" there are fifty times as many. */
static void
test_everyone_agrees (void)
{
  guint n_throws = 0;
  guint n_verdicts = 0;

  for (guint32 seed = 1; seed <= N_EVENINGS * (g_test_slow () ? 50 : 1); seed++)
    spend_evening (seed, &n_throws, &n_verdicts);

  g_test_message ("Guests threw %u times, and saw %u verdicts", n_throws, n_verdicts);
  g_assert_cmpuint (n_throws, >, 100);
  g_assert_cmpuint (n_verdicts, >, 100);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/evening/everyone-agrees", test_everyone_agrees);

  return g_test_run ();
}
