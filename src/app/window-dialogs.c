/* The window's one dialog, and the questions that it asks before something is lost. */

#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/transfer.h"
#include "views/dialogs/dialogs.h"
#include "widgets/compat.h"

static void
on_dialog_closed (RpsWindow *self)
{
  self->dialog = NULL;
  rps_window_update_actions (self);
  gtk_widget_activate_action (rps_navigator_get_view (self->navigator), "view.reclaim-focus", NULL);
}

void
rps_window_close_dialog (RpsWindow *self)
{
  if (self->dialog != NULL)
    rps_compat_close (self->dialog);
}

static void
present (RpsWindow *self, GtkWidget *dialog)
{
  rps_window_close_dialog (self);
  self->dialog = dialog;
  rps_compat_grow (dialog, rps_zoom_extend_to (self->zoom, dialog));
  rps_compat_present (dialog, GTK_WINDOW (self), G_CALLBACK (on_dialog_closed));
  rps_window_update_actions (self);
}

void
rps_window_show_dialog (RpsWindow *self, GVariant *parameter, GAction *action)
{
  const char *name = g_action_get_name (action);
  RpsMatchTable *match = rps_session_get_match (self->model->session);

  if (g_str_equal (name, "fair-play"))
    present (self, rps_fair_play_new (match));
  else if (g_str_equal (name, "rounds"))
    present (self, rps_rounds_new (match));
  else if (g_str_equal (name, "coach"))
    present (self, rps_coach_new (match, self->model->history));
  else if (g_str_equal (name, "preferences"))
    present (self, rps_preferences_new (self->model->settings));
  else if (g_str_equal (name, "shortcuts"))
    present (self, rps_shortcuts_new (rps_window_count_throws (
                       self, rps_navigator_shows (self->navigator, RPS_PAGE_MATCH))));
  else
    present (self, g_str_equal (name, "help") ? rps_help_new () : rps_about_new ());
}

void
rps_window_transfer_history (RpsWindow *self, GVariant *parameter, GAction *action)
{
  const char *name = g_action_get_name (action);

  if (g_str_equal (name, "import"))
    rps_transfer_ask_to_import (self->toasts, self->model->editor);
  else
    rps_transfer_ask_to_save (self->toasts, self->model->history,
                              g_str_equal (name, "export") ? RPS_OUTPUT_CSV : RPS_OUTPUT_BACKUP,
                              NULL);
}

/* Does what a question was about: at once, after a backup, or not at all. */
static void
follow_answer (RpsWindow *self, const char *response, RpsSavedFunc deed)
{
  if (g_str_equal (response, "safe"))
    rps_transfer_ask_to_save (self->toasts, self->model->history, RPS_OUTPUT_BACKUP, deed);
  else if (g_str_equal (response, "destructive"))
    deed (self);
}

static void
ask (RpsWindow *self, GtkWidget *question, GCallback on_answered)
{
  g_signal_connect_object (question, "response", on_answered, self, G_CONNECT_SWAPPED);
  present (self, question);
}

static void
clear (gpointer window)
{
  rps_editor_apply (RPS_WINDOW (window)->model->editor, RPS_EDIT_CLEAR, NULL, NULL);
}

static void
on_clear_answered (RpsWindow *self, const char *response)
{
  follow_answer (self, response, clear);
}

void
rps_window_ask_to_clear (RpsWindow *self)
{
  ask (self,
       rps_compat_question_new (
           _ ("Clear the History?"),
           _ ("Every player, match, star and title will be erased. A backup can bring them back."),
           _ ("_Back Up and Clear…"), _ ("C_lear")),
       G_CALLBACK (on_clear_answered));
}

static void
destroy (gpointer window)
{
  gtk_window_destroy (window);
}

static void
on_quit_answered (RpsWindow *self, const char *response)
{
  follow_answer (self, response, destroy);
}

static void
do_nothing (RpsStore *store, gpointer data)
{
}

static void
on_last_try_over (gpointer window, gpointer data, gboolean succeeded)
{
  RpsWindow *self = window;

  if (self->is_quitting)
    rps_window_quit (self);
}

/* The second time, it does not wait for the disk again. */
void
rps_window_quit (RpsWindow *self)
{
  static const RpsJob last_try = { RPS_ACCESS_NONE, do_nothing, on_last_try_over, g_free };
  const char *cause = rps_history_file_get_cause (rps_history_get_file (self->model->history));
  g_autofree char *body = NULL;

  self->is_quitting = !self->is_quitting;
  if (rps_saver_is_done (rps_history_get_saver (self->model->history)))
    destroy (self);
  else if (self->is_quitting)
    rps_history_run (self->model->history, &last_try, self, NULL);
  else
    {
      /* Translators: %s is a sentence that gives the cause, such as “The disk is full.” */
      body = g_strdup_printf (
          _ ("%s You can save the rounds in a backup somewhere else, and import that later."),
          cause != NULL ? cause : _ ("The disk is slow or busy."));
      ask (self,
           rps_compat_question_new (_ ("The Last Rounds Are Not Saved"), body,
                                    _ ("_Save Elsewhere…"), _ ("_Quit Anyway")),
           G_CALLBACK (on_quit_answered));
    }
}
