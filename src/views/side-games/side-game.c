#include "views/side-games/side-game.h"

#include "text/words.h"
#include "views/page.h"
#include "widgets/compat.h"
#include "widgets/confetti.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

typedef enum
{
  PHASE_FORM,
  PHASE_PLAYING,
  PHASE_RESULT
} Phase;

struct _RpsSideGame
{
  AdwBin parent_instance;

  RpsPage *page;
  GtkOverlay *art;
  RpsConfetti *confetti;
  GtkWidget *caption;
  GtkLabel *headline;
  GtkLabel *detail;
  AdwBin *form;
  AdwBin *report;
  GtkLabel *tally;
  GtkWidget *go_button;
  GtkWidget *skip_button;
  GtkWidget *again_button;

  AdwAnimation *animation;
  Phase phase;
};

enum
{
  PROP_TITLE = 1,
  PROP_GO,
  PROP_ART,
  PROP_FORM,
  PROP_REPORT
};
enum
{
  GO,
  PROGRESS,
  DONE,
  AGAIN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RpsSideGame, rps_side_game, ADW_TYPE_BIN)

static void
enter (RpsSideGame *self, Phase phase)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->phase = phase;
  gtk_widget_action_set_enabled (widget, "show.again", phase == PHASE_RESULT);
  gtk_widget_set_focusable (self->caption, phase == PHASE_RESULT);
  gtk_widget_set_visible (GTK_WIDGET (self->form), phase == PHASE_FORM);
  gtk_widget_set_visible (self->go_button, phase == PHASE_FORM);
  gtk_widget_set_visible (self->skip_button, phase == PHASE_PLAYING);
  gtk_widget_set_visible (self->again_button, phase == PHASE_RESULT);

  /* Leaving the view ends the animation too. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_is_visible (widget) && phase != PHASE_RESULT)
    rps_view_focus (widget);
}

static void
on_progress (double value, gpointer self)
{
  g_signal_emit (self, signals[PROGRESS], 0, value);
}

static void
on_done (RpsSideGame *self)
{
  g_signal_emit (self, signals[DONE], 0);
}

static void
activate_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (RPS_SIDE_GAME (widget)->phase == PHASE_FORM)
    g_signal_emit (widget, signals[GO], 0);
}

static void
activate_skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGame *self = RPS_SIDE_GAME (widget);

  if (self->phase == PHASE_PLAYING)
    adw_animation_skip (self->animation);
}

static void
activate_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGame *self = RPS_SIDE_GAME (widget);

  rps_confetti_stop (self->confetti);
  g_signal_emit (self, signals[AGAIN], 0);
  enter (self, PHASE_FORM);
}

static void
activate_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSideGame *self = RPS_SIDE_GAME (widget);
  GtkWidget *rests[] = { self->go_button, self->skip_button, self->caption };

  gtk_widget_grab_focus (rests[self->phase]);
}

static void
rps_side_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsSideGame *self = RPS_SIDE_GAME (object);

  switch (id)
    {
    case PROP_TITLE:
      g_object_set_property (G_OBJECT (self->page), "title", value);
      break;
    case PROP_GO:
      gtk_button_set_label (GTK_BUTTON (self->go_button), g_value_get_string (value));
      break;
    case PROP_ART:
      gtk_overlay_set_child (self->art, g_value_get_object (value));
      break;
    case PROP_FORM:
      adw_bin_set_child (self->form, g_value_get_object (value));
      break;
    case PROP_REPORT:
      adw_bin_set_child (self->report, g_value_get_object (value));
      g_object_bind_property (self->form, "visible", self->report, "visible",
                              G_BINDING_INVERT_BOOLEAN);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
rps_side_game_dispose (GObject *object)
{
  g_clear_object (&RPS_SIDE_GAME (object)->animation);

  G_OBJECT_CLASS (rps_side_game_parent_class)->dispose (object);
}

static void
rps_side_game_class_init (RpsSideGameClass *klass)
{
  static const char *const names[N_SIGNALS] = { "go", "progress", "done", "again" };
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rps_side_game_dispose;
  object_class->set_property = rps_side_game_set_property;

  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_GO,
                                   g_param_spec_string ("go", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_ART,
                                   g_param_spec_object ("art", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_FORM, g_param_spec_object ("form", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_REPORT,
      g_param_spec_object ("report", NULL, NULL, GTK_TYPE_WIDGET, flags));

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], RPS_TYPE_SIDE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i == PROGRESS, G_TYPE_DOUBLE);

  gtk_widget_class_install_action (widget_class, "view.focus", NULL, activate_focus);
  gtk_widget_class_install_action (widget_class, "show.go", NULL, activate_go);
  gtk_widget_class_install_action (widget_class, "show.skip", NULL, activate_skip);
  gtk_widget_class_install_action (widget_class, "show.again", NULL, activate_again);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "show.again",
                                       NULL);

  g_type_ensure (RPS_TYPE_CONFETTI);
  g_type_ensure (RPS_TYPE_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/side-games/side-game.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, page);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, art);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, caption);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, headline);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, detail);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, form);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, report);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, tally);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, go_button);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, skip_button);
  gtk_widget_class_bind_template_child (widget_class, RpsSideGame, again_button);
}

static void
rps_side_game_init (RpsSideGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_progress, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_object (self->animation, "done", G_CALLBACK (on_done), self, G_CONNECT_SWAPPED);
  enter (self, PHASE_FORM);
}

void
rps_side_game_play (RpsSideGame *self, guint milliseconds)
{
  g_return_if_fail (RPS_IS_SIDE_GAME (self));

  enter (self, PHASE_PLAYING);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
  rps_compat_play (self->animation);
}

void
rps_side_game_say (RpsSideGame *self, const char *headline, const char *detail)
{
  g_return_if_fail (RPS_IS_SIDE_GAME (self));

  /* It is said for every frame. */
  if (g_strcmp0 (headline != NULL ? headline : "", gtk_label_get_text (self->headline)) == 0 &&
      g_strcmp0 (detail != NULL ? detail : "", gtk_label_get_text (self->detail)) == 0)
    return;

  rps_speech_set_name (self->caption, "");
  rps_label_set_or_hide (self->headline, headline);
  rps_label_set_or_hide (self->detail, detail);
}

void
rps_side_game_conclude (RpsSideGame *self, const char *report, const char *tally, RpsSide winner)
{
  g_autofree char *spoken = rps_words_join (3, gtk_label_get_text (self->detail), report, tally);

  rps_label_set_or_hide (self->tally, tally);
  rps_speech_set_name (self->caption, gtk_label_get_text (self->headline));
  gtk_widget_set_focusable (self->caption, TRUE);
  rps_speech_focus_and_say (self->caption, spoken);
  enter (self, PHASE_RESULT);
  if (winner != RPS_SIDE_NEITHER)
    rps_confetti_burst (self->confetti, winner);
}
