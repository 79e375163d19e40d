#include "views/group/name-chips.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/controls/button.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

static void
fill (GtkFlowBox *box, const RpsRoster *roster, GtkWidget *(*new_chip) (const RpsPlayer *, guint))
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (box));
  int place = focus != NULL ? gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (focus)) : -1;

  if (focus != NULL)
    gtk_widget_activate_action (focus, "win.focus-view", NULL);
  rps_flow_box_clear (box);

  gtk_widget_set_visible (GTK_WIDGET (box), roster->len > 0);
  for (guint i = 0; i < roster->len; i++)
    {
      GtkWidget *chip = new_chip (&roster->people[i], i);
      GtkWidget *child =
          g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", chip, NULL);

      rps_speech_set_name (child, rps_words_player (&roster->people[i]));
      gtk_flow_box_append (box, child);
      if ((int) i == MIN (place, (int) roster->len - 1))
        gtk_widget_child_focus (chip, GTK_DIR_TAB_FORWARD);
    }
}

static GtkWidget *
new_member (const RpsPlayer *person, guint index)
{
  GtkWidget *name = rps_wrapping_label_new (rps_words_player (person), "", FALSE);
  GtkWidget *chip = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, rps_face_new (person), name,
                                 rps_remove_button_new (person, "names.remove", index), NULL);

  g_object_set (name, "hexpand", TRUE, "max-width-chars", 16, NULL);
  gtk_widget_add_css_class (chip, "chip");

  return chip;
}

static GtkWidget *
new_offer (const RpsPlayer *person, guint index)
{
  g_autofree char *name = rps_words_mention (person);
  g_autofree char *label = g_strconcat ("+ ", name, NULL);
  /* Translators: a button. %s is a player’s name. */
  g_autofree char *spoken = g_strdup_printf (_ ("Add %s"), name);
  GtkWidget *button = g_object_new (RPS_TYPE_BUTTON, "label", label, "rank", "aside", NULL);

  rps_speech_set_name (button, spoken);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", person->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "people.pick");

  return button;
}

void
rps_name_chips_show (GtkFlowBox *box, const RpsRoster *roster)
{
  fill (box, roster, new_member);
}

void
rps_name_chips_offer (GtkFlowBox *box, const RpsRoster *roster)
{
  fill (box, roster, new_offer);
}
