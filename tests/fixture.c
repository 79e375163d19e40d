#include "fixture.h"

#include "store/sql.h"
#include "text/history/history-words.h"

static void
on_notice (RpsHistoryFile *file, GParamSpec *spec, GString *notices)
{
  g_autofree char *text = rps_words_notice (rps_history_file_get_notice (file));

  g_string_append_printf (notices, "%s\n", text != NULL ? text : "-");
}

static void
on_sound (RpsSounds *source, const char *sound, GString *sounds)
{
  g_string_append_printf (sounds, "%s%s", sounds->len > 0 ? " " : "", sound);
}

static void
begin (Fixture *fixture)
{
  RpsModel *model = fixture->all = rps_model_new (fixture->settings, fixture->path, &fake_clock);

  fixture->session = model->session;
  fixture->history = model->history;
  fixture->editor = model->editor;
  fixture->party = model->party;
  fixture->lobby = model->lobby;
  g_rand_set_seed (model->rand, 1);
  g_signal_connect (rps_history_get_file (model->history), "notify::notice", G_CALLBACK (on_notice),
                    fixture->notices);
  g_signal_connect (model->sounds, "play", G_CALLBACK (on_sound), fixture->sounds);
}

static void
quit (Fixture *fixture)
{
  rps_history_close (g_object_ref (fixture->history));
  g_object_ref (fixture->session);
  rps_model_unref (fixture->all);
  g_assert_finalize_object (fixture->session);
  g_assert_finalize_object (fixture->history);
}

Fixture
fixture_open (void)
{
  Fixture fixture = { new_history_path (), rps_settings_new (NULL), g_string_new (NULL),
                      g_string_new (NULL) };
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (fixture.settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (fixture.settings, keys[i]);
  rps_settings_set_name (fixture.settings, RPS_SIDE_FIRST, "Ann");
  fake_clock_set_time ("2026-12-28T12:00:00");
  begin (&fixture);

  return fixture;
}

void
fixture_close (Fixture *fixture)
{
  quit (fixture);
  g_string_free (fixture->notices, TRUE);
  g_string_free (fixture->sounds, TRUE);
  g_object_unref (fixture->settings);
  history_path_free (fixture->path);
}

void
fixture_restart (Fixture *fixture)
{
  quit (fixture);
  begin (fixture);
}

void
fixture_settle (Fixture *fixture)
{
  rps_history_file_finish (rps_history_get_file (fixture->history));
  while (fixture_get_game (fixture) != NULL && fixture_get_opponent (fixture) != NULL &&
         !fixture_get_opponent (fixture)->is_ready)
    g_main_context_iteration (NULL, TRUE);
  rps_history_file_finish (rps_history_get_file (fixture->history));
}

void
fixture_reload (Fixture *fixture)
{
  rps_history_reload (fixture->history);
  fixture_settle (fixture);
}

gboolean
fixture_resume (Fixture *fixture)
{
  gboolean resumed;

  fixture_reload (fixture);
  resumed = rps_session_resume (fixture->session, NULL);
  fixture_settle (fixture);

  return resumed;
}

void
fixture_edit (Fixture *fixture, RpsEditKind kind, const char *name, const char *other)
{
  RpsPlayer people[] = { rps_player_person (name != NULL ? name : "", 0),
                         rps_player_person (other != NULL ? other : "", 0) };

  rps_editor_apply (fixture->editor, kind, name != NULL ? &people[0] : NULL,
                    other != NULL ? &people[1] : NULL);
  fixture_settle (fixture);
}

void
fixture_undo (Fixture *fixture)
{
  rps_editor_undo (fixture->editor, RPS_SCOPE_ANY);
  fixture_settle (fixture);
}

RpsRequest
request_for (RpsMode mode, guint length, const char *opponent)
{
  RpsRequest request = { opponent != NULL ? RPS_COMPANY_COMPUTER : RPS_COMPANY_FRIEND,
                         rps_opponent_kind_from_id (opponent),
                         { 0 },
                         TRUE,
                         mode,
                         length,
                         RPS_N_THROWS };

  rps_roster_add (&request.roster, "Ann");
  if (opponent == NULL)
    rps_roster_add (&request.roster, "Bob");

  return request;
}

void
fixture_start (Fixture *fixture, RpsMode mode, guint length, const char *opponent)
{
  RpsRequest request = request_for (mode, length, opponent);

  rps_session_start_match (fixture->session, &request);
  fixture_settle (fixture);
}

void
fixture_throw (Fixture *fixture, const char *letters)
{
  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      if (*letter == '>')
        rps_turns_pass (fixture_get_table (fixture), FALSE);
      else if (*letter == ' ')
        fake_clock_advance (1000);
      else
        rps_turns_throw (fixture_get_table (fixture), throw_from_letter (*letter), FALSE);

      fixture_settle (fixture);
    }
}

void
fixture_play (Fixture *fixture, const char *opponent, const char *letters)
{
  fixture_start (fixture, RPS_MODE_FREE_PLAY, 0, opponent);
  fixture_throw (fixture, letters);
}

void
fixture_play_next (Fixture *fixture, const char *letters)
{
  rps_session_start_next_match (fixture->session);
  fixture_settle (fixture);
  fixture_throw (fixture, letters);
}

RpsRoster
roster_of (const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  RpsRoster roster = { 0 };

  for (guint i = 0; each[i] != NULL; i++)
    g_assert_cmpint (rps_roster_add (&roster, each[i]), ==, RPS_REFUSAL_NONE);

  return roster;
}

void
fixture_decide (Fixture *fixture, RpsGoal goal, const char *names)
{
  rps_session_decide (fixture->session, &(RpsRequest){ .roster = roster_of (names), .goal = goal });
}

void
fixture_throw_in_group (Fixture *fixture, const char *letters)
{
  RpsTable *turns = RPS_TABLE (fixture_get_group (fixture));

  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      rps_turns_pass (turns, FALSE);
      if (*letter == ' ')
        fake_clock_advance (2500);
      else
        rps_turns_throw (turns, throw_from_letter (*letter), FALSE);
    }
}

RpsGuest *
fixture_join (Fixture *fixture, const char *names)
{
  RpsRoster roster = roster_of (names);
  guint id = 0;

  for (guint i = 0; i < roster.len; i++)
    g_assert_cmpint (rps_lobby_join (fixture->lobby, roster.people[i].name, &id), ==,
                     RPS_DENIAL_NONE);

  return rps_party_get_guest (fixture->party, id);
}

void
fixture_back (Fixture *fixture, RpsGuest *guest, RpsSide side)
{
  RpsContest contest =
      rps_backing_find_open (fixture->session, rps_backing_get_table (fixture->session, guest));

  g_assert_true (rps_backing_is_for (&contest, guest));
  rps_backing_set (guest, &contest, side);
}

void
fixture_pass_time (Fixture *fixture, guint milliseconds)
{
  for (guint step; (step = MIN (milliseconds, 500)) > 0; milliseconds -= step)
    {
      for (guint i = 0; i < rps_party_count (fixture->party); i++)
        if (!rps_guest_is_away (rps_party_get (fixture->party, i)))
          rps_guest_hear (rps_party_get (fixture->party, i));
      fake_clock_advance (step);
      fixture_settle (fixture);
    }
}

void
fixture_pick (Fixture *fixture, const char *name, RpsThrow throw)
{
  g_autofree char *key = rps_name_fold (name);
  RpsGuest *guest = rps_party_find (fixture->party, key);
  RpsTable *table = rps_backing_get_table (fixture->session, guest);

  g_assert_cmpuint (rps_table_find_guest (table, guest), !=, RPS_NO_SEAT);
  rps_table_pick (table, rps_table_find_guest (table, guest), throw);
  fixture_settle (fixture);
}

void
fixture_start_puzzle (Fixture *fixture, RpsDay day)
{
  rps_session_start_puzzle (fixture->session, &(RpsRequest){ 0 }, day, RPS_IF_DONE_PRACTISE);
  fixture_settle (fixture);
}

/* A twin of the opponent gives its throws away. */
void
fixture_score (Fixture *fixture, const char *outcomes)
{
  const RpsMatch *match = fixture_get_match (fixture);
  const RpsSetup *setup = rps_match_get_setup (match);
  g_autoptr (RpsOpponent) twin =
      rps_opponent_new (setup->players[RPS_SIDE_SECOND].opponent, setup->n_throws, setup->seed);
  guint n_played = rps_match_get_n_rounds (match);

  for (guint i = 0; i < n_played + strlen (outcomes); i++)
    {
      RpsRound round;

      if (i >= n_played)
        {
          int steps = (outcomes[i - n_played] == 'w') - (outcomes[i - n_played] == 'l');
          RpsThrow throw = rps_throw_step (rps_opponent_choose (twin), steps, setup->n_throws);

          fixture_throw (fixture, (char[]){ rps_throw_get_letter (throw), ' ', '\0' });
        }

      round = rps_match_get_round (match, i);
      rps_opponent_observe (twin, round.throws[RPS_SIDE_SECOND], round.throws[RPS_SIDE_FIRST]);
    }
}

typedef struct
{
  RpsCaption caption;
  GString *said;
} Listener;

static void
on_stepped (Listener *listener, RpsMatchTable *table, RpsStep step)
{
  g_autofree char *speech = rps_caption_update (&listener->caption, table, step)
                                ? rps_caption_dup_speech (&listener->caption, table, step)
                                : NULL;

  if (speech != NULL && listener->said != NULL)
    g_string_append_printf (listener->said, "[%s]", speech);
}

static void
on_started (Listener *listener, RpsSession *session)
{
  on_stepped (listener, rps_session_get_match (session), RPS_STEP_NAMES);
}

static void
listener_free (gpointer listener, GClosure *closure)
{
  rps_caption_clear (&((Listener *) listener)->caption);
  g_free (listener);
}

const RpsCaption *
fixture_listen (Fixture *fixture, GString *said)
{
  Listener *listener = g_new0 (Listener, 1);

  listener->said = said;
  g_signal_connect_swapped (fixture->session, "stepped", G_CALLBACK (on_stepped), listener);
  g_signal_connect_data (fixture->session, "started", G_CALLBACK (on_started), listener,
                         listener_free, G_CONNECT_SWAPPED);

  return &listener->caption;
}

RpsStore *
fixture_lock (Fixture *fixture)
{
  RpsStore *other = shelf_open (fixture->path);

  rps_sql_run_script (other, "BEGIN EXCLUSIVE");
  assert_store (other);

  return other;
}

RpsMatchTable *
fixture_get_game (Fixture *fixture)
{
  return rps_session_get_match (fixture->session);
}

RpsTable *
fixture_get_table (Fixture *fixture)
{
  return RPS_TABLE (fixture_get_game (fixture));
}

RpsDecisionTable *
fixture_get_group (Fixture *fixture)
{
  return rps_session_get_decision (fixture->session);
}

const RpsMatch *
fixture_get_match (Fixture *fixture)
{
  return rps_match_table_get_moment (fixture_get_game (fixture))->match;
}

const RpsOpponentSeat *
fixture_get_opponent (Fixture *fixture)
{
  return rps_match_table_get_opponent (fixture_get_game (fixture));
}
