#include "views/players/merge-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/players/people-list.h"
#include "widgets/controls/label.h"
#include "widgets/speech.h"

struct _RpsMergeView
{
  RpsView parent_instance;

  GtkWidget *heading;
  RpsLabel *about;
  RpsPeopleList *people;

  RpsStatistics *statistics;
  RpsEditor *editor;
};

G_DEFINE_FINAL_TYPE (RpsMergeView, rps_merge_view, RPS_TYPE_VIEW)

static void
refresh (RpsView *view)
{
  RpsMergeView *self = RPS_MERGE_VIEW (view);
  const RpsPersonBrief *person = rps_statistics_get_person (self->statistics);
  g_autofree char *name = NULL;
  g_autofree char *about = NULL;

  if (person == NULL)
    return;

  name = rps_words_mention (&person->player);
  /* Translators: %s is a player’s name. */
  about = g_strdup_printf (
      _ ("Who is %s really? That player gets all the matches and titles. Matches between the two will count for nobody."),
      name);
  rps_label_set_text (self->about, about);
  rps_speech_set_name (self->heading, about);
  rps_people_list_show (self->people, rps_statistics_get_everyone (self->statistics), RPS_SORT_NAME,
                        &person->player);
}

static void
enter (RpsView *view)
{
  rps_view_focus (view);
  rps_people_list_end_search (RPS_MERGE_VIEW (view)->people);
}

static void
activate_merge (GtkWidget *widget, const char *action, GVariant *name)
{
  const RpsPersonBrief *person = rps_statistics_get_person (RPS_MERGE_VIEW (widget)->statistics);
  RpsPlayer other = rps_player_person (g_variant_get_string (name, NULL), 0);

  if (person != NULL && !rps_player_equal (&person->player, &other))
    rps_editor_apply (RPS_MERGE_VIEW (widget)->editor, RPS_EDIT_MERGE, &person->player, &other);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
rps_merge_view_class_init (RpsMergeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "merge.into", "s", activate_merge);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/merge-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsMergeView, heading);
  gtk_widget_class_bind_template_child (widget_class, RpsMergeView, about);
  gtk_widget_class_bind_template_child (widget_class, RpsMergeView, people);
}

static void
rps_merge_view_init (RpsMergeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_merge_view_new (RpsStatistics *statistics, RpsEditor *editor)
{
  RpsMergeView *self = g_object_new (RPS_TYPE_MERGE_VIEW, NULL);

  self->statistics = statistics;
  self->editor = editor;
  rps_view_refresh_on (self, statistics, "notify::everyone");
  rps_view_refresh_on (self, statistics, "notify::profile");

  return GTK_WIDGET (self);
}
