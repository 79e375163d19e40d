#include "app/tournament-pages.h"

#include "model/history/archive.h"
#include "views/tournament/entrant-name-view.h"
#include "views/tournament/entrants-view.h"
#include "views/tournament/past-tournament-view.h"
#include "views/tournament/standings-view.h"
#include "views/tournament/tournaments-view.h"

static RpsHistory *
get_history (RpsNavigator *navigator)
{
  return rps_navigator_get_model (navigator)->history;
}

static void
show_entrants (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rps_navigator_push (navigator, RPS_TYPE_ENTRANTS_VIEW);
}

static void
ask_for_name (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  rps_entrant_name_view_set_entrant (rps_navigator_prepare (navigator, RPS_TYPE_ENTRANT_NAME_VIEW),
                                     g_variant_get_string (name, NULL));
  rps_navigator_push (navigator, RPS_TYPE_ENTRANT_NAME_VIEW);
}

static void
show_tournaments (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rps_navigator_push (navigator, RPS_TYPE_TOURNAMENTS_VIEW);
}

static void
on_loaded (gpointer navigator, const RpsTournament *tournament)
{
  rps_past_tournament_view_set_tournament (
      rps_navigator_prepare (navigator, RPS_TYPE_PAST_TOURNAMENT_VIEW), tournament);
  rps_navigator_push (navigator, RPS_TYPE_PAST_TOURNAMENT_VIEW);
}

static void
open_tournament (GSimpleAction *action, GVariant *tag, gpointer navigator)
{
  const RpsTournament *last = rps_history_get_tournament (get_history (navigator));

  if (last != NULL && last->tag == g_variant_get_int64 (tag))
    rps_navigator_push (navigator, RPS_TYPE_STANDINGS_VIEW);
  else
    rps_archive_load (get_history (navigator), g_variant_get_int64 (tag), navigator, on_loaded);
}

static const GActionEntry actions[] = {
  { "entrants", show_entrants },
  { "name-entrant", ask_for_name, "s" },
  { "tournaments", show_tournaments },
  { "open-tournament", open_tournament, "x" },
};

static void
update (RpsNavigator *navigator)
{
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (navigator)));
  gboolean has_tournament = rps_history_get_tournament (get_history (navigator)) != NULL;

  if (window == NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (window, actions[i].name)),
        has_tournament || actions[i].activate == open_tournament);

  if (!has_tournament)
    {
      rps_navigator_drop (navigator, RPS_TYPE_ENTRANTS_VIEW);
      rps_navigator_drop (navigator, RPS_TYPE_ENTRANT_NAME_VIEW);
    }
}

static void
on_edited (RpsNavigator *navigator)
{
  rps_navigator_drop (navigator, RPS_TYPE_PAST_TOURNAMENT_VIEW);
}

void
rps_tournament_pages_attach (GActionMap *window, RpsNavigator *navigator)
{
  RpsEditor *editor = rps_navigator_get_model (navigator)->editor;

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), navigator);
  g_signal_connect_object (get_history (navigator), "notify::tournament", G_CALLBACK (update),
                           navigator, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), navigator, G_CONNECT_SWAPPED);
  update (navigator);
}
