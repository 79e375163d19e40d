#include "views/statistics/statistics-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/statistics/record-view.h"
#include "widgets/art.h"
#include "widgets/choice.h"
#include "widgets/speech.h"
#include "widgets/toast.h"

#define UNDO_SECONDS 15

struct _RpsStatisticsView
{
  RpsView parent_instance;

  AdwStatusPage *empty;
  GtkWidget *play_button;
  AdwComboRow *person_row;
  GtkWidget *five_row;
  GtkSwitch *five;
  AdwBin *record;
  GtkWidget *forget_rows;
  GtkButton *forget_button;

  GCancellable *loading;
  RpsPlayer first_choice;
  gboolean is_stale; /* the history was read again while another view was on show */
};

G_DEFINE_FINAL_TYPE (RpsStatisticsView, rps_statistics_view, RPS_TYPE_VIEW)

static const RpsPlayer *
get_person (RpsStatisticsView *self)
{
  return rps_list_get_value (rps_history_get_people (rps_view_get_history (self)),
                             adw_combo_row_get_selected (self->person_row));
}

static void
stop_loading (RpsStatisticsView *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
on_record_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  RpsStatisticsView *self = data;
  RpsStatistics *statistics;

  /* After a cancellation, @self may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  statistics = rps_statistics_load_finish (RPS_HISTORY_FILE (source), result);
  adw_bin_set_child (self->record, statistics != NULL ? rps_record_view_new (statistics) : NULL);
  gtk_widget_set_visible (self->forget_rows, statistics != NULL);
}

static void
load_record (RpsStatisticsView *self)
{
  const RpsPlayer *person = get_person (self);
  g_autofree char *name = NULL;
  g_autofree char *forget = NULL;

  stop_loading (self);
  adw_bin_set_child (self->record, NULL);
  gtk_widget_set_visible (self->forget_rows, FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "statistics.forget", person != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "statistics.clear", person != NULL);
  if (person == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  name = rps_words_mention (person);
  /* Translators: a button. %s is a player’s name. */
  forget = g_strdup_printf (_ ("Forget %s"), name);
  gtk_button_set_label (self->forget_button, forget);

  self->loading = g_cancellable_new ();
  rps_statistics_load (rps_history_get_file (rps_view_get_history (self)), person,
                       gtk_switch_get_active (self->five) ? RPS_MAX_THROWS : RPS_N_THROWS,
                       self->loading, on_record_loaded, self);
}

static void
on_history_reloaded (RpsStatisticsView *self)
{
  RpsHistory *history = rps_view_get_history (self);
  GListModel *people = rps_history_get_people (history);
  gboolean is_failing = rps_history_file_is_failing (rps_history_get_file (history));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (RpsEntry) of_five = NULL;
  guint chosen = 0;

  self->is_stale = !gtk_widget_get_visible (GTK_WIDGET (self));
  if (self->is_stale)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    {
      gtk_string_list_append (names, rps_words_player (rps_list_get_value (people, i)));
      chosen = rps_player_equal (&self->first_choice, rps_list_get_value (people, i)) ? i : chosen;
    }
  g_signal_handlers_block_by_func (self->person_row, load_record, self);
  adw_combo_row_set_model (self->person_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->person_row, chosen);
  g_signal_handlers_unblock_by_func (self->person_row, load_record, self);

  of_five = rps_history_find (history, (RpsQuery){ RPS_ORDER_NEWEST, .n_throws = RPS_MAX_THROWS });
  gtk_widget_set_visible (self->five_row, of_five != NULL);
  if (of_five == NULL)
    gtk_switch_set_active (self->five, FALSE);

  adw_status_page_set_title (self->empty,
                             is_failing ? _ ("No History to Show") : _ ("No Matches Yet"));
  adw_status_page_set_description (
      self->empty,
      is_failing
          ? NULL
          : _ ("Each player’s record, rivals and habits appear here after the first round."));
  rps_speech_set_description (self->play_button, adw_status_page_get_title (self->empty));
  gtk_widget_set_visible (GTK_WIDGET (self->empty), get_person (self) == NULL);

  g_object_set (self, "resting-focus",
                get_person (self) != NULL ? GTK_WIDGET (self->person_row) : self->play_button,
                NULL);
  rps_view_focus (self);
  rps_view_scroll_to (self, 0, 0);
  load_record (self);
}

static void
on_show (RpsStatisticsView *self)
{
  if (self->is_stale)
    on_history_reloaded (self);
}

static void
on_toast_dismissed (AdwToast *toast, RpsHistory *history)
{
  g_signal_handlers_disconnect_by_data (history, toast);
  rps_history_commit (history);
}

/* The toast goes when the edit can no longer be undone. If it goes first, it commits the edit. */
static void
offer_undo (GtkWidget *view, RpsHistory *history, const char *text)
{
  AdwToast *toast = rps_toast_new (text);

  g_object_set (toast, "button-label", _ ("_Undo"), "action-name", "win.undo", "timeout",
                UNDO_SECONDS, NULL);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), history, 0);
  g_signal_connect_object (history, "notify::can-undo", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  rps_toast_show (view, toast);
}

static void
activate_forget (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (widget);
  gboolean everyone = g_str_equal (action, "statistics.clear");
  g_autofree char *name = rps_words_mention (get_person (self));
  /* Translators: %s is a player’s name. */
  g_autofree char *done = g_strdup_printf (_ ("Forgot %s"), name);

  /* So that Undo comes back to them. */
  self->first_choice = *get_person (self);
  if (rps_history_forget (rps_view_get_history (self), everyone ? NULL : &self->first_choice))
    offer_undo (widget, rps_view_get_history (self), everyone ? _ ("History cleared") : done);
}

static void
enter (RpsView *view)
{
  rps_history_reload (rps_view_get_history (view));
}

static void
rps_statistics_view_constructed (GObject *object)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (object);

  G_OBJECT_CLASS (rps_statistics_view_parent_class)->constructed (object);

  adw_status_page_set_paintable (
      self->empty, GDK_PAINTABLE (rps_art_get_hand_icon (GTK_WIDGET (self), RPS_THROW_ROCK,
                                                         RPS_SIDE_FIRST, RPS_ART_SIZE)));
  g_signal_connect_object (rps_view_get_history (self), "reloaded",
                           G_CALLBACK (on_history_reloaded), self, G_CONNECT_SWAPPED);
}

static void
rps_statistics_view_dispose (GObject *object)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (object);

  stop_loading (self);
  g_signal_handlers_disconnect_by_data (self->person_row, self);

  G_OBJECT_CLASS (rps_statistics_view_parent_class)->dispose (object);
}

static void
rps_statistics_view_class_init (RpsStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rps_statistics_view_constructed;
  G_OBJECT_CLASS (klass)->dispose = rps_statistics_view_dispose;
  RPS_VIEW_CLASS (klass)->enter = enter;
  gtk_widget_class_install_action (widget_class, "statistics.forget", NULL, activate_forget);
  gtk_widget_class_install_action (widget_class, "statistics.clear", NULL, activate_forget);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/statistics/statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, empty);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, play_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, person_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, five_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, five);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, record);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, forget_rows);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, forget_button);
  gtk_widget_class_bind_template_callback (widget_class, load_record);
}

static void
rps_statistics_view_init (RpsStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_whole (self->person_row);
  g_signal_connect_after (self, "show", G_CALLBACK (on_show), NULL);

  /* Its scrolled window, which has no name and never scrolls. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (GTK_WIDGET (self->empty)), FALSE);
}

void
rps_statistics_view_choose (RpsStatisticsView *self, const RpsPlayer *person, guint n_throws)
{
  self->first_choice = *person;
  self->is_stale = FALSE; /* entering reads the history anyway */
  gtk_switch_set_active (self->five, n_throws == RPS_MAX_THROWS);
}
