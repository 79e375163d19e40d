/* Makes each of the window's views, and gives it the parts of the model that it shows. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"
#include "net/invitation.h"

typedef enum
{
  RPS_PAGE_START,
  RPS_PAGE_LADDER,
  RPS_PAGE_MATCH,
  RPS_PAGE_CALENDAR,
  RPS_PAGE_GROUP,
  RPS_PAGE_DECISION,
  RPS_PAGE_STAGE,
  RPS_PAGE_LOBBY,
  RPS_PAGE_NAME,
  RPS_PAGE_STANDINGS,
  RPS_PAGE_PAST_TOURNAMENT,
  RPS_PAGE_ENTRANTS,
  RPS_PAGE_TOURNAMENTS,
  RPS_PAGE_PLAYERS,
  RPS_PAGE_PERSON,
  RPS_PAGE_MERGE,
  RPS_PAGE_MATCHES,
  RPS_PAGE_THROWS,
  RPS_PAGE_PAST_MATCH,
  RPS_PAGE_EGGS,
  RPS_PAGE_RACE,
} RpsPage;

#define RPS_N_PAGES (RPS_PAGE_RACE + 1)

GtkWidget *rps_views_make (RpsPage page, RpsModel *model, RpsInvitation *invitation);
