#include "app/views.h"

#include "views/group/decision-view.h"
#include "views/group/group-view.h"
#include "views/guests/guest-view.h"
#include "views/guests/lobby-view.h"
#include "views/match/match-view.h"
#include "views/players/matches-view.h"
#include "views/players/merge-view.h"
#include "views/players/person-view.h"
#include "views/players/players-view.h"
#include "views/players/rename-view.h"
#include "views/players/throws-view.h"
#include "views/side-games/side-game.h"
#include "views/start/start-view.h"
#include "views/tournament/entrant-name-view.h"
#include "views/tournament/entrants-view.h"
#include "views/tournament/past-tournament-view.h"
#include "views/tournament/standings-view.h"
#include "views/tournament/tournaments-view.h"

GtkWidget *
rps_views_make (GType type, RpsModel *model, RpsInvitation *invitation)
{
  if (type == RPS_TYPE_START_VIEW)
    return rps_start_view_new (model->settings, model->history, model->editor, model->party,
                               model->session);
  if (type == RPS_TYPE_MATCH_VIEW)
    return rps_match_view_new (model->session, model->settings);
  if (type == RPS_TYPE_GROUP_VIEW)
    return rps_group_view_new (model->settings, model->history, model->editor, model->party,
                               model->session);
  if (type == RPS_TYPE_DECISION_VIEW)
    return rps_decision_view_new (model->session, model->party);

  if (type == RPS_TYPE_LOBBY_VIEW)
    return rps_lobby_view_new (model->party, model->lobby, model->session, invitation);
  if (type == RPS_TYPE_GUEST_VIEW)
    return rps_guest_view_new (model->party, model->lobby, model->session);

  if (type == RPS_TYPE_STANDINGS_VIEW)
    return rps_standings_view_new (model->history, model->editor, model->party);
  if (type == RPS_TYPE_ENTRANTS_VIEW)
    return rps_entrants_view_new (model->history, model->editor, model->party);
  if (type == RPS_TYPE_ENTRANT_NAME_VIEW)
    return rps_entrant_name_view_new (model->history, model->editor);
  if (type == RPS_TYPE_TOURNAMENTS_VIEW)
    return rps_tournaments_view_new (model->history);
  if (type == RPS_TYPE_PAST_TOURNAMENT_VIEW)
    return rps_past_tournament_view_new (model->history);

  if (type == RPS_TYPE_PLAYERS_VIEW)
    return rps_players_view_new (model->statistics, model->history, model->editor);
  if (type == RPS_TYPE_PERSON_VIEW)
    return rps_person_view_new (model->statistics, model->editor);
  if (type == RPS_TYPE_RENAME_VIEW)
    return rps_rename_view_new (model->statistics, model->editor);
  if (type == RPS_TYPE_MERGE_VIEW)
    return rps_merge_view_new (model->statistics, model->editor);
  if (type == RPS_TYPE_MATCHES_VIEW)
    return rps_matches_view_new (model->statistics);
  if (type == RPS_TYPE_THROWS_VIEW)
    return rps_throws_view_new (model->statistics);

  if (g_type_is_a (type, RPS_TYPE_SIDE_GAME))
    return rps_side_game_new (type, model->rand, model->sounds);

  return g_object_new (type, NULL);
}
