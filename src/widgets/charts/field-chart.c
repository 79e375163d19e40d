#include "widgets/charts/field-chart.h"

#include "text/group/tournament-words.h"
#include "widgets/charts/bracket.h"
#include "widgets/charts/league-table.h"
#include "widgets/drawing/drawing.h"

/* In units. */
#define CELL_WIDTH 7.4f
#define GAP 0.3f

/* Fills @entrants with those who are to meet, two by two, and returns how many those are. The rest
 * who are still in come after them. */
static guint
list_entrants (const RpsTournament *tournament, int *entrants, guint *count)
{
  const RpsSchedule *schedule = &tournament->schedule;
  guint n_meeting = 0;

  *count = 0;
  for (guint waits = FALSE; waits <= TRUE; waits++)
    {
      n_meeting = *count;
      for (const RpsPairing *each = schedule->pairings;
           each < schedule->pairings + schedule->n_pairings; each++)
        for (RpsSide side = 0; side < RPS_N_SIDES; side++)
          if (each->state == RPS_PAIRING_OPEN && each->entrants[side] != RPS_NOBODY &&
              waits != (rps_pairing_is_ready (each) &&
                        each->stage == rps_tournament_get_next (tournament)->stage))
            entrants[(*count)++] = each->entrants[side];
    }

  return n_meeting;
}

static guint
count_columns (float width)
{
  return RPS_N_SIDES * MAX (1, (guint) (width / (RPS_N_SIDES * CELL_WIDTH)));
}

static graphene_size_t
get_extent (RpsWallChart *self, float width)
{
  int entrants[RPS_TOURNAMENT_MOST];
  guint count, n_rows;

  list_entrants (rps_wall_chart_get_tournament (self), entrants, &count);
  n_rows = (count + count_columns (width) - 1) / count_columns (width);

  return GRAPHENE_SIZE_INIT (count_columns (width) * CELL_WIDTH,
                             n_rows * (rps_wall_chart_get_least_row (self) + GAP));
}

static void
draw (RpsWallChart *self, GtkSnapshot *snapshot)
{
  float unit = rps_wall_chart_get_unit (self);
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float top =
      (gtk_widget_get_height (GTK_WIDGET (self)) - unit * get_extent (self, width / unit).height) /
      2;
  float row = unit * rps_wall_chart_get_least_row (self);
  guint n_columns = count_columns (width / unit);
  float cell = floorf (width / n_columns);
  int entrants[RPS_TOURNAMENT_MOST];
  guint count;
  guint n_meeting = list_entrants (rps_wall_chart_get_tournament (self), entrants, &count);

  for (guint i = 0; i < count; i++)
    {
      guint line = i / n_columns;
      graphene_rect_t box = GRAPHENE_RECT_INIT (
          i % n_columns * cell, roundf (top + line * (row + GAP * unit)), cell - GAP * unit, row);
      graphene_rect_t card = box;
      GdkRGBA color =
          rps_color_named (self, i % RPS_N_SIDES == 0 ? "first_card_color" : "second_card_color");

      /* Two who meet have the colours of their sleeves, and no gap between them. */
      card.size.width += i % RPS_N_SIDES == 0 ? GAP * unit : -GAP * unit;
      color.alpha = 0.4f;
      if (i < n_meeting)
        rps_wall_chart_fill (self, snapshot, card, RPS_WALL_CHART_RADIUS * unit, color);

      graphene_rect_inset (&box, GAP * unit / 2, 0);
      rps_wall_chart_write_name (
          self, snapshot, rps_wall_chart_draw_face (self, snapshot, box, entrants[i]), entrants[i],
          i < n_meeting ? RPS_TEXT_BOLD : RPS_TEXT_PLAIN, rps_color_ink (self, 1));
    }
}

const RpsChartKind rps_field_chart = { get_extent, draw, rps_words_bracket };

const RpsChartKind *
rps_chart_choose (const RpsTournament *tournament, gboolean is_whole)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);

  if (tournament->system == RPS_SYSTEM_LEAGUE)
    return &rps_league_table;

  return !is_whole && next != NULL && next->stage > RPS_STAGE_LAST_16 &&
                 next->stage <= RPS_STAGE_LAST_128
             ? &rps_field_chart
             : &rps_bracket;
}
