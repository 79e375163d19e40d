#include "views/side-games/side-game.h"

#include "widgets/compat.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/confetti.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

typedef struct
{
  RpsConfetti *confetti;
  GtkWidget *caption;
  RpsLabel *headline;
  RpsLabel *detail;
  RpsLabel *tally;
  GtkWidget *go_button;
  GtkWidget *skip_button;

  AdwAnimation *animation;
  GRand *rand;
  RpsSounds *sounds;
} RpsSideGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RpsSideGame, rps_side_game, RPS_TYPE_VIEW)

/* @focus is Go for the form, Skip for the animation, or the caption for the result. Each button is
 * shown while its action is enabled. */
static void
set_phase (RpsSideGame *self, GtkWidget *focus)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);

  g_object_set (self, "resting-focus", focus, NULL);
  gtk_widget_set_focusable (priv->caption, focus == priv->caption);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "default.activate", focus == priv->go_button);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.skip", focus == priv->skip_button);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.again", focus == priv->caption);
}

static void
on_progress (RpsSideGame *self, GParamSpec *spec, AdwAnimation *animation)
{
  RPS_SIDE_GAME_GET_CLASS (self)->progress (self, adw_animation_get_value (animation));
}

static void
on_done (RpsSideGame *self)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);
  RpsSideResult result = RPS_SIDE_GAME_GET_CLASS (self)->finish (self);
  g_autofree char *speech = result.speech;

  rps_speech_set_name (priv->caption, result.verdict);
  rps_label_take_text (priv->headline, result.verdict);
  rps_label_take_text (priv->detail, result.detail);
  rps_label_take_text (priv->tally, result.tally);

  /* The focus leaves Skip before that is hidden. */
  gtk_widget_set_focusable (priv->caption, TRUE);
  rps_speech_focus_and_say (priv->caption, speech);
  set_phase (self, priv->caption);

  rps_side_game_play_sound (self, result.winner != RPS_SIDE_NEITHER ? "won" : "no-win");
  if (result.winner != RPS_SIDE_NEITHER)
    rps_confetti_burst (priv->confetti, result.winner);
}

static void
activate_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGame *self = RPS_SIDE_GAME (widget);
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);
  guint milliseconds = RPS_SIDE_GAME_GET_CLASS (self)->play (self, priv->rand);

  if (milliseconds == 0)
    return;

  rps_sounds_prepare (priv->sounds);
  set_phase (self, priv->skip_button);
  rps_view_focus (self);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (priv->animation), milliseconds);
  rps_compat_play (priv->animation);
}

static void
activate_skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (RPS_SIDE_GAME (widget));

  adw_animation_skip (priv->animation);
}

static void
activate_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGame *self = RPS_SIDE_GAME (widget);
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);

  rps_confetti_stop (priv->confetti);
  rps_speech_set_name (priv->caption, "");
  RPS_SIDE_GAME_GET_CLASS (self)->reset (self);
  set_phase (self, priv->go_button);
  rps_view_focus (self);
}

static void
rps_side_game_class_init (RpsSideGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_go);
  gtk_widget_class_install_action (widget_class, "game.skip", NULL, activate_skip);
  gtk_widget_class_install_action (widget_class, "game.again", NULL, activate_again);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "game.again",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/side-games/side-game.ui");
  gtk_widget_class_bind_template_child_private (widget_class, RpsSideGame, confetti);
  gtk_widget_class_bind_template_child_private (widget_class, RpsSideGame, caption);
  gtk_widget_class_bind_template_child_private (widget_class, RpsSideGame, headline);
  gtk_widget_class_bind_template_child_private (widget_class, RpsSideGame, detail);
  gtk_widget_class_bind_template_child_private (widget_class, RpsSideGame, tally);
  gtk_widget_class_bind_template_child_private (widget_class, RpsSideGame, skip_button);
  gtk_widget_class_bind_template_child_internal_private (widget_class, RpsSideGame, go_button);
  gtk_widget_class_bind_template_child_full (widget_class, "art", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "form", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "report", TRUE, 0);
}

static void
rps_side_game_init (RpsSideGame *self)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  priv->animation = rps_drawing_animation_new (self, 0, ADW_LINEAR);
  g_signal_connect_swapped (priv->animation, "notify::value", G_CALLBACK (on_progress), self);
  g_signal_connect_swapped (priv->animation, "done", G_CALLBACK (on_done), self);
  set_phase (self, priv->go_button);
}

GtkWidget *
rps_side_game_new (GType type, GRand *rand, RpsSounds *sounds)
{
  RpsSideGame *self = g_object_new (type, NULL);
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);

  priv->rand = rand;
  priv->sounds = sounds;

  return GTK_WIDGET (self);
}

void
rps_side_game_set_caption (RpsSideGame *self, const char *headline, const char *detail)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);

  rps_label_set_text (priv->headline, headline);
  rps_label_set_text (priv->detail, detail);
}

void
rps_side_game_play_sound (RpsSideGame *self, const char *sound)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rps_sounds_play (((RpsSideGamePrivate *) rps_side_game_get_instance_private (self))->sounds,
                     sound);
}
