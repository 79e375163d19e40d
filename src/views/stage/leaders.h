/* The top of the standings of a Rumble or a league, as many as there is room for. Rows slide to
 * their new places. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define RPS_TYPE_LEADERS (rps_leaders_get_type ())
G_DECLARE_FINAL_TYPE (RpsLeaders, rps_leaders, RPS, LEADERS, GtkWidget)

/* It hides itself for any other game. */
void rps_leaders_show (RpsLeaders *self, RpsSession *session);
