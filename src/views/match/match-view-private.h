/* Shared by match-view.c, which shows the game, and match-actions.c, which acts on it. */
#pragma once

#include "views/match/controls.h"
#include "views/match/match-view.h"
#include "views/match/stage.h"
#include "widgets/round-strip.h"
#include "widgets/scoreboard.h"

struct _RpsMatchView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *finish_button;
  GtkLabel *goal;
  RpsScoreboard *scoreboard;
  RpsStage *stage;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *remark;
  RpsRoundStrip *strip;
  GtkWidget *controls;
  GtkLabel *prompt;
  RpsControls *throws;
  GtkWidget *result;
  GtkWidget *seal_note;
  GtkWidget *hint_button;
  GtkWidget *fair_play_button;
  GtkWidget *manner_button;

  GSettings *settings;
  RpsHistory *history;
  RpsGame *game;
  guint n_revealed; /* the game is a round ahead of this while the fists shake */
  gint64 shake_start;
  gboolean threw_by_click;
};

gboolean rps_match_view_is_shaking (RpsMatchView *self);

/* Shows and speaks the hints that have been asked for. */
void rps_match_view_show_hint (RpsMatchView *self);

void rps_match_actions_install (GtkWidgetClass *widget_class);
