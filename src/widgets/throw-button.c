#include "widgets/throw-button.h"

#include "text/words.h"
#include "widgets/hand-icon.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

static GtkWidget *
new_button (RpsThrow throw, GtkWidget *face, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

  g_object_set (face, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  rps_speech_set_name (button, rps_words_throw (throw));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", throw);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

static GtkWidget *
new_face (RpsThrow throw, const char *caption)
{
  return rps_box_new (GTK_ORIENTATION_VERTICAL, 0, rps_hand_icon_new (throw, RPS_SIDE_FIRST),
                      rps_wrapping_label_new (caption, "", TRUE), NULL);
}

GtkWidget *
rps_throw_button_new (RpsThrow throw)
{
  const char letter[] = { rps_throw_get_letter (throw), '\0' };
  GtkWidget *key = rps_wrapping_label_new (letter, "letter quiet", TRUE);
  GtkWidget *face =
      g_object_new (GTK_TYPE_OVERLAY, "child", new_face (throw, rps_words_throw (throw)), NULL);
  GtkWidget *button = new_button (throw, face, "match.throw");

  g_object_set (key, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (face), key);
  gtk_widget_add_css_class (button, "throw");

  return button;
}

GtkWidget *
rps_throw_button_new_rule (RpsThrow throw, guint n_throws)
{
  /* Five hands have room only for their names. How to Play has what beats what. */
  const char *caption = n_throws == RPS_MAX_THROWS
                            ? rps_words_throw (throw)
                            : rps_words_beats (throw, rps_throw_step (throw, -1, n_throws));
  GtkWidget *button = new_button (throw, new_face (throw, caption), "start.throw");

  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  if (n_throws != RPS_MAX_THROWS)
    rps_speech_set_description (button, caption);

  return button;
}

void
rps_throw_button_set_side (GtkWidget *button, RpsSide side)
{
  GtkWidget *face = gtk_overlay_get_child (GTK_OVERLAY (gtk_widget_get_first_child (button)));

  rps_hand_icon_set_side (gtk_widget_get_first_child (face), side);
}
