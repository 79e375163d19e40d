#include "app/players-pages.h"

#include "views/players/matches-view.h"
#include "views/players/merge-view.h"
#include "views/players/past-match-view.h"
#include "views/players/person-view.h"
#include "views/players/rename-view.h"
#include "views/players/throws-view.h"

typedef enum
{
  NEEDS_PERSON,
  NEEDS_PROFILE,
  NEEDS_OTHERS,
} Need;

/* Those of the chosen person. */
static const struct
{
  const char *action;
  GType (*get_type) (void);
  Need need;
} pages[] = {
  { "matches", rps_matches_view_get_type, NEEDS_PROFILE },
  { "throws", rps_throws_view_get_type, NEEDS_PROFILE },
  { "rename", rps_rename_view_get_type, NEEDS_PERSON },
  { "merge", rps_merge_view_get_type, NEEDS_OTHERS },
};

static RpsStatistics *
get_statistics (RpsNavigator *navigator)
{
  return rps_navigator_get_model (navigator)->statistics;
}

static void
show_person (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  RpsPlayer person = rps_player_person (g_variant_get_string (name, NULL), 0);

  if (rps_statistics_find (get_statistics (navigator), &person) == NULL)
    return;

  rps_statistics_choose (get_statistics (navigator), &person);
  rps_navigator_push (navigator, RPS_TYPE_PERSON_VIEW);
}

static void
show_page (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].action, g_action_get_name (G_ACTION (action))))
      rps_navigator_push (navigator, pages[i].get_type ());
}

static void
on_match_found (gpointer navigator, RpsEntry *entry)
{
  if (entry == NULL)
    return;

  rps_past_match_view_set_entry (rps_navigator_prepare (navigator, RPS_TYPE_PAST_MATCH_VIEW),
                                 entry);
  rps_navigator_push (navigator, RPS_TYPE_PAST_MATCH_VIEW);
}

static void
show_match (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  rps_history_find (rps_navigator_get_model (navigator)->history, g_variant_get_int64 (id),
                    navigator, on_match_found);
}

static void
update (RpsNavigator *navigator)
{
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (navigator)));
  RpsStatistics *statistics = get_statistics (navigator);
  g_autoptr (GListModel) everyone = rps_statistics_dup_everyone (statistics, RPS_SORT_RECENT);
  gboolean has_person = rps_statistics_get_person (statistics) != NULL;
  const gboolean is_met[] = {
    [NEEDS_PERSON] = has_person,
    [NEEDS_PROFILE] = has_person && rps_statistics_get_profile (statistics) != NULL,
    [NEEDS_OTHERS] = has_person && g_list_model_get_n_items (everyone) > 1,
  };

  if (window == NULL)
    return;

  if (!has_person)
    rps_navigator_drop (navigator, RPS_TYPE_PERSON_VIEW);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_simple_action_set_enabled (
          G_SIMPLE_ACTION (g_action_map_lookup_action (window, pages[i].action)),
          is_met[pages[i].need]);
      if (!has_person)
        rps_navigator_drop (navigator, pages[i].get_type ());
    }
}

static void
on_edited (RpsNavigator *navigator)
{
  rps_navigator_drop (navigator, RPS_TYPE_PAST_MATCH_VIEW);
}

void
rps_players_pages_attach (GActionMap *window, RpsNavigator *navigator)
{
  static const GActionEntry actions[] = { { "person", show_person, "s" },
                                          { "open-match", show_match, "x" } };

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), navigator);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    g_action_map_add_action_entries (window, &(GActionEntry){ pages[i].action, show_page }, 1,
                                     navigator);

  g_signal_connect_object (get_statistics (navigator), "notify", G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_navigator_get_model (navigator)->editor, "edited",
                           G_CALLBACK (on_edited), navigator, G_CONNECT_SWAPPED);
  update (navigator);
}
