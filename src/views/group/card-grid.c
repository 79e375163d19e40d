#include "views/group/card-grid.h"

#include <glib/gi18n.h>

#include "text/group/decision-words.h"
#include "views/group/card.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* Up to so many keep their places. More are sorted, and those who are out of the running are
 * hidden. */
#define MOST_UNSORTED 12

/* In ems. */
#define CARD_GAP 0.5f
#define ROW_GAP 0.125f
#define LARGEST_CARD 15
#define LARGEST_CHOSEN 24
#define LARGEST_ROW 3

#define CARD_SHAPE 1.1f /* its width over its height, at best */
#define ROW_SHAPE 6.0f
#define CHOSEN_SHARE 0.45f

typedef struct
{
  int n_columns; /* 0 if the cards do not fit */
  float width;   /* of each, with its gap */
  float height;
} Grid;

struct _RpsCardGrid
{
  GtkWidget parent_instance;

  RpsDecision decision;
  GtkWidget *cards[RPS_ROSTER_MOST]; /* by person; as children, they are in the order shown */
  guint shown[RPS_ROSTER_MOST];
  guint n_shown;
  RpsPhase phase;
  gboolean shows_hands;
  guint turn;
  guint chosen; /* whose card is large once the decision has ended, or RPS_NO_SEAT */
};

G_DEFINE_FINAL_TYPE (RpsCardGrid, rps_card_grid, GTK_TYPE_WIDGET)

static int
count_rows (guint n_cards, int n_columns)
{
  return ((int) n_cards + n_columns - 1) / n_columns;
}

/* The grid in which most of @shape fits into each card, which is at least as large as @least. */
static Grid
find_grid (guint n_cards, graphene_size_t room, graphene_size_t least, float shape, float tallest)
{
  Grid best = { 0 };
  float best_size = 0;

  for (int n_columns = 1; n_columns <= (int) n_cards; n_columns++)
    {
      float width = room.width / n_columns;
      float height = room.height / count_rows (n_cards, n_columns);
      float size = fminf (tallest, fminf (width / shape, height));

      if (width < least.width || height < least.height || size <= best_size)
        continue;

      best_size = size;
      best = (Grid){ n_columns, fminf (width, fmaxf (least.width, 1.4f * shape * size)),
                     fminf (height, fmaxf (least.height, fminf (tallest, 1.15f * size))) };
    }

  return best;
}

static int
count_row_columns (RpsCardGrid *self, int width)
{
  return MAX (1, (int) (width / (RPS_CARD_ROW_WIDTH * rps_drawing_get_em (self))));
}

static GtkSizeRequestMode
rps_card_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rps_card_grid_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  RpsCardGrid *self = RPS_CARD_GRID (widget);
  float em = rps_drawing_get_em (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = ceilf (RPS_CARD_ROW_WIDTH * em);
  else if (for_size >= 0)
    *minimum = count_rows (self->n_shown, count_row_columns (self, for_size)) *
               (int) ceilf (RPS_CARD_ROW_HEIGHT * em);
  *natural = *minimum;
}

/* Lays out the cards of @people in the middle of @room. FALSE if they do not fit. */
static gboolean
lay_out (RpsCardGrid *self, const guint *people, guint n_people, graphene_rect_t room)
{
  float em = rps_drawing_get_em (self);
  Grid grid = find_grid (n_people, room.size,
                         GRAPHENE_SIZE_INIT (RPS_CARD_WIDTH * em, RPS_CARD_HEIGHT * em), CARD_SHAPE,
                         (n_people > 1 ? LARGEST_CARD : LARGEST_CHOSEN) * em);
  int gap = (grid.n_columns > 0 ? CARD_GAP : ROW_GAP) * em;
  float direction = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  graphene_point_t middle;

  if (grid.n_columns == 0)
    grid = find_grid (n_people, room.size,
                      GRAPHENE_SIZE_INIT (RPS_CARD_ROW_WIDTH * em, RPS_CARD_ROW_HEIGHT * em),
                      ROW_SHAPE, LARGEST_ROW * em);

  graphene_rect_get_center (&room, &middle);
  for (int i = 0; i < (int) n_people && grid.n_columns > 0; i++)
    {
      GtkWidget *card = self->cards[people[i]];
      int row = i / grid.n_columns;
      int n_beside = MIN (grid.n_columns, (int) n_people - row * grid.n_columns);
      float across = direction * (i % grid.n_columns - (n_beside - 1) / 2.0f) - 0.5f;
      float down = row - count_rows (n_people, grid.n_columns) / 2.0f;

      gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (card,
                                &(GdkRectangle){ middle.x + across * grid.width + gap / 2.0f,
                                                 middle.y + down * grid.height + gap / 2.0f,
                                                 grid.width - gap, grid.height - gap },
                                -1);
    }

  return grid.n_columns > 0;
}

/* The chosen one is beside the others, or in a narrow room above them. */
static gboolean
lay_out_chosen (RpsCardGrid *self, graphene_rect_t room)
{
  graphene_rect_t rest = room;
  guint others[RPS_ROSTER_MOST];
  guint n_others = 0;

  for (guint i = 0; i < self->n_shown; i++)
    if (self->shown[i] != self->chosen)
      others[n_others++] = self->shown[i];

  if (room.size.width > 1.3f * room.size.height)
    {
      room.size.width *= CHOSEN_SHARE;
      rest.origin.x = room.size.width;
      rest.size.width -= room.size.width;
    }
  else
    {
      room.size.height *= CHOSEN_SHARE;
      rest.origin.y = room.size.height;
      rest.size.height -= room.size.height;
    }

  return lay_out (self, others, n_others, rest) && lay_out (self, &self->chosen, 1, room);
}

static void
rps_card_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RpsCardGrid *self = RPS_CARD_GRID (widget);
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, width, height);

  if (self->chosen == RPS_NO_SEAT || !lay_out_chosen (self, room))
    lay_out (self, self->shown, self->n_shown, room);
}

/* Tab passes all the cards in one step, by way of whoever is to throw. Arrows move among them. */
static gboolean
rps_card_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RpsCardGrid *self = RPS_CARD_GRID (widget);

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (rps_card_grid_parent_class)->focus (widget, direction);

  return gtk_widget_get_focus_child (widget) == NULL && self->turn != RPS_NO_SEAT &&
         gtk_widget_child_focus (self->cards[self->turn], direction);
}

static void
rps_card_grid_class_init (RpsCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_widget_dispose;
  widget_class->get_request_mode = rps_card_grid_get_request_mode;
  widget_class->measure = rps_card_grid_measure;
  widget_class->size_allocate = rps_card_grid_size_allocate;
  widget_class->focus = rps_card_grid_focus;

  gtk_widget_class_set_css_name (widget_class, "cardgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
rps_card_grid_init (RpsCardGrid *self)
{
}

static void
drop_cards (RpsCardGrid *self)
{
  for (guint person = 0; person < RPS_ROSTER_MOST; person++)
    g_clear_pointer (&self->cards[person], gtk_widget_unparent);
}

static void
choose_cards (RpsCardGrid *self, gboolean shows_hands)
{
  const RpsDecision *decision = &self->decision;
  gboolean is_crowd = decision->roster.len > MOST_UNSORTED;
  guint sorted[RPS_ROSTER_MOST];
  guint n_sorted = rps_decision_sort (decision, sorted);

  self->n_shown = 0;
  if (!is_crowd && decision->goal != RPS_GOAL_ORDER)
    {
      for (guint person = 0; person < decision->roster.len; person++)
        if (!decision->has_left[person])
          self->shown[self->n_shown++] = person;
      return;
    }

  for (guint i = 0; i < n_sorted; i++)
    if (decision->goal == RPS_GOAL_ORDER || i == 0 ||
        rps_decision_must_throw (decision, sorted[i]) ||
        (shows_hands && rps_decision_threw_last (decision, sorted[i])))
      self->shown[self->n_shown++] = sorted[i];
}

/* With all hands open, those who matter are at the top. */
static void
scroll_to_turn (RpsCardGrid *self, gboolean shows_hands)
{
  GtkAdjustment *place =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self))));
  GtkAllocation card = { 0 };

  if (self->turn != RPS_NO_SEAT)
    gtk_widget_get_allocation (self->cards[self->turn], &card);
  if (self->turn != RPS_NO_SEAT || shows_hands)
    gtk_adjustment_clamp_page (place, card.y - card.height, card.y + 2 * card.height);
}

static void
show_all (RpsCardGrid *self, RpsDecisionTable *table, guint turn)
{
  gboolean shows_hands = rps_table_shows_hands (RPS_TABLE (table));
  gboolean has_ended = rps_table_get_phase (RPS_TABLE (table)) == RPS_PHASE_ENDED;
  const RpsDecision *decision = rps_decision_table_get_decision (table);
  gboolean is_order = decision->goal == RPS_GOAL_ORDER;
  gboolean is_shown[RPS_ROSTER_MOST] = { FALSE };
  guint n_ranks = 0;
  g_autofree char *hands = NULL;

  /* Cards are slow to make, so they serve the same people's next decision too. */
  if (!rps_roster_equal (&decision->roster, &self->decision.roster))
    drop_cards (self);

  self->decision = *decision;
  self->phase = rps_table_get_phase (RPS_TABLE (table));
  self->shows_hands = shows_hands;
  self->turn = turn;
  self->chosen = RPS_NO_SEAT;
  choose_cards (self, shows_hands);

  for (guint i = 0; i < self->n_shown; i++)
    {
      guint person = self->shown[i];
      GtkWidget *before = i > 0 ? self->cards[self->shown[i - 1]] : NULL;

      if (self->cards[person] == NULL)
        self->cards[person] = rps_card_new (&self->decision, person);
      gtk_widget_insert_after (self->cards[person], GTK_WIDGET (self), before);
      rps_card_update (RPS_CARD (self->cards[person]), table);
      rps_widget_set_class (self->cards[person], "up", person == turn);
      is_shown[person] = TRUE;

      /* Ranks that throw side by side are told apart by their rims. */
      if (rps_decision_must_throw (decision, person) &&
          (i == 0 || decision->ranks[person] != decision->ranks[self->shown[i - 1]]))
        n_ranks++;
      rps_widget_set_class (self->cards[person], "even", is_order && n_ranks % 2 == 0);

      if (has_ended && !is_order && rps_decision_has_chosen (decision, person))
        self->chosen = person;
      rps_widget_set_class (self->cards[person], "star", person == self->chosen);
    }

  for (guint person = 0; person < self->decision.roster.len; person++)
    if (self->cards[person] != NULL)
      gtk_widget_set_visible (self->cards[person], is_shown[person]);

  hands = shows_hands ? rps_decision_words_hands (&self->decision) : NULL;
  rps_speech_set_name (self, hands != NULL ? hands : _ ("Players"));
  gtk_widget_queue_resize (GTK_WIDGET (self));
  scroll_to_turn (self, shows_hands);
}

void
rps_card_grid_show (RpsCardGrid *self, RpsDecisionTable *table, guint turn)
{
  if (turn != self->turn || rps_table_get_phase (RPS_TABLE (table)) != self->phase ||
      rps_table_shows_hands (RPS_TABLE (table)) != self->shows_hands ||
      !rps_decision_equal (rps_decision_table_get_decision (table), &self->decision))
    {
      show_all (self, table, turn);
      return;
    }

  /* Only picks have come or gone, and a crowd's come many to a frame. */
  for (guint i = 0; i < self->n_shown; i++)
    rps_card_update_pick (RPS_CARD (self->cards[self->shown[i]]), table);
}
