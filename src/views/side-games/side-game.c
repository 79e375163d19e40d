#include "views/side-games/side-game.h"

#include "widgets/compat.h"
#include "widgets/confetti.h"
#include "widgets/label.h"
#include "widgets/speech.h"

typedef enum
{
  PHASE_FORM,
  PHASE_PLAYING,
  PHASE_RESULT
} Phase;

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
  Phase phase;
} RpsSideGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RpsSideGame, rps_side_game, RPS_TYPE_VIEW)

/* Each button is shown while its action is enabled, and the form with its own. */
static void
set_phase (RpsSideGame *self, Phase phase)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->phase = phase;
  gtk_widget_set_focusable (priv->caption, phase == PHASE_RESULT);
  gtk_widget_action_set_enabled (widget, "game.go", phase == PHASE_FORM);
  gtk_widget_action_set_enabled (widget, "game.skip", phase == PHASE_PLAYING);
  gtk_widget_action_set_enabled (widget, "game.again", phase == PHASE_RESULT);
}

static void
on_progress (double value, gpointer self)
{
  RPS_SIDE_GAME_GET_CLASS (self)->progress (self, value);
}

static void
on_done (RpsSideGame *self)
{
  RPS_SIDE_GAME_GET_CLASS (self)->finish (self);
}

static void
activate_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGame *self = RPS_SIDE_GAME (widget);
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);
  guint milliseconds = RPS_SIDE_GAME_GET_CLASS (self)->play (
      self, rps_game_manager_get_rand (rps_view_get_manager (self)));

  if (milliseconds == 0)
    return;

  set_phase (self, PHASE_PLAYING);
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
  set_phase (self, PHASE_FORM);
  rps_view_focus (self);
}

static GtkWidget *
get_focus (RpsView *view)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (RPS_SIDE_GAME (view));

  return (GtkWidget *[]){ priv->go_button, priv->skip_button, priv->caption }[priv->phase];
}

static void
rps_side_game_dispose (GObject *object)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (RPS_SIDE_GAME (object));

  g_clear_object (&priv->animation);

  G_OBJECT_CLASS (rps_side_game_parent_class)->dispose (object);
}

static void
rps_side_game_class_init (RpsSideGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_side_game_dispose;
  RPS_VIEW_CLASS (klass)->get_focus = get_focus;

  gtk_widget_class_install_action (widget_class, "game.go", NULL, activate_go);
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
  priv->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_progress, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (priv->animation), ADW_LINEAR);
  g_signal_connect_object (priv->animation, "done", G_CALLBACK (on_done), self, G_CONNECT_SWAPPED);
  set_phase (self, PHASE_FORM);
}

void
rps_side_game_go (RpsSideGame *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.go", NULL);
}

void
rps_side_game_say (RpsSideGame *self, const char *headline, const char *detail)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);

  rps_label_set_text (priv->headline, headline);
  rps_label_set_text (priv->detail, detail);
}

void
rps_side_game_conclude (RpsSideGame *self, RpsSideResult result)
{
  RpsSideGamePrivate *priv = rps_side_game_get_instance_private (self);
  g_autofree char *speech = result.speech;

  rps_speech_set_name (priv->caption, result.verdict);
  rps_label_take_text (priv->headline, result.verdict);
  rps_label_take_text (priv->detail, result.detail);
  rps_label_take_text (priv->tally, result.tally);

  /* The focus leaves Skip before that is hidden. */
  gtk_widget_set_focusable (priv->caption, TRUE);
  rps_speech_focus_and_say (priv->caption, speech);
  set_phase (self, PHASE_RESULT);
  if (result.winner != RPS_SIDE_NEITHER)
    rps_confetti_burst (priv->confetti, result.winner);
}
