#include "views/stage/stage-bar.h"

#include <glib/gi18n.h>

#include "text/guests/stage-caption.h"
#include "text/words.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/qr-code.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsStageBar
{
  GtkBox parent_instance;

  GtkButton *pause_button;
  GtkWidget *clock;
  GtkLabel *status;
  GtkWidget *code;

  GSettings *settings;
  RpsSession *session;
  RpsParty *party;
  guint seconds;
};

G_DEFINE_FINAL_TYPE (RpsStageBar, rps_stage_bar, GTK_TYPE_BOX)

static void
draw_clock (RpsStageBar *self, GtkSnapshot *snapshot)
{
  float size = gtk_widget_get_height (self->clock);
  double share =
      fmin (1, (double) self->seconds / MAX (g_settings_get_uint (self->settings, "clock"), 1));
  GdkRGBA color =
      rps_color_named (self, self->seconds > RPS_COUNTDOWN_LAST_FEW ? "gold_color" : "error_color");
  GdkRGBA ink = rps_color_ink (self, 1);
  g_autofree char *number = g_strdup_printf ("%u", self->seconds);
  g_autoptr (PangoLayout) layout = rps_drawing_layout_new (self->clock, number, TRUE);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));

  cairo_set_line_width (cr, size / 9);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_arc (cr, size / 2, size / 2, 0.44 * size, -G_PI / 2, (2 * share - 0.5) * G_PI);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_stroke (cr);
  cairo_destroy (cr);
  rps_draw_text (snapshot, layout, size / 2, (size - rps_drawing_get_text_height (layout)) / 2,
                 0.5f, &ink);
}

static void
draw_code (RpsStageBar *self, GtkSnapshot *snapshot)
{
  if (rps_party_get_address (self->party) != NULL)
    rps_qr_code_draw (self->code, snapshot, rps_party_get_address (self->party));
}

static void
show_clock (RpsStageBar *self, guint seconds)
{
  g_autofree char *number = g_strdup_printf ("%u", seconds);
  g_autofree char *name = rps_words_value (_ ("Seconds left"), number);

  self->seconds = seconds;
  gtk_widget_set_child_visible (self->clock, seconds > 0);
  rps_speech_set_hidden (self->clock, seconds == 0);
  rps_speech_set_name (self->clock, name);
  gtk_widget_queue_draw (self->clock);
}

/* Each part keeps its room for as long as the game lasts, so that the rest of the window stays
 * still.
 */
static void
update (gpointer widget)
{
  RpsStageBar *self = RPS_STAGE_BAR (widget);
  gboolean can_pause = rps_session_can_pause (self->session);
  gboolean is_urgent;
  g_autofree char *status = rps_stage_caption_status (self->session, &is_urgent);
  const char *pause = rps_session_is_paused (self->session) ? _ ("Resume") : _ ("Pause");

  if (!can_pause && gtk_widget_is_focus (GTK_WIDGET (self->pause_button)))
    gtk_widget_activate_action (widget, "win.focus-view", NULL);
  if (g_strcmp0 (pause, gtk_button_get_label (self->pause_button)) != 0)
    gtk_button_set_label (self->pause_button, pause);
  rps_widget_set_class (self->pause_button, "suggested-action",
                        rps_session_is_paused (self->session));
  gtk_widget_set_visible (GTK_WIDGET (self->pause_button), can_pause);
  gtk_widget_set_visible (self->clock, can_pause);
  show_clock (self, rps_countdown_get_seconds (rps_session_get_countdown (self->session), NULL));

  if (is_urgent && !g_str_equal (status, gtk_label_get_text (self->status)))
    rps_speech_say (self, status);
  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    gtk_label_set_text (self->status, status);
  rps_widget_set_class (self->status, "urgent", is_urgent);
}

static void
update_code (RpsStageBar *self)
{
  gtk_widget_set_visible (self->code, rps_party_is_open (self->party));
  gtk_widget_queue_draw (self->code);
}

static void
rps_stage_bar_class_init (RpsStageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "stagebar");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/stage/stage-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStageBar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStageBar, clock);
  gtk_widget_class_bind_template_child (widget_class, RpsStageBar, status);
  gtk_widget_class_bind_template_child (widget_class, RpsStageBar, code);
  gtk_widget_class_bind_template_callback (widget_class, draw_clock);
  gtk_widget_class_bind_template_callback (widget_class, draw_code);
}

static void
rps_stage_bar_init (RpsStageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
watch (RpsStageBar *self, gpointer object, const char *signal)
{
  rps_widget_update_soon_on (self, object, signal, update);
}

GtkWidget *
rps_stage_bar_new (GSettings *settings, RpsSession *session, RpsParty *party)
{
  RpsStageBar *self = g_object_new (RPS_TYPE_STAGE_BAR, NULL);

  self->settings = settings;
  self->session = session;
  self->party = party;
  watch (self, session, "stepped");
  watch (self, session, "items-changed");
  watch (self, session, "notify");
  watch (self, settings, "changed::clock");
  watch (self, rps_session_get_countdown (session), "ticked");
  g_signal_connect_object (party, "notify", G_CALLBACK (update_code), self, G_CONNECT_SWAPPED);
  update (self);
  update_code (self);

  return GTK_WIDGET (self);
}
