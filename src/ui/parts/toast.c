#include "ui/parts/toast.h"

#include "ui/parts/speech.h"

AdwToast *
rps_toast_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0f, NULL);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                       NULL);
}

void
rps_toast_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  rps_speech_say (overlay, gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
  adw_toast_overlay_add_toast (overlay, toast);
}
