#include "model/shown.h"

static RpsShow
get_show (RpsGameManager *manager)
{
  return rps_party_get_show (rps_game_manager_get_parts (manager)->party);
}

RpsGame *
rps_shown_get_match (RpsGameManager *manager)
{
  return get_show (manager) == RPS_SHOW_MATCH && rps_game_manager_get_opponent (manager) == NULL
             ? rps_game_manager_get_game (manager)
             : NULL;
}

RpsGroupGame *
rps_shown_get_decision (RpsGameManager *manager)
{
  return get_show (manager) == RPS_SHOW_DECISION
             ? rps_group_manager_get_game (rps_game_manager_get_parts (manager)->group)
             : NULL;
}

RpsTournamentSeries *
rps_shown_get_tournament (RpsGameManager *manager)
{
  gboolean is_shown =
      get_show (manager) == RPS_SHOW_TOURNAMENT ||
      (get_show (manager) == RPS_SHOW_MATCH && rps_game_manager_get_tournament (manager) != NULL);

  return is_shown ? rps_party_get_tournament (rps_game_manager_get_parts (manager)->party) : NULL;
}

RpsSeating *
rps_shown_get_seating (RpsGameManager *manager)
{
  if (rps_shown_get_decision (manager) != NULL)
    return rps_group_manager_get_seating (rps_game_manager_get_parts (manager)->group);

  return rps_shown_get_match (manager) != NULL ? rps_game_manager_get_parts (manager)->seating
                                               : NULL;
}
