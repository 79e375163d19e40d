#include "widgets/bracket-layout.h"

/* In rows, with room for a heading. */
#define THIRD_PLACE_DROP 1.6f

static RpsPairingStage
find_first_stage (const RpsTournament *tournament, gboolean whole)
{
  const RpsPairing *pairing = tournament->schedule.pairings;

  while (!whole && pairing->stage > RPS_STAGE_LAST_16 && pairing->state != RPS_PAIRING_OPEN)
    pairing++;

  return pairing->stage;
}

/* A pairing is level with the middle of those that lead to it, or else takes the next row. */
static float
place (RpsBracketLayout *self, const RpsTournament *tournament, RpsPairingStage stage, guint nth)
{
  guint index = rps_knockout_find (tournament->size, stage, nth);
  float upper, lower;

  if (stage > self->first_stage || tournament->schedule.pairings[index].state == RPS_PAIRING_BYE)
    return RPS_NO_ROW;

  upper = place (self, tournament, stage + 1, 2 * nth);
  lower = place (self, tournament, stage + 1, 2 * nth + 1);
  if (upper < 0 && lower < 0)
    self->rows[index] = self->n_rows++;
  else
    self->rows[index] = upper < 0 || lower < 0 ? MAX (upper, lower) : (upper + lower) / 2;

  return self->rows[index];
}

RpsBracketLayout
rps_bracket_layout_make (const RpsTournament *tournament, gboolean whole)
{
  RpsBracketLayout self = { find_first_stage (tournament, whole) };
  guint last = tournament->schedule.n_pairings - 1;
  float final;

  for (guint i = 0; i <= last; i++)
    self.rows[i] = RPS_NO_ROW;
  final = place (&self, tournament, RPS_STAGE_FINAL, 0);

  if (tournament->schedule.pairings[last].stage == RPS_STAGE_THIRD_PLACE)
    {
      self.rows[last] = final + THIRD_PLACE_DROP;
      self.n_rows = MAX (self.n_rows, self.rows[last] + 1);
    }

  return self;
}

guint
rps_bracket_layout_get_column (const RpsBracketLayout *self, const RpsPairing *pairing)
{
  return self->first_stage - (pairing->stage == RPS_STAGE_THIRD_PLACE ? 0 : pairing->stage);
}
