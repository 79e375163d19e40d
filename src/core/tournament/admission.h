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

/* Whether a match has begun that depends on @entrant's having left. */
gboolean rps_admission_is_passed_by (const RpsTournament *tournament, int entrant);

/* Whether @entrant has a match to come, or third place by a walkover before the final is over. */
gboolean rps_admission_can_withdraw (const RpsTournament *tournament, int entrant);

/* Whether @entrant has withdrawn from a tournament that goes on, and has not passed them by. */
gboolean rps_admission_can_return (const RpsTournament *tournament, int entrant);

/* If @tournament ended by a withdrawal, whose, unless they are forgotten. Otherwise RPS_NOBODY.
 * That walkover is what Take Back reverses first, so it is the one way to return once it is over.
 */
int rps_admission_find_last_leaver (const RpsTournament *tournament);

/* Whether @entrant has begun a match that has not been taken back. */
gboolean rps_admission_has_thrown (const RpsTournament *tournament, int entrant);

/* A match that withdrawing cuts short goes on when they return. */
void rps_admission_withdraw (RpsTournament *tournament, int entrant);
void rps_admission_return (RpsTournament *tournament, int entrant);

/* Gives the place of @entrant to @person, under this @id. If two copies each give it to someone,
 * @lot decides between them. */
void rps_admission_replace (RpsTournament *tournament,
                            int entrant,
                            const RpsPlayer *person,
                            guint id,
                            guint32 lot);

/* @admission is what rps_admission_find() has granted. @id is a random number. */
void rps_admission_add (RpsTournament *tournament,
                        RpsAdmission admission,
                        const RpsPlayer *person,
                        guint id);

/* As if @entrant had never been added. FALSE if a later one's place depends on theirs. */
gboolean rps_admission_remove (RpsTournament *tournament, int entrant);
