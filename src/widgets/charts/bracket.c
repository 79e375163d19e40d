#include "widgets/charts/bracket.h"

#include "text/group/tournament-words.h"
#include "widgets/drawing/drawing.h"

/* In units. */
#define PADDING 0.35f
#define SCORE_WIDTH 1.1f
#define LEAST_NAME 3.6f
#define MOST_NAME 6.5f /* a longer one is cut short before the bracket scrolls */
#define WIDEST_CARD 13.0f
#define TALLEST_ROW 1.7f
#define ROW_GAP 0.16f
#define MOST_ROW_GAP 1.4f
#define COLUMN_GAP 0.8f
#define MOST_COLUMN_GAP 2.0f
#define LINE 0.08f

/* In rows, with room for a heading. */
#define THIRD_PLACE_DROP 1.6f

/* The layout in pixels. */
typedef struct
{
  RpsBracketLayout layout;
  float unit;
  float heading;
  graphene_rect_t first; /* the card in column 0 and row 0 */
  graphene_size_t step;
} Plan;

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

static RpsBracketLayout
get_layout (RpsWallChart *self)
{
  return rps_bracket_layout_make (rps_wall_chart_get_tournament (self),
                                  rps_wall_chart_is_whole (self));
}

static graphene_size_t
get_extent (RpsWallChart *self, float room)
{
  RpsBracketLayout layout = get_layout (self);
  float names = rps_wall_chart_measure_names (self);
  float card =
      CLAMP (names, LEAST_NAME, MOST_NAME) + RPS_WALL_CHART_FACE + SCORE_WIDTH + 1.5f * PADDING;
  float row = rps_wall_chart_get_least_row (self);

  for (RpsPairingStage stage = 0; stage <= layout.first_stage; stage++)
    card = fmaxf (card, rps_wall_chart_measure_heading (self, rps_words_stage_heading (stage)));

  return GRAPHENE_SIZE_INIT ((layout.first_stage + 1) * (card + COLUMN_GAP) - COLUMN_GAP,
                             row + layout.n_rows * (2 * row + ROW_GAP));
}

/* Spare room goes to the cards and the gaps, and what is left of it to the margins. */
static Plan
make_plan (RpsWallChart *self)
{
  Plan plan = { get_layout (self), rps_wall_chart_get_unit (self) };
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float height = gtk_widget_get_height (GTK_WIDGET (self));
  float n_columns = plan.layout.first_stage + 1;
  float spare = width / plan.unit - get_extent (self, 0).width;
  float gap = plan.unit * fminf (COLUMN_GAP + spare / n_columns / 4, MOST_COLUMN_GAP);
  float least_row = plan.unit * rps_wall_chart_get_least_row (self);
  float row;

  plan.heading = least_row;
  plan.step.width = floorf (fminf ((width + gap) / n_columns, WIDEST_CARD * plan.unit + gap));
  plan.step.height = fminf ((height - plan.heading) / plan.layout.n_rows,
                            (2 * TALLEST_ROW + MOST_ROW_GAP) * plan.unit);
  row = floorf (fminf (fmaxf (least_row, 0.42f * plan.step.height), TALLEST_ROW * plan.unit));

  plan.first = GRAPHENE_RECT_INIT (
      floorf ((width + gap - n_columns * plan.step.width) / 2),
      (height + plan.heading - (plan.layout.n_rows - 1) * plan.step.height) / 2 - row,
      floorf (plan.step.width - gap), 2 * row);

  return plan;
}

static graphene_rect_t
get_card (RpsWallChart *self, const Plan *plan, guint index)
{
  const RpsPairing *pairing = &rps_wall_chart_get_tournament (self)->schedule.pairings[index];
  graphene_rect_t card = plan->first;

  card.origin.x += rps_bracket_layout_get_column (&plan->layout, pairing) * plan->step.width;
  card.origin.y = roundf (card.origin.y + plan->layout.rows[index] * plan->step.height);

  return card;
}

static void
draw_link (RpsWallChart *self, GtkSnapshot *snapshot, const Plan *plan, guint index, GdkRGBA color)
{
  graphene_rect_t from = get_card (self, plan, index);
  graphene_rect_t to = get_card (
      self, plan, rps_knockout_get_sequel (rps_wall_chart_get_tournament (self)->size, index));
  float line = fmaxf (2, roundf (LINE * plan->unit));
  float left = from.origin.x + from.size.width;
  float joint = roundf ((left + to.origin.x - line) / 2);
  float y = from.origin.y + roundf ((from.size.height - line) / 2);
  float drop = to.origin.y - from.origin.y;
  const graphene_rect_t parts[] = {
    GRAPHENE_RECT_INIT (left, y, joint - left, line),
    GRAPHENE_RECT_INIT (joint, fminf (y, y + drop), line, fabsf (drop) + line),
    GRAPHENE_RECT_INIT (joint, y + drop, to.origin.x - joint, line),
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    rps_wall_chart_fill (self, snapshot, parts[i], 0, color);
}

static void
draw_entrant (RpsWallChart *self,
              GtkSnapshot *snapshot,
              const RpsPairing *pairing,
              RpsSide side,
              graphene_rect_t box)
{
  const RpsPairing *next =
      rps_tournament_find_coming (rps_wall_chart_get_tournament (self), pairing->entrants[side]);
  float unit = rps_wall_chart_get_unit (self);
  gboolean has_lost = pairing->state != RPS_PAIRING_OPEN && pairing->winner != side;
  GdkRGBA ink = rps_color_ink (self, has_lost ? RPS_INK_QUIET : 1);
  RpsTextStyle style = pairing == next || pairing->winner == side ? RPS_TEXT_BOLD : RPS_TEXT_PLAIN;
  g_autofree char *score = g_strdup_printf ("%u", pairing->rounds.wins[side]);
  float score_width =
      pairing->state == RPS_PAIRING_PLAYED ? unit * SCORE_WIDTH * (strlen (score) + 1) / 2 : 0;

  if (pairing == next || (pairing->stage == RPS_STAGE_FINAL && pairing->winner == side))
    rps_wall_chart_highlight (self, snapshot, box, pairing->entrants[side], &ink);

  graphene_rect_inset (&box, PADDING * unit / 2, 0);
  box = rps_wall_chart_draw_face (self, snapshot, box, pairing->entrants[side]);
  box.size.width -= score_width + PADDING * unit / 2;
  rps_wall_chart_write_name (self, snapshot, box, pairing->entrants[side], style, ink);

  box.origin.x += box.size.width + PADDING * unit / 2;
  box.size.width = score_width;
  if (score_width > 0)
    rps_wall_chart_write (self, snapshot, box, score, style | RPS_TEXT_CENTRED, ink);
}

static void
draw_card (RpsWallChart *self, GtkSnapshot *snapshot, const Plan *plan, guint index)
{
  const RpsPairing *pairing = &rps_wall_chart_get_tournament (self)->schedule.pairings[index];
  graphene_rect_t card = get_card (self, plan, index);
  float radius = RPS_WALL_CHART_RADIUS * plan->unit;
  graphene_rect_t inside;

  graphene_rect_inset_r (&card, 1, 1, &inside);
  rps_wall_chart_fill (self, snapshot, card, radius, rps_color_named (self, "rule_color"));
  rps_wall_chart_fill (self, snapshot, inside, radius - 1,
                       rps_color_named (self, "window_bg_color"));
  rps_wall_chart_fill (self, snapshot, inside, radius - 1, rps_color_named (self, "card_bg_color"));

  card.size.height /= 2;
  rps_wall_chart_fill (
      self, snapshot,
      GRAPHENE_RECT_INIT (inside.origin.x, card.origin.y + card.size.height, inside.size.width, 1),
      0, rps_color_ink (self, 0.15f));

  for (RpsSide side = 0; side < RPS_N_SIDES; side++, card.origin.y += card.size.height)
    if (pairing->entrants[side] != RPS_NOBODY)
      draw_entrant (self, snapshot, pairing, side, card);

  card.origin.y -= 2 * card.size.height + plan->heading;
  card.size.height = plan->heading;
  if (pairing->stage == RPS_STAGE_THIRD_PLACE)
    rps_wall_chart_write (self, snapshot, card, rps_words_stage_heading (pairing->stage),
                          RPS_TEXT_SMALL | RPS_TEXT_BOLD | RPS_TEXT_CENTRED,
                          rps_color_ink (self, RPS_INK_QUIET));
}

/* How much of it has been scrolled out of sight at the top. */
static float
get_hidden_height (RpsWallChart *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  graphene_point_t corner;

  return scroller != NULL && gtk_widget_compute_point (scroller, GTK_WIDGET (self),
                                                       graphene_point_zero (), &corner)
             ? fmaxf (0, corner.y)
             : 0;
}

static void
draw_headings (RpsWallChart *self, GtkSnapshot *snapshot, const Plan *plan)
{
  const RpsPairing *next = rps_tournament_get_next (rps_wall_chart_get_tournament (self));
  float top =
      plan->first.origin.y - plan->heading - (plan->step.height - plan->first.size.height) / 2;
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (0, fmaxf (top, get_hidden_height (self)),
                          gtk_widget_get_width (GTK_WIDGET (self)), plan->heading);

  rps_wall_chart_fill (self, snapshot, box, 0, rps_color_named (self, "window_bg_color"));

  box.size.width = plan->first.size.width;
  for (RpsPairingStage stage = 0; stage <= plan->layout.first_stage; stage++)
    {
      box.origin.x = plan->first.origin.x + (plan->layout.first_stage - stage) * plan->step.width;
      rps_wall_chart_write (self, snapshot, box, rps_words_stage_heading (stage),
                            RPS_TEXT_SMALL | RPS_TEXT_BOLD | RPS_TEXT_CENTRED,
                            next != NULL && next->stage == stage
                                ? rps_color_named (self, "first_color")
                                : rps_color_ink (self, RPS_INK_QUIET));
    }
}

static void
draw (RpsWallChart *self, GtkSnapshot *snapshot)
{
  const RpsTournament *tournament = rps_wall_chart_get_tournament (self);
  const RpsSchedule *schedule = &tournament->schedule;
  Plan plan = make_plan (self);

  /* The winners' lines go over the others. */
  for (gboolean won = FALSE; won <= TRUE; won++)
    for (guint i = 0; i < tournament->size - 2; i++)
      if (plan.layout.rows[i] >= 0 && (schedule->pairings[i].state != RPS_PAIRING_OPEN) == won)
        draw_link (self, snapshot, &plan, i,
                   rps_color_named (self, won ? "accent_color" : "rule_color"));

  for (guint i = 0; i < schedule->n_pairings; i++)
    if (plan.layout.rows[i] >= 0)
      draw_card (self, snapshot, &plan, i);

  draw_headings (self, snapshot, &plan);
}

const RpsChartKind rps_bracket = { get_extent, draw, rps_words_bracket };

gboolean
rps_bracket_has_early_stages (const RpsTournament *tournament)
{
  return rps_knockout_get_first_stage (tournament->size) > RPS_STAGE_LAST_16;
}

graphene_point_t
rps_bracket_locate_play (RpsWallChart *self)
{
  const RpsTournament *tournament = rps_wall_chart_get_tournament (self);
  const RpsSchedule *schedule = &tournament->schedule;
  RpsBracketLayout layout = get_layout (self);
  guint index = schedule->next != RPS_NOBODY ? (guint) schedule->next : tournament->size - 2;
  float column = rps_bracket_layout_get_column (&layout, &schedule->pairings[index]);

  return GRAPHENE_POINT_INIT (column / layout.first_stage,
                              layout.rows[index] / fmaxf (1, layout.n_rows - 1));
}
