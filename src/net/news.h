/* Works out when which guests are to be told of a change in the model. Signals:
 *   changed  what has been worded for them may be out of date
 *   due (a guest's id, or 0 for all)  they are to be told now */
#pragma once

#include "model/guests/lobby.h"

#define RPS_TYPE_NEWS (rps_news_get_type ())
G_DECLARE_FINAL_TYPE (RpsNews, rps_news, RPS, NEWS, GObject)

/* All of them must outlive it. */
RpsNews *rps_news_new (RpsParty *party, RpsLobby *lobby, RpsSession *session, RpsHistory *history);
