#include "model/play/match-table.h"

#include "model/history/lookup.h"

#define HOLD_MS 200

struct _RpsMatchTable
{
  RpsTable parent_instance;

  RpsHistory *history; /* NULL if it is off the record */
  RpsEntry *entry;
  RpsMoment moment;
  RpsBriefing *briefing;
  RpsOpponentSeat *opponent;

  guint n_waited_for; /* rounds that are opened whether they are saved or not */
  guint hold;         /* the timer for that, or 0 */
};

G_DEFINE_FINAL_TYPE (RpsMatchTable, rps_match_table, RPS_TYPE_TABLE)

static guint
count_rounds (RpsTable *table)
{
  return RPS_MATCH_TABLE (table)->moment.n_rounds;
}

static const RpsPlayer *
get_players (RpsTable *table)
{
  return rps_match_table_get_setup (RPS_MATCH_TABLE (table))->players;
}

/* An opponent's throw is under its seal, so it is awaited only while it has none. */
static gboolean
must_throw (RpsTable *table, guint seat)
{
  RpsMatchTable *self = RPS_MATCH_TABLE (table);

  return !rps_match_is_over (self->entry->match) &&
         (seat == RPS_SIDE_FIRST || self->opponent == NULL || !self->opponent->is_ready);
}

static void
on_held (gpointer data)
{
  RpsMatchTable *self = data;

  self->hold = 0;
  self->n_waited_for = rps_match_get_n_rounds (self->entry->match);
  rps_table_try_to_open (data);
}

static void
play (RpsTable *table, const RpsThrow *picks)
{
  RpsMatchTable *self = RPS_MATCH_TABLE (table);

  if (self->opponent != NULL)
    rps_opponent_seat_play (self->opponent, picks[RPS_SIDE_FIRST]);
  else
    rps_match_play (self->entry->match,
                    (RpsRound){ { picks[RPS_SIDE_FIRST], picks[RPS_SIDE_SECOND] } });
  if (self->history == NULL)
    return;

  rps_history_save (self->history, self->entry);
  if (self->hold == 0)
    self->hold = rps_table_get_clock (table)->add (HOLD_MS, on_held, self);
}

static gboolean
can_open (RpsTable *table)
{
  RpsMatchTable *self = RPS_MATCH_TABLE (table);

  return self->history == NULL ||
         self->moment.n_rounds < MAX (self->entry->n_saved, self->n_waited_for) ||
         rps_history_file_is_failing (rps_history_get_file (self->history));
}

static void
open_round (RpsTable *table)
{
  RpsMatchTable *self = RPS_MATCH_TABLE (table);

  if (++self->moment.n_rounds == rps_match_get_n_rounds (self->entry->match))
    rps_clock_clear (rps_table_get_clock (table), &self->hold);
}

static gboolean
follow (RpsTable *table, guint seat)
{
  RpsPerson *person = rps_table_get_seat (table, seat)->person;

  return rps_person_resolve (person) == person &&
         rps_match_rename (RPS_MATCH_TABLE (table)->entry->match, &get_players (table)[seat],
                           rps_person_get_player (person));
}

/* A match sounds lost only when an opponent has won it. */
static const char *
get_sound (RpsTable *table, RpsStep step)
{
  const RpsMoment *moment = &RPS_MATCH_TABLE (table)->moment;
  RpsSide winner = step == RPS_STEP_ROUND ? rps_moment_get_scorer (moment)
                                          : rps_match_get_champion (moment->match);

  if (winner == RPS_SIDE_NEITHER)
    return step == RPS_STEP_ROUND ? "tie" : NULL;
  if (step == RPS_STEP_ROUND)
    return rps_throw_get_id (
        rps_match_get_round (moment->match, moment->n_rounds - 1).throws[winner]);

  return get_players (table)[winner].opponent == NULL ? "won" : "lost";
}

static void
on_stepped (RpsMatchTable *self, RpsStep step)
{
  if (step & RPS_STEP_ROUND && self->moment.n_rounds == rps_match_get_n_rounds (self->entry->match))
    rps_history_announce (self->history, self->entry);
}

static void
save_and_announce (RpsMatchTable *self)
{
  rps_history_save (self->history, self->entry);
  rps_history_announce (self->history, self->entry);
}

static void
on_recalled (gpointer table)
{
  rps_table_step (table, RPS_STEP_RECALL);
  rps_table_try_to_play (table);
}

static void
on_past_read (gpointer table, gpointer answer)
{
  g_autoptr (GPtrArray) past = answer;

  rps_opponent_seat_recall (RPS_MATCH_TABLE (table)->opponent, past, on_recalled, table);
}

static void
on_briefed (RpsTable *table)
{
  rps_table_step (table, RPS_STEP_BRIEFING);
}

static void
rps_match_table_finalize (GObject *object)
{
  RpsMatchTable *self = RPS_MATCH_TABLE (object);

  rps_clock_clear (rps_table_get_clock (RPS_TABLE (self)), &self->hold);
  if (self->history != NULL && self->moment.n_rounds < rps_match_get_n_rounds (self->entry->match))
    rps_history_reload (self->history);
  g_clear_pointer (&self->opponent, rps_opponent_seat_free);
  g_clear_object (&self->briefing);
  rps_entry_unref (self->entry);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (rps_match_table_parent_class)->finalize (object);
}

static void
rps_match_table_class_init (RpsMatchTableClass *klass)
{
  RpsTableClass *table_class = RPS_TABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_match_table_finalize;
  table_class->count_rounds = count_rounds;
  table_class->get_players = get_players;
  table_class->must_throw = must_throw;
  table_class->play = play;
  table_class->can_open = can_open;
  table_class->open = open_round;
  table_class->follow = follow;
  table_class->get_sound = get_sound;
}

static void
rps_match_table_init (RpsMatchTable *self)
{
}

static void
keep_record (RpsMatchTable *self, RpsHistory *history)
{
  self->history = g_object_ref (history);
  self->briefing = rps_briefing_new (history, self->entry);
  if (self->opponent != NULL && !self->opponent->is_ready)
    rps_look_up (history, &rps_lookup_past, (RpsAbout){ .entry = self->entry }, self, on_past_read);

  g_signal_connect (self, "stepped", G_CALLBACK (on_stepped), NULL);
  g_signal_connect_object (self->briefing, "achievements-read", G_CALLBACK (on_briefed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_history_get_saver (history), "written",
                           G_CALLBACK (rps_table_try_to_open), self, G_CONNECT_SWAPPED);
  save_and_announce (self);
}

RpsMatchTable *
rps_match_table_new (RpsPacer *pacer,
                     RpsHistory *history,
                     RpsEntry *entry,
                     RpsPerson *const *people)
{
  RpsMatchTable *self = g_object_new (RPS_TYPE_MATCH_TABLE, NULL);

  self->entry = rps_entry_ref (entry);
  self->moment = (RpsMoment){ entry->match, rps_match_get_n_rounds (entry->match) };
  if (people[RPS_SIDE_SECOND] == NULL)
    self->opponent = rps_opponent_seat_new (entry);
  rps_table_set_up (RPS_TABLE (self), pacer, rps_match_table_get_setup (self)->n_throws, people,
                    RPS_N_SIDES);
  if (history != NULL)
    keep_record (self, history);

  return self;
}

void
rps_match_table_follow (RpsMatchTable *self, RpsMatchTable *last)
{
  if (self->opponent != NULL && rps_match_get_winner (last->entry->match) == RPS_SIDE_SECOND &&
      rps_setup_is_between (rps_match_table_get_setup (last), get_players (RPS_TABLE (self))))
    self->opponent->n_in_vain =
        last->opponent->n_in_vain + rps_match_get_n_rounds (last->entry->match);
}

gboolean
rps_match_table_is_puzzle (RpsMatchTable *self)
{
  return rps_setup_get_puzzle (rps_match_table_get_setup (self)) != 0;
}

const RpsMoment *
rps_match_table_get_moment (RpsMatchTable *self)
{
  return &self->moment;
}

const RpsSetup *
rps_match_table_get_setup (RpsMatchTable *self)
{
  return rps_match_get_setup (self->entry->match);
}

RpsEntry *
rps_match_table_get_entry (RpsMatchTable *self)
{
  return self->entry;
}

RpsBriefing *
rps_match_table_get_briefing (RpsMatchTable *self)
{
  return self->briefing;
}

const RpsOpponentSeat *
rps_match_table_get_opponent (RpsMatchTable *self)
{
  return self->opponent;
}

const RpsTournament *
rps_match_table_get_tournament (RpsMatchTable *self)
{
  return self->history != NULL
             ? rps_history_get_tournament_if (self->history, self->entry->tournament)
             : NULL;
}

gboolean
rps_match_table_is_void (RpsMatchTable *self)
{
  return self->history != NULL &&
         (rps_table_get_seat (RPS_TABLE (self), RPS_SIDE_FIRST)->is_vacated ||
          rps_table_get_seat (RPS_TABLE (self), RPS_SIDE_SECOND)->is_vacated);
}

gboolean
rps_match_table_allows_finish (RpsMatchTable *self)
{
  return self->entry->tournament == 0 && !rps_match_table_is_puzzle (self);
}

gboolean
rps_match_table_allows_rematch (RpsMatchTable *self)
{
  return self->entry->tournament == 0;
}

gboolean
rps_match_table_can_keep_playing (RpsMatchTable *self)
{
  return rps_match_table_allows_finish (self) &&
         rps_match_get_ending (self->entry->match) == RPS_ENDING_FINISHED;
}

void
rps_match_table_finish (RpsMatchTable *self)
{
  rps_table_hurry (RPS_TABLE (self));
  if (!rps_match_table_allows_finish (self) || rps_match_is_over (self->entry->match))
    return;

  rps_match_finish (self->entry->match);
  save_and_announce (self);
  rps_table_step (RPS_TABLE (self), RPS_STEP_OTHER);
}

void
rps_match_table_keep_playing (RpsMatchTable *self)
{
  if (!rps_match_table_can_keep_playing (self))
    return;

  if (self->opponent != NULL)
    rps_opponent_seat_play_on (self->opponent);
  rps_match_keep_playing (self->entry->match);
  save_and_announce (self);
  rps_table_step (RPS_TABLE (self), RPS_STEP_OTHER);
}

void
rps_match_table_give_hint (RpsMatchTable *self)
{
  if (self->opponent != NULL && rps_opponent_seat_give_hint (self->opponent))
    rps_table_step (RPS_TABLE (self), RPS_STEP_HINT);
}
