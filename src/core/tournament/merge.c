#include "core/tournament/merge.h"

#include <string.h>

#include "core/tournament/admission.h"
#include "core/tournament/scores.h"

int
rps_merge_compare (const RpsTournament *one, const RpsTournament *other)
{
  const guint sizes[][4] = {
    { one->n_scores, one->roster.len, one->n_cancelled, one->favours_leavers },
    { other->n_scores, other->roster.len, other->n_cancelled, other->favours_leavers },
  };
  int order = memcmp (sizes[0], sizes[1], sizeof *sizes);

  if (order == 0)
    order = memcmp (one->scores, other->scores, one->n_scores * sizeof *one->scores);
  if (order == 0)
    order = memcmp (one->cancelled, other->cancelled, one->n_cancelled * sizeof *one->cancelled);
  for (guint i = 0; i < one->roster.len && order == 0; i++)
    order = memcmp (&one->entrants[i], &other->entrants[i], G_STRUCT_OFFSET (RpsEntrant, row));

  return order;
}

static gboolean
has_same_outcome (const RpsScore *one, const RpsScore *other)
{
  return one->outcome == other->outcome && memcmp (one->wins, other->wins, sizeof one->wins) == 0;
}

static const RpsPairing *
get_home (const RpsTournament *tournament, const RpsScore *score)
{
  int home = tournament->schedule.homes[score - tournament->scores];

  return home != RPS_NOBODY ? &tournament->schedule.pairings[home] : NULL;
}

/* A Decider depends on the draw before it. */
static gboolean
keeps_score (const RpsTournament *later,
             const RpsScore *kept,
             const RpsTournament *earlier,
             const RpsScore *score)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (rps_tournament_find_id (later, score->entrants[side]) == RPS_NOBODY)
      return FALSE;

  if (!rps_score_is_result (score) || get_home (earlier, score) == NULL)
    return TRUE;

  return kept != NULL && get_home (later, kept) != NULL && has_same_outcome (kept, score) &&
         get_home (later, kept)->is_level == get_home (earlier, score)->is_level;
}

static gboolean
has_same_ranks (const RpsTournament *later, const RpsTournament *earlier)
{
  RpsStanding ranks[2][RPS_TOURNAMENT_MOST];

  if (rps_tournament_is_open (later) || later->roster.len != earlier->roster.len)
    return FALSE;

  rps_tournament_rank (later, ranks[0]);
  rps_tournament_rank (earlier, ranks[1]);
  for (guint i = 0; i < later->roster.len; i++)
    if (ranks[0][i].rank != ranks[1][i].rank ||
        later->entrants[ranks[0][i].entrant].id != earlier->entrants[ranks[1][i].entrant].id)
      return FALSE;

  return TRUE;
}

static gboolean
is_walkover_taken_back (const RpsTournament *later, const RpsTournament *earlier)
{
  int leaver = rps_admission_find_last_leaver (earlier);
  int same = leaver != RPS_NOBODY ? rps_tournament_find_id (later, earlier->entrants[leaver].id)
                                  : RPS_NOBODY;

  return same != RPS_NOBODY && later->entrants[same].n_moves > earlier->entrants[leaver].n_moves;
}

gboolean
rps_merge_keeps_results (const RpsTournament *later, const RpsTournament *earlier)
{
  gboolean is_reopened = FALSE;

  for (const RpsScore *score = earlier->scores; score < earlier->scores + earlier->n_scores;
       score++)
    {
      const RpsScore *kept = rps_scores_find (later, score->match);

      if (rps_score_is_taken_back (score))
        continue;

      if (kept != NULL && rps_score_is_taken_back (kept))
        is_reopened |= get_home (earlier, score) != NULL;
      else if (!keeps_score (later, kept, earlier, score))
        return FALSE;
    }

  return rps_tournament_is_open (earlier) || is_reopened || has_same_ranks (later, earlier) ||
         is_walkover_taken_back (later, earlier);
}

static gboolean
is_cancelled (const RpsTournament *self, guint id)
{
  for (guint i = 0; i < self->n_cancelled; i++)
    if (self->cancelled[i] == id)
      return TRUE;

  return FALSE;
}

/* Each of these three returns FALSE if that cannot be done, as when there is no room. */
static gboolean
add_cancelled (RpsTournament *self, guint id)
{
  if (is_cancelled (self, id))
    return TRUE;
  if (self->n_cancelled == G_N_ELEMENTS (self->cancelled))
    return FALSE;

  self->cancelled[self->n_cancelled++] = id;
  return TRUE;
}

static gboolean
add_entrant (RpsTournament *self, const RpsEntrant *entrant, const RpsPlayer *person)
{
  RpsEntrant *known = self->entrants;

  if (is_cancelled (self, entrant->id))
    return TRUE;

  while (known < self->entrants + self->roster.len && known->place != entrant->place)
    known++;

  if (known == self->entrants + RPS_TOURNAMENT_MOST)
    return FALSE;
  if (known == self->entrants + self->roster.len)
    self->entrants[self->roster.len++] = (RpsEntrant){ .place = entrant->place, .naming = -1 };

  if (entrant->naming > known->naming)
    {
      *known = (RpsEntrant){ entrant->id, known->place,    known->n_moves,
                             known->step, entrant->naming, entrant->row };
      self->roster.people[known - self->entrants] = *person;
    }

  if (entrant->n_moves > known->n_moves ||
      (entrant->n_moves == known->n_moves && entrant->step > known->step))
    {
      known->n_moves = entrant->n_moves;
      known->step = entrant->step;
    }

  return TRUE;
}

static gboolean
is_further_on (const RpsScore *score, const RpsScore *other)
{
  if (rps_score_is_result (score) != rps_score_is_result (other))
    return rps_score_is_result (score);

  return score->step != other->step
             ? score->step > other->step
             : memcmp (score, other, G_STRUCT_OFFSET (RpsScore, n_reversals)) > 0;
}

/* A match that was continued in two places can be taken back in one, and end otherwise in the
 * other. */
static gboolean
takes_back_another_result (const RpsScore *score, const RpsScore *other)
{
  return rps_score_is_taken_back (score) && score->n_reversals > other->n_reversals &&
         !rps_score_is_taken_back (other) && rps_score_is_result (other) &&
         !has_same_outcome (score, other);
}

static gboolean
add_score (RpsTournament *self, const RpsScore *score)
{
  RpsScore *known = (RpsScore *) rps_scores_find (self, score->match);
  guint n_reversals = MAX (score->n_reversals, known != NULL ? known->n_reversals : 0);

  if (known != NULL
          ? takes_back_another_result (known, score) || takes_back_another_result (score, known)
          : self->n_scores == RPS_TOURNAMENT_MAX_SCORES)
    return FALSE;

  if (known == NULL)
    self->scores[self->n_scores++] = *score;
  else
    {
      *known = is_further_on (score, known) ? *score : *known;
      known->n_reversals = n_reversals;
    }

  return TRUE;
}

/* Makes @sum, which begins as a copy of @one. */
static gboolean
add_up (RpsTournament *sum, const RpsTournament *one, const RpsTournament *other)
{
  const RpsTournament *const both[] = { one, other };
  gboolean fits = TRUE;

  sum->favours_leavers |= other->favours_leavers;
  for (guint i = 0; i < other->n_cancelled; i++)
    fits &= add_cancelled (sum, other->cancelled[i]);

  sum->roster.len = 0;
  for (guint each = 0; each < G_N_ELEMENTS (both); each++)
    for (guint i = 0; i < both[each]->roster.len; i++)
      fits &= add_entrant (sum, &both[each]->entrants[i], &both[each]->roster.people[i]);

  for (guint i = 0; i < other->n_scores; i++)
    fits &= add_score (sum, &other->scores[i]);

  return fits && rps_tournament_seat (sum);
}

/* Whether @renamer has given a place to someone else, whose first holder has results in @other that
 * it did not know of. */
static gboolean
hands_over_results (const RpsTournament *renamer, const RpsTournament *other)
{
  for (guint i = 0; i < other->roster.len; i++)
    {
      int same = rps_tournament_find_id (renamer, other->entrants[i].id);

      if (same == RPS_NOBODY || renamer->entrants[same].naming <= other->entrants[i].naming ||
          rps_player_equal (&renamer->roster.people[same], &other->roster.people[i]))
        continue;

      for (const RpsScore *score = other->scores; score < other->scores + other->n_scores; score++)
        {
          const RpsScore *known = rps_scores_find (renamer, score->match);

          if (rps_score_has (score, &other->entrants[i]) && rps_score_is_result (score) &&
              !rps_score_is_taken_back (score) && (known == NULL || !rps_score_is_result (known)))
            return TRUE;
        }
    }

  return FALSE;
}

/* As when half of the entrants have withdrawn in one copy, and the rest in the other. */
static gboolean
is_deserted (const RpsTournament *self)
{
  const RpsPlayer *champion = rps_tournament_get_champion (self);

  return champion != NULL && rps_tournament_has_withdrawn (self, champion - self->roster.people);
}

gboolean
rps_merge_add (RpsTournament *self, const RpsTournament *other)
{
  RpsTournament sum = *self;

  if (self->system != other->system || self->mode != other->mode || self->length != other->length ||
      self->n_throws != other->n_throws || hands_over_results (self, other) ||
      hands_over_results (other, self) || !add_up (&sum, self, other) ||
      !rps_merge_keeps_results (&sum, self) || !rps_merge_keeps_results (&sum, other) ||
      (is_deserted (&sum) && !is_deserted (self) && !is_deserted (other)))
    return FALSE;

  *self = sum;
  return TRUE;
}

gboolean
rps_merge_covers (const RpsTournament *self, const RpsTournament *other)
{
  RpsTournament sum = *self;

  return rps_merge_add (&sum, other) && rps_merge_compare (&sum, self) == 0;
}
