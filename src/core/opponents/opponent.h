/* A computer player. It hears of finished rounds only, so it cannot peek. */
#pragma once

#include "core/coach/leaks.h"
#include "core/opponents/habit.h"
#include "core/opponents/puzzle.h"

/* How many of a person's earlier rounds an opponent that learns is told of. */
#define RPS_RECALL_ROUNDS RPS_LEAK_ROUNDS

/* The wins in a row that make Chameleon change, and the lead that makes Hustler bite. */
#define RPS_CHAMELEON_CATCHES 2
#define RPS_HUSTLER_LEAD 3

typedef struct _RpsOpponent RpsOpponent;

/* Who it is. Kinds are constants: compare them by address, and never free one. */
typedef struct _RpsOpponentKind RpsOpponentKind;

/* The row of those that a person can choose, which ends with the hardest. */
#define RPS_N_OPPONENT_KINDS 16

const RpsOpponentKind *rps_opponent_kind_at (guint index);
guint rps_opponent_kind_get_index (const RpsOpponentKind *kind);

/* The one that is not in the row, and is not found by its id. Its seed must be an RpsDay. */
const RpsOpponentKind *rps_opponent_kind_for_puzzles (void);

/* An id is the untranslated name that options and files use. An unknown one gives NULL. */
const RpsOpponentKind *rps_opponent_kind_from_id (const char *id);
const RpsOpponentKind *rps_opponent_kind_from_habit (RpsHabit habit);
const char *rps_opponent_kind_get_id (const RpsOpponentKind *kind);

/* Whether it studies the person, and so is told their past. FALSE for NULL. */
gboolean rps_opponent_kind_learns (const RpsOpponentKind *kind);

/* Whether rounds against it show a person's own habits. Against one that has a habit itself, they
 * are rightly answering that. TRUE for NULL, which is a person. */
gboolean rps_opponent_kind_shows_habits (const RpsOpponentKind *kind);

/* Whether thought can beat it, as it cannot beat chance. */
gboolean rps_opponent_kind_is_beatable (const RpsOpponentKind *kind);

/* Whether it has a new habit in each match. */
gboolean rps_opponent_kind_varies_habit (const RpsOpponentKind *kind);

gboolean rps_opponent_kind_is_master (const RpsOpponentKind *kind);

/* Whether it has one habit, which is always the same. */
gboolean rps_opponent_kind_is_of_the_nine (const RpsOpponentKind *kind);

/* "rock, random, …". The caller frees it. */
char *rps_opponent_kind_list_ids (void);

RpsOpponent *rps_opponent_new (const RpsOpponentKind *kind, guint n_throws, guint32 seed);
void rps_opponent_free (RpsOpponent *self);

/* Its throw for the coming round. It depends only on the seed and the rounds observed, not on how
 * often this is called. */
RpsThrow rps_opponent_choose (const RpsOpponent *self);
/* What a master shows of the coming round. All zeros is nothing. */
typedef struct
{
  gboolean has_disguise;
  RpsHabit disguise; /* it has this habit now, and is dressed as its owner */
  gboolean has_claim;
  RpsThrow claim; /* what it says that it will throw */
} RpsSign;

RpsSign rps_opponent_get_sign (const RpsOpponent *self);

void rps_opponent_observe (RpsOpponent *self, RpsThrow own, RpsThrow other);

/* Before the first round, tells it of one of its rival's earlier matches. The rival is the first
 * player in @rounds. Call it for each match, the oldest first. An opponent that does not learn
 * ignores it. */
void rps_opponent_recall (RpsOpponent *self, const RpsRound *rounds, guint n_rounds);

/* Its habit and its last rounds, or NULL if it is no creature of habit. It belongs to @self.
 * Setting its habit replaces the one that the seed gave it. */
RpsCreature *rps_creature_from_opponent (RpsOpponent *self);

/* Its habit, or NULL if it is not a puzzle's opponent. It belongs to @self. */
const RpsPuzzle *rps_puzzle_from_opponent (const RpsOpponent *self);

/* Mind Reader keeps what it has learnt, but takes the next round as the first of a match. */
void rps_mind_reader_new_match (RpsOpponent *self);

/* The leaks that Mind Reader has seen in its rival, as rps_leak_finder_find() gives them. */
guint rps_mind_reader_find_leaks (const RpsOpponent *self, RpsLeak leaks[RPS_MAX_LEAKS]);

/* The leak that its throw in the last round was aimed at. If there is none, and for any other kind
 * of opponent, @out_of is 0. */
RpsLeak rps_mind_reader_explain (const RpsOpponent *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsOpponent, rps_opponent_free)
