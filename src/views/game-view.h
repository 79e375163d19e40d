/* A view in which people at this screen throw, in a match or in a group's decision. It has what
 * keeps their picks hidden in both: the keys, and the actions "match.throw", "match.pass" and
 * "match.take-back". A subclass enables those, and installs "match.show-keys". */
#pragma once

#include "model/play/turns.h"
#include "views/view.h"

#define RPS_TYPE_GAME_VIEW (rps_game_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsGameView, rps_game_view, RPS, GAME_VIEW, RpsView)

struct _RpsGameViewClass
{
  RpsViewClass parent_class;

  /* Its table has taken a step. For a table that is new to it, that is RPS_STEP_NAMES. */
  void (*step) (RpsGameView *self, RpsStep step);
};

/* The tip is a line of advice that is spoken, and lies over the foot of the game for a moment. A
 * subclass makes it once, and lays it there. */
GtkWidget *rps_game_view_make_tip (gpointer self);
void rps_game_view_show_tip (gpointer self, const char *text);
void rps_game_view_hide_tip (gpointer self);

/* It keeps a reference, and needs one before it is shown. */
void rps_game_view_set_table (gpointer self, gpointer table);
gpointer rps_game_view_get_table (gpointer self);

/* For a handler of "key-pressed": it acts on the key, and returns whether that was the game's. If
 * @can_finish, X activates "match.finish". */
gboolean rps_game_view_press_key (gpointer self,
                                  gboolean can_finish,
                                  guint keyval,
                                  guint keycode,
                                  GdkModifierType state);
