#include "widgets/match/throw-button.h"

#include "text/words.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define HAND_KEY "rps-hand"

static GtkWidget *
new_button (RpsThrow throw, const char *action)
{
  const char letter[] = { rps_throw_get_letter (throw), '\0' };
  GtkWidget *key = rps_wrapping_label_new (letter, "letter quiet", TRUE);
  GtkWidget *hand = rps_hand_icon_new (throw, RPS_SIDE_FIRST);
  GtkWidget *face =
      g_object_new (GTK_TYPE_OVERLAY, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "child",
                    rps_box_new (GTK_ORIENTATION_VERTICAL, 0, hand,
                                 rps_wrapping_label_new (rps_words_throw (throw), "", TRUE), NULL),
                    NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

  g_object_set (key, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (face), key);
  gtk_widget_add_css_class (button, "throw");
  g_object_set_data (G_OBJECT (button), HAND_KEY, hand);
  rps_speech_set_name (button, rps_words_throw (throw));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", throw);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

void
rps_throw_buttons_fill (GtkWidget *box, guint n_throws, RpsSide side, gboolean by_key)
{
  gboolean five = n_throws == RPS_MAX_THROWS;

  if (gtk_widget_get_first_child (box) == NULL || gtk_widget_has_css_class (box, "five") != five)
    {
      rps_widget_set_class (box, "five", five);
      rps_box_clear (box);
      for (guint place = 0; place < n_throws; place++)
        gtk_box_append (GTK_BOX (box), new_button (rps_throw_at_place (place), "match.throw"));
    }

  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    rps_hand_icon_set_side (g_object_get_data (G_OBJECT (button), HAND_KEY), side);

  gtk_widget_set_can_focus (box, !by_key);
  rps_widget_set_class (box, "by-key", by_key);
}

void
rps_throw_buttons_advise (GtkWidget *box, RpsThrow advice)
{
  guint place = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    rps_widget_set_class (button, "advised", rps_throw_at_place (place++) == advice);
}

static char *
word_rules (RpsThrow throw, guint n_throws)
{
  const char *rules[2] = { NULL };
  guint n_rules = 0;

  for (RpsThrow loser = 0; loser < n_throws; loser++)
    if (rps_throw_beats (throw, loser))
      rules[n_rules++] = rps_words_beats (throw, loser);

  return rps_words_join (2, rules[0], rules[1]);
}

GtkWidget *
rps_throw_button_new_rule (RpsThrow throw, guint n_throws)
{
  g_autofree char *rules = word_rules (throw, n_throws);
  GtkWidget *button = new_button (throw, "start.throw");

  gtk_widget_set_tooltip_text (button, rules);
  rps_speech_set_description (button, rules);

  return button;
}
