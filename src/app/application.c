#include "app/application.h"

#include <glib-unix.h>

#include "app/commands.h"
#include "app/launch.h"
#include "app/speaker.h"
#include "app/window.h"
#include "config.h"
#include "views/dialogs/dialogs.h"
#include "widgets/compat.h"

#define CARRY_ON (-1)

struct _RpsApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  RpsModel *model; /* only in the process that has the window */
  RpsSpeaker *speaker;
};

G_DEFINE_FINAL_TYPE (RpsApplication, rps_application, ADW_TYPE_APPLICATION)

static RpsWindow *
ensure_window (RpsApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  return window != NULL ? RPS_WINDOW (window)
                        : rps_window_new (GTK_APPLICATION (self), self->model);
}

/* With no question, as nobody may be there to answer. */
static gboolean
quit (gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window != NULL)
    gtk_window_destroy (window);

  return G_SOURCE_REMOVE;
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window != NULL)
    rps_window_quit (RPS_WINDOW (window));
}

static void
activate_play (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gboolean is_friend = g_str_equal (g_action_get_name (G_ACTION (action)), "play-friend");
  RpsOptions options = { .destination = RPS_DESTINATION_MATCH,
                         .request.company = is_friend ? RPS_COMPANY_FRIEND : RPS_COMPANY_COMPUTER };

  rps_launch_follow (RPS_APPLICATION (application)->model, ensure_window (application), &options);
  g_application_activate (application);
}

/* GTK's own switch reaches every animation, the toolkit's too. */
static void
apply_animate (GSettings *settings)
{
  if (g_settings_get_boolean (settings, "animate"))
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  else
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

/* Runs in the process that was launched, before a display is opened. */
static int
rps_application_handle_local_options (GApplication *application, GVariantDict *dict)
{
  RpsApplication *self = RPS_APPLICATION (application);
  g_autoptr (GError) error = NULL;
  RpsOptions options;

  if (g_variant_dict_contains (dict, "version"))
    {
      g_print ("Roshambo %s\n", VERSION);
      return EXIT_SUCCESS;
    }

  if (rps_commands_are_given (dict))
    return rps_commands_run (dict);

  self->settings = rps_settings_new (&error);
  if (self->settings == NULL || !rps_options_read (&options, dict, self->settings, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  return CARRY_ON;
}

/* An address that was asked for and cannot be had is a bad value. With no network, the lobby says
 * so too, and local play goes on. */
static int
invite (RpsApplication *self, const RpsOptions *options, GApplicationCommandLine *command_line)
{
  gboolean had_window = gtk_application_get_active_window (GTK_APPLICATION (self)) != NULL;
  const char *trouble = NULL;
  const char *address = rps_launch_invite (self->model, ensure_window (self), options, &trouble);
  gboolean is_refused = address == NULL && *options->host != '\0';

  if (address != NULL)
    g_application_command_line_print (command_line, "%s\n", address);
  else
    g_application_command_line_printerr (command_line, "%s\n", trouble);

  if (is_refused && !had_window)
    quit (self);
  else
    g_application_activate (G_APPLICATION (self));

  return is_refused ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Runs in the process that has the window, for its own launch and for every later one. */
static int
rps_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  RpsApplication *self = RPS_APPLICATION (application);
  GVariantDict *dict = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GError) error = NULL;
  RpsOptions options;

  if (!rps_options_read (&options, dict, self->settings, &error))
    {
      g_application_command_line_printerr (command_line, "%s\n", error->message);
      return EXIT_FAILURE;
    }

  if (options.invites)
    return invite (self, &options, command_line);

  rps_launch_follow (self->model, ensure_window (self), &options);
  g_application_activate (application);

  return EXIT_SUCCESS;
}

static void
rps_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (RPS_APPLICATION (application))));
}

static gboolean
set_icon (gpointer data)
{
  gtk_window_set_default_icon_name (APP_ID);

  return G_SOURCE_REMOVE;
}

static void
rps_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "play-computer", activate_play },
    { "play-friend", activate_play },
    { "quit", activate_quit },
  };
  RpsApplication *self = RPS_APPLICATION (application);
  g_autofree char *history = rps_store_dup_usual_path ();
  g_autoptr (GAction) mute = g_settings_create_action (self->settings, "mute");

  rps_compat_start_gtk ();
  G_APPLICATION_CLASS (rps_application_parent_class)->startup (application);

  self->model = rps_model_new (self->settings, history, &rps_real_clock);
  self->speaker = rps_speaker_new (self->model->sounds, self->settings);

  /* So that it is read while the window is built. */
  rps_history_reload (self->model->history);
  rps_saved_names_suggest (self->settings, self->model->history);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), mute);
  rps_shortcuts_install (GTK_APPLICATION (self));

  /* As at a logout. A second signal of a kind ends the program at once. */
  g_unix_signal_add (SIGTERM, quit, self);
  g_unix_signal_add (SIGINT, quit, self);
  g_unix_signal_add (SIGHUP, quit, self);

  /* On X11 that renders the icon at several sizes, which need not delay the window. */
  g_idle_add_full (G_PRIORITY_LOW, set_icon, NULL, NULL);

  g_signal_connect (self->settings, "changed::animate", G_CALLBACK (apply_animate), NULL);
  if (!g_settings_get_boolean (self->settings, "animate"))
    apply_animate (self->settings);
}

/* The window may not have been finalized, so the last try to save is asked for. */
static void
rps_application_shutdown (GApplication *application)
{
  g_clear_object (&RPS_APPLICATION (application)->speaker);
  rps_history_close (RPS_APPLICATION (application)->model->history);

  G_APPLICATION_CLASS (rps_application_parent_class)->shutdown (application);
}

static void
rps_application_finalize (GObject *object)
{
  g_clear_pointer (&RPS_APPLICATION (object)->model, rps_model_unref);
  g_clear_object (&RPS_APPLICATION (object)->settings);

  G_OBJECT_CLASS (rps_application_parent_class)->finalize (object);
}

static void
rps_application_class_init (RpsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_application_finalize;

  application_class->handle_local_options = rps_application_handle_local_options;
  application_class->startup = rps_application_startup;
  application_class->shutdown = rps_application_shutdown;
  application_class->command_line = rps_application_command_line;
  application_class->activate = rps_application_activate;
}

static void
rps_application_init (RpsApplication *self)
{
  rps_compat_prepare_gtk ();
  rps_options_add_to (G_APPLICATION (self));
}

RpsApplication *
rps_application_new (void)
{
  RpsApplication *self = g_object_new (RPS_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  g_set_application_name ("Roshambo");
  g_application_set_resource_base_path (G_APPLICATION (self), "/roshambo");

  return self;
}
