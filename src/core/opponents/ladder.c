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

static const RpsOpponentKind *
find_unbeaten (const RpsLadder *self)
{
  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    if (self->stars[i] == 0 && rps_opponent_kind_is_beatable (rps_opponent_kind_at (i)))
      return rps_opponent_kind_at (i);

  return NULL;
}

gboolean
rps_ladder_is_complete (const RpsLadder *self)
{
  return find_unbeaten (self) == NULL;
}

const RpsOpponentKind *
rps_ladder_get_next (const RpsLadder *self, const RpsOpponentKind *kind)
{
  for (guint i = rps_opponent_kind_get_index (kind) + 1; i < RPS_N_OPPONENT_KINDS; i++)
    if (rps_opponent_kind_is_beatable (rps_opponent_kind_at (i)))
      return rps_opponent_kind_at (i);

  return find_unbeaten (self);
}
