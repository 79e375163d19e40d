/* A view in which people at this screen throw, in a match or in a group's decision. It has what
 * keeps their picks hidden in both: the keys, and the actions "match.throw", "match.pass" and
 * "match.take-back". A subclass enables those, and installs "match.show-keys". */
#pragma once

#include "views/view.h"
#include "widgets/tip.h"

#define RPS_TYPE_GAME_VIEW (rps_game_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsGameView, rps_game_view, RPS, GAME_VIEW, RpsView)

struct _RpsGameViewClass
{
  RpsViewClass parent_class;

  /* Optional. The screen has been handed to the next player. */
  void (*passed) (RpsGameView *self);
};

/* Call it once. @turns must outlive the view, and @tip be inside it. */
void rps_game_view_set_up (gpointer self, RpsTurns *turns, RpsTip *tip);

/* For a handler of "key-pressed": it acts on the key, and returns whether that was the game's. If
 * @can_finish, X activates "match.finish". */
gboolean rps_game_view_press_key (gpointer self,
                                  guint n_throws,
                                  gboolean can_finish,
                                  guint keyval,
                                  guint keycode,
                                  GdkModifierType state);
