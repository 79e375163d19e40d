#include "app/pages.h"

#include "views/name-view.h"
#include "views/players/past-match-view.h"
#include "views/tournament/tournament-view.h"

typedef enum
{
  NEEDS_NOTHING,
  NEEDS_PERSON, /* the chosen one */
  NEEDS_PROFILE,
  NEEDS_OTHERS,
  NEEDS_TOURNAMENT,
  NEEDS_PUZZLE, /* as the session's match */
} Need;

typedef struct
{
  const char *action;
  const char *parameter_type;
  RpsPage page;
  Need need;
  /* Optional. FALSE if the page is not to be shown, or not yet. */
  gboolean (*prepare) (RpsNavigator *navigator, RpsModel *model, GVariant *parameter);
} Link;

static gboolean
choose_person (RpsNavigator *navigator, RpsModel *model, GVariant *name)
{
  RpsPlayer person = rps_player_person (g_variant_get_string (name, NULL), 0);

  return rps_statistics_choose (model->statistics, &person);
}

static gboolean
name_player (RpsNavigator *navigator, RpsModel *model, GVariant *parameter)
{
  rps_name_view_ask (rps_navigator_prepare (navigator, RPS_PAGE_NAME), RPS_NAMING_PLAYER,
                     rps_statistics_get_person (model->statistics)->player, 0);
  return TRUE;
}

/* No name stands for a latecomer. Once the tournament is over its places stay with their people,
 * who can still be renamed. */
static gboolean
name_entrant (RpsNavigator *navigator, RpsModel *model, GVariant *parameter)
{
  RpsNameView *view = rps_navigator_prepare (navigator, RPS_PAGE_NAME);
  const char *name = g_variant_get_string (parameter, NULL);
  gboolean is_open = rps_tournament_is_open (rps_history_get_tournament (model->history));

  if (*name == '\0')
    rps_name_view_ask (view, RPS_NAMING_LATECOMER, (RpsPlayer){ 0 }, 0);
  else
    rps_name_view_ask (view, is_open ? RPS_NAMING_ENTRANT : RPS_NAMING_PLAYER,
                       rps_player_person (name, 0), 0);
  return TRUE;
}

static gboolean
name_guest (RpsNavigator *navigator, RpsModel *model, GVariant *id)
{
  RpsGuest *guest = rps_party_get_guest (model->party, g_variant_get_uint32 (id));

  if (guest != NULL)
    rps_name_view_ask (rps_navigator_prepare (navigator, RPS_PAGE_NAME), RPS_NAMING_GUEST,
                       *rps_guest_get_player (guest), rps_guest_get_id (guest));
  return guest != NULL;
}

static void
on_match_found (gpointer navigator, gpointer answer)
{
  g_autoptr (RpsEntry) entry = answer;

  if (entry == NULL)
    return;

  rps_past_match_view_set_entry (rps_navigator_prepare (navigator, RPS_PAGE_PAST_MATCH), entry);
  rps_navigator_push (navigator, RPS_PAGE_PAST_MATCH);
}

static gboolean
find_match (RpsNavigator *navigator, RpsModel *model, GVariant *id)
{
  rps_look_up (model->history, &rps_lookup_match, (RpsAbout){ g_variant_get_int64 (id) }, navigator,
               on_match_found);
  return FALSE;
}

static void
on_tournament_found (gpointer navigator, gpointer answer)
{
  g_autofree RpsTournament *tournament = answer;

  if (tournament == NULL)
    return;

  rps_tournament_view_set_past (rps_navigator_prepare (navigator, RPS_PAGE_PAST_TOURNAMENT),
                                tournament);
  rps_navigator_push (navigator, RPS_PAGE_PAST_TOURNAMENT);
}

static gboolean
find_tournament (RpsNavigator *navigator, RpsModel *model, GVariant *id)
{
  const RpsTournament *last = rps_history_get_tournament (model->history);

  if (last != NULL && last->id == g_variant_get_int64 (id))
    return TRUE;

  rps_look_up (model->history, &rps_lookup_tournament, (RpsAbout){ g_variant_get_int64 (id) },
               navigator, on_tournament_found);
  return FALSE;
}

static const Link links[] = {
  { "ladder", NULL, RPS_PAGE_LADDER, NEEDS_NOTHING },
  { "calendar", NULL, RPS_PAGE_CALENDAR, NEEDS_PUZZLE },
  { "person", "s", RPS_PAGE_PERSON, NEEDS_NOTHING, choose_person },
  { "matches", NULL, RPS_PAGE_MATCHES, NEEDS_PROFILE },
  { "throws", NULL, RPS_PAGE_THROWS, NEEDS_PROFILE },
  { "merge", NULL, RPS_PAGE_MERGE, NEEDS_OTHERS },
  { "rename", NULL, RPS_PAGE_NAME, NEEDS_PERSON, name_player },
  { "name-entrant", "s", RPS_PAGE_NAME, NEEDS_TOURNAMENT, name_entrant },
  { "guest", "u", RPS_PAGE_NAME, NEEDS_NOTHING, name_guest },
  { "entrants", NULL, RPS_PAGE_ENTRANTS, NEEDS_TOURNAMENT },
  { "tournaments", NULL, RPS_PAGE_TOURNAMENTS, NEEDS_TOURNAMENT },
  { "open-match", "x", RPS_PAGE_PAST_MATCH, NEEDS_NOTHING, find_match },
  { "open-tournament", "x", RPS_PAGE_STANDINGS, NEEDS_NOTHING, find_tournament },
};

static void
follow_link (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const Link *link = links;

  while (!g_str_equal (link->action, g_action_get_name (G_ACTION (action))))
    link++;
  if (link->prepare == NULL ||
      link->prepare (navigator, rps_navigator_get_model (navigator), parameter))
    rps_navigator_push (navigator, link->page);
}

static void
update (RpsNavigator *navigator)
{
  static const RpsPage of_person[] = { RPS_PAGE_PERSON, RPS_PAGE_MATCHES, RPS_PAGE_THROWS,
                                       RPS_PAGE_MERGE };
  static const RpsPage of_tournament[] = { RPS_PAGE_STANDINGS, RPS_PAGE_ENTRANTS };
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (navigator)));
  RpsModel *model = rps_navigator_get_model (navigator);
  RpsNameView *name_view = rps_navigator_find (navigator, RPS_PAGE_NAME);
  RpsMatchTable *match = rps_session_get_match (model->session);
  gboolean has_person = rps_statistics_get_person (model->statistics) != NULL;
  const gboolean is_met[] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_PERSON] = has_person,
    [NEEDS_PROFILE] = has_person && rps_statistics_get_profile (model->statistics) != NULL,
    [NEEDS_OTHERS] = has_person &&
                     g_list_model_get_n_items (rps_statistics_get_everyone (model->statistics)) > 1,
    [NEEDS_TOURNAMENT] = rps_history_get_tournament (model->history) != NULL,
    [NEEDS_PUZZLE] = match != NULL && rps_match_table_is_puzzle (match),
  };

  if (window == NULL)
    return;

  for (const Link *link = links; link < links + G_N_ELEMENTS (links); link++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (window, link->action)), is_met[link->need]);
  for (guint i = 0; i < G_N_ELEMENTS (of_person) && !has_person; i++)
    rps_navigator_drop (navigator, of_person[i]);
  for (guint i = 0; i < G_N_ELEMENTS (of_tournament) && !is_met[NEEDS_TOURNAMENT]; i++)
    rps_navigator_drop (navigator, of_tournament[i]);
  if (!is_met[NEEDS_PUZZLE])
    rps_navigator_drop (navigator, RPS_PAGE_CALENDAR);
  if (name_view != NULL && rps_name_view_is_void (name_view))
    rps_navigator_drop (navigator, RPS_PAGE_NAME);
}

/* These show a copy, of which an edit may have changed anything. */
static void
on_edited (RpsNavigator *navigator, const RpsEdit *edit, gboolean undone)
{
  rps_navigator_drop (navigator, RPS_PAGE_PAST_MATCH);
  if (undone)
    rps_navigator_drop (navigator, RPS_PAGE_NAME);
  rps_navigator_drop (navigator, RPS_PAGE_PAST_TOURNAMENT);
}

void
rps_pages_attach (GActionMap *window, RpsNavigator *navigator)
{
  RpsModel *model = rps_navigator_get_model (navigator);

  for (const Link *link = links; link < links + G_N_ELEMENTS (links); link++)
    g_action_map_add_action_entries (
        window, &(GActionEntry){ link->action, follow_link, link->parameter_type }, 1, navigator);

  g_signal_connect_object (model->statistics, "notify", G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->history, "notify::tournament", G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->session, "notify::match", G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->party, "items-changed", G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->editor, "edited", G_CALLBACK (on_edited), navigator,
                           G_CONNECT_SWAPPED);
  update (navigator);
}
