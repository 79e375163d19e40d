#include "views/players/person-view.h"

#include <glib/gi18n.h>

#include "text/history/record-words.h"
#include "text/words.h"
#include "views/coach-card.h"
#include "views/face-button.h"
#include "views/players/rows.h"
#include "widgets/controls/figure-row.h"
#include "widgets/controls/label.h"
#include "widgets/layout/section.h"
#include "widgets/speech.h"

struct _RpsPersonView
{
  RpsView parent_instance;

  GtkWidget *heading;
  RpsFaceButton *face;
  RpsLabel *name;
  GtkWidget *honours;
  GtkLabel *titles;
  RpsSection *record;
  RpsSection *tournaments;
  RpsSection *coach;
  RpsSection *rivals;
  RpsSection *more;
  RpsSection *edits;

  RpsStatistics *statistics;
  RpsEditor *editor;
};

G_DEFINE_FINAL_TYPE (RpsPersonView, rps_person_view, RPS_TYPE_VIEW)

static void
add_link (RpsSection *section, const char *title, const char *action)
{
  GtkWidget *row = rps_figure_row_new (title, NULL, NULL, NULL);

  rps_figure_row_link (row, action, NULL);
  rps_section_append (section, row);
}

static void
show_heading (RpsPersonView *self, const RpsPersonBrief *person)
{
  g_autofree char *titles = rps_words_titles (person->n_titles);
  g_autofree char *spoken =
      rps_words_join (2, rps_words_player (&person->player), person->n_titles > 0 ? titles : NULL);
  gboolean five;

  g_object_get (self->statistics, "five", &five, NULL);
  g_object_set (self, "subtitle", five ? _ ("Lizard and Spock") : "", NULL);

  rps_face_button_set_player (self->face, &person->player);
  rps_label_set_text (self->name, rps_words_player (&person->player));
  gtk_label_set_text (self->titles, titles);
  gtk_widget_set_visible (self->honours, person->n_titles > 0);
  rps_speech_set_name (self->heading, spoken);

  rps_section_clear (self->record);
  rps_section_append (self->record, rps_record_row_new (person->matches));
}

/* The heading is known at once, and the profile when all of the person's matches have been read. */
static void
refresh (RpsView *view)
{
  RpsPersonView *self = RPS_PERSON_VIEW (view);
  const RpsPersonBrief *person = rps_statistics_get_person (self->statistics);
  const RpsProfile *profile = rps_statistics_get_profile (self->statistics);
  gboolean has_rounds = profile != NULL && rps_tally_get_total (profile->record->rounds) > 0;

  if (person == NULL)
    return;

  show_heading (self, person);
  rps_section_clear (self->tournaments);
  rps_section_clear (self->coach);
  rps_section_clear (self->rivals);
  gtk_widget_set_visible (GTK_WIDGET (self->more),
                          has_rounds || (profile != NULL && profile->record->finished->len > 0));
  gtk_widget_set_visible (GTK_WIDGET (self->edits), profile != NULL);
  if (profile != NULL)
    rps_section_bind (self->tournaments, profile->titles, rps_tournament_row_new,
                      GINT_TO_POINTER (rps_hours_ask_desktop ()));
  if (!has_rounds)
    return;

  rps_coach_card_fill (self->coach, &profile->reading, profile->reading.lately);
  rps_section_bind (self->rivals, profile->rivals, rps_rival_row_new, NULL);
}

static void
enter (RpsView *view)
{
  rps_view_focus (view);
  rps_view_scroll_to (view, 0, 0);
}

/* After an edit, the focus goes to the heading, which may have a new name. */
static void
on_edited (RpsView *view)
{
  if (rps_view_has_the_focus (view))
    enter (view);
}

static void
activate_forget (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RpsPersonBrief *person = rps_statistics_get_person (RPS_PERSON_VIEW (widget)->statistics);

  if (person == NULL)
    return;

  rps_editor_apply (RPS_PERSON_VIEW (widget)->editor, RPS_EDIT_FORGET, &person->player, NULL);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
add_links (RpsPersonView *self)
{
  GtkWidget *forget;

  add_link (self->more, _ ("Matches"), "win.matches");
  add_link (self->more, _ ("Throws and Streaks"), "win.throws");
  add_link (self->edits, _ ("Rename"), "win.rename");
  add_link (self->edits, _ ("Merge into Another Player"), "win.merge");

  forget = rps_figure_row_new (_ ("Forget"), _ ("Erases the name. Rivals keep their records."),
                               NULL, NULL);
  g_object_set (forget, "activatable", TRUE, "action-name", "person.forget", NULL);
  gtk_widget_add_css_class (forget, "destructive");
  rps_section_append (self->edits, forget);
}

static void
rps_person_view_class_init (RpsPersonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "person.forget", NULL, activate_forget);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/person-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, heading);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, face);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, name);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, honours);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, titles);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, record);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, tournaments);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, coach);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, rivals);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, more);
  gtk_widget_class_bind_template_child (widget_class, RpsPersonView, edits);
}

static void
rps_person_view_init (RpsPersonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_links (self);
}

GtkWidget *
rps_person_view_new (RpsStatistics *statistics, RpsHistory *history, RpsEditor *editor)
{
  RpsPersonView *self = g_object_new (RPS_TYPE_PERSON_VIEW, NULL);

  self->statistics = statistics;
  self->editor = editor;
  rps_face_button_set_history (self->face, history);
  rps_view_refresh_on (self, statistics, "notify::everyone");
  rps_view_refresh_on (self, statistics, "notify::profile");
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
