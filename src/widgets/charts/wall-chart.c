#include "widgets/charts/wall-chart.h"

#include "text/shorten.h"
#include "text/words.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"

#define MOST_GROWTH 1.6f
#define FACE_GAP 0.15f /* in units */

/* Each is in units, and then in ems of the text around the chart. The larger holds. */
#define SMALL_TEXT 0.66f, 0.9f
#define LEAST_ROW 1.1f, 1.6f

struct _RpsWallChart
{
  GtkWidget parent_instance;

  const RpsChartKind *kind; /* NULL until it has a tournament */
  gboolean is_whole;
  RpsTournament tournament;
  int champion;
  float unit;
  GHashTable *short_names; /* shortening one among 100 is too slow for every frame */
};

G_DEFINE_FINAL_TYPE (RpsWallChart, rps_wall_chart, GTK_TYPE_WIDGET)

/* In pixels. */
static float
get_larger (gpointer self, float unit, float n_units, float n_ems)
{
  return fmaxf (n_units * unit, n_ems * rps_drawing_get_em (gtk_widget_get_parent (self)));
}

static PangoLayout *
layout_new (gpointer self, const char *text, float unit, RpsTextStyle style)
{
  PangoLayout *layout = rps_drawing_layout_new (self, text, (style & RPS_TEXT_BOLD) != 0);
  float size = style & RPS_TEXT_SMALL ? get_larger (self, unit, SMALL_TEXT) : unit;

  rps_drawing_set_text_size (layout, size);

  return layout;
}

static float
measure_text (gpointer self, const char *text, RpsTextStyle style)
{
  float em = rps_drawing_get_em (self);
  g_autoptr (PangoLayout) layout = layout_new (self, text, em, style | RPS_TEXT_BOLD);

  return rps_drawing_get_text_width (layout) / em;
}

static gboolean
is_mirrored (gpointer self)
{
  return gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL;
}

static graphene_rect_t
place (gpointer self, graphene_rect_t box)
{
  if (is_mirrored (self))
    box.origin.x = gtk_widget_get_width (self) - box.origin.x - box.size.width;

  return GRAPHENE_RECT_INIT (roundf (box.origin.x), roundf (box.origin.y), roundf (box.size.width),
                             roundf (box.size.height));
}

static void
draw_layout (gpointer self,
             GtkSnapshot *snapshot,
             graphene_rect_t box,
             PangoLayout *layout,
             RpsTextStyle style,
             GdkRGBA ink)
{
  float align = style & RPS_TEXT_CENTRED ? 0.5f : is_mirrored (self);

  box = place (self, box);
  rps_draw_text (snapshot, layout, box.origin.x + align * box.size.width,
                 box.origin.y + (box.size.height - rps_drawing_get_text_height (layout)) / 2, align,
                 &ink);
}

static GtkSizeRequestMode
rps_wall_chart_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rps_wall_chart_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  RpsWallChart *self = RPS_WALL_CHART (widget);
  graphene_size_t extent;

  if (self->kind == NULL)
    return;

  extent = self->kind->get_extent (self, orientation == GTK_ORIENTATION_VERTICAL
                                             ? MAX (for_size, 0) / rps_drawing_get_em (widget)
                                             : 0);
  *minimum = *natural =
      ceilf (rps_drawing_get_em (widget) *
             (orientation == GTK_ORIENTATION_HORIZONTAL ? extent.width : extent.height));
}

static void
rps_wall_chart_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RpsWallChart *self = RPS_WALL_CHART (widget);
  float em = rps_drawing_get_em (widget);

  if (self->kind == NULL)
    return;

  self->unit = floorf (MOST_GROWTH * em);
  while (self->unit > em)
    {
      graphene_size_t extent = self->kind->get_extent (self, width / self->unit);
      float fitting = floorf (fminf (width / extent.width, height / extent.height));

      if (fitting >= self->unit)
        break;

      /* One that flows may fit well before that. */
      self->unit = fmaxf (em, fmaxf (fitting, floorf (0.9f * self->unit)));
    }
}

static void
rps_wall_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsWallChart *self = RPS_WALL_CHART (widget);

  if (self->kind != NULL)
    self->kind->draw (self, snapshot);
}

/* A bracket's headings stay in sight, so scrolling needs a redraw. */
static void
rps_wall_chart_root (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  GTK_WIDGET_CLASS (rps_wall_chart_parent_class)->root (widget);

  if (scroller != NULL)
    g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                             "value-changed", G_CALLBACK (gtk_widget_queue_draw), widget,
                             G_CONNECT_SWAPPED);
}

static void
rps_wall_chart_finalize (GObject *object)
{
  g_hash_table_unref (RPS_WALL_CHART (object)->short_names);

  G_OBJECT_CLASS (rps_wall_chart_parent_class)->finalize (object);
}

static void
rps_wall_chart_class_init (RpsWallChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_wall_chart_finalize;
  widget_class->get_request_mode = rps_wall_chart_get_request_mode;
  widget_class->measure = rps_wall_chart_measure;
  widget_class->size_allocate = rps_wall_chart_size_allocate;
  widget_class->snapshot = rps_wall_chart_snapshot;
  widget_class->root = rps_wall_chart_root;

  gtk_widget_class_set_css_name (widget_class, "wallchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_wall_chart_init (RpsWallChart *self)
{
  self->short_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
rps_wall_chart_show (RpsWallChart *self,
                     const RpsChartKind *kind,
                     const RpsTournament *tournament,
                     gboolean is_whole)
{
  const RpsPlayer *champion = rps_tournament_get_champion (tournament);
  g_autofree char *spoken = kind->describe (tournament);

  self->kind = kind;
  self->is_whole = is_whole;
  self->tournament = *tournament;
  self->champion = champion != NULL ? champion - tournament->roster.people : RPS_NOBODY;
  g_hash_table_remove_all (self->short_names);
  rps_speech_set_name (self, spoken);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

const RpsTournament *
rps_wall_chart_get_tournament (RpsWallChart *self)
{
  return &self->tournament;
}

gboolean
rps_wall_chart_is_whole (RpsWallChart *self)
{
  return self->is_whole;
}

float
rps_wall_chart_get_unit (RpsWallChart *self)
{
  return self->unit;
}

float
rps_wall_chart_get_least_row (RpsWallChart *self)
{
  return get_larger (self, rps_drawing_get_em (self), LEAST_ROW) / rps_drawing_get_em (self);
}

float
rps_wall_chart_measure_names (RpsWallChart *self)
{
  const RpsRoster *roster = &self->tournament.roster;
  float widest = 0;

  for (guint i = 0; i < roster->len; i++)
    widest =
        fmaxf (widest, measure_text (self, rps_words_player (&roster->people[i]), RPS_TEXT_PLAIN));

  return widest;
}

float
rps_wall_chart_measure_heading (RpsWallChart *self, const char *text)
{
  return measure_text (self, text, RPS_TEXT_SMALL);
}

void
rps_wall_chart_fill (RpsWallChart *self,
                     GtkSnapshot *snapshot,
                     graphene_rect_t box,
                     float radius,
                     GdkRGBA color)
{
  box = place (self, box);
  rps_draw_box (snapshot, &box, radius, &color);
}

void
rps_wall_chart_write (RpsWallChart *self,
                      GtkSnapshot *snapshot,
                      graphene_rect_t box,
                      const char *text,
                      RpsTextStyle style,
                      GdkRGBA ink)
{
  g_autoptr (PangoLayout) layout = layout_new (self, text, self->unit, style);

  draw_layout (self, snapshot, box, layout, style, ink);
}

graphene_rect_t
rps_wall_chart_draw_face (RpsWallChart *self,
                          GtkSnapshot *snapshot,
                          graphene_rect_t box,
                          int entrant)
{
  float size = floorf (fminf ((RPS_WALL_CHART_FACE - FACE_GAP) * self->unit, box.size.height));
  float room = size + FACE_GAP * self->unit;

  rps_face_draw (
      GTK_WIDGET (self), snapshot, &self->tournament.roster.people[entrant],
      entrant == self->champion ? RPS_PART_WINNING : RPS_PART_WAITING,
      place (self, GRAPHENE_RECT_INIT (box.origin.x, box.origin.y + (box.size.height - size) / 2,
                                       size, size)));

  return GRAPHENE_RECT_INIT (box.origin.x + room, box.origin.y, box.size.width - room,
                             box.size.height);
}

void
rps_wall_chart_write_name (RpsWallChart *self,
                           GtkSnapshot *snapshot,
                           graphene_rect_t box,
                           int entrant,
                           RpsTextStyle style,
                           GdkRGBA ink)
{
  const RpsRoster *roster = &self->tournament.roster;
  g_autofree char *key =
      g_strdup_printf ("%d %u %.0f %.0f", entrant, style, self->unit, box.size.width);
  const char *known = g_hash_table_lookup (self->short_names, key);
  g_autoptr (PangoLayout) name = layout_new (self, known, self->unit, style);

  pango_attr_list_insert (
      pango_layout_get_attributes (name),
      pango_attr_strikethrough_new (rps_tournament_has_withdrawn (&self->tournament, entrant)));
  if (known == NULL)
    {
      rps_shorten_to_fit (name, roster->people, roster->len, entrant, box.size.width);
      g_hash_table_insert (self->short_names, g_steal_pointer (&key),
                           g_strdup (pango_layout_get_text (name)));
    }

  draw_layout (self, snapshot, box, name, style, ink);
}

gboolean
rps_wall_chart_highlight (RpsWallChart *self,
                          GtkSnapshot *snapshot,
                          graphene_rect_t box,
                          int entrant,
                          GdkRGBA *ink)
{
  const RpsPairing *next = rps_tournament_find_coming (&self->tournament, entrant);
  const char *color = "yellow_3";

  if (rps_tournament_is_open (&self->tournament) ? next == NULL : entrant != self->champion)
    return FALSE;

  if (next != NULL)
    color = entrant == next->entrants[RPS_SIDE_FIRST] ? "first_card_color" : "second_card_color";
  rps_wall_chart_fill (self, snapshot, box, RPS_WALL_CHART_RADIUS * self->unit,
                       rps_color_named (self, color));
  *ink = rps_color_named (self, next != NULL ? "light_1" : "dark_4");

  return TRUE;
}
