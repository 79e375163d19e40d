#include "widgets/lead-chart.h"

#include "text/words.h"
#include "widgets/drawing.h"
#include "widgets/speech.h"

#define NARROWEST_COLUMN 4
#define WIDEST_COLUMN 28.0f
#define LABEL_GAP 8
#define MOST_SPOKEN 30

struct _RpsLeadChart
{
  GtkWidget parent_instance;

  GArray *leads;
  int range;
};

G_DEFINE_FINAL_TYPE (RpsLeadChart, rps_lead_chart, GTK_TYPE_WIDGET)

/* Where there are more leads than @n_columns, each column stands for the last of its stretch. */
static int
get_lead (RpsLeadChart *self, guint column, guint n_columns)
{
  return g_array_index (self->leads, int,
                        (guint64) (column + 1) * self->leads->len / n_columns - 1);
}

static PangoLayout *
new_number (GtkWidget *widget, int value)
{
  g_autofree char *text = rps_words_lead (value);

  return gtk_widget_create_pango_layout (widget, text);
}

static void
draw_columns (RpsLeadChart *self, GtkSnapshot *snapshot, float left, float middle, float reach)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float width = gtk_widget_get_width (widget) - left;
  guint n_columns = CLAMP ((int) width / NARROWEST_COLUMN, 1, (int) self->leads->len);
  float pitch = width / n_columns;
  float thickness = fminf (pitch, WIDEST_COLUMN) * 0.7f;

  for (guint i = 0; i < n_columns; i++)
    {
      int lead = get_lead (self, i, n_columns);
      float x = left + (i + 0.5f) * pitch;
      float length = fmaxf (2, reach * ABS (lead) / self->range);
      GdkRGBA color =
          lead == 0 ? rps_color_ink (widget, RPS_INK_QUIET)
                    : rps_color_player_fill (widget, lead > 0 ? RPS_SIDE_FIRST : RPS_SIDE_SECOND);

      if (lead == 0)
        rps_draw_disc (snapshot, x, middle, fminf (3, thickness / 2), &color);
      else
        rps_draw_box (snapshot,
                      &GRAPHENE_RECT_INIT (x - thickness / 2, lead > 0 ? middle - length : middle,
                                           thickness, length),
                      fminf (thickness, length) / 4, &color);
    }
}

static void
rps_lead_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsLeadChart *self = RPS_LEAD_CHART (widget);
  g_autoptr (PangoLayout) widest = new_number (widget, -self->range);
  GdkRGBA ink = rps_color_ink (widget, RPS_INK_QUIET);
  GdkRGBA rule = rps_color_ink (widget, 0.15f);
  float middle = roundf (gtk_widget_get_height (widget) / 2.0f);
  int label_width, line_height;
  float left, reach;

  pango_layout_get_pixel_size (widest, &label_width, &line_height);
  left = label_width + LABEL_GAP;
  reach = roundf (middle - line_height / 2.0f);

  for (int sign = -1; sign <= 1; sign++)
    {
      g_autoptr (PangoLayout) number = new_number (widget, sign * self->range);
      float y = middle - sign * reach;

      rps_draw_text (snapshot, number, label_width, y - line_height / 2.0f, 1, &ink);
      gtk_snapshot_append_color (
          snapshot, &rule, &GRAPHENE_RECT_INIT (left, y, gtk_widget_get_width (widget) - left, 1));
    }

  draw_columns (self, snapshot, left, middle, reach);
}

static void
rps_lead_chart_finalize (GObject *object)
{
  g_array_unref (RPS_LEAD_CHART (object)->leads);

  G_OBJECT_CLASS (rps_lead_chart_parent_class)->finalize (object);
}

static void
rps_lead_chart_class_init (RpsLeadChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_lead_chart_finalize;
  widget_class->snapshot = rps_lead_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "leadchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_lead_chart_init (RpsLeadChart *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  self->range = 1;
}

GtkWidget *
rps_lead_chart_new (GArray *leads)
{
  RpsLeadChart *self = g_object_new (RPS_TYPE_LEAD_CHART, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  guint n_spoken = MIN (leads->len, MOST_SPOKEN);

  self->leads = leads;
  for (guint i = 0; i < leads->len; i++)
    self->range = MAX (self->range, ABS (g_array_index (leads, int, i)));

  for (guint i = 0; i < n_spoken; i++)
    {
      g_autofree char *lead = rps_words_lead (get_lead (self, i, n_spoken));

      g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", lead);
    }
  rps_speech_set_name (self, spoken->str);

  return GTK_WIDGET (self);
}
