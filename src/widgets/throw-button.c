#include "widgets/throw-button.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/hand-icon.h"
#include "widgets/key-reader.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

GtkWidget *
rps_throw_button_new (RpsThrow throw)
{
  /* Translators: the two keys that make a throw, such as “R or 1”. */
  g_autofree char *keys =
      g_strdup_printf (_ ("%c or %c"), rps_throw_get_letter (throw), rps_key_get_digit (throw));
  GtkWidget *face =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 0, rps_hand_icon_new (throw, RPS_SIDE_FIRST),
                   rps_wrapping_label_new (rps_words_throw (throw), "", TRUE),
                   rps_wrapping_label_new (keys, "caption quiet", TRUE), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

  g_object_set (face, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (button, "throw");
  rps_speech_set_name (button, rps_words_throw (throw));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", throw);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "match.throw");

  return button;
}

void
rps_throw_button_set_side (GtkWidget *button, RpsSide side)
{
  rps_widget_set_class (gtk_widget_get_first_child (gtk_widget_get_first_child (button)), "second",
                        side == RPS_SIDE_SECOND);
}
