#include "views/players/people-list.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/players/rows.h"
#include "widgets/controls/label.h"
#include "widgets/layout/section.h"
#include "widgets/speech.h"

#define MOST_WITHOUT_SEARCH 8

struct _RpsPeopleList
{
  AdwBin parent_instance;

  GtkSearchEntry *search;
  RpsSection *rows;
  RpsLabel *nobody;

  const char *action; /* interned */
  GListModel *people;
  RpsPlayer left_out;
  char *query; /* that the rows are for */
  guint n_found;
};

G_DEFINE_FINAL_TYPE (RpsPeopleList, rps_people_list, ADW_TYPE_BIN)

static gboolean
is_wanted (gpointer item, gpointer data)
{
  RpsPeopleList *self = data;
  const RpsPlayer *player = &((const RpsPersonBrief *) rps_item_get_value (item))->player;

  return !g_str_equal (player->name, self->left_out.name) &&
         (*self->query == '\0' || rps_name_find (rps_words_player (player), self->query) >= 0);
}

static char *
dup_name (RpsItem *item)
{
  return rps_name_fold (((const RpsPersonBrief *) rps_item_get_value (item))->player.name);
}

static int
compare_records (gconstpointer one, gconstpointer other, gpointer sort)
{
  const RpsPersonBrief *first = rps_item_get_value ((RpsItem *) one);
  const RpsPersonBrief *second = rps_item_get_value ((RpsItem *) other);

  if (GPOINTER_TO_INT (sort) == RPS_SORT_TITLES && first->n_titles != second->n_titles)
    return (int) second->n_titles - (int) first->n_titles;

  return (int) second->matches.wins[RPS_SIDE_FIRST] - (int) first->matches.wins[RPS_SIDE_FIRST];
}

static gpointer
new_sorter (RpsSort sort)
{
  if (sort == RPS_SORT_NAME)
    return gtk_string_sorter_new (gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 0, NULL,
                                                               G_CALLBACK (dup_name), NULL, NULL));

  return sort != RPS_SORT_RECENT
             ? gtk_custom_sorter_new (compare_records, GINT_TO_POINTER (sort), NULL)
             : NULL;
}

static void
fill (RpsPeopleList *self)
{
  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (is_wanted, self, NULL));
  g_autoptr (GListModel) found = NULL;

  g_free (self->query);
  self->query = rps_name_clean (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  found = G_LIST_MODEL (gtk_filter_list_model_new (g_object_ref (self->people), filter));

  rps_section_bind (self->rows, found, rps_person_row_new, (gpointer) self->action);
  self->n_found = g_list_model_get_n_items (found);
  rps_label_set_text (self->nobody, self->n_found == 0 ? _ ("Nobody has such a name") : NULL);
}

static void
on_search_changed (RpsPeopleList *self)
{
  g_autofree char *query = rps_name_clean (gtk_editable_get_text (GTK_EDITABLE (self->search)));

  if (self->people == NULL || g_str_equal (query, self->query))
    return;

  fill (self);
  if (self->n_found == 0)
    rps_speech_say (self, _ ("Nobody has such a name"));
}

/* GtkSearchEntry's own way of doing this would also take Enter from the rows. */
static gboolean
on_key_pressed (RpsPeopleList *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventControllerKey *keys)
{
  if (!g_unichar_isgraph (gdk_keyval_to_unicode (keyval)) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 ||
      !gtk_widget_get_mapped (GTK_WIDGET (self->search)))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self->search));

  return gtk_event_controller_key_forward (
      keys, GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->search))));
}

/* Enter goes to the first who is found, and takes them if there is no other. */
static void
on_search_activated (RpsPeopleList *self)
{
  on_search_changed (self);
  if (self->n_found > 0 && gtk_widget_child_focus (GTK_WIDGET (self->rows), GTK_DIR_TAB_FORWARD) &&
      self->n_found == 1)
    gtk_widget_activate (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* Esc empties the search first, and then goes back. */
static void
on_stop_search (RpsPeopleList *self)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (self->search)) != '\0')
    rps_people_list_end_search (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "view.back", NULL);
}

static void
rps_people_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RPS_PEOPLE_LIST (object)->action = g_intern_string (g_value_get_string (value));
}

static void
rps_people_list_finalize (GObject *object)
{
  g_clear_object (&RPS_PEOPLE_LIST (object)->people);
  g_free (RPS_PEOPLE_LIST (object)->query);

  G_OBJECT_CLASS (rps_people_list_parent_class)->finalize (object);
}

static void
rps_people_list_class_init (RpsPeopleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_people_list_set_property;
  G_OBJECT_CLASS (klass)->finalize = rps_people_list_finalize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("action-name", NULL, NULL, NULL, G_PARAM_WRITABLE));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/people-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPeopleList, search);
  gtk_widget_class_bind_template_child (widget_class, RpsPeopleList, rows);
  gtk_widget_class_bind_template_child (widget_class, RpsPeopleList, nobody);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
rps_people_list_init (RpsPeopleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_people_list_show (RpsPeopleList *self,
                      GListModel *people,
                      RpsSort sort,
                      const RpsPlayer *left_out)
{
  gboolean has_many = g_list_model_get_n_items (people) > MOST_WITHOUT_SEARCH;

  if (!has_many)
    rps_people_list_end_search (self);
  gtk_widget_set_visible (GTK_WIDGET (self->search), has_many);

  g_clear_object (&self->people);
  self->people = G_LIST_MODEL (gtk_sort_list_model_new (g_object_ref (people), new_sorter (sort)));
  self->left_out = left_out != NULL ? *left_out : (RpsPlayer){ 0 };
  fill (self);
}

void
rps_people_list_end_search (RpsPeopleList *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

GtkWidget *
rps_people_list_get_rows (RpsPeopleList *self)
{
  return self->n_found > 0 ? GTK_WIDGET (self->rows) : GTK_WIDGET (self->search);
}
