#include "app/game-pages.h"

#include "views/match/match-view.h"

static RpsSession *
get_session (RpsNavigator *navigator)
{
  return rps_navigator_get_model (navigator)->session;
}

/* The session's game, which is a tournament if it has no table. */
static void
show_game (RpsNavigator *navigator, gboolean is_back)
{
  RpsTable *table = rps_session_get_table (get_session (navigator), 0);
  RpsPage page = table == NULL                ? RPS_PAGE_STANDINGS
                 : RPS_IS_MATCH_TABLE (table) ? RPS_PAGE_MATCH
                                              : RPS_PAGE_DECISION;
  gpointer view = rps_navigator_prepare (navigator, page);

  if (table != NULL)
    rps_game_view_set_table (view, table);

  if (page == RPS_PAGE_DECISION)
    rps_navigator_push (navigator, page);
  else if (is_back || (table == NULL && RPS_IS_MATCH_VIEW (rps_navigator_get_view (navigator))))
    rps_navigator_return (navigator, page);
  else
    rps_navigator_show (navigator, page);
}

static void
on_started (RpsNavigator *navigator)
{
  show_game (navigator, FALSE);
}

static void
go_back_to_game (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (rps_session_has_game (get_session (navigator)))
    show_game (navigator, TRUE);
}

/* Back passes over a game that is out of play. A tournament's match gives way to its standings. */
static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const RpsPage pages[] = { RPS_PAGE_MATCH, RPS_PAGE_DECISION };
  RpsSession *session = get_session (navigator);
  gpointer shown = rps_navigator_get_view (navigator);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      gpointer view = rps_navigator_find (navigator, pages[i]);

      if (view != NULL && view != shown &&
          !rps_session_has_table (session, rps_game_view_get_table (view)))
        rps_navigator_drop (navigator, pages[i]);
    }
  if (rps_navigator_pop (navigator))
    return;

  if (rps_session_get_tournament (session) != NULL && rps_session_get_table (session, 0) == NULL &&
      shown != rps_navigator_find (navigator, RPS_PAGE_STANDINGS))
    show_game (navigator, TRUE);
  else
    rps_navigator_return (navigator, RPS_PAGE_START);
}

/* An edit or an Undo can take the match away, and an import can lay its table anew. */
static void
on_match_changed (RpsNavigator *navigator)
{
  RpsMatchTable *match = rps_session_get_match (get_session (navigator));
  gpointer view = rps_navigator_find (navigator, RPS_PAGE_MATCH);

  if (match == NULL)
    rps_navigator_drop (navigator, RPS_PAGE_MATCH);
  else if (view != NULL)
    rps_game_view_set_table (view, match);
}

void
rps_game_pages_attach (GActionMap *window, RpsNavigator *navigator)
{
  static const GActionEntry actions[] = { { "back", go_back },
                                          { "back-to-game", go_back_to_game } };

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), navigator);
  g_signal_connect_object (get_session (navigator), "started", G_CALLBACK (on_started), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (navigator), "notify::match", G_CALLBACK (on_match_changed),
                           navigator, G_CONNECT_SWAPPED);
}
