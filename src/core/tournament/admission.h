/* Who can join a tournament once its lots are cast, leave it, and come back. None of that changes a
 * pairing that has been played. */
#pragma once

#include "core/tournament/tournament.h"

/* The kinds of place, the best first. */
typedef enum
{
  RPS_ADMISSION_BYE,       /* to meet someone who had a bye */
  RPS_ADMISSION_STAND_IN,  /* in the place of someone who withdrew without playing */
  RPS_ADMISSION_QUALIFIER, /* to meet someone who has yet to play, in a stage before the first */
  RPS_ADMISSION_LEAGUE,

  /* The reasons for a refusal. */
  RPS_ADMISSION_OVER,
  RPS_ADMISSION_FULL,
  RPS_ADMISSION_TOO_LATE, /* the first stage has been played, or a league's play-off has begun */
} RpsAdmissionKind;

typedef struct
{
  RpsAdmissionKind kind;
  guint place;
  int other; /* in a knockout, whom they would meet, or stand in for */
} RpsAdmission;

/* What would become of a latecomer now. */
RpsAdmission rps_admission_find (const RpsTournament *tournament);
gboolean rps_admission_is_granted (RpsAdmission self);

/* Whether @entrant is still in it, with a match to come. */
gboolean rps_admission_can_withdraw (const RpsTournament *tournament, int entrant);

/* Whether @entrant has withdrawn, and no match has begun that depends on their having left. */
gboolean rps_admission_can_return (const RpsTournament *tournament, int entrant);

/* These change who is in @tournament, and like rps_tournament_seat() leave it without its scores.
 * Someone who has been merged has several places, and the first three apply to them all. */
void rps_admission_withdraw (RpsTournament *tournament, int entrant);
void rps_admission_return (RpsTournament *tournament, int entrant);
void rps_admission_replace (RpsTournament *tournament, int entrant, const RpsPlayer *person);

/* @admission is what rps_admission_find() has granted. */
void rps_admission_add (RpsTournament *tournament, RpsAdmission admission, const RpsPlayer *person);

/* As if @entrant had never been added. FALSE if a later one's place depends on theirs. */
gboolean rps_admission_remove (RpsTournament *tournament, int entrant);
