#include "widgets/bracket.h"

#include "text/shorten.h"
#include "text/tournament-words.h"
#include "text/words.h"
#include "widgets/drawing.h"
#include "widgets/speech.h"

/* In pixels with the usual text, which is this large. They grow with it. */
#define USUAL_EM 15
#define PADDING 4
#define ROW_GAP 4
#define COLUMN_GAP 14
#define RADIUS 6
#define LINE 2

#define TIGHT_PADDING 2

/* The widths of boxes, in row heights. A stage that nobody has come to needs little. */
#define NARROWEST_EMPTY 0.6f
#define NARROWEST_NAMED 2.5f
#define FULLEST_NAMED 4 /* a name that is longer than this may be cut short */
#define WIDEST 7

struct _RpsBracket
{
  GtkWidget parent_instance;

  RpsTournament tournament;

  /* The widths of boxes: in the stages that have names, and in those to come. */
  float named_width;
  float empty_width;
};

G_DEFINE_FINAL_TYPE (RpsBracket, rps_bracket, GTK_TYPE_WIDGET)

static float
grow (RpsBracket *self, float pixels)
{
  return roundf (pixels * fmaxf (1, rps_drawing_get_em (self) / USUAL_EM));
}

static int
get_row_height (RpsBracket *self)
{
  g_autoptr (PangoLayout) layout = rps_drawing_layout_new (self, "X", FALSE);
  int padding = self->tournament.size < 16 ? grow (self, PADDING) : TIGHT_PADDING;

  /* The largest bracket is packed tightly, so that all of it fits a screen. */
  return rps_drawing_get_text_height (layout) + 2 * padding + grow (self, ROW_GAP);
}

/* 0 for the starting places, and one more for each stage after. */
static guint
get_stage (RpsBracket *self, guint place)
{
  return g_bit_storage (self->tournament.size) - g_bit_storage (place);
}

double
rps_bracket_get_depth (RpsBracket *self, guint place)
{
  guint n_in_stage = self->tournament.size >> get_stage (self, place);

  return (place - n_in_stage + 0.5) / n_in_stage;
}

static guint
count_stages (RpsBracket *self)
{
  return g_bit_storage (self->tournament.size);
}

double
rps_bracket_get_progress (RpsBracket *self)
{
  guint next = rps_tournament_get_next (&self->tournament);

  g_return_val_if_fail (next != 0, 1);

  return get_stage (self, 2 * next) / (count_stages (self) - 2.0);
}

static guint
count_named_stages (RpsBracket *self)
{
  guint place = 1;

  while (place < self->tournament.size && self->tournament.places[place] == RPS_NOBODY)
    place++;

  return get_stage (self, place) + 1;
}

static float
get_stage_x (RpsBracket *self, guint stage)
{
  guint n_named = MIN (stage, count_named_stages (self));

  return n_named * self->named_width + (stage - n_named) * self->empty_width +
         stage * grow (self, COLUMN_GAP);
}

static graphene_rect_t
get_box (RpsBracket *self, guint place, int row_height)
{
  guint stage = get_stage (self, place);
  guint n_named = count_named_stages (self);
  float margin = (gtk_widget_get_width (GTK_WIDGET (self)) + grow (self, COLUMN_GAP) -
                  get_stage_x (self, count_stages (self))) /
                 2;
  float y = rps_bracket_get_depth (self, place) * gtk_widget_get_height (GTK_WIDGET (self));

  return GRAPHENE_RECT_INIT (floorf (margin + get_stage_x (self, stage)),
                             roundf (y - (row_height - grow (self, ROW_GAP)) / 2.0f),
                             stage < n_named ? self->named_width : self->empty_width,
                             row_height - grow (self, ROW_GAP));
}

/* Someone with a bye is drawn a stage on. */
static gboolean
is_bye (RpsBracket *self, guint place)
{
  return place >= self->tournament.size && self->tournament.places[place | 1] == RPS_NOBODY;
}

static void
draw_line (GtkSnapshot *snapshot,
           const GdkRGBA *color,
           float line,
           graphene_point_t from,
           graphene_point_t to)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y);

  gtk_snapshot_append_color (snapshot, color, graphene_rect_inset (&bounds, -line / 2, -line / 2));
}

static void
draw_link (RpsBracket *self,
           GtkSnapshot *snapshot,
           guint place,
           int row_height,
           const GdkRGBA *color)
{
  graphene_rect_t from = get_box (self, place, row_height);
  graphene_rect_t to = get_box (self, place / 2, row_height);
  float right = from.origin.x + from.size.width;
  float joint = right + grow (self, COLUMN_GAP) / 2.0f;
  float y = roundf (from.origin.y + from.size.height / 2);
  float to_y = roundf (to.origin.y + to.size.height / 2);

  draw_line (snapshot, color, grow (self, LINE), GRAPHENE_POINT_INIT (right, y),
             GRAPHENE_POINT_INIT (joint, y));
  draw_line (snapshot, color, grow (self, LINE), GRAPHENE_POINT_INIT (joint, y),
             GRAPHENE_POINT_INIT (joint, to_y));
  draw_line (snapshot, color, grow (self, LINE), GRAPHENE_POINT_INIT (joint, to_y),
             GRAPHENE_POINT_INIT (to.origin.x, to_y));
}

static gboolean
has_moved_on (RpsBracket *self, guint place)
{
  const int *places = self->tournament.places;

  return place > 1 && places[place] != RPS_NOBODY && places[place / 2] == places[place];
}

static void
draw_name (RpsBracket *self,
           GtkSnapshot *snapshot,
           guint place,
           const graphene_rect_t *box,
           gboolean stands_out,
           const GdkRGBA *ink)
{
  const RpsRoster *roster = &self->tournament.roster;
  const int *places = self->tournament.places;
  gboolean is_out = place > 1 && places[place / 2] != RPS_NOBODY && !has_moved_on (self, place);
  g_autoptr (PangoLayout) name = rps_drawing_layout_new (self, NULL, stands_out);

  pango_attr_list_insert (pango_layout_get_attributes (name),
                          pango_attr_strikethrough_new (is_out));
  rps_shorten_to_fit (name, roster->people, roster->len, places[place],
                      box->size.width - 4 * grow (self, PADDING));
  rps_draw_text (snapshot, name, box->origin.x + 2 * grow (self, PADDING),
                 box->origin.y + (box->size.height - rps_drawing_get_text_height (name)) / 2, 0,
                 ink);
}

/* Those who are up wear the colours that they will play in. */
static void
draw_place (RpsBracket *self, GtkSnapshot *snapshot, guint place, int row_height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t box = get_box (self, place, row_height);
  gboolean is_taken = self->tournament.places[place] != RPS_NOBODY;
  gboolean is_up = place > 1 && place / 2 == rps_tournament_get_next (&self->tournament);
  GdkRGBA ground = rps_color_named (self, "window_bg_color");
  GdkRGBA edge = is_up ? rps_color_player_fill (widget, place % 2) : rps_color_ink (self, 0.25f);
  GdkRGBA fill = rps_color_ink (self, is_taken ? 0.08f : 0);
  GdkRGBA ink = rps_color_ink (self, 1);
  float rim = grow (self, is_up ? 3 : 1);
  graphene_rect_t inside;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    box.origin.x = gtk_widget_get_width (widget) - box.origin.x - box.size.width;

  if (place == 1 && is_taken)
    {
      edge = fill = rps_color_named (self, "yellow_3");
      ink = rps_color_named (self, "dark_4");
    }

  graphene_rect_inset_r (&box, rim, rim, &inside);
  rps_draw_box (snapshot, &box, grow (self, RADIUS), &ground);
  rps_draw_box (snapshot, &box, grow (self, RADIUS), &edge);
  rps_draw_box (snapshot, &inside, grow (self, RADIUS) - rim, &ground);
  rps_draw_box (snapshot, &box, grow (self, RADIUS), &fill);
  if (is_taken)
    draw_name (self, snapshot, place, &box, is_up || place == 1, &ink);
}

static void
rps_bracket_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsBracket *self = RPS_BRACKET (widget);
  int row_height = get_row_height (self);
  guint end = 2 * self->tournament.size;

  gtk_snapshot_save (snapshot);
  rps_drawing_mirror (self, snapshot);

  /* The winners' lines go over the others. */
  for (gboolean won = FALSE; won <= TRUE; won++)
    {
      GdkRGBA color = rps_color_named (self, won ? "accent_color" : "rule_color");

      for (guint place = 2; place < end; place++)
        if (!is_bye (self, place) && has_moved_on (self, place) == won)
          draw_link (self, snapshot, place, row_height, &color);
    }
  gtk_snapshot_restore (snapshot);

  for (guint place = 1; place < end; place++)
    if (!is_bye (self, place))
      draw_place (self, snapshot, place, row_height);
}

static float
get_least_named_width (RpsBracket *self, int row_height)
{
  const RpsRoster *roster = &self->tournament.roster;
  float widest = ceilf (NARROWEST_NAMED * row_height);

  for (guint i = 0; i < roster->len; i++)
    {
      g_autoptr (PangoLayout) name =
          rps_drawing_layout_new (self, rps_words_player (&roster->people[i]), TRUE);
      int width;

      pango_layout_get_pixel_size (name, &width, NULL);
      widest = fmaxf (widest, width + 4 * grow (self, PADDING) + 1);
    }

  return fminf (widest, FULLEST_NAMED * row_height);
}

static void
rps_bracket_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  RpsBracket *self = RPS_BRACKET (widget);
  guint size = self->tournament.size;
  guint n_stages = count_stages (self);
  guint n_named = count_named_stages (self);
  int row_height = get_row_height (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = ceilf (n_named * get_least_named_width (self, row_height) +
                      (n_stages - n_named) * NARROWEST_EMPTY * row_height) +
               (n_stages - 1) * grow (self, COLUMN_GAP);
  else /* A small bracket has room to spread out. */
    *minimum = (size + (size < 16 ? 2 : 0)) * row_height;
  *natural = *minimum;
}

/* All stages are equally wide, unless the names need more. */
static void
rps_bracket_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RpsBracket *self = RPS_BRACKET (widget);
  int row_height = get_row_height (self);
  guint n_stages = count_stages (self);
  guint n_named = count_named_stages (self);
  float room = width - (n_stages - 1.0f) * grow (self, COLUMN_GAP);
  float share = floorf (fminf (WIDEST * row_height, room / n_stages));

  self->named_width = fmaxf (share, get_least_named_width (self, row_height));
  self->empty_width =
      floorf (fminf (share, (room - n_named * self->named_width) / MAX (n_stages - n_named, 1)));
}

static void
rps_bracket_class_init (RpsBracketClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = rps_bracket_measure;
  widget_class->size_allocate = rps_bracket_size_allocate;
  widget_class->snapshot = rps_bracket_snapshot;

  gtk_widget_class_set_css_name (widget_class, "bracket");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_bracket_init (RpsBracket *self)
{
  self->tournament.size = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
rps_bracket_set_tournament (RpsBracket *self, const RpsTournament *tournament)
{
  g_autofree char *spoken = rps_words_bracket (tournament);

  self->tournament = *tournament;
  rps_speech_set_name (self, spoken);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
