#include "widgets/charts/league-table.h"

#include <glib/gi18n.h>

#include "text/group/tournament-words.h"
#include "text/words.h"
#include "widgets/drawing/drawing.h"

/* In units. */
#define RANK_WIDTH 1.6f
#define LEAST_NAME 4.0f
#define MOST_NAME 7.0f /* a longer one is cut short before the table scrolls */
#define WIDEST_NAME 13.0f
#define LEAST_CELL 1.75f
#define WIDEST_CELL 3.6f
#define LEAST_TOTAL 2.0f
#define TALLEST_ROW 2.2f
#define PADDING 0.5f
#define ROW_GAP 0.2f

#define N_TOTALS 3

/* In pixels. A cell has one pairing, and no width if there is no room for those. */
typedef struct
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];
  float unit;
  float name;
  float cell;
  float totals[N_TOTALS];
  graphene_rect_t row;
} Plan;

static const char *const total_headings[N_TOTALS] = { N_ ("Won"), N_ ("Lost"), N_ ("Rounds") };

static float
measure_total (RpsWallChart *self, guint column)
{
  return fmaxf (LEAST_TOTAL,
                rps_wall_chart_measure_heading (self, _ (total_headings[column])) + PADDING);
}

static float
measure_name (RpsWallChart *self)
{
  float widest = rps_wall_chart_measure_names (self);

  return CLAMP (widest, LEAST_NAME, MOST_NAME) + RPS_WALL_CHART_FACE + PADDING;
}

static graphene_size_t
get_extent (RpsWallChart *self, float room)
{
  float width = RANK_WIDTH + measure_name (self);

  for (guint i = 0; i < N_TOTALS; i++)
    width += measure_total (self, i);

  return GRAPHENE_SIZE_INIT (width, (rps_wall_chart_get_tournament (self)->roster.len + 1) *
                                        (rps_wall_chart_get_least_row (self) + 3 * ROW_GAP));
}

static Plan
make_plan (RpsWallChart *self)
{
  const RpsTournament *tournament = rps_wall_chart_get_tournament (self);
  float n_rows = tournament->roster.len;
  Plan plan = { .unit = rps_wall_chart_get_unit (self) };
  float spare = gtk_widget_get_width (GTK_WIDGET (self)) / plan.unit - get_extent (self, 0).width;
  float cell = spare >= n_rows * LEAST_CELL ? fminf (spare / n_rows, WIDEST_CELL) : 0;
  float height =
      fminf (gtk_widget_get_height (GTK_WIDGET (self)) / (n_rows + 1), TALLEST_ROW * plan.unit);
  float width;

  rps_tournament_rank (tournament, plan.standings);
  plan.cell = cell * plan.unit;
  plan.name = fminf (measure_name (self) + spare - n_rows * cell, WIDEST_NAME) * plan.unit;
  width = RANK_WIDTH * plan.unit + plan.name + n_rows * plan.cell;
  for (guint i = 0; i < N_TOTALS; i++)
    width += plan.totals[i] = measure_total (self, i) * plan.unit;

  plan.row =
      GRAPHENE_RECT_INIT ((gtk_widget_get_width (GTK_WIDGET (self)) - width) / 2,
                          (gtk_widget_get_height (GTK_WIDGET (self)) - (n_rows + 1) * height) / 2,
                          width, height - ROW_GAP * plan.unit);

  return plan;
}

/* Moves @box on to the next column, and returns it. */
static graphene_rect_t
advance (graphene_rect_t *box, float width)
{
  box->origin.x += box->size.width;
  box->size.width = width;

  return *box;
}

static void
draw_headings (RpsWallChart *self, GtkSnapshot *snapshot, const Plan *plan)
{
  RpsTextStyle style = RPS_TEXT_SMALL | RPS_TEXT_CENTRED;
  GdkRGBA ink = rps_color_ink (self, RPS_INK_QUIET);
  graphene_rect_t box = plan->row;

  box.size.width = RANK_WIDTH * plan->unit + plan->name;
  for (guint i = 0; i < rps_wall_chart_get_tournament (self)->roster.len && plan->cell > 0; i++)
    {
      graphene_rect_t cell = advance (&box, plan->cell);

      rps_wall_chart_write_name (self, snapshot,
                                 *graphene_rect_inset (&cell, ROW_GAP * plan->unit / 2, 0),
                                 plan->standings[i].entrant, style, ink);
    }

  for (guint i = 0; i < N_TOTALS; i++)
    rps_wall_chart_write (self, snapshot, advance (&box, plan->totals[i]), _ (total_headings[i]),
                          style | RPS_TEXT_BOLD, ink);
}

/* What @entrant did against @rival. A match that is left out has a dash for its rounds, as has a
 * walkover. */
static void
draw_cell (RpsWallChart *self, GtkSnapshot *snapshot, graphene_rect_t box, int entrant, int rival)
{
  const RpsTournament *tournament = rps_wall_chart_get_tournament (self);
  const RpsPairing *pairing = tournament->schedule.pairings;
  float unit = rps_wall_chart_get_unit (self);
  g_autofree char *rounds = NULL;
  gboolean has_won;
  RpsTally tally;

  while (!rps_pairing_has (pairing, entrant) || !rps_pairing_has (pairing, rival))
    pairing++;
  has_won = pairing->counts && rps_pairing_get_winner (pairing) == entrant;
  tally = rps_tally_seen_from (pairing->rounds, pairing->entrants[RPS_SIDE_FIRST] == entrant
                                                    ? RPS_SIDE_FIRST
                                                    : RPS_SIDE_SECOND);
  rounds = g_strdup_printf ("%u–%u", tally.wins[RPS_SIDE_FIRST], tally.wins[RPS_SIDE_SECOND]);

  graphene_rect_inset (&box, ROW_GAP * unit / 2, ROW_GAP * unit / 2);
  rps_wall_chart_fill (self, snapshot, box, RPS_WALL_CHART_RADIUS * unit,
                       rps_color_named (self, has_won ? "won_tint_color" : "window_bg_color"));
  if (pairing->state != RPS_PAIRING_OPEN)
    rps_wall_chart_write (self, snapshot, box,
                          pairing->state == RPS_PAIRING_PLAYED && pairing->counts ? rounds : "–",
                          RPS_TEXT_SMALL | RPS_TEXT_CENTRED | (has_won ? RPS_TEXT_BOLD : 0),
                          rps_color_ink (self, has_won ? 1 : RPS_INK_QUIET));
}

static void
draw_row (RpsWallChart *self, GtkSnapshot *snapshot, const Plan *plan, const RpsStanding *standing)
{
  g_autofree char *rank = g_strdup_printf ("%u", standing->rank);
  g_autofree char *won = g_strdup_printf ("%u", standing->n_won);
  g_autofree char *lost = g_strdup_printf ("%u", standing->n_lost);
  g_autofree char *lead = rps_words_lead (standing->lead);
  const char *const totals[N_TOTALS] = { won, lost, lead };
  GdkRGBA ink = rps_color_ink (self, 1);
  graphene_rect_t box = plan->row;
  gboolean stands_out;

  rps_wall_chart_fill (self, snapshot, box, RPS_WALL_CHART_RADIUS * plan->unit,
                       rps_color_ink (self, 0.08f));
  box.size.width = (RANK_WIDTH - ROW_GAP) * plan->unit + plan->name;
  stands_out = rps_wall_chart_highlight (self, snapshot, box, standing->entrant, &ink);

  box.size.width = RANK_WIDTH * plan->unit;
  rps_wall_chart_write (self, snapshot, box, rank, RPS_TEXT_CENTRED, ink);
  advance (&box, plan->name - PADDING * plan->unit * 0.8f);
  rps_wall_chart_write_name (self, snapshot,
                             rps_wall_chart_draw_face (self, snapshot, box, standing->entrant),
                             standing->entrant, stands_out ? RPS_TEXT_BOLD : RPS_TEXT_PLAIN, ink);
  box.size.width = plan->name;

  for (guint i = 0; i < rps_wall_chart_get_tournament (self)->roster.len && plan->cell > 0; i++)
    {
      advance (&box, plan->cell);
      if (plan->standings[i].entrant != standing->entrant)
        draw_cell (self, snapshot, box, standing->entrant, plan->standings[i].entrant);
    }

  for (guint i = 0; i < N_TOTALS; i++)
    rps_wall_chart_write (self, snapshot, advance (&box, plan->totals[i]), totals[i],
                          RPS_TEXT_CENTRED | (i == 0 ? RPS_TEXT_BOLD : 0), rps_color_ink (self, 1));
}

static void
draw (RpsWallChart *self, GtkSnapshot *snapshot)
{
  guint n_rows = rps_wall_chart_get_tournament (self)->roster.len;
  Plan plan = make_plan (self);

  draw_headings (self, snapshot, &plan);
  for (guint i = 0; i < n_rows; i++)
    {
      plan.row.origin.y += plan.row.size.height + ROW_GAP * plan.unit;
      draw_row (self, snapshot, &plan, &plan.standings[i]);
    }
}

const RpsChartKind rps_league_table = { get_extent, draw, rps_words_table };
