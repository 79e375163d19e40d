#include "widgets/throw-button.h"

#include "text/words.h"
#include "widgets/hand-icon.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define HAND_KEY "rps-hand"

static GtkWidget *
new_button (RpsThrow throw, const char *caption, GtkWidget *corner, const char *action)
{
  GtkWidget *hand = rps_hand_icon_new (throw, RPS_SIDE_FIRST);
  GtkWidget *face =
      g_object_new (GTK_TYPE_OVERLAY, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "child",
                    rps_box_new (GTK_ORIENTATION_VERTICAL, 0, hand,
                                 rps_wrapping_label_new (caption, "", TRUE), NULL),
                    NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

  if (corner != NULL)
    gtk_overlay_add_overlay (GTK_OVERLAY (face), corner);
  g_object_set_data (G_OBJECT (button), HAND_KEY, hand);
  rps_speech_set_name (button, rps_words_throw (throw));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", throw);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

GtkWidget *
rps_throw_button_new (RpsThrow throw)
{
  const char letter[] = { rps_throw_get_letter (throw), '\0' };
  GtkWidget *key = rps_wrapping_label_new (letter, "letter quiet", TRUE);
  GtkWidget *button = new_button (throw, rps_words_throw (throw), key, "match.throw");

  g_object_set (key, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (button, "throw");

  return button;
}

void
rps_throw_button_set_side (GtkWidget *button, RpsSide side)
{
  rps_hand_icon_set_side (g_object_get_data (G_OBJECT (button), HAND_KEY), side);
}

GtkWidget *
rps_throw_button_new_rule (RpsThrow throw, guint n_throws)
{
  /* Five hands have room only for their names. How to Play has what beats what. */
  const char *rule = n_throws == RPS_N_THROWS
                         ? rps_words_beats (throw, rps_throw_step (throw, -1, n_throws))
                         : NULL;
  GtkWidget *button =
      new_button (throw, rule != NULL ? rule : rps_words_throw (throw), NULL, "start.throw");

  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  rps_speech_set_description (button, rule);

  return button;
}
