#include "model/briefing.h"

#include "store/queries.h"

typedef struct
{
  RpsEntry *entry;
  GPtrArray *past;
  RpsTally standing;
  RpsStandingFunc tell;
} Briefing;

static Briefing *
briefing_new (const RpsEntry *entry, RpsStandingFunc tell)
{
  return g_memdup2 (&(Briefing){ rps_entry_copy (entry), .tell = tell }, sizeof (Briefing));
}

static void
briefing_free (gpointer data)
{
  Briefing *self = data;

  g_clear_pointer (&self->past, g_ptr_array_unref);
  rps_entry_unref (self->entry);
  g_free (self);
}

static void
read_past (RpsStore *store, gpointer data)
{
  Briefing *self = data;

  self->past = rps_query_past (store, self->entry);
}

static void
on_past_read (gpointer seat, gpointer data, gboolean succeeded)
{
  rps_opponent_seat_recall (seat, ((Briefing *) data)->past);
}

void
rps_briefing_recall (RpsHistory *history, const RpsEntry *entry, RpsOpponentSeat *seat)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_past, on_past_read, briefing_free };

  rps_history_run (history, &job, seat, briefing_new (entry, NULL));
}

static void
read_standing (RpsStore *store, gpointer data)
{
  Briefing *self = data;

  self->standing = rps_query_standing (store, self->entry);
}

static void
on_standing_read (gpointer owner, gpointer data, gboolean succeeded)
{
  Briefing *self = data;

  if (succeeded)
    self->tell (owner, self->entry, self->standing);
}

void
rps_briefing_find_standing (RpsHistory *history,
                            const RpsEntry *entry,
                            gpointer owner,
                            RpsStandingFunc tell)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_standing, on_standing_read, briefing_free };

  rps_history_run (history, &job, owner, briefing_new (entry, tell));
}
