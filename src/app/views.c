#include "app/views.h"

#include "views/group/decision-view.h"
#include "views/group/group-view.h"
#include "views/guests/lobby-view.h"
#include "views/match/calendar-view.h"
#include "views/match/match-view.h"
#include "views/name-view.h"
#include "views/players/merge-view.h"
#include "views/players/past-match-view.h"
#include "views/players/person-view.h"
#include "views/players/players-view.h"
#include "views/players/record-view.h"
#include "views/side-games/eggs-view.h"
#include "views/side-games/race-view.h"
#include "views/stage/stage-view.h"
#include "views/start/ladder-view.h"
#include "views/start/start-view.h"
#include "views/tournament/entrants-view.h"
#include "views/tournament/tournament-view.h"
#include "views/tournament/tournaments-view.h"

GtkWidget *
rps_views_make (RpsPage page, RpsModel *model, RpsInvitation *invitation)
{
  switch (page)
    {
    case RPS_PAGE_START:
      return rps_start_view_new (model->settings, model->history, model->editor, model->party,
                                 model->session);
    case RPS_PAGE_LADDER:
      return rps_ladder_view_new (model->settings, model->history);
    case RPS_PAGE_CALENDAR:
      return rps_calendar_view_new (model->session, model->history);
    case RPS_PAGE_MATCH:
      return rps_match_view_new (model->session, model->party, model->settings);
    case RPS_PAGE_GROUP:
      return rps_group_view_new (model->settings, model->history, model->editor, model->party,
                                 model->session);
    case RPS_PAGE_DECISION:
      return rps_decision_view_new (model->session);
    case RPS_PAGE_STAGE:
      return rps_stage_view_new (model->session, model->party);
    case RPS_PAGE_LOBBY:
      return rps_lobby_view_new (model->settings, model->history, model->party, model->lobby,
                                 model->session, invitation);
    case RPS_PAGE_NAME:
      return rps_name_view_new (model->history, model->editor, model->party, model->lobby);
    case RPS_PAGE_STANDINGS:
    case RPS_PAGE_PAST_TOURNAMENT:
      return rps_tournament_view_new (model->history, model->editor, model->party, model->session);
    case RPS_PAGE_ENTRANTS:
      return rps_entrants_view_new (model->history, model->editor, model->party);
    case RPS_PAGE_TOURNAMENTS:
      return rps_tournaments_view_new (model->history);
    case RPS_PAGE_PLAYERS:
      return rps_players_view_new (model->statistics, model->history);
    case RPS_PAGE_PERSON:
      return rps_person_view_new (model->statistics, model->history, model->editor);
    case RPS_PAGE_MERGE:
      return rps_merge_view_new (model->statistics, model->editor);
    case RPS_PAGE_MATCHES:
      return rps_record_view_new (model->statistics, RPS_DETAIL_MATCHES);
    case RPS_PAGE_THROWS:
      return rps_record_view_new (model->statistics, RPS_DETAIL_THROWS);
    case RPS_PAGE_PAST_MATCH:
      return g_object_new (RPS_TYPE_PAST_MATCH_VIEW, NULL);
    case RPS_PAGE_EGGS:
      return rps_side_game_new (RPS_TYPE_EGGS_VIEW, model->rand, model->sounds);
    case RPS_PAGE_RACE:
      return rps_side_game_new (RPS_TYPE_RACE_VIEW, model->rand, model->sounds);
    }

  g_return_val_if_reached (NULL);
}
