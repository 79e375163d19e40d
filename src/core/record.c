#include "core/record.h"

/* The store gives each person one spelling, so no name needs folding. */
static guint
hash_player (gconstpointer player)
{
  return g_str_hash (((const RpsPlayer *) player)->name);
}

static gboolean
is_same_player (gconstpointer one, gconstpointer other)
{
  return rps_player_equal (one, other);
}

RpsRecord *
rps_record_new (const RpsPlayer *person, guint n_throws)
{
  RpsRecord *self = g_rc_box_new0 (RpsRecord);

  self->person = *person;
  self->n_throws = n_throws;
  self->rivals = g_ptr_array_new_with_free_func (g_free);
  self->rivals_by_player = g_hash_table_new (hash_player, is_same_player);
  self->unfinished = g_array_new (FALSE, FALSE, sizeof (RpsBrief));
  self->finished = g_array_new (FALSE, FALSE, sizeof (RpsBrief));

  return self;
}

RpsRecord *
rps_record_ref (RpsRecord *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RpsRecord *self = data;

  g_hash_table_unref (self->rivals_by_player);
  g_ptr_array_unref (self->rivals);
  g_array_unref (self->unfinished);
  g_array_unref (self->finished);
}

void
rps_record_unref (RpsRecord *self)
{
  g_rc_box_release_full (self, clear);
}

static RpsRival *
ensure_rival (RpsRecord *self, const RpsPlayer *player)
{
  RpsRival *rival = g_hash_table_lookup (self->rivals_by_player, player);

  if (rival == NULL)
    {
      rival = g_new0 (RpsRival, 1);
      rival->player = *player;
      g_ptr_array_add (self->rivals, rival);
      g_hash_table_insert (self->rivals_by_player, &rival->player, rival);
    }

  return rival;
}

static void
count (RpsTally *own, RpsTally *against_rival, RpsStreak *streak, RpsSide winner)
{
  rps_tally_add (own, winner);
  rps_tally_add (against_rival, winner);
  streak->current = winner == RPS_SIDE_FIRST ? streak->current + 1 : 0;
  streak->longest = MAX (streak->longest, streak->current);
}

void
rps_record_add (RpsRecord *self, const RpsMatch *match, gint64 id, gint64 started)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsSide side = rps_setup_find_side (setup, &self->person);
  const RpsPlayer *other = &setup->players[rps_side_other (side)];
  RpsBrief brief = { id,
                     started,
                     NULL,
                     setup->mode,
                     setup->length,
                     rps_tally_seen_from (rps_match_get_tally (match), side),
                     rps_match_get_outcome (match) };
  RpsRival *rival;

  if (rps_player_equal (other, &self->person))
    {
      brief.outcome = RPS_OUTCOME_EARLY;
      g_array_append_val (self->finished, brief);
      return;
    }

  brief.rival = rival = ensure_rival (self, other);
  if (brief.outcome == RPS_OUTCOME_OPEN && rps_player_is_forgotten (other))
    brief.outcome = RPS_OUTCOME_EARLY;

  for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
    {
      RpsRound round = rps_round_seen_from (rps_match_get_round (match, i), side);

      count (&self->rounds, &rival->rounds, &self->round_streak, rps_round_get_winner (round));
      if (rps_opponent_kind_shows_habits (other->opponent))
        self->throws[round.throws[RPS_SIDE_FIRST]]++;
    }

  if (brief.outcome <= RPS_OUTCOME_DRAW)
    {
      RpsSide winner = rps_tally_get_leader (brief.rounds);

      brief.outcome = (RpsOutcome) winner;
      count (&self->matches, &rival->matches, &self->match_streak, winner);
    }

  g_array_append_val (brief.outcome == RPS_OUTCOME_OPEN ? self->unfinished : self->finished, brief);
}
