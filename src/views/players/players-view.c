#include "views/players/players-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/players/people-list.h"
#include "widgets/controls/menu-button.h"
#include "widgets/drawing/art.h"
#include "widgets/speech.h"

struct _RpsPlayersView
{
  RpsView parent_instance;

  GtkWidget *waiting;
  AdwStatusPage *empty;
  GtkWidget *play_button;
  GtkWidget *everyone;
  GtkLabel *count;
  GtkMenuButton *sort_button;
  RpsPeopleList *people;
  GtkWidget *five_section;
  GtkSwitch *five;
  GtkMenuButton *history_button;
  GMenuModel *history_menu;

  RpsSort sort;

  RpsStatistics *statistics;
  RpsHistory *history;
};

G_DEFINE_FINAL_TYPE (RpsPlayersView, rps_players_view, RPS_TYPE_VIEW)

static const char *const sorts[RPS_N_SORTS] = {
  /* Translators: each of these four is an order for a list of players. */
  [RPS_SORT_RECENT] = N_ ("Recent"),
  [RPS_SORT_NAME] = N_ ("Name"),
  [RPS_SORT_WINS] = N_ ("Wins"),
  [RPS_SORT_TITLES] = N_ ("Titles"),
};

static void
show_nobody (RpsPlayersView *self)
{
  gboolean is_failing = rps_history_file_is_failing (rps_history_get_file (self->history));

  g_object_set (
      self->empty, "title", is_failing ? _ ("No History to Show") : _ ("No Matches Yet"),
      "description",
      is_failing ? _ ("It cannot be read just now.")
                 : _ ("Each player’s record, rivals and habits appear here after the first round."),
      "paintable",
      rps_art_get_hand_icon (GTK_WIDGET (self), (RpsHandIcon){ RPS_THROW_ROCK }, RPS_ART_SIZE),
      NULL);
  rps_speech_set_description (self->play_button, adw_status_page_get_title (self->empty));
  g_object_set (self, "resting-focus", self->play_button, NULL);
}

static void
show_everyone (RpsPlayersView *self, GListModel *people)
{
  guint n_people = g_list_model_get_n_items (people);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u Player", "%u Players", n_people), n_people);
  g_autofree char *order = rps_words_value (_ ("Sort By"), _ (sorts[self->sort]));

  gtk_label_set_text (self->count, count);
  gtk_menu_button_set_label (self->sort_button, _ (sorts[self->sort]));
  rps_menu_button_set_name (self->sort_button, order);
  gtk_widget_set_visible (GTK_WIDGET (self->sort_button), n_people > 1);
  gtk_widget_set_visible (self->five_section, rps_statistics_has_five (self->statistics));

  rps_people_list_show (self->people, people, self->sort, NULL);
  g_object_set (self, "resting-focus", rps_people_list_get_rows (self->people), NULL);
}

static void
refresh (RpsView *view)
{
  RpsPlayersView *self = RPS_PLAYERS_VIEW (view);
  GListModel *people = rps_statistics_get_everyone (self->statistics);
  gboolean has_people = people != NULL && g_list_model_get_n_items (people) > 0;

  gtk_widget_set_visible (self->waiting, people == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), people != NULL && !has_people);
  gtk_widget_set_visible (self->everyone, has_people);

  if (people == NULL)
    g_object_set (self, "resting-focus", self->waiting, NULL);
  else if (has_people)
    show_everyone (self, people);
  else
    show_nobody (self);
}

static void
enter (RpsView *view)
{
  rps_view_focus (view);
  rps_people_list_end_search (RPS_PLAYERS_VIEW (view)->people);
}

static void
on_sort_chosen (RpsPlayersView *self, GParamSpec *spec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  self->sort = g_variant_get_uint32 (state);
  refresh (RPS_VIEW (self));
}

static void
offer_sorts (RpsPlayersView *self)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("by", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (self->sort));
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (RpsSort sort = 0; sort < RPS_N_SORTS; sort++)
    {
      g_autofree char *detailed = g_strdup_printf ("sort.by(uint32 %u)", sort);

      g_menu_append (menu, _ (sorts[sort]), detailed);
    }

  g_signal_connect_object (action, "notify::state", G_CALLBACK (on_sort_chosen), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sort", G_ACTION_GROUP (group));
  rps_menu_button_set_lazily (self->sort_button, G_MENU_MODEL (menu));
}

static void
rps_players_view_class_init (RpsPlayersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/players-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, waiting);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, empty);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, play_button);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, everyone);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, count);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, sort_button);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, people);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, five_section);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, five);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, history_button);
  gtk_widget_class_bind_template_child (widget_class, RpsPlayersView, history_menu);
}

static void
rps_players_view_init (RpsPlayersView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  offer_sorts (self);
  rps_menu_button_set_lazily (self->history_button, self->history_menu);
  rps_menu_button_set_name (self->history_button, _ ("History"));

  /* Its scrolled window, which has no name and never scrolls. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (GTK_WIDGET (self->empty)), FALSE);
}

GtkWidget *
rps_players_view_new (RpsStatistics *statistics, RpsHistory *history)
{
  RpsPlayersView *self = g_object_new (RPS_TYPE_PLAYERS_VIEW, NULL);

  self->statistics = statistics;
  self->history = history;
  rps_view_refresh_on (self, statistics, "notify::everyone");
  g_object_bind_property (statistics, "five", self->five, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);

  return GTK_WIDGET (self);
}
