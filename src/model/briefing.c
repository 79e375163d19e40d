#include "model/briefing.h"

#include "store/queries.h"

struct _RpsBriefing
{
  GObject parent_instance;

  RpsHistory *history;
  RpsEntry *entry;
  RpsTally standing; /* without this match */
  gboolean has_standing;
};

typedef struct
{
  RpsEntry *entry;
  GPtrArray *past;
  RpsTally standing;
} Question;

G_DEFINE_FINAL_TYPE (RpsBriefing, rps_briefing, G_TYPE_OBJECT)

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->past, g_ptr_array_unref);
  rps_entry_unref (question->entry);
  g_free (question);
}

static void
ask (RpsBriefing *self, const RpsJob *job, gpointer owner)
{
  rps_history_run (self->history, job, owner,
                   g_memdup2 (&(Question){ rps_entry_copy (self->entry) }, sizeof (Question)));
}

static void
read_past (RpsStore *store, gpointer data)
{
  Question *question = data;

  question->past = rps_query_past (store, question->entry);
}

static void
on_past_read (gpointer seat, gpointer question, gboolean succeeded)
{
  rps_opponent_seat_recall (seat, ((Question *) question)->past);
}

static void
read_standing (RpsStore *store, gpointer data)
{
  Question *question = data;

  question->standing = rps_query_standing (store, question->entry);
}

static void
on_standing_read (gpointer owner, gpointer question, gboolean succeeded)
{
  RPS_BRIEFING (owner)->standing = ((Question *) question)->standing;
  RPS_BRIEFING (owner)->has_standing = succeeded;
}

static void
rps_briefing_finalize (GObject *object)
{
  rps_entry_unref (RPS_BRIEFING (object)->entry);
  g_object_unref (RPS_BRIEFING (object)->history);

  G_OBJECT_CLASS (rps_briefing_parent_class)->finalize (object);
}

static void
rps_briefing_class_init (RpsBriefingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_briefing_finalize;
}

static void
rps_briefing_init (RpsBriefing *self)
{
}

RpsBriefing *
rps_briefing_new (RpsHistory *history, RpsEntry *entry)
{
  RpsBriefing *self = g_object_new (RPS_TYPE_BRIEFING, NULL);

  self->history = g_object_ref (history);
  self->entry = rps_entry_ref (entry);
  rps_briefing_reload (self);

  return self;
}

void
rps_briefing_recall (RpsBriefing *self, RpsOpponentSeat *seat)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_past, on_past_read, question_free };

  ask (self, &job, seat);
}

RpsTally
rps_briefing_get_standing (RpsBriefing *self)
{
  const RpsMatch *match = self->entry->match;
  RpsTally standing = self->standing;

  if (!self->has_standing || rps_history_file_is_failing (rps_history_get_file (self->history)))
    return (RpsTally){ 0 };

  if (rps_match_get_n_rounds (match) > 0 && rps_match_get_outcome (match) <= RPS_OUTCOME_DRAW)
    rps_tally_add (&standing, rps_match_get_winner (match));

  return standing;
}

void
rps_briefing_reload (RpsBriefing *self)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_standing, on_standing_read, question_free };

  ask (self, &job, self);
}
