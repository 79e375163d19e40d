#include "widgets/charts/foresight-chart.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

/* In ems. */
#define WIDEST_COLUMN 2.4f
#define LABEL_GAP 0.6f
#define RULE 0.15f

static void
draw (GtkWidget *widget, GtkSnapshot *snapshot, const RpsReading *reading)
{
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (widget, _ ("Luck"));
  GdkRGBA ink = rps_color_ink (widget, RPS_INK_QUIET);
  GdkRGBA track = rps_color_ink (widget, 0.08f);
  GdkRGBA fill = rps_color_player_fill (widget, RPS_SIDE_SECOND);
  float em = rps_drawing_get_em (widget);
  float height = gtk_widget_get_height (widget);
  float left = rps_drawing_get_text_width (label) + LABEL_GAP * em;
  float width = gtk_widget_get_width (widget) - left;
  float pitch = width / reading->n_stretches;
  float thickness = fminf (0.7f * pitch, WIDEST_COLUMN * em);
  float rule = roundf (RULE * em);
  float luck = roundf (height * (1 - rps_foresight_get_luck (reading->n_throws)));

  for (guint i = 0; i < reading->n_stretches; i++)
    {
      RpsForesight stretch = reading->stretches[i];
      float x = left + (i + 0.5f) * pitch - thickness / 2;
      float length = height * stretch.foreseen / stretch.out_of;

      rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (x, 0, thickness, height), thickness / 4, &track);
      rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (x, height - length, thickness, length),
                    fminf (thickness, length) / 4, &fill);
    }

  rps_draw_text (snapshot, label, 0, luck - rps_drawing_get_text_height (label) / 2.0f, 0, &ink);
  gtk_snapshot_append_color (snapshot, &ink,
                             &GRAPHENE_RECT_INIT (left, luck - rule / 2, width, rule));
}

GtkWidget *
rps_foresight_chart_new (const RpsReading *reading)
{
  GtkWidget *self = g_object_new (RPS_TYPE_CANVAS, "css-name", "foresightchart", NULL);
  RpsReading *copy = g_memdup2 (reading, sizeof *reading);
  g_autoptr (GString) spoken = g_string_new (NULL);

  g_object_set_data_full (G_OBJECT (self), "reading", copy, g_free);
  g_signal_connect (self, "draw", G_CALLBACK (draw), copy);

  for (guint i = 0; i < reading->n_stretches; i++)
    {
      g_autofree char *share =
          rps_words_share (reading->stretches[i].foreseen, reading->stretches[i].out_of);

      g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", share);
    }
  rps_speech_set_name (self, spoken->str);

  return self;
}
