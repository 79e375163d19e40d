/* A tournament is its rules, its entrants and the scores of its matches. Who meets whom, who is
 * next and who has won all follow from those, afresh after each change. A plain value.
 *
 * scores.h and admission.h change it, and merge.h puts two copies of it together. */

#pragma once

#include "core/roster.h"
#include "core/tournament/schedule.h"

#define RPS_TOURNAMENT_LEAST 3

typedef struct
{
  RpsMode mode;
  guint length;
  guint n_throws;
  RpsRoster roster;
  RpsSystem system;

  /* For one whose result was reached under release 2.0: a walkover is a win, even for someone who
   * leaves later, and a leaver's matches count in a league. */
  gboolean favours_leavers;

  /* As in the roster. A place is a line of the first stage, from 0. A latecomer can double a
   * bracket, so a place has RPS_KNOCKOUT_MOST_LINES added for each time that it had doubled by
   * then. That way nobody's place ever changes. */
  RpsEntrant entrants[RPS_TOURNAMENT_MOST];

  /* The ids of latecomers whose joining was undone. */
  guint cancelled[RPS_TOURNAMENT_MOST];
  guint n_cancelled;

  RpsScore scores[RPS_TOURNAMENT_MAX_SCORES]; /* by their steps */
  guint n_scores;

  /* For the history. The tag is a random number, so that a match can have it before either is
   * saved. Only the id tells apart the branches of one that went two ways. */
  gint64 tag;
  gint64 id;
  gint64 opened; /* when it was begun or resumed, in seconds since 1970, or 0 until it is saved */

  /* The rest is derived. */
  guint size; /* how many lines the first stage has */
  RpsSchedule schedule;
} RpsTournament;

/* Both need the first five fields to be set, and put the roster in the order of the places. The
 * first gives places and byes by lot. The second takes the entrants and scores as they are, and
 * returns whether the tournament is valid. */
void rps_tournament_cast_lots (RpsTournament *self, guint32 seed);
gboolean rps_tournament_seat (RpsTournament *self);

gboolean rps_tournament_allows_mode (RpsMode mode);

/* The number for a change that is made now. */
guint rps_tournament_get_next_step (const RpsTournament *self);

/* Has @entrant withdraw, or come back, and nothing more. */
void rps_tournament_move (RpsTournament *self, int entrant);

/* The entrant who is @person, or RPS_NOBODY. After a merge of two, it is one who is still in. */
int rps_tournament_find (const RpsTournament *self, const RpsPlayer *person);

/* The entrant with this @id, or RPS_NOBODY. */
int rps_tournament_find_id (const RpsTournament *self, guint id);

gboolean rps_tournament_has_withdrawn (const RpsTournament *self, int entrant);

/* Whether @entrant has a match to come. */
gboolean rps_tournament_is_in (const RpsTournament *self, int entrant);

/* The pairing that is under way or to come, or NULL once the tournament is over. */
const RpsPairing *rps_tournament_get_next (const RpsTournament *self);

/* That pairing, or one alongside it, if it has @entrant. Otherwise NULL. */
const RpsPairing *rps_tournament_find_coming (const RpsTournament *self, int entrant);

/* Whether it has a match still to play. FALSE for NULL. */
gboolean rps_tournament_is_open (const RpsTournament *self);

/* Of the pairings on which no other match depends, the one whose match began or ended last, or
 * NULL. */
const RpsPairing *rps_tournament_get_last (const RpsTournament *self);

/* The one that @entrant plays next by stage.h, or NULL if they have no more. */
const RpsPairing *rps_tournament_get_next_of (const RpsTournament *self, int entrant);

/* The coming match, or that of a @pairing which is ready, complete but for its seed. */
RpsSetup rps_tournament_get_setup (const RpsTournament *self);
RpsSetup rps_tournament_get_setup_for (const RpsTournament *self, const RpsPairing *pairing);

/* Fills @standings with every entrant, the best first. */
void rps_tournament_rank (const RpsTournament *self, RpsStanding *standings);

/* NULL until it is over. */
const RpsPlayer *rps_tournament_get_champion (const RpsTournament *self);
