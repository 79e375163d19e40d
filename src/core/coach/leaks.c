#include "core/coach/leaks.h"

#include <math.h>

/* The log-likelihood ratio that a leak needs. Some fifty are tried at once, and again after each
 * match, so the bar is high: 6 times out of 6, 9 out of 10, or 55 out of 110. */
#define MIN_EVIDENCE 6.55

/* The least difference from luck that is worth a person's trouble. */
#define MIN_EXCESS 0.1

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

  /* The chance of each throw in each round, given the leaks that have been found. */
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
    default:
      return leak->cue != RPS_CUE_OPENING;
    }
}

static gboolean
makes_move (RpsThrow throw, RpsMove move, const RpsOccasion *occasion)
{
  RpsThrow own = occasion->before[0].throws[RPS_SIDE_FIRST];
  RpsThrow rival = occasion->before[0].throws[RPS_SIDE_SECOND];
  RpsThrow earlier = occasion->before[1].throws[RPS_SIDE_FIRST];

  switch (move)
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
    default:
      return throw == (RpsThrow) move;
    }
}

static gboolean
keeps_habit (RpsThrow throw, const RpsLeak *leak, const RpsOccasion *occasion)
{
  return makes_move (throw, leak->move, occasion) != leak->is_shunned;
}

guint
rps_move_count_throws (RpsMove move, guint n_throws)
{
  const RpsOccasion any = { .before = { { { RPS_THROW_ROCK } }, { { RPS_THROW_PAPER } } } };
  guint count = 0;

  for (RpsThrow t = 0; t < n_throws; t++)
    count += makes_move (t, move, &any);

  return count;
}

void
rps_leak_finder_add (RpsLeakFinder *self, RpsRound round)
{
  self->coming.round = round;
  self->ring[self->n_added++ % RPS_LEAK_ROUNDS] = self->coming;
  self->coming = (RpsOccasion){ .n_before = self->coming.n_before + 1,
                                .before = { round, self->coming.before[0] } };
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
      const RpsOccasion *occasion = &search->finder->ring[i];
      RpsThrow thrown = occasion->round.throws[RPS_SIDE_FIRST];

      if (!is_cued (leak, occasion))
        continue;

      leak->out_of++;
      leak->times += makes_move (thrown, leak->move, occasion);
      if (keeps_habit (thrown, leak, occasion))
        rps_tally_add (&leak->cost, rps_round_get_winner (occasion->round));
      for (RpsThrow t = 0; t < search->finder->n_throws; t++)
        expected += makes_move (t, leak->move, occasion) ? search->chances[i][t] : 0;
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
  double luck = (double) rps_move_count_throws (leak.move, n_throws) / n_throws;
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
find_best (Search *search)
{
  guint n_throws = search->finder->n_throws;

  search->best_evidence = MIN_EVIDENCE;
  for (RpsCue cue = 0; cue < RPS_N_CUES; cue++)
    for (RpsThrow last = 0; last < (cue >= RPS_CUE_THREW ? n_throws : 1); last++)
      for (guint i = 0; i < count_moves (cue, n_throws); i++)
        {
          RpsMove move = get_move (cue, i);

          consider (search, (RpsLeak){ cue, last, move });
          if (move == RPS_MOVE_REPEAT || cue == RPS_CUE_ALWAYS)
            consider (search, (RpsLeak){ cue, last, move, .is_shunned = TRUE });
        }

  return search->best_evidence > MIN_EVIDENCE;
}

/* Scales the chances after the leak's cue, so that they give its move as often as it was made. */
static void
allow_for (Search *search, const RpsLeak *leak)
{
  double expected = count (search, &(RpsLeak){ leak->cue, leak->last, leak->move });
  double scales[] = { (leak->out_of - leak->times) / (leak->out_of - expected),
                      leak->times / expected };

  for (guint i = 0; i < search->n_rounds; i++)
    {
      const RpsOccasion *occasion = &search->finder->ring[i];
      float *chances = search->chances[i];
      float total = 0;

      if (!is_cued (leak, occasion))
        continue;

      for (RpsThrow t = 0; t < search->finder->n_throws; t++)
        {
          chances[t] *= scales[makes_move (t, leak->move, occasion)];
          total += chances[t];
        }
      for (RpsThrow t = 0; t < search->finder->n_throws; t++)
        chances[t] /= total;
    }
}

/* Of two moves that are equally rare, it takes the one that beats a rival who expects the habit. */
static RpsMove
advise (const Search *search, const RpsLeak *leak)
{
  guint n_throws = search->finder->n_throws;
  guint n_moves = count_moves (leak->cue, n_throws);
  RpsMove rarest = leak->move;
  double least = G_MAXDOUBLE;
  guint habit = 0;

  while (get_move (leak->cue, habit) != leak->move)
    habit++;

  for (guint step = n_moves - 1; step > 0 && !leak->is_shunned; step--)
    {
      RpsLeak other = { leak->cue, leak->last, get_move (leak->cue, (habit + step) % n_moves) };
      double times;

      count (search, &other);
      times = (double) other.times / rps_move_count_throws (other.move, n_throws);
      if (times < least)
        {
          rarest = other.move;
          least = times;
        }
    }

  return rarest;
}

guint
rps_leak_finder_find (const RpsLeakFinder *self, RpsLeak leaks[RPS_MAX_LEAKS])
{
  Search search = { self, MIN (self->n_added, RPS_LEAK_ROUNDS) };
  guint n_found = 0;

  for (guint i = 0; i < search.n_rounds; i++)
    for (RpsThrow t = 0; t < self->n_throws; t++)
      search.chances[i][t] = 1.0f / self->n_throws;

  while (n_found < RPS_MAX_LEAKS && find_best (&search))
    {
      search.best.advice = advise (&search, &search.best);
      allow_for (&search, &search.best);
      leaks[n_found++] = search.best;
    }

  return n_found;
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
  const RpsOccasion *last = &self->ring[(self->n_added - 1) % RPS_LEAK_ROUNDS];
  gboolean has_won = rps_round_get_winner (last->round) == RPS_SIDE_SECOND;
  RpsLeak leaks[RPS_MAX_LEAKS];

  for (guint i = 0, n = rps_leak_finder_find (self, leaks); i < n; i++)
    if (is_aimed_at (&leaks[i], last, self->n_throws) &&
        has_won == keeps_habit (last->round.throws[RPS_SIDE_FIRST], &leaks[i], last))
      return leaks[i];

  return (RpsLeak){ 0 };
}
