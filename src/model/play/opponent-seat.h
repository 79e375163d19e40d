/* A computer opponent in a match. It seals each throw before the person picks, and keeps what it
 * has to tell them. */

#pragma once

#include <gio/gio.h>

#include "core/opponents/puzzle.h"
#include "core/opponents/seal.h"
#include "store/entry.h"

#define RPS_N_HINTS 2
#define RPS_HINTS_TOLD (RPS_N_HINTS + 1) /* a result has named the habit, and the match went on */

/* What a view may know. The coming throw is not in it, unless a sign gives that away. */
typedef struct
{
  const RpsCreature *creature; /* NULL unless it is one */
  const RpsPuzzle *puzzle;     /* NULL unless it sets one */
  guint par;                   /* of that */
  gboolean has_hints;
  gboolean is_ready;  /* it has a sealed throw; until then a pick waits */
  guint n_hints;      /* about the habit: up to RPS_N_HINTS, or RPS_HINTS_TOLD */
  guint hinted_after; /* so many rounds had been played when the last was given */
  guint stuck_after;  /* the same for when the person was first stuck, or 0 */
  guint n_in_vain;    /* the rounds of the matches that the person has just lost to it in a row */
  guint n_recalled;   /* the person's earlier rounds that it was told of */
  gboolean has_met;   /* it played some of those itself */

  /* Of the last round that this seat played. */
  gboolean has_last_seal;
  RpsSeal last_seal;
  RpsLeak last_reason; /* as rps_mind_reader_explain() gives it */
} RpsOpponentSeat;

/* For the second player of @entry, from where that is, with the habit that @entry has or then gets.
 * One that learns is not ready until it has been told the past. */
RpsOpponentSeat *rps_opponent_seat_new (RpsEntry *entry);
void rps_opponent_seat_free (RpsOpponentSeat *seat);

/* @past is as rps_query_past() gives it, or NULL. Learning a long match takes seconds, so that is
 * done in another thread. Then it calls @on_ready, unless it has been freed. */
void rps_opponent_seat_recall (RpsOpponentSeat *seat,
                               GPtrArray *past,
                               GSourceOnceFunc on_ready,
                               gpointer data);

/* Plays a round of the match: the person's @throw, against the one under the seal. */
void rps_opponent_seat_play (RpsOpponentSeat *seat, RpsThrow throw);

/* What it shows once @n_rounds have been played. One of the nine claims its throws, truly, to
 * someone who has been stuck for long, which marks the match as helped. */
RpsSign rps_opponent_seat_get_sign (const RpsOpponentSeat *self, guint n_rounds);

/* What someone who is being helped should throw then, or else RPS_MAX_THROWS. */
RpsThrow rps_opponent_seat_get_advice (const RpsOpponentSeat *self, guint n_rounds);

/* How many leaks Mind Reader has seen in the person. It is 0 until it is ready. */
guint rps_opponent_seat_count_leaks (const RpsOpponentSeat *self);

/* Whether it is Mind Reader, and has something to say: of a long enough match, or of a leak. */
gboolean rps_opponent_seat_can_coach (const RpsOpponentSeat *self);

/* The digest of the seal on the coming throw. The caller frees it. */
char *rps_opponent_seat_dup_digest (const RpsOpponentSeat *self);

/* Whether the end of its match makes it tell its habit. One that will have the same habit next time
 * does so only when it is beaten. */
gboolean rps_opponent_seat_confesses (const RpsOpponentSeat *self);

/* Its match is about to go on after a result. */
void rps_opponent_seat_play_on (RpsOpponentSeat *self);

/* FALSE if it has none. */
gboolean rps_opponent_seat_give_hint (RpsOpponentSeat *self);
