#include "widgets/charts/lead-chart.h"

#include "text/words.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

#define NARROWEST_COLUMN 4
#define WIDEST_COLUMN 28.0f
#define LABEL_GAP 8
#define MOST_SPOKEN 30

/* Where there are more leads than @n_columns, each column stands for the last of its stretch. */
static int
get_lead (const GArray *leads, guint column, guint n_columns)
{
  return g_array_index (leads, int, (guint64) (column + 1) * leads->len / n_columns - 1);
}

static PangoLayout *
new_label (GtkWidget *widget, int lead)
{
  g_autofree char *text = rps_words_lead (lead);

  return gtk_widget_create_pango_layout (widget, text);
}

static void
draw_columns (GtkWidget *widget, GtkSnapshot *snapshot, const GArray *leads, float left, float unit)
{
  float middle = roundf (gtk_widget_get_height (widget) / 2.0f);
  float width = gtk_widget_get_width (widget) - left;
  guint n_columns = CLAMP ((int) width / NARROWEST_COLUMN, 1, (int) leads->len);
  float pitch = width / n_columns;
  float thickness = fminf (pitch, WIDEST_COLUMN) * 0.7f;

  for (guint i = 0; i < n_columns; i++)
    {
      int lead = get_lead (leads, i, n_columns);
      float x = left + (i + 0.5f) * pitch;
      float length = fmaxf (2, unit * ABS (lead));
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
draw (GtkWidget *widget, GtkSnapshot *snapshot, const GArray *leads)
{
  g_autoptr (PangoLayout) widest = NULL;
  GdkRGBA ink = rps_color_ink (widget, RPS_INK_QUIET);
  GdkRGBA rule = rps_color_ink (widget, 0.15f);
  float middle = roundf (gtk_widget_get_height (widget) / 2.0f);
  int label_width, line_height;
  int range = 1;
  float left, reach;

  for (guint i = 0; i < leads->len; i++)
    range = MAX (range, ABS (g_array_index (leads, int, i)));

  widest = new_label (widget, -range);
  pango_layout_get_pixel_size (widest, &label_width, &line_height);
  left = label_width + LABEL_GAP;
  reach = roundf (middle - line_height / 2.0f);

  for (int sign = -1; sign <= 1; sign++)
    {
      g_autoptr (PangoLayout) number = new_label (widget, sign * range);
      float y = middle - sign * reach;

      rps_draw_text (snapshot, number, label_width, y - line_height / 2.0f, 1, &ink);
      gtk_snapshot_append_color (
          snapshot, &rule, &GRAPHENE_RECT_INIT (left, y, gtk_widget_get_width (widget) - left, 1));
    }

  draw_columns (widget, snapshot, leads, left, reach / range);
}

GtkWidget *
rps_lead_chart_new (GArray *leads)
{
  GtkWidget *self = g_object_new (RPS_TYPE_CANVAS, "css-name", "leadchart", NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  guint n_spoken = MIN (leads->len, MOST_SPOKEN);

  g_object_set_data_full (G_OBJECT (self), "leads", leads, (GDestroyNotify) g_array_unref);
  g_signal_connect (self, "draw", G_CALLBACK (draw), leads);
  gtk_widget_set_direction (self, GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < n_spoken; i++)
    {
      g_autofree char *lead = rps_words_lead (get_lead (leads, i, n_spoken));

      g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", lead);
    }
  rps_speech_set_name (self, spoken->str);

  return self;
}
