/* What both side games are made of: art, then a form with a button, then an animation that can be
 * skipped, then a verdict with a tally and Play Again. A report may take the form's place. A
 * template fills in the internal children art, form, report and go_button. */
#pragma once

#include "model/play/sounds.h"
#include "text/side-game-words.h"
#include "views/view.h"

#define RPS_TYPE_SIDE_GAME (rps_side_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsSideGame, rps_side_game, RPS, SIDE_GAME, RpsView)

struct _RpsSideGameClass
{
  RpsViewClass parent_class;

  /* The form is on show. */
  void (*reset) (RpsSideGame *self);

  /* Plays a game, and returns its animation's milliseconds, or 0 if the form will not do. */
  guint (*play) (RpsSideGame *self, GRand *rand);

  /* The animation has come so far, from 0 to 1. */
  void (*progress) (RpsSideGame *self, double progress);

  /* It has ended. */
  RpsSideResult (*finish) (RpsSideGame *self);
};

/* Makes one of the subclass @type. */
GtkWidget *rps_side_game_new (GType type, GRand *rand, RpsSounds *sounds);

/* The lines under the art. Either may be NULL. */
void rps_side_game_set_caption (RpsSideGame *self, const char *headline, const char *detail);

/* Plays the sound with this name, unless the view has been left. */
void rps_side_game_play_sound (RpsSideGame *self, const char *sound);
