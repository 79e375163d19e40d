#include "views/statistics/statistics-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/page.h"
#include "views/statistics/record-view.h"
#include "widgets/choice.h"
#include "widgets/hand-icon.h"
#include "widgets/widgets.h"

struct _RpsStatisticsView
{
  AdwBin parent_instance;

  RpsPage *page;
  GtkWidget *empty;
  GtkLabel *empty_title;
  GtkWidget *empty_note;
  GtkWidget *play_button;
  GtkWidget *full;
  AdwComboRow *person_row;
  GtkWidget *five_row;
  GtkSwitch *five;
  AdwBin *record;
  GtkWidget *forget_rows;
  GtkButton *forget_button;

  RpsHistory *history;
  RpsRecorder *recorder;
  GArray *people;
  GCancellable *loading;
  RpsPlayer last_chosen;
};

static guint forgot_signal;

G_DEFINE_FINAL_TYPE (RpsStatisticsView, rps_statistics_view, ADW_TYPE_BIN)

static const RpsPlayer *
get_person (RpsStatisticsView *self)
{
  guint index = adw_combo_row_get_selected (self->person_row);

  return self->people != NULL && index < self->people->len
             ? &g_array_index (self->people, RpsPlayer, index)
             : NULL;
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
  RpsRecord *record;

  /* Then @self may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  record = rps_history_load_record_finish (self->history, result);

  adw_bin_set_child (self->record, record != NULL ? rps_record_view_new (record) : NULL);
  gtk_widget_set_visible (self->forget_rows, record != NULL);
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
  if (person == NULL)
    return;

  name = rps_words_mention (person);
  /* Translators: a button. %s is a player’s name. */
  forget = g_strdup_printf (_ ("Forget %s"), name);
  gtk_button_set_label (self->forget_button, forget);

  self->loading = g_cancellable_new ();
  rps_history_load_record (self->history, person,
                           gtk_switch_get_active (self->five) ? RPS_MAX_THROWS : RPS_N_THROWS,
                           self->loading, on_record_loaded, self);
}

static void
forget (RpsStatisticsView *self, const RpsPlayer *person, const char *done)
{
  self->last_chosen = *get_person (self);
  if (!rps_recorder_forget (self->recorder, person))
    return;

  rps_statistics_view_present (self, NULL, 0);
  g_signal_emit (self, forgot_signal, 0, done);
}

static void
activate_forget (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (widget);
  g_autofree char *name = NULL;
  g_autofree char *done = NULL;

  if (get_person (self) == NULL)
    return;

  name = rps_words_mention (get_person (self));
  /* Translators: %s is a player’s name. */
  done = g_strdup_printf (_ ("Forgot %s"), name);
  forget (self, get_person (self), done);
}

static void
activate_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (widget);

  if (get_person (self) != NULL)
    forget (self, NULL, _ ("History cleared"));
}

static void
activate_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (widget);

  gtk_widget_grab_focus (get_person (self) != NULL ? GTK_WIDGET (self->person_row)
                                                   : self->play_button);
}

static void
rps_statistics_view_dispose (GObject *object)
{
  RpsStatisticsView *self = RPS_STATISTICS_VIEW (object);

  stop_loading (self);
  g_signal_handlers_disconnect_by_data (self->person_row, self);
  g_clear_pointer (&self->people, g_array_unref);
  g_clear_object (&self->recorder);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (rps_statistics_view_parent_class)->dispose (object);
}

static void
rps_statistics_view_class_init (RpsStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_statistics_view_dispose;

  forgot_signal = g_signal_new ("forgot", RPS_TYPE_STATISTICS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "view.focus", NULL, activate_focus);
  gtk_widget_class_install_action (widget_class, "statistics.forget", NULL, activate_forget);
  gtk_widget_class_install_action (widget_class, "statistics.clear", NULL, activate_clear);

  g_type_ensure (RPS_TYPE_HAND_ICON);
  g_type_ensure (RPS_TYPE_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/statistics/statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, empty_title);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, empty_note);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, page);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, empty);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, play_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, full);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, person_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, record);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, five_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, five);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, forget_rows);
  gtk_widget_class_bind_template_child (widget_class, RpsStatisticsView, forget_button);
  gtk_widget_class_bind_template_callback (widget_class, load_record);
  gtk_widget_class_bind_template_callback (widget_class, rps_list_leave);
}

static void
rps_statistics_view_init (RpsStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_whole (self->person_row);
}

RpsStatisticsView *
rps_statistics_view_new (RpsHistory *history, RpsRecorder *recorder)
{
  RpsStatisticsView *self = g_object_new (RPS_TYPE_STATISTICS_VIEW, NULL);

  self->history = g_object_ref (history);
  self->recorder = g_object_ref (recorder);

  return self;
}

void
rps_statistics_view_present (RpsStatisticsView *self, const RpsPlayer *person, guint n_throws)
{
  g_autoptr (RpsEntry) of_five =
      rps_history_find (self->history, (RpsQuery){ RPS_ORDER_NEWEST, .n_throws = RPS_MAX_THROWS });
  gboolean has_five = of_five != NULL;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GArray *people = rps_history_list_people (self->history);
  guint chosen = 0;

  for (guint i = 0; i < people->len; i++)
    {
      gtk_string_list_append (names, rps_words_player (&g_array_index (people, RpsPlayer, i)));
      if (rps_player_equal (person != NULL ? person : &self->last_chosen,
                            &g_array_index (people, RpsPlayer, i)))
        chosen = i;
    }

  /* With no people, the row's changes load nothing. */
  g_clear_pointer (&self->people, g_array_unref);
  adw_combo_row_set_model (self->person_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->person_row, chosen);
  if (n_throws != 0 || !has_five)
    gtk_switch_set_active (self->five, has_five && n_throws == RPS_MAX_THROWS);
  gtk_widget_set_visible (self->five_row, has_five);
  self->people = people;

  gtk_label_set_text (self->empty_title, rps_history_is_failing (self->history)
                                             ? _ ("No History to Show")
                                             : _ ("No Matches Yet"));
  gtk_widget_set_visible (self->empty_note, !rps_history_is_failing (self->history));
  gtk_widget_set_visible (self->empty, people->len == 0);
  gtk_widget_set_visible (self->full, people->len > 0);
  rps_view_focus (self);
  rps_page_scroll_to (self->page, 0, 0);
  load_record (self);
}
