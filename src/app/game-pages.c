#include "app/game-pages.h"

#include "views/game-view.h"

static RpsSession *
get_session (RpsNavigator *navigator)
{
  return rps_navigator_get_model (navigator)->session;
}

/* A tournament with no table has its standings. */
static RpsPage
get_page (RpsSession *session)
{
  RpsTable *table = rps_session_get_table (session, 0);

  if (rps_session_get_rumble (session) != NULL)
    return RPS_PAGE_STAGE;
  if (table == NULL)
    return RPS_PAGE_STANDINGS;
  if (RPS_IS_DECISION_TABLE (table))
    return RPS_PAGE_DECISION;

  return table == RPS_TABLE (rps_session_get_match (session)) ? RPS_PAGE_MATCH : RPS_PAGE_STAGE;
}

/* Back leads from a decision or a Rumble to where it was begun. */
static void
show_game (RpsNavigator *navigator, gboolean is_back)
{
  RpsSession *session = get_session (navigator);
  RpsPage page = get_page (session);
  gpointer view = rps_navigator_prepare (navigator, page);

  if (RPS_IS_GAME_VIEW (view))
    rps_game_view_set_table (view, rps_session_get_table (session, 0));

  if (page == RPS_PAGE_DECISION || rps_session_get_rumble (session) != NULL)
    rps_navigator_push (navigator, page);
  else if (is_back ||
           (page == RPS_PAGE_STANDINGS && rps_navigator_shows (navigator, RPS_PAGE_MATCH)))
    rps_navigator_return (navigator, page);
  else
    rps_navigator_show (navigator, page);
}

/* The window follows a game that runs by itself, unless the host has gone elsewhere. During a
 * pause, that includes the standings. */
static void
follow_game (RpsNavigator *navigator)
{
  RpsSession *session = get_session (navigator);
  gboolean is_following = rps_navigator_shows (navigator, RPS_PAGE_STAGE) ||
                          (rps_navigator_shows (navigator, RPS_PAGE_MATCH) &&
                           rps_session_get_tournament (session) != NULL) ||
                          (rps_navigator_shows (navigator, RPS_PAGE_STANDINGS) &&
                           rps_session_can_pause (session) && !rps_session_is_paused (session));

  if (!rps_session_has_game (session))
    rps_navigator_drop (navigator, RPS_PAGE_STAGE);
  else if (is_following && !rps_navigator_shows (navigator, get_page (session)))
    show_game (navigator, FALSE);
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

/* Back passes over a game that is out of play. A tournament's match gives way to its standings, and
 * a Rumble pauses. */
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
  if (!rps_session_runs_itself (session) && !rps_navigator_shows (navigator, RPS_PAGE_STAGE))
    rps_navigator_drop (navigator, RPS_PAGE_STAGE);

  if (rps_navigator_shows (navigator, RPS_PAGE_STAGE) && rps_session_get_rumble (session) != NULL)
    rps_session_set_paused (session, TRUE);

  if (rps_navigator_pop (navigator))
    follow_game (navigator);
  else if (rps_session_get_tournament (session) != NULL && get_page (session) != RPS_PAGE_MATCH &&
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
  g_signal_connect_object (get_session (navigator), "moved-on", G_CALLBACK (follow_game), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (navigator), "notify::paused", G_CALLBACK (follow_game),
                           navigator, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (navigator), "notify::match", G_CALLBACK (on_match_changed),
                           navigator, G_CONNECT_SWAPPED);
}
