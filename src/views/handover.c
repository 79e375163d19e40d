#include "views/handover.h"

#include <glib/gi18n.h>

#include "text/shorten.h"
#include "text/words.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsHandover
{
  GtkBox parent_instance;

  RpsFace *face;
  GtkButton *pass_button;
  GtkWidget *enter_note;
};

G_DEFINE_FINAL_TYPE (RpsHandover, rps_handover, GTK_TYPE_BOX)

/* For a child who cannot read the button. */
static void
on_face_clicked (RpsHandover *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "match.pass", NULL);
}

static void
rps_handover_class_init (RpsHandoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/handover.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsHandover, face);
  gtk_widget_class_bind_template_child (widget_class, RpsHandover, pass_button);
  gtk_widget_class_bind_template_child (widget_class, RpsHandover, enter_note);
  gtk_widget_class_bind_template_callback (widget_class, on_face_clicked);
}

static void
rps_handover_init (RpsHandover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_pass (RpsHandover *self, const RpsPlayer *players, guint n_players, guint next)
{
  g_autofree char *brief_name = rps_shorten_mention (players, n_players, next);
  g_autofree char *name = rps_words_mention (&players[next]);
  /* Translators: a button. %s is the player who throws next. */
  g_autofree char *label = g_strdup_printf (_ ("Pass to %s"), brief_name);
  g_autofree char *spoken = g_strdup_printf (_ ("Pass to %s"), name);

  gtk_button_set_label (self->pass_button, label);
  rps_speech_set_name (self->pass_button, spoken);
  rps_face_set_player (self->face, &players[next]);
}

void
rps_handover_update (RpsHandover *self, RpsTable *table, RpsSide side)
{
  if (rps_turns_is_passing (table))
    {
      offer_pass (self, rps_table_get_players (table), rps_table_get_n_seats (table),
                  rps_turns_get_turn (table));
      rps_widget_set_side (self, side);
      gtk_widget_set_visible (self->enter_note, !rps_turns_needs_click (table));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), rps_turns_is_passing (table));
}

void
rps_turn_chip_show (AdwBin *chip, const RpsPlayer *player, guint side, const char *text)
{
  GtkWidget *box = adw_bin_get_child (chip);

  gtk_widget_set_visible (GTK_WIDGET (chip), player != NULL);
  if (player == NULL)
    return;

  if (box == NULL)
    {
      box = rps_box_new (
          GTK_ORIENTATION_HORIZONTAL, 0, rps_face_new (player),
          g_object_new (RPS_TYPE_LABEL, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL), NULL);
      adw_bin_set_child (chip, box);
    }
  rps_face_set_player (RPS_FACE (gtk_widget_get_first_child (box)), player);
  rps_label_set_text (RPS_LABEL (gtk_widget_get_last_child (box)), text);
  rps_widget_set_side (chip, side);
}
