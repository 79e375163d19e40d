#include "app/launch.h"

#include "views/side-games/race-view.h"

static void
show_tournament (RpsWindow *window, RpsHistory *history)
{
  g_signal_handlers_disconnect_by_func (history, show_tournament, window);
  g_action_group_activate_action (G_ACTION_GROUP (window), "tournament", NULL);
}

static void
begin (RpsModel *model, RpsWindow *window, const RpsOptions *options)
{
  g_signal_handlers_disconnect_by_func (model->history, show_tournament, window);
  if (options->has_seed)
    g_rand_set_seed (model->rand, options->seed);
}

void
rps_launch_follow (RpsModel *model, RpsWindow *window, const RpsOptions *options)
{
  const RpsRequest *request = &options->request;

  begin (model, window, options);
  if (options->destination != RPS_DESTINATION_ANY)
    rps_history_reload (model->history);

  switch (options->destination)
    {
    case RPS_DESTINATION_MATCH:
      rps_session_start_match (model->session, request);
      break;
    case RPS_DESTINATION_PUZZLE:
      rps_session_start_puzzle (model->session, request, options->day, RPS_IF_DONE_PRACTISE);
      /* With nothing on screen yet, waiting holds nobody up, and skips the start view. */
      if (rps_window_get_view (window) == NULL)
        rps_history_file_finish (rps_history_get_file (model->history));
      break;
    case RPS_DESTINATION_TOURNAMENT:
      g_signal_connect_object (model->history, "reloaded", G_CALLBACK (show_tournament), window,
                               G_CONNECT_SWAPPED);
      break;
    case RPS_DESTINATION_NEW_TOURNAMENT:
      if (!rps_session_start_tournament (model->session, request))
        rps_window_show_group (window, request);
      break;
    case RPS_DESTINATION_DECISION:
      if (!rps_session_decide (model->session, request))
        rps_window_show_group (window, request);
      break;
    case RPS_DESTINATION_EGGS:
      g_action_group_activate_action (G_ACTION_GROUP (window), "eggs", NULL);
      break;
    case RPS_DESTINATION_RACE:
      g_action_group_activate_action (G_ACTION_GROUP (window), "race", NULL);
      rps_race_view_name_ships (rps_window_get_view (window), &request->roster);
      break;
    case RPS_DESTINATION_RUMBLE: /* only with an invitation */
    case RPS_DESTINATION_ANY:
      break;
    }
}

const char *
rps_launch_invite (RpsModel *model,
                   RpsWindow *window,
                   const RpsOptions *options,
                   const char **trouble)
{
  RpsGame game =
      options->request.company == RPS_COMPANY_GROUP ? RPS_GAME_TOURNAMENT : RPS_GAME_MATCH;

  if (options->destination == RPS_DESTINATION_DECISION)
    game = RPS_GAME_DECISION;
  else if (options->destination == RPS_DESTINATION_RUMBLE)
    game = RPS_GAME_RUMBLE;

  begin (model, window, options);
  rps_lobby_plan (model->lobby, game, &options->request);
  *trouble = rps_window_invite (window, options->host, options->port);

  return *trouble == NULL ? rps_party_get_address (model->party) : NULL;
}
