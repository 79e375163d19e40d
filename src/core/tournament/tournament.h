/* A tournament is its rules, its entrants and the scores of its matches. Who meets whom, who is
 * next and who has won all follow from those, afresh after each change. A plain value. */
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

  /* By entrant. A place is a line of the first stage, from 0. A latecomer can double a bracket, so
   * a place has RPS_TOURNAMENT_MOST added for each time that it had doubled by then. That way
   * nobody's place ever changes. */
  guint places[RPS_TOURNAMENT_MOST];
  guint withdrawn[RPS_TOURNAMENT_MOST];   /* 0, or the higher the later they left */
  gboolean was_away[RPS_TOURNAMENT_MOST]; /* they withdrew, and have returned */

  RpsScore scores[RPS_TOURNAMENT_MAX_SCORES]; /* in the order of play */
  guint n_scores;

  /* For the history. The tag is a random number, so that a match can have it before either is
   * saved. */
  gint64 tag;
  gint64 opened; /* when it was begun or resumed, in seconds since 1970, or 0 until it is saved */

  /* The rest is derived. */
  guint size;                          /* how many lines the first stage has */
  int identities[RPS_TOURNAMENT_MOST]; /* the first entrant who is the same person */
  RpsSchedule schedule;
} RpsTournament;

/* Both need the first five fields to be set, and put the roster in the order of the places. The
 * first gives places and byes by lot. The second takes the entrants as they are, forgets the
 * scores, and returns whether the tournament is valid. */
void rps_tournament_cast_lots (RpsTournament *self, guint32 seed);
gboolean rps_tournament_seat (RpsTournament *self);

gboolean rps_tournament_allows_mode (RpsMode mode);

/* Whether they are the same tournament, with the same entrants and scores. */
gboolean rps_tournament_equal (const RpsTournament *self, const RpsTournament *other);

/* The first entrant who is @person, or RPS_NOBODY. Several are, after forgetting or merging. */
int rps_tournament_find (const RpsTournament *self, const RpsPlayer *person);

/* The pairing that is under way or to come, or NULL once the tournament is over. */
const RpsPairing *rps_tournament_get_next (const RpsTournament *self);

/* Whether it has a match still to play. FALSE for NULL. */
gboolean rps_tournament_is_open (const RpsTournament *self);

/* The pairing that had the latest round, or NULL. */
const RpsPairing *rps_tournament_get_last (const RpsTournament *self);

/* The pairing after the next, with RPS_NOBODY for whoever depends on how that ends. FALSE if there
 * is none, or even the pairing depends on it. */
gboolean rps_tournament_foresee (const RpsTournament *self, RpsPairing *pairing);

/* The coming match, complete but for its seed. There must be one. */
RpsSetup rps_tournament_get_setup (const RpsTournament *self);

/* Takes note of @match as far as it has got, and may be told again after each round. FALSE if it
 * is left out: it was finished early, or is not between two of the entrants. */
gboolean rps_tournament_record (RpsTournament *self, const RpsMatch *match);

/* Fills @standings with every entrant, the best first. */
void rps_tournament_rank (const RpsTournament *self, RpsStanding *standings);

/* NULL until it is over. */
const RpsPlayer *rps_tournament_get_champion (const RpsTournament *self);
