#include "core/opponents/ladder.h"

static const RpsOpponentKind *
get_kind (const RpsMatch *match)
{
  return rps_match_get_setup (match)->players[RPS_SIDE_SECOND].opponent;
}

gboolean
rps_ladder_is_beaten_in (const RpsMatch *match)
{
  const RpsOpponentKind *kind = get_kind (match);

  return kind != NULL && kind != rps_opponent_kind_for_puzzles () &&
         rps_opponent_kind_is_beatable (kind) && rps_match_get_champion (match) == RPS_SIDE_FIRST;
}

/* Where the players end the match, they could stop whenever luck had put them ahead. */
static gboolean
shows_skill (const RpsMatch *match)
{
  const RpsSetup *setup = rps_match_get_setup (match);

  if (!rps_mode_ends_by_itself (setup->mode))
    return rps_tally_get_lead (rps_match_get_tally (match)) >= RPS_LADDER_LEAST_LENGTH;

  return !rps_mode_is_decided (setup->mode, setup->length,
                               (RpsTally){ { RPS_LADDER_LEAST_LENGTH - 1 } });
}

guint
rps_ladder_count_stars (const RpsMatch *match)
{
  guint n_rounds = rps_match_get_n_rounds (match);
  guint n_wins = rps_match_get_tally (match).wins[RPS_SIDE_FIRST];

  if (!rps_ladder_is_beaten_in (match) || !shows_skill (match))
    return 0;

  if (rps_match_was_helped (match))
    return 1;

  return 1 + (2 * n_wins >= n_rounds) + (4 * n_wins >= 3 * n_rounds);
}

void
rps_ladder_add (RpsLadder *self, const RpsMatch *match)
{
  guint stars = rps_ladder_count_stars (match);

  if (stars > 0)
    {
      guint *best = &self->stars[rps_opponent_kind_get_index (get_kind (match))];

      *best = MAX (*best, stars);
    }
}

RpsCrown
rps_ladder_get_crown (const RpsOpponentKind *kind)
{
  if (rps_opponent_kind_get_index (kind) < RPS_LADDER_FOOT)
    return RPS_CROWN_NONE;

  return rps_opponent_kind_is_master (kind) ? RPS_CROWN_GRAND : RPS_CROWN_FIRST;
}

static gboolean
is_done (const RpsLadder *self, guint index)
{
  return self->stars[index] >=
         (rps_opponent_kind_is_master (rps_opponent_kind_at (index)) ? RPS_MAX_STARS : 1);
}

RpsProgress
rps_ladder_get_progress (const RpsLadder *self, RpsCrown crown)
{
  RpsProgress progress = { 0 };

  for (guint i = RPS_N_OPPONENT_KINDS; i-- > 0;)
    if (rps_ladder_get_crown (rps_opponent_kind_at (i)) == crown)
      {
        progress.n_guards++;
        progress.n_done += is_done (self, i);
        if (!is_done (self, i))
          progress.lowest = rps_opponent_kind_at (i);
      }

  return progress;
}

gboolean
rps_ladder_has_crown (const RpsLadder *self, RpsCrown crown)
{
  return rps_ladder_get_progress (self, crown).lowest == NULL;
}

const RpsOpponentKind *
rps_ladder_get_place (const RpsLadder *self)
{
  RpsCrown crown = rps_ladder_has_crown (self, RPS_CROWN_FIRST) ? RPS_CROWN_GRAND : RPS_CROWN_FIRST;

  return rps_ladder_get_progress (self, crown).lowest;
}

const RpsOpponentKind *
rps_ladder_get_next (const RpsLadder *self, const RpsOpponentKind *kind)
{
  guint above = MAX (rps_opponent_kind_get_index (kind) + 1, RPS_LADDER_FOOT);

  if (above < RPS_N_OPPONENT_KINDS &&
      rps_ladder_get_crown (rps_opponent_kind_at (above)) == rps_ladder_get_crown (kind) &&
      !(rps_opponent_kind_is_master (kind) && is_done (self, above)))
    return rps_opponent_kind_at (above);

  return rps_ladder_get_place (self);
}
