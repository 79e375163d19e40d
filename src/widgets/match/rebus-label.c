#include "widgets/match/rebus-label.h"

#include "text/words.h"
#include "widgets/drawing/art.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

#define PICTURE_EMS 4.8f

/* In sizes of a picture. */
#define NARROW 0.5f /* an arrow or a gap */
#define LEAST_SHARE 0.35f
#define HAND_SIZE 0.86f
#define CROWN_SIZE 0.5f

/* Pictures are kept at each size that they are drawn in. */
#define SIZE_STEP 2

struct _RpsRebusLabel
{
  GtkWidget parent_instance;

  const char *rebus; /* interned, as there are few */
  const RpsOpponentKind *speaker;
};

G_DEFINE_FINAL_TYPE (RpsRebusLabel, rps_rebus_label, GTK_TYPE_WIDGET)

static float
get_advance (char symbol)
{
  if (symbol == '"' || symbol == '*' || symbol == '!')
    return 0;

  return symbol == '>' || symbol == ' ' ? NARROW : 1;
}

static float
get_length (RpsRebusLabel *self)
{
  float length = 0;

  for (const char *p = self->rebus; p != NULL && *p != '\0'; p++)
    length += get_advance (*p);

  return length;
}

static void
draw_arrow (GtkWidget *widget, GtkSnapshot *snapshot, float size)
{
  GdkRGBA ink = rps_color_ink (widget, RPS_INK_QUIET);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, NARROW * size, size));

  cairo_scale (cr, size, size);
  cairo_move_to (cr, 0.09, 0.5);
  cairo_line_to (cr, 0.41, 0.5);
  cairo_move_to (cr, 0.28, 0.37);
  cairo_line_to (cr, 0.41, 0.5);
  cairo_line_to (cr, 0.28, 0.63);
  cairo_set_line_width (cr, 0.07);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
strike_out (GtkWidget *widget, GtkSnapshot *snapshot, float size)
{
  GdkRGBA red = rps_color_named (widget, "error_bg_color");

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (size / 2, size / 2));
  gtk_snapshot_rotate (snapshot, -45);
  rps_draw_box (snapshot,
                &GRAPHENE_RECT_INIT (-0.6f * size, -0.05f * size, 1.2f * size, 0.1f * size),
                0.05f * size, &red);
  gtk_snapshot_restore (snapshot);
}

/* On a tile in its player's colour, or if it is only spoken of, in a speech bubble. Each points as
 * it does in the ring. */
static void
draw_hand (GtkWidget *widget, GtkSnapshot *snapshot, char letter, char mark, int size)
{
  RpsHandIcon icon = { .side = g_ascii_islower (letter) || letter == '^' ? RPS_SIDE_FIRST
                                                                         : RPS_SIDE_SECOND,
                       .mirrored = g_ascii_islower (letter) };
  GdkRGBA tile = mark == '"' ? (GdkRGBA){ 1, 1, 1, 1 } : rps_color_player_fill (widget, icon.side);

  tile.alpha = mark == '"' ? 1 : 0.3f;
  rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (1, 1, size - 2, size - 2),
                size * (mark == '"' ? 0.5f : 0.2f), &tile);
  if (mark == '"')
    rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (1, 1, size / 2.0f, size / 2.0f), size * 0.04f,
                  &tile);

  if (rps_throw_from_letter (g_ascii_toupper (letter), RPS_MAX_THROWS, &icon.throw))
    rps_art_draw_hand_icon (snapshot, widget, icon, size / 2.0f, size / 2.0f, HAND_SIZE * size);
  else
    {
      g_autofree char *text = letter == '^' ? rps_words_lead (RPS_HUSTLER_LEAD) : g_strdup ("?");
      g_autoptr (PangoLayout) query = rps_drawing_layout_new (widget, text, TRUE);
      GdkRGBA ink = rps_color_ink (widget, 1);

      rps_drawing_set_text_size (query, 0.5f * size);
      rps_draw_text (snapshot, query, size / 2.0f,
                     (size - rps_drawing_get_text_height (query)) / 2.0f, 0.5f, &ink);
    }

  if (mark == '*')
    rps_art_draw_at (snapshot, "crown", 0.8f * size, 0.14f * size, CROWN_SIZE * size);
  if (mark == '!')
    strike_out (widget, snapshot, size);
}

static void
draw_face (RpsRebusLabel *self, GtkSnapshot *snapshot, char symbol, int size)
{
  const RpsOpponentKind *kind = self->speaker;
  RpsPart mood = symbol == '+' ? RPS_PART_WINNING : RPS_PART_LOSING;

  if (g_ascii_isdigit (symbol))
    {
      kind = rps_opponent_kind_from_habit (symbol - '1');
      mood = RPS_PART_WAITING;
    }

  gtk_snapshot_append_texture (snapshot, rps_art_get_face (GTK_WIDGET (self), kind, mood, size),
                               &GRAPHENE_RECT_INIT (0, 0, size, size));
}

static void
rps_rebus_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsRebusLabel *self = RPS_REBUS_LABEL (widget);
  int height = gtk_widget_get_height (widget);
  int size = (int) fminf (height, gtk_widget_get_width (widget) / get_length (self)) / SIZE_STEP *
             SIZE_STEP;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, roundf ((height - size) / 2.0f)));
  for (const char *p = self->rebus; *p != '\0' && size > 0; p++)
    {
      if (*p == '>')
        draw_arrow (widget, snapshot, size);
      else if (g_ascii_isalpha (*p) || *p == '?' || *p == '^')
        draw_hand (widget, snapshot, *p, p > self->rebus ? p[-1] : ' ', size);
      else if (get_advance (*p) == 1)
        draw_face (self, snapshot, *p, size);

      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (get_advance (*p) * size, 0));
    }
}

static void
rps_rebus_label_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  float length =
      orientation == GTK_ORIENTATION_HORIZONTAL ? get_length (RPS_REBUS_LABEL (widget)) : 1;
  float size = PICTURE_EMS * rps_drawing_get_em (widget);

  *natural = ceilf (length * size);
  *minimum = fmaxf (1, LEAST_SHARE * length) * size;
}

static void
rps_rebus_label_class_init (RpsRebusLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = rps_rebus_label_measure;
  widget_class->snapshot = rps_rebus_label_snapshot;
  gtk_widget_class_set_css_name (widget_class, "rebus");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_rebus_label_init (RpsRebusLabel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picture");
  rps_speech_set_hidden (self, TRUE);
}

void
rps_rebus_label_set (RpsRebusLabel *self, const char *rebus, const RpsOpponentKind *speaker)
{
  if (self->rebus != g_intern_string (rebus) || self->speaker != speaker)
    gtk_widget_queue_resize (GTK_WIDGET (self));

  self->rebus = g_intern_string (rebus);
  self->speaker = speaker;
  gtk_widget_set_visible (GTK_WIDGET (self), rebus != NULL);
}
