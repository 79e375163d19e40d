/* What all guests at one table are shown at one moment, in one language. It is made from what the
 * window has shown, so nothing in it depends on a pick, or on the history. It holds only until the
 * model next changes. What does not apply is NULL or 0. */
#pragma once

#include "model/play/decision-table.h"
#include "model/play/match-table.h"

/* One player's hand in a match, or all the hands of one shape in a group. */
typedef struct
{
  RpsThrow throw;
  char *names;
  gboolean has_won;
} RpsSceneHand;

typedef struct
{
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
  char *tally;

  RpsSceneHand hands[RPS_MAX_THROWS];
  guint n_hands;
  char *throws; /* the hands in words */
  const char *reason;

  GHashTable *wanted; /* the folded names that a second browser is asking for */

  const RpsTournament *tournament;
  GHashTable *entrants;             /* from a folded name to the index */
  guint ranks[RPS_TOURNAMENT_MOST]; /* by entrant, at the end */
} RpsScene;

/* Either of the first two may be NULL. */
RpsScene *rps_scene_new (RpsTable *table, const RpsTournament *tournament, RpsParty *party);
void rps_scene_free (RpsScene *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsScene, rps_scene_free)
