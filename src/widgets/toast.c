#include "widgets/toast.h"

#include "widgets/speech.h"
#include "widgets/widgets.h"

#define TRIMMINGS 90 /* the margins and the button that closes it */
#define BUTTON_PADDING_CHARS 4
#define FEWEST_CHARS 6
#define SPEAK_MS 500

AdwToast *
rps_toast_new (const char *text)
{
  GtkWidget *label = rps_wrapping_label_new (text, "", FALSE);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                       NULL);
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

static gboolean
speak (gpointer label)
{
  if (gtk_widget_get_mapped (label))
    rps_speech_say (label, gtk_label_get_text (label));

  return G_SOURCE_REMOVE;
}

void
rps_toast_show (gpointer widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  GtkLabel *label = GTK_LABEL (adw_toast_get_custom_title (toast));

  gtk_label_set_max_width_chars (label, count_fitting_chars (overlay, toast));

  /* The focus has often just moved. News that came with that would be said twice, or not at all. */
  g_timeout_add_full (G_PRIORITY_DEFAULT, SPEAK_MS, speak, g_object_ref (label), g_object_unref);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}
