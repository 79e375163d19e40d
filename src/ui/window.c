#include "ui/window.h"

#include "ui/about.h"
#include "ui/help.h"
#include "ui/input-guard.h"
#include "ui/match-view.h"
#include "ui/preferences.h"
#include "ui/shortcuts.h"
#include "ui/start-view.h"
#include "ui/widgets.h"

struct _RpsWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  RpsStartView *start_view;
  RpsMatchView *match_view;

  GSettings *settings;
  GRand *seeds;
  RpsGame *game;
  GList *left_games; /* those left unfinished for another, the last one first */
};

G_DEFINE_FINAL_TYPE (RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_under_way (RpsGame *game)
{
  return game != NULL && rps_game_is_under_way (game);
}

static RpsGame *
get_unfinished_game (RpsWindow *self)
{
  if (is_under_way (self->game))
    return self->game;

  return self->left_games != NULL ? self->left_games->data : NULL;
}

static void
on_play (RpsWindow *self)
{
  rps_window_start_match (self, rps_start_view_get_setup (self->start_view));
}

static void
on_rematch (RpsWindow *self)
{
  rps_window_start_match (self, *rps_game_get_setup (self->game));
}

static void
show_start_view (RpsWindow *self)
{
  RpsGame *unfinished = get_unfinished_game (self);

  if (self->start_view == NULL)
    {
      self->start_view = rps_start_view_new (self->settings);
      g_signal_connect_object (self->start_view, "play", G_CALLBACK (on_play), self,
                               G_CONNECT_SWAPPED);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->start_view));
    }

  rps_stack_show (self->stack, self->start_view);
  rps_start_view_present (self->start_view,
                          unfinished != NULL ? rps_game_get_match (unfinished) : NULL);
}

static void
show_game (RpsWindow *self, RpsGame *game)
{
  if (self->game != game && is_under_way (self->game))
    self->left_games = g_list_prepend (self->left_games, g_object_ref (self->game));
  g_set_object (&self->game, game);

  if (self->match_view == NULL)
    {
      self->match_view = rps_match_view_new (self->settings);
      g_signal_connect_object (self->match_view, "rematch", G_CALLBACK (on_rematch), self,
                               G_CONNECT_SWAPPED);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->match_view));
    }

  rps_stack_show (self->stack, self->match_view);
  rps_match_view_set_game (self->match_view, game);
}

static void
activate_new_match (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_start_view (window);
}

static void
activate_continue (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RpsWindow *self = window;
  g_autoptr (RpsGame) left = NULL;

  if (is_under_way (self->game))
    show_game (self, self->game);
  else if (self->left_games != NULL)
    {
      left = self->left_games->data;
      self->left_games = g_list_remove (self->left_games, left);
      show_game (self, left);
    }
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

  if (gtk_stack_get_visible_child (self->stack) == NULL)
    show_start_view (self);

  GTK_WIDGET_CLASS (rps_window_parent_class)->show (widget);
}

static void
rps_window_finalize (GObject *object)
{
  RpsWindow *self = RPS_WINDOW (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->game);
  g_clear_list (&self->left_games, g_object_unref);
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

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/ui/window.ui");

  gtk_widget_class_bind_template_child (widget_class, RpsWindow, stack);
}

static void
rps_window_init (RpsWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-match", activate_new_match }, { "continue", activate_continue },

    { "help", activate_help },           { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts }, { "about", activate_about },
  };

  self->seeds = g_rand_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rps_input_guard_attach (GTK_WINDOW (self));
}

RpsWindow *
rps_window_new (GtkApplication *application, GSettings *settings)
{
  RpsWindow *self = g_object_new (RPS_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int (settings, "window-width"), "default-height",
                                  g_settings_get_int (settings, "window-height"), "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->settings = g_object_ref (settings);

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
  g_autoptr (RpsGame) game = NULL;

  g_return_if_fail (RPS_IS_WINDOW (self));

  setup.seed = g_rand_int (self->seeds);
  game = rps_game_new (&setup);
  show_game (self, game);
}

RpsGame *
rps_window_get_game (RpsWindow *self)
{
  g_return_val_if_fail (RPS_IS_WINDOW (self), NULL);

  return self->game;
}
