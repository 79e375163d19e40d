#include "model/play/decision-table.h"

#define SHOWING_MS 1800
#define PUT_BACK_MS 2500 /* the time to undo a removal that would start the shake */

struct _RpsDecisionTable
{
  RpsTable parent_instance;

  RpsDecision decision;
  RpsThrow throws[RPS_ROSTER_MOST]; /* while the fists shake */
  gboolean is_out[RPS_ROSTER_MOST]; /* the decision follows, unless that would change a result */
  GQueue removed;                   /* in this round, the last one first */
  guint put_back;                   /* a timer, or 0 */
};

G_DEFINE_FINAL_TYPE (RpsDecisionTable, rps_decision_table, RPS_TYPE_TABLE)

static guint
count_rounds (RpsTable *table)
{
  return RPS_DECISION_TABLE (table)->decision.n_rounds;
}

static const RpsPlayer *
get_players (RpsTable *table)
{
  return RPS_DECISION_TABLE (table)->decision.roster.people;
}

static gboolean
must_throw (RpsTable *table, guint seat)
{
  return rps_decision_must_throw (&RPS_DECISION_TABLE (table)->decision, seat);
}

static void
play (RpsTable *table, const RpsThrow *picks)
{
  RpsDecisionTable *self = RPS_DECISION_TABLE (table);

  memcpy (self->throws, picks, sizeof self->throws);
  g_queue_clear (&self->removed);
}

/* A verdict needs somebody, so if all are out, it stays as it was for the last of them. */
static void
leave_out (RpsDecisionTable *self)
{
  guint last = 0;
  guint n_in = 0;

  for (guint i = 0; i < self->decision.roster.len; i++)
    {
      last = self->decision.has_left[i] ? last : i;
      n_in += !self->is_out[i];
      self->decision.has_left[i] = self->is_out[i];
    }
  if (n_in == 0)
    self->decision.has_left[last] = FALSE;
}

/* Whoever left during the shake can be left out of an order, but has won or lost all the same. */
static void
open_round (RpsTable *table)
{
  RpsDecisionTable *self = RPS_DECISION_TABLE (table);

  rps_decision_play (&self->decision, self->throws);
  if (self->decision.goal == RPS_GOAL_ORDER || !rps_decision_is_over (&self->decision))
    leave_out (self);
}

static void
on_not_put_back (gpointer table)
{
  RPS_DECISION_TABLE (table)->put_back = 0;
  rps_table_try_to_play (table);
}

/* FALSE if the decision does not change now. */
static gboolean
take_out (RpsDecisionTable *self, guint seat)
{
  RpsTable *table = RPS_TABLE (self);
  gboolean was_out = self->is_out[seat];

  self->is_out[seat] = TRUE;
  if (was_out || rps_table_get_phase (table) == RPS_PHASE_SHAKING || rps_table_is_over (table))
    return FALSE;

  self->decision.has_left[seat] = TRUE;
  rps_clock_clear (rps_table_get_clock (table), &self->put_back);
  self->put_back = rps_table_get_clock (table)->add (PUT_BACK_MS, on_not_put_back, self);

  return TRUE;
}

/* Someone who is forgotten is out for good, and so is someone who gets the name of another of the
 * group. */
static gboolean
follow (RpsTable *table, guint seat)
{
  RpsDecisionTable *self = RPS_DECISION_TABLE (table);
  RpsPerson *person = rps_person_resolve (rps_table_get_seat (table, seat)->person);

  if (person != NULL && rps_table_find_person (table, person, seat) == RPS_NO_SEAT)
    {
      self->decision.roster.people[seat] = *rps_person_get_player (person);
      return TRUE;
    }

  g_queue_remove (&self->removed, GUINT_TO_POINTER (seat));
  take_out (self, seat);

  return FALSE;
}

static const char *
get_sound (RpsTable *table, RpsStep step)
{
  const RpsDecision *decision = &RPS_DECISION_TABLE (table)->decision;
  const RpsHand *best = rps_decision_get_best_hand (decision);

  if (step == RPS_STEP_RESULT)
    return decision->goal == RPS_GOAL_LOSER ? "lost" : "won";
  if (rps_table_is_over (table))
    return NULL;

  return best != NULL ? rps_throw_get_id (best->throw) : "tie";
}

static void
rps_decision_table_finalize (GObject *object)
{
  rps_clock_clear (rps_table_get_clock (RPS_TABLE (object)),
                   &RPS_DECISION_TABLE (object)->put_back);
  g_queue_clear (&RPS_DECISION_TABLE (object)->removed);

  G_OBJECT_CLASS (rps_decision_table_parent_class)->finalize (object);
}

static void
rps_decision_table_class_init (RpsDecisionTableClass *klass)
{
  RpsTableClass *table_class = RPS_TABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_decision_table_finalize;
  table_class->showing_ms = SHOWING_MS;
  table_class->count_rounds = count_rounds;
  table_class->get_players = get_players;
  table_class->must_throw = must_throw;
  table_class->play = play;
  table_class->open = open_round;
  table_class->follow = follow;
  table_class->get_sound = get_sound;
}

static void
rps_decision_table_init (RpsDecisionTable *self)
{
}

RpsDecisionTable *
rps_decision_table_new (RpsPacer *pacer, const RpsDecision *rules, GPtrArray *people)
{
  RpsDecisionTable *self = g_object_new (RPS_TYPE_DECISION_TABLE, NULL);

  self->decision = (RpsDecision){ rules->goal, rules->n_throws, rules->question, { people->len } };
  for (guint i = 0; i < people->len; i++)
    self->decision.roster.people[i] = *rps_person_get_player (people->pdata[i]);
  rps_table_set_up (RPS_TABLE (self), pacer, rules->n_throws, (RpsPerson **) people->pdata,
                    people->len);

  return self;
}

const RpsDecision *
rps_decision_table_get_decision (RpsDecisionTable *self)
{
  return &self->decision;
}

void
rps_decision_table_remove (RpsDecisionTable *self, guint seat)
{
  if (!take_out (self, seat))
    return;

  g_queue_push_head (&self->removed, GUINT_TO_POINTER (seat));
  rps_table_step (RPS_TABLE (self), RPS_STEP_REMOVAL);
}

gboolean
rps_decision_table_is_out (RpsDecisionTable *self, guint seat)
{
  return self->is_out[seat];
}

guint
rps_decision_table_get_removed (RpsDecisionTable *self)
{
  return self->removed.head != NULL ? GPOINTER_TO_UINT (self->removed.head->data) : RPS_NO_SEAT;
}

void
rps_decision_table_put_back (RpsDecisionTable *self)
{
  guint seat = rps_decision_table_get_removed (self);

  if (seat == RPS_NO_SEAT)
    return;

  g_queue_pop_head (&self->removed);
  self->is_out[seat] = FALSE;
  leave_out (self);
  rps_table_step (RPS_TABLE (self), RPS_STEP_OTHER);
}
