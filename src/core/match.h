/* A match is its setup, its rounds, and two marks: finished early, and helped.
 * Everything else here follows from those. */
#pragma once

#include "core/day.h"
#include "core/mode.h"
#include "core/player.h"

#define RPS_MATCH_MAX_ROUNDS 100000

/* All that is settled before the first round. A plain value. */
typedef struct
{
  RpsMode mode;
  guint length;
  guint n_throws;
  RpsPlayer players[RPS_N_SIDES]; /* the first is always a person */
  guint32 seed;
} RpsSetup;

typedef enum
{
  RPS_ENDING_NONE,     /* it goes on */
  RPS_ENDING_DECIDED,  /* by its mode */
  RPS_ENDING_FINISHED, /* by the players */
  RPS_ENDING_LIMIT,    /* by RPS_MATCH_MAX_ROUNDS */
} RpsEnding;

/* What a match counts as in its players' records. */
typedef enum
{
  RPS_OUTCOME_FIRST = RPS_SIDE_FIRST, /* won by that side */
  RPS_OUTCOME_SECOND = RPS_SIDE_SECOND,
  RPS_OUTCOME_DRAW = RPS_SIDE_NEITHER,
  RPS_OUTCOME_EARLY, /* finished early, so it counts for nobody */
  RPS_OUTCOME_OPEN,
} RpsOutcome;

#define RPS_N_OUTCOMES 5

typedef struct _RpsMatch RpsMatch;

/* A match as it stood after so many rounds. It does not own the match. */
typedef struct
{
  const RpsMatch *match;
  guint n_rounds;
} RpsMoment;

gboolean rps_setup_is_valid (const RpsSetup *setup);

/* A puzzle is a match like any other, whose seed is its day. The second gives 0 for the others. */
RpsSetup rps_setup_for_puzzle (const RpsPlayer *person, RpsDay day);
RpsDay rps_setup_get_puzzle (const RpsSetup *setup);

/* A match in the history may have lost a player since, who was forgotten or merged with the other.
 * It is still valid, but cannot be played on. */
gboolean rps_setup_is_playable (const RpsSetup *setup);

/* The first side if @player is on it, or else the second. */
RpsSide rps_setup_find_side (const RpsSetup *setup, const RpsPlayer *player);

/* Whether these two @players have its sides, in either order. */
gboolean rps_setup_is_between (const RpsSetup *setup, const RpsPlayer *players);

/* Who sits on the left: an opponent, or else the first of two people. */
RpsSide rps_setup_get_left (const RpsSetup *setup);

/* Copies @setup, which must be valid. */
RpsMatch *rps_match_new (const RpsSetup *setup);
RpsMatch *rps_match_copy (const RpsMatch *self);
RpsMatch *rps_match_ref (RpsMatch *self);
void rps_match_unref (RpsMatch *self);

/* Makes it a new match of @setup, without the cost of one. */
void rps_match_restart (RpsMatch *self, const RpsSetup *setup);

/* Adds @round, unless the match is over. It sees only whole rounds, so it has no pick to give away.
 */
void rps_match_play (RpsMatch *self, RpsRound round);

/* Ends the match at once. rps_match_keep_playing() undoes the end. */
void rps_match_finish (RpsMatch *self);
void rps_match_keep_playing (RpsMatch *self);

/* Marks, for good, that the person has been shown a coming hand. */
void rps_match_help (RpsMatch *self);
gboolean rps_match_was_helped (const RpsMatch *self);

/* The one part of a setup that can change. In the second, @other takes each side of @person, and it
 * is FALSE for none. */
void rps_match_set_player (RpsMatch *self, RpsSide side, const RpsPlayer *player);
gboolean rps_match_rename (RpsMatch *self, const RpsPlayer *person, const RpsPlayer *other);

const RpsSetup *rps_match_get_setup (const RpsMatch *self);
guint rps_match_get_n_rounds (const RpsMatch *self);

/* The first round has index 0. */
RpsRound rps_match_get_round (const RpsMatch *self, guint index);

RpsTally rps_match_get_tally (const RpsMatch *self);
RpsTally rps_match_get_tally_after (const RpsMatch *self, guint n_rounds);

/* The most that either player has led by, in the first @n_rounds. */
guint rps_match_get_widest_lead (const RpsMatch *self, guint n_rounds);

/* The first player's wins in a row at the end of the first @n_rounds. */
guint rps_match_count_run (const RpsMatch *self, guint n_rounds);

RpsEnding rps_match_get_ending (const RpsMatch *self);
gboolean rps_match_is_over (const RpsMatch *self);

/* RPS_SIDE_NEITHER for a draw, and until the match is over. */
RpsSide rps_match_get_winner (const RpsMatch *self);

RpsOutcome rps_match_get_outcome (const RpsMatch *self);

/* The winner of a match that counts, which one that was finished early does not. */
RpsSide rps_match_get_champion (const RpsMatch *self);

/* Whether the match is over, and @self is its end. */
gboolean rps_moment_is_final (const RpsMoment *self);

/* Who won the round that led to @self. RPS_SIDE_NEITHER also before the first. */
RpsSide rps_moment_get_scorer (const RpsMoment *self);

/* Whether the coming round would end the match if @winner, who may be neither side, won it. */
gboolean rps_moment_could_end (const RpsMoment *self, RpsSide winner);

/* The round, from 1, that began the first run which solves a puzzle, or 0 if there is none yet. */
guint rps_moment_get_solving (const RpsMoment *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsMatch, rps_match_unref)
