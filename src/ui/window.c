#include "ui/window.h"

#include "ui/about.h"
#include "ui/export.h"
#include "ui/help.h"
#include "ui/input-guard.h"
#include "ui/match-view.h"
#include "ui/navigator.h"
#include "ui/notice.h"
#include "ui/past-match-view.h"
#include "ui/preferences.h"
#include "ui/shortcuts.h"
#include "ui/start-view.h"
#include "ui/statistics-view.h"
#include "ui/undo.h"

struct _RpsWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  RpsNavigator *navigator;
  RpsNotice *notice;

  /* Each is NULL until it is first needed. */
  RpsStartView *start_view;
  RpsMatchView *match_view;
  RpsStatisticsView *statistics_view;
  RpsPastMatchView *past_match_view;

  GSettings *settings;
  GRand *seeds;
  RpsHistory *history;
  RpsRecorder *recorder;
};

G_DEFINE_FINAL_TYPE (RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
listen (RpsWindow *self, gpointer view, const char *signal, void (*handler) (RpsWindow *))
{
  g_signal_connect_object (view, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

static void
on_play (RpsWindow *self)
{
  rps_window_start_match (self, rps_start_view_get_setup (self->start_view));
}

static void
on_rematch (RpsWindow *self)
{
  rps_window_start_match (self, *rps_game_get_setup (rps_window_get_game (self)));
}

static void
on_forgot (RpsWindow *self, const char *text)
{
  /* The way back may lead to a match that is gone. */
  rps_navigator_show (self->navigator, self->statistics_view);
  rps_undo_offer (self->toasts, self->history, text);
}

static void
show_start_view (RpsWindow *self)
{
  g_autoptr (RpsMatch) unfinished = NULL;
  g_autoptr (GArray) people = NULL;

  if (self->start_view == NULL)
    {
      self->start_view = rps_start_view_new (self->settings);
      listen (self, self->start_view, "play", on_play);
    }

  rps_navigator_show (self->navigator, self->start_view);
  unfinished = rps_recorder_dup_unfinished (self->recorder);
  people = rps_history_list_people (self->history);
  rps_start_view_present (self->start_view, unfinished, people);
}

static void
show_game (RpsWindow *self)
{
  if (self->match_view == NULL)
    {
      self->match_view = rps_match_view_new (self->settings, self->history);
      listen (self, self->match_view, "rematch", on_rematch);
    }

  rps_navigator_show (self->navigator, self->match_view);
  rps_match_view_set_game (self->match_view, rps_window_get_game (self));
}

static void
activate_new_match (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_start_view (window);
}

static void
activate_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!rps_navigator_pop (RPS_WINDOW (window)->navigator))
    show_start_view (window);
}

static void
activate_focus_view (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_widget_grab_focus (GTK_WIDGET (RPS_WINDOW (window)->navigator));
}

/* "resume" names the match, and "continue" takes the last one. */
static void
activate_resume (GSimpleAction *action, GVariant *id, gpointer window)
{
  if (rps_recorder_resume (RPS_WINDOW (window)->recorder,
                           id != NULL ? g_variant_get_int64 (id) : 0))
    show_game (window);
  else
    show_start_view (window);
}

static void
activate_statistics (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RpsWindow *self = window;
  RpsSetup setup = { 0 };

  if (rps_navigator_get_view (self->navigator) == self->start_view)
    setup = rps_start_view_get_setup (self->start_view);
  else if (rps_window_get_game (self) != NULL)
    setup = *rps_game_get_setup (rps_window_get_game (self));

  if (self->statistics_view == NULL)
    {
      self->statistics_view = rps_statistics_view_new (self->history, self->recorder);
      g_signal_connect_object (self->statistics_view, "forgot", G_CALLBACK (on_forgot), self,
                               G_CONNECT_SWAPPED);
    }

  rps_navigator_push (self->navigator, self->statistics_view);
  rps_statistics_view_present (self->statistics_view, &setup.players[RPS_SIDE_FIRST]);
}

static void
activate_open_match (GSimpleAction *action, GVariant *id, gpointer window)
{
  RpsWindow *self = window;
  g_autoptr (RpsEntry) entry =
      rps_history_find (self->history, (RpsQuery){ .id = g_variant_get_int64 (id) });

  if (entry == NULL)
    return;

  if (self->past_match_view == NULL)
    self->past_match_view = g_object_new (RPS_TYPE_PAST_MATCH_VIEW, NULL);

  rps_navigator_push (self->navigator, self->past_match_view);
  rps_past_match_view_present (self->past_match_view, entry);
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RpsWindow *self = window;
  gpointer view = rps_navigator_get_view (self->navigator);

  rps_history_undo_forgetting (self->history);
  if (view == self->statistics_view)
    rps_statistics_view_present (view, NULL);
  else if (view == self->start_view)
    show_start_view (self);
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_export_ask (RPS_WINDOW (window)->toasts, RPS_WINDOW (window)->history);
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_help_show (window);
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_preferences_show (window, RPS_WINDOW (window)->settings);
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_shortcuts_show (window);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_about_show (window);
}

/* Within the schema's range, which a window manager knows nothing of. */
static void
save_length (RpsWindow *self, const char *key, int length)
{
  g_settings_set_int (self->settings, key, CLAMP (length, 1, G_MAXINT16));
}

static void
save_size (RpsWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  save_length (self, "window-width", width);
  save_length (self, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
rps_window_unmap (GtkWidget *widget)
{
  save_size (RPS_WINDOW (widget));

  GTK_WIDGET_CLASS (rps_window_parent_class)->unmap (widget);
}

/* Not sooner, because a match that the command line asks for needs no start view. */
static void
rps_window_show (GtkWidget *widget)
{
  RpsWindow *self = RPS_WINDOW (widget);

  if (rps_navigator_get_view (self->navigator) == NULL)
    show_start_view (self);

  GTK_WIDGET_CLASS (rps_window_parent_class)->show (widget);
}

static void
rps_window_finalize (GObject *object)
{
  RpsWindow *self = RPS_WINDOW (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->recorder);
  g_clear_object (&self->history);
  g_clear_pointer (&self->seeds, g_rand_free);

  G_OBJECT_CLASS (rps_window_parent_class)->finalize (object);
}

static void
rps_window_class_init (RpsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_window_finalize;
  widget_class->show = rps_window_show;
  widget_class->unmap = rps_window_unmap;

  /* Not as the other shortcuts are, or an entry could not undo its typing. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);

  g_type_ensure (RPS_TYPE_NAVIGATOR);
  g_type_ensure (RPS_TYPE_NOTICE);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, navigator);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, notice);
}

static void
rps_window_init (RpsWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-match", activate_new_match },
    { "back", activate_back },
    { "focus-view", activate_focus_view },
    { "continue", activate_resume },
    { "resume", activate_resume, "x" },
    { "statistics", activate_statistics },
    { "open-match", activate_open_match, "x" },
    { "undo", activate_undo },
    { "export", activate_export },

    { "help", activate_help },
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "about", activate_about },
  };

  self->seeds = g_rand_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rps_input_guard_attach (GTK_WINDOW (self));
}

RpsWindow *
rps_window_new (GtkApplication *application, GSettings *settings, const char *history_path)
{
  RpsWindow *self = g_object_new (RPS_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int (settings, "window-width"), "default-height",
                                  g_settings_get_int (settings, "window-height"), "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->settings = g_object_ref (settings);
  self->history = rps_history_new (history_path);
  self->recorder = rps_recorder_new (self->history);
  g_signal_connect_object (self->history, "notice", G_CALLBACK (rps_notice_show), self->notice,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rps_window_set_seed (RpsWindow *self, guint32 seed)
{
  g_return_if_fail (RPS_IS_WINDOW (self));

  g_rand_set_seed (self->seeds, seed);
}

void
rps_window_start_match (RpsWindow *self, RpsSetup setup)
{
  g_return_if_fail (RPS_IS_WINDOW (self));

  setup.seed = g_rand_int (self->seeds);
  rps_recorder_start (self->recorder, &setup);
  show_game (self);
}

RpsGame *
rps_window_get_game (RpsWindow *self)
{
  g_return_val_if_fail (RPS_IS_WINDOW (self), NULL);

  return rps_recorder_get_game (self->recorder);
}
