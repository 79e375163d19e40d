#include "core/coach/leaks.h"

#include <math.h>
#include <string.h>

/* The log-likelihood ratio that a leak needs. Some sixty are tried at once, and again after each
 * match, so the bar is high: 7 times out of 7, or 55 out of 109. */
#define MIN_EVIDENCE 6.8

/* In play it is asked after every round, which gives luck many more tries. */
#define MIN_EVIDENCE_IN_PLAY 8.5

/* The least difference from luck that is worth a person's trouble. */
#define MIN_EXCESS 0.1

/* A move is neglected if it is made no more than this share of the times that luck would give. */
#define NEGLECT 0.9

/* Shorter loops are moves of their own: to repeat, and to go back. */
#define SHORTEST_LOOP 3

#define N_CHOICES 3

/* The moves that are open after each cue. With three throws they cover every case, and each beats
 * the one before it. After a cue that has none here, the moves are the throws themselves. */
static const RpsMove choices[RPS_N_CUES][N_CHOICES] = {
  [RPS_CUE_ANY_OWN] = { RPS_MOVE_REPEAT, RPS_MOVE_BEAT_OWN, RPS_MOVE_LOSE_TO_OWN },
  [RPS_CUE_ANY_RIVAL] = { RPS_MOVE_COPY, RPS_MOVE_BEAT_RIVAL, RPS_MOVE_LOSE_TO_RIVAL },
  [RPS_CUE_WON] = { RPS_MOVE_REPEAT, RPS_MOVE_BEAT_OWN, RPS_MOVE_COPY },
  [RPS_CUE_LOST] = { RPS_MOVE_REPEAT, RPS_MOVE_COPY, RPS_MOVE_BEAT_RIVAL },
  [RPS_CUE_TIED] = { RPS_MOVE_REPEAT, RPS_MOVE_BEAT_OWN, RPS_MOVE_LOSE_TO_OWN },
  [RPS_CUE_DOUBLE] = { RPS_MOVE_REPEAT, RPS_MOVE_BEAT_OWN, RPS_MOVE_LOSE_TO_OWN },
  [RPS_CUE_CHANGE] = { RPS_MOVE_REPEAT, RPS_MOVE_GO_BACK, RPS_MOVE_MOVE_ON },
};

typedef struct
{
  const RpsLeakFinder *finder;
  guint n_rounds;

  /* A cue has one leak at most, since a second would end in the same advice. */
  gboolean has_leak[RPS_N_CUES][RPS_MAX_THROWS];

  /* The chance of each throw in the round of each age, given the leaks that have been found. */
  float chances[RPS_LEAK_ROUNDS][RPS_MAX_THROWS];

  RpsLeak best;
  double best_evidence;
} Search;

static gboolean
has_choices (RpsCue cue)
{
  return choices[cue][0] >= RPS_MOVE_REPEAT;
}

static guint
count_moves (RpsCue cue, guint n_throws)
{
  return has_choices (cue) ? N_CHOICES : n_throws;
}

static RpsMove
get_move (RpsCue cue, guint index)
{
  return has_choices (cue) ? choices[cue][index] : (RpsMove) index;
}

static const RpsOccasion *
get_occasion (const RpsLeakFinder *self, guint age)
{
  return &self->ring[(self->n_added - 1 - age) % RPS_LEAK_ROUNDS];
}

static gboolean
is_cued (const RpsLeak *leak, const RpsOccasion *occasion)
{
  const RpsThrow *last = occasion->before[0].throws;
  gboolean is_double = last[RPS_SIDE_FIRST] == occasion->before[1].throws[RPS_SIDE_FIRST];

  if (occasion->n_before == 0)
    return leak->cue == RPS_CUE_ALWAYS || leak->cue == RPS_CUE_OPENING;

  switch (leak->cue)
    {
    case RPS_CUE_WON:
    case RPS_CUE_LOST:
    case RPS_CUE_TIED:
      return leak->cue == RPS_CUE_WON + rps_round_get_winner (occasion->before[0]);
    case RPS_CUE_DOUBLE:
    case RPS_CUE_CHANGE:
      return occasion->n_before > 1 && is_double == (leak->cue == RPS_CUE_DOUBLE);
    case RPS_CUE_THREW:
      return last[RPS_SIDE_FIRST] == leak->last;
    case RPS_CUE_FACED:
      return last[RPS_SIDE_SECOND] == leak->last;
    case RPS_CUE_LOOP:
      return occasion->n_before >= leak->loop;
    default:
      return leak->cue != RPS_CUE_OPENING;
    }
}

static gboolean
makes_move (RpsThrow throw, const RpsLeak *leak, const RpsOccasion *occasion)
{
  RpsThrow own = occasion->before[0].throws[RPS_SIDE_FIRST];
  RpsThrow rival = occasion->before[0].throws[RPS_SIDE_SECOND];
  RpsThrow earlier = occasion->before[1].throws[RPS_SIDE_FIRST];

  switch (leak->move)
    {
    case RPS_MOVE_REPEAT:
      return throw == own;
    case RPS_MOVE_BEAT_OWN:
      return rps_throw_beats (throw, own);
    case RPS_MOVE_LOSE_TO_OWN:
      return rps_throw_beats (own, throw);
    case RPS_MOVE_COPY:
      return throw == rival;
    case RPS_MOVE_BEAT_RIVAL:
      return rps_throw_beats (throw, rival);
    case RPS_MOVE_LOSE_TO_RIVAL:
      return rps_throw_beats (rival, throw);
    case RPS_MOVE_GO_BACK:
      return throw == earlier;
    case RPS_MOVE_MOVE_ON:
      return throw != own && throw != earlier;
    case RPS_MOVE_LOOP:
      return throw == occasion->before[leak->loop - 1].throws[RPS_SIDE_FIRST];
    default:
      return throw == (RpsThrow) leak->move;
    }
}

static gboolean
keeps_habit (RpsThrow throw, const RpsLeak *leak, const RpsOccasion *occasion)
{
  return makes_move (throw, leak, occasion) != leak->is_shunned;
}

guint
rps_move_count_throws (RpsMove move, guint n_throws)
{
  const RpsOccasion any = { .before = { { { RPS_THROW_ROCK } }, { { RPS_THROW_PAPER } } } };
  guint count = 0;

  for (RpsThrow t = 0; t < n_throws; t++)
    count += makes_move (t, &(RpsLeak){ .move = move, .loop = 1 }, &any);

  return count;
}

double
rps_move_get_luck (RpsMove move, guint n_throws)
{
  return (double) rps_move_count_throws (move, n_throws) / n_throws;
}

void
rps_leak_finder_add (RpsLeakFinder *self, RpsRound round)
{
  RpsOccasion *coming = &self->coming;

  coming->round = round;
  self->ring[self->n_added++ % RPS_LEAK_ROUNDS] = *coming;
  memmove (coming->before + 1, coming->before, sizeof coming->before - sizeof round);
  coming->before[0] = round;
  coming->n_before++;
}

void
rps_leak_finder_new_match (RpsLeakFinder *self)
{
  self->coming.n_before = 0;
}

/* Fills in the counts of @leak, and returns how many times the leaks found so far would have its
 * move made. */
static double
count (const Search *search, RpsLeak *leak)
{
  double expected = 0;

  for (guint i = 0; i < search->n_rounds; i++)
    {
      const RpsOccasion *occasion = get_occasion (search->finder, i);
      RpsThrow thrown = occasion->round.throws[RPS_SIDE_FIRST];

      if (!is_cued (leak, occasion))
        continue;

      leak->out_of++;
      leak->times += makes_move (thrown, leak, occasion);
      if (leak->out_of == RPS_TIMES_LATELY)
        leak->times_lately = leak->times;
      if (keeps_habit (thrown, leak, occasion))
        rps_tally_add (&leak->cost, rps_round_get_winner (occasion->round));
      for (RpsThrow t = 0; t < search->finder->n_throws; t++)
        expected += makes_move (t, leak, occasion) ? search->chances[i][t] : 0;
    }

  return expected;
}

/* The log-likelihood ratio of the leak's own share against @chance, or 0 if they are close. */
static double
weigh (const RpsLeak *leak, double chance)
{
  double share = (double) leak->times / leak->out_of;
  guint others = leak->out_of - leak->times;

  if ((leak->is_shunned ? chance - share : share - chance) < MIN_EXCESS)
    return 0;

  return (leak->times > 0 ? leak->times * log (share / chance) : 0) +
         (others > 0 ? others * log ((1 - share) / (1 - chance)) : 0);
}

/* A leak must stand out against luck, and also against those found before it: whoever always throws
 * rock also repeats after a loss, but need not be told so. */
static void
consider (Search *search, RpsLeak leak)
{
  guint n_throws = search->finder->n_throws;
  double luck = rps_move_get_luck (leak.move, n_throws);
  double expected = count (search, &leak);
  double evidence =
      leak.out_of > 0 ? fmin (weigh (&leak, luck), weigh (&leak, expected / leak.out_of)) : 0;

  /* There are many more of these for luck to choose from. */
  if (leak.cue >= RPS_CUE_THREW)
    evidence -= log (n_throws * n_throws / 2.0);

  if (evidence > search->best_evidence)
    {
      search->best = leak;
      search->best_evidence = evidence;
    }
}

static gboolean
find_best (Search *search, double min_evidence)
{
  guint n_throws = search->finder->n_throws;

  search->best_evidence = min_evidence;
  for (RpsCue cue = 0; cue < RPS_CUE_LOOP; cue++)
    for (RpsThrow last = 0; last < (cue >= RPS_CUE_THREW ? n_throws : 1); last++)
      for (guint i = 0; i < count_moves (cue, n_throws) && !search->has_leak[cue][last]; i++)
        {
          RpsMove move = get_move (cue, i);

          consider (search, (RpsLeak){ cue, last, move });
          if (move == RPS_MOVE_REPEAT || cue == RPS_CUE_ALWAYS)
            consider (search, (RpsLeak){ cue, last, move, .is_shunned = TRUE });
        }

  for (guint n = SHORTEST_LOOP; n <= RPS_LONGEST_LOOP && !search->has_leak[RPS_CUE_LOOP][0]; n++)
    consider (search, (RpsLeak){ RPS_CUE_LOOP, .move = RPS_MOVE_LOOP, .loop = n });

  return search->best_evidence > min_evidence;
}

/* Scales the chances after the leak's cue, so that they give its move as often as it was made. */
static void
allow_for (Search *search, const RpsLeak *leak)
{
  double expected =
      count (search, &(RpsLeak){ leak->cue, leak->last, leak->move, .loop = leak->loop });
  double scales[] = { (leak->out_of - leak->times) / (leak->out_of - expected),
                      leak->times / expected };

  for (guint i = 0; i < search->n_rounds; i++)
    {
      const RpsOccasion *occasion = get_occasion (search->finder, i);
      float *chances = search->chances[i];
      float total = 0;

      if (!is_cued (leak, occasion))
        continue;

      for (RpsThrow t = 0; t < search->finder->n_throws; t++)
        {
          chances[t] *= scales[makes_move (t, leak, occasion)];
          total += chances[t];
        }
      for (RpsThrow t = 0; t < search->finder->n_throws; t++)
        chances[t] /= total;
    }
}

/* The first move that they neglect, or else the rarest. It begins with the one that beats a rival
 * who expects the habit, so that the advice stays the same until it has been followed. */
static RpsMove
advise (const Search *search, const RpsLeak *leak)
{
  guint n_throws = search->finder->n_throws;
  guint n_moves = count_moves (leak->cue, n_throws);
  RpsMove rarest = leak->move;
  double least = G_MAXDOUBLE; /* of the shares, where that of luck is 1 */
  guint habit = 0;

  if (leak->is_shunned || leak->cue == RPS_CUE_LOOP)
    return leak->move;

  while (get_move (leak->cue, habit) != leak->move)
    habit++;

  for (guint step = n_moves - 1; step > 0 && least > NEGLECT; step--)
    {
      RpsLeak other = { leak->cue, leak->last, get_move (leak->cue, (habit + step) % n_moves) };
      double share;

      count (search, &other);
      share = (double) other.times / other.out_of / rps_move_get_luck (other.move, n_throws);
      if (share < least)
        {
          rarest = other.move;
          least = share;
        }
    }

  return rarest;
}

static gboolean
is_mending (const RpsLeak *leak, guint n_throws)
{
  double excess =
      (double) leak->times_lately / RPS_TIMES_LATELY - rps_move_get_luck (leak->move, n_throws);

  return leak->out_of > RPS_TIMES_LATELY && (leak->is_shunned ? -excess : excess) < MIN_EXCESS / 2;
}

static guint
find_leaks (const RpsLeakFinder *self, double min_evidence, RpsLeak leaks[RPS_MAX_LEAKS])
{
  Search search = { self, MIN (self->n_added, RPS_LEAK_ROUNDS) };
  guint n_found = 0;

  for (guint i = 0; i < search.n_rounds; i++)
    for (RpsThrow t = 0; t < self->n_throws; t++)
      search.chances[i][t] = 1.0f / self->n_throws;

  while (n_found < RPS_MAX_LEAKS && find_best (&search, min_evidence))
    {
      search.best.advice = advise (&search, &search.best);
      search.best.is_mending = is_mending (&search.best, self->n_throws);
      allow_for (&search, &search.best);
      search.has_leak[search.best.cue][search.best.last] = TRUE;
      leaks[n_found++] = search.best;
    }

  return n_found;
}

guint
rps_leak_finder_find (const RpsLeakFinder *self, RpsLeak leaks[RPS_MAX_LEAKS])
{
  return find_leaks (self, MIN_EVIDENCE, leaks);
}

static gboolean
is_aimed_at (const RpsLeak *leak, const RpsOccasion *occasion, guint n_throws)
{
  int gain = 0;

  for (RpsThrow t = 0; t < n_throws; t++)
    if (keeps_habit (t, leak, occasion))
      gain += rps_throw_score (occasion->round.throws[RPS_SIDE_SECOND], t);

  return is_cued (leak, occasion) && gain > 0;
}

RpsLeak
rps_leak_finder_explain (const RpsLeakFinder *self)
{
  const RpsOccasion *last = get_occasion (self, 0);
  gboolean has_won = rps_round_get_winner (last->round) == RPS_SIDE_SECOND;
  RpsLeak leaks[RPS_MAX_LEAKS];

  for (guint i = 0, n = find_leaks (self, MIN_EVIDENCE_IN_PLAY, leaks); i < n; i++)
    if (!leaks[i].is_mending && is_aimed_at (&leaks[i], last, self->n_throws) &&
        has_won == keeps_habit (last->round.throws[RPS_SIDE_FIRST], &leaks[i], last))
      return leaks[i];

  return (RpsLeak){ 0 };
}
