/* What window.c shares with window-dialogs.c. */

#pragma once

#include "app/guest-pages.h"
#include "app/history-bar.h"
#include "app/navigator.h"
#include "app/party-bar.h"
#include "app/window.h"
#include "app/zoom.h"

struct _RpsWindow
{
  AdwApplicationWindow parent_instance;

  RpsZoom *zoom;
  RpsToastOverlay *toasts;
  AdwBin *stage_foot;
  RpsPartyBar *party_bar;
  RpsHistoryBar *history_bar;
  RpsNavigator *navigator;
  RpsGuestPages *guest_pages;
  GtkWidget *dialog;    /* or NULL */
  gboolean is_quitting; /* once a last try to save is over */

  RpsModel *model;
  RpsInvitation *invitation;
};

void rps_window_update_actions (RpsWindow *self);

/* In the game, or else as the settings say. */
guint rps_window_count_throws (RpsWindow *self, gboolean in_game);

/* The handlers of actions. The first two go by the name of theirs. */
void rps_window_show_dialog (RpsWindow *self, GVariant *parameter, GAction *action);
void rps_window_transfer_history (RpsWindow *self, GVariant *parameter, GAction *action);
void rps_window_ask_to_clear (RpsWindow *self);
void rps_window_close_dialog (RpsWindow *self);
