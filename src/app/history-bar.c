#include "app/history-bar.h"

#include "text/history/history-words.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/speech.h"

struct _RpsHistoryBar
{
  GtkBox parent_instance;

  GtkProgressBar *progress;
  GtkWidget *banner;
  GtkLabel *notice;

  RpsToastOverlay *toasts;
  RpsEditor *editor;
};

G_DEFINE_FINAL_TYPE (RpsHistoryBar, rps_history_bar, GTK_TYPE_BOX)

static void
hide_notice (RpsHistoryBar *self)
{
  if (gtk_widget_get_focus_child (self->banner) != NULL)
    gtk_widget_activate_action (self->banner, "win.focus-view", NULL);
  gtk_widget_set_visible (self->banner, FALSE);
}

static void
on_notice (RpsHistoryBar *self, GParamSpec *spec, RpsHistoryFile *file)
{
  g_autofree char *text = rps_words_notice (rps_history_file_get_notice (file));

  if (text == NULL)
    {
      hide_notice (self);
      return;
    }

  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (self->banner, TRUE);
  rps_speech_say (self, text);
}

static gboolean
show_progress (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpsHistoryBar *self = RPS_HISTORY_BAR (widget);
  gboolean is_importing = rps_editor_is_importing (self->editor);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_importing);
  gtk_progress_bar_set_fraction (self->progress, rps_editor_get_progress (self->editor));

  return is_importing;
}

static void
on_importing_changed (RpsHistoryBar *self)
{
  if (show_progress (GTK_WIDGET (self), NULL, NULL))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), show_progress, NULL, NULL);
}

static void
on_imported (RpsHistoryBar *self, const RpsImportReport *report)
{
  g_autofree char *summary = rps_words_import (report);
  g_autofree char *warnings = rps_words_import_warnings (&report->import);
  g_autofree char *text = rps_words_join (2, summary, warnings);

  rps_toast_show (self->toasts, text,
                  (report->error != NULL || *warnings != '\0' ? RPS_TOAST_LASTING : 0) |
                      (rps_import_has_changes (&report->import) ? RPS_TOAST_UNDO : 0));
}

static void
on_edited (RpsHistoryBar *self, const RpsEdit *edit, gboolean undone)
{
  g_autofree char *text = rps_words_edit (edit, undone);

  if (text != NULL)
    rps_toast_show (self->toasts, text, undone ? 0 : RPS_TOAST_UNDO);
}

static void
rps_history_bar_class_init (RpsHistoryBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/app/history-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsHistoryBar, progress);
  gtk_widget_class_bind_template_child (widget_class, RpsHistoryBar, banner);
  gtk_widget_class_bind_template_child (widget_class, RpsHistoryBar, notice);
  gtk_widget_class_bind_template_callback (widget_class, hide_notice);
}

static void
rps_history_bar_init (RpsHistoryBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_compat_mend_names (self->banner);
}

void
rps_history_bar_watch (RpsHistoryBar *self,
                       RpsHistory *history,
                       RpsEditor *editor,
                       RpsToastOverlay *toasts)
{
  self->toasts = toasts;
  self->editor = editor;

  g_signal_connect_object (rps_history_get_file (history), "notify::notice", G_CALLBACK (on_notice),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notify::importing", G_CALLBACK (on_importing_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "imported", G_CALLBACK (on_imported), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}
