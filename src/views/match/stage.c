#include "views/match/stage.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/confetti.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define TIP_SECONDS 4

struct _RpsStage
{
  GtkWidget parent_instance;

  RpsHands *hands;
  RpsConfetti *confetti;
  GtkWidget *handover;
  GtkButton *pass_button;
  GtkLabel *tip;

  guint tip_timeout;
};

G_DEFINE_FINAL_TYPE (RpsStage, rps_stage, GTK_TYPE_WIDGET)

static void
on_tip_timeout (gpointer data)
{
  RpsStage *self = data;

  self->tip_timeout = 0;
  rps_stage_show_tip (self, NULL);
}

static void
rps_stage_dispose (GObject *object)
{
  g_clear_handle_id (&RPS_STAGE (object)->tip_timeout, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), RPS_TYPE_STAGE);

  G_OBJECT_CLASS (rps_stage_parent_class)->dispose (object);
}

static void
rps_stage_class_init (RpsStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_stage_dispose;

  g_type_ensure (RPS_TYPE_CONFETTI);
  g_type_ensure (RPS_TYPE_HANDS);

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_REGION);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStage, hands);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, handover);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, pass_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, tip);
}

static void
rps_stage_init (RpsStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RpsHands *
rps_stage_get_hands (RpsStage *self)
{
  g_return_val_if_fail (RPS_IS_STAGE (self), NULL);

  return self->hands;
}

void
rps_stage_offer_pass (RpsStage *self, const RpsPlayer *player)
{
  g_return_if_fail (RPS_IS_STAGE (self));

  gtk_widget_set_visible (self->handover, player != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->hands), player != NULL ? 0.2 : 1);

  if (player != NULL)
    {
      g_autofree char *brief_name = rps_words_mention_briefly (player);
      g_autofree char *name = rps_words_mention (player);
      /* Translators: a button. %s is the player who throws next. */
      g_autofree char *label = g_strdup_printf (_ ("Pass to %s"), brief_name);
      g_autofree char *spoken = g_strdup_printf (_ ("Pass to %s"), name);

      gtk_button_set_label (self->pass_button, label);
      rps_speech_set_name (self->pass_button, spoken);
    }
}

void
rps_stage_set_champion (RpsStage *self, RpsSide side, gboolean cheer)
{
  g_return_if_fail (RPS_IS_STAGE (self));

  rps_hands_set_champion (self->hands, side);

  if (cheer)
    rps_confetti_burst (self->confetti, side);
  else
    rps_confetti_stop (self->confetti);
}

void
rps_stage_show_tip (RpsStage *self, const char *text)
{
  g_return_if_fail (RPS_IS_STAGE (self));

  g_clear_handle_id (&self->tip_timeout, g_source_remove);
  rps_label_set_or_hide (self->tip, text);

  if (text != NULL)
    {
      self->tip_timeout = g_timeout_add_once (TIP_SECONDS * 1000, on_tip_timeout, self);
      rps_speech_say (self, text);
    }
}
