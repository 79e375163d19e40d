#include "widgets/toast.h"

#include <glib/gi18n.h>

#include "widgets/speech.h"
#include "widgets/widgets.h"

#define TRIMMINGS 90 /* the margins and the button that closes it */
#define BUTTON_PADDING_CHARS 4
#define FEWEST_CHARS 6
#define FADE_MS 400
#define SLIDE_US 700000
#define SHOW_MS 5000
#define UNDO_MS 8000
#define DATA_KEY "rps-toaster"

/* libadwaita 1.2 uses freed memory if a toast has faded before it has finished sliding in, which
 * takes longer while another fades. So one on show is changed and never replaced, a new one waits
 * until the last has faded, and none is taken away at once. */
typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast; /* or NULL */
  RpsToastFlags flags;
  guint timer;
  guint fading;
  gint64 added; /* when, by the monotonic clock */
} Toaster;

static void
drop_toast (Toaster *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static void
add_toast (Toaster *self)
{
  self->added = g_get_monotonic_time ();
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

static void
on_faded (gpointer data)
{
  Toaster *self = data;

  self->fading = 0;
  if (self->toast != NULL)
    add_toast (self);
}

static void
on_dismissed (AdwToast *toast, Toaster *self)
{
  drop_toast (self);
  self->fading = g_timeout_add_once (FADE_MS, on_faded, self);
}

static void
on_timeout (gpointer data)
{
  Toaster *self = data;

  self->timer = 0;
  adw_toast_dismiss (self->toast);
}

static void
toaster_free (gpointer data)
{
  Toaster *self = data;

  drop_toast (self);
  g_clear_handle_id (&self->fading, g_source_remove);
  g_free (self);
}

/* The overlay gives a toast all the width that it asks for, even more than it has. */
static int
count_fitting_chars (GtkWidget *overlay, AdwToast *toast)
{
  const char *button = adw_toast_get_button_label (toast);
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (overlay), NULL, NULL);
  int char_width = PANGO_PIXELS_CEIL (pango_font_metrics_get_approximate_digit_width (metrics));
  int n_chars = (gtk_widget_get_width (overlay) - TRIMMINGS) / char_width;

  pango_font_metrics_unref (metrics);
  if (button != NULL)
    n_chars -= g_utf8_strlen (button, -1) + BUTTON_PADDING_CHARS;

  return MAX (n_chars, FEWEST_CHARS);
}

void
rps_toast_show (AdwToastOverlay *overlay, const char *text, RpsToastFlags flags)
{
  Toaster *self = g_object_get_data (G_OBJECT (overlay), DATA_KEY);
  GtkWidget *label = rps_wrapping_label_new (text, "", FALSE);
  gboolean is_new = self == NULL || self->toast == NULL;

  if (self == NULL)
    g_object_set_data_full (G_OBJECT (overlay), DATA_KEY,
                            self = g_memdup2 (&(Toaster){ overlay }, sizeof *self), toaster_free);

  if (is_new)
    {
      self->toast = g_object_new (ADW_TYPE_TOAST, "action-name", "win.undo", "timeout", 0, NULL);
      g_signal_connect (self->toast, "dismissed", G_CALLBACK (on_dismissed), self);
    }

  adw_toast_set_button_label (self->toast, flags & RPS_TOAST_UNDO ? _ ("_Undo") : NULL);
  gtk_label_set_max_width_chars (GTK_LABEL (label),
                                 count_fitting_chars (GTK_WIDGET (overlay), self->toast));
  adw_toast_set_custom_title (self->toast, label);
  if (is_new && self->fading == 0)
    add_toast (self);

  self->flags = flags;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!(flags & RPS_TOAST_LASTING))
    self->timer = g_timeout_add_once (flags & RPS_TOAST_UNDO ? UNDO_MS : SHOW_MS, on_timeout, self);

  rps_speech_say_soon (label, text);
}

void
rps_toast_withdraw (AdwToastOverlay *overlay)
{
  Toaster *self = g_object_get_data (G_OBJECT (overlay), DATA_KEY);

  if (self == NULL || self->toast == NULL || (self->flags & RPS_TOAST_LASTING) != 0)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->fading != 0)
    drop_toast (self);
  else
    self->timer = g_timeout_add_once (
        MAX (0, self->added + SLIDE_US - g_get_monotonic_time ()) / 1000, on_timeout, self);
}
