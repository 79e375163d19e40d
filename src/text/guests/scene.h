/* What all guests at one table are shown at one moment, in one language. It is made from what the
 * window has shown, so nothing in it depends on a pick, or on the history. It holds only until the
 * model next changes. What does not apply is NULL or 0. */
#pragma once

#include "model/room/backing.h"

/* One player's hand in a match, or all the hands of one shape in a group. */
typedef struct
{
  RpsThrow throw;
  char *names;
  gboolean has_won;
} RpsSceneHand;

typedef struct
{
  RpsSession *session;
  RpsParty *party;
  RpsTable *table;
  const RpsMoment *moment;     /* of a match */
  const RpsDecision *decision; /* or else this */
  guint n_throws;

  char *title;
  char *chant; /* while the fists shake, when there is no other text but the tally */
  char *verdict;
  char *remark; /* on the verdict */
  char *news;   /* between rounds or matches: who is to play next */
  char *awaited;
  const char *prompt; /* for those who are asked */
  const char *stake;
  RpsTally score;
  char *tally;
  char *answer; /* to a decision's question */

  guint seconds; /* on the table's clock */
  gboolean is_last_call;
  char *calls; /* the last calls at other tables, once this one is over */
  gboolean is_paused;

  RpsSceneHand hands[RPS_MAX_THROWS];
  guint n_hands;
  char *throws; /* the hands in words */
  const char *reason;
  char *drawn;

  const RpsRumbleGame *rumble;
  const RpsTournament *tournament;
  guint ranks[RPS_TOURNAMENT_MOST]; /* by entrant, in a league or at the end */
  RpsContest contest;               /* on show */
  RpsContest open_contest;          /* to be backed */
} RpsScene;

/* @table may be NULL. */
RpsScene *rps_scene_new (RpsSession *session, RpsParty *party, RpsTable *table);
void rps_scene_free (RpsScene *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsScene, rps_scene_free)
