#include "core/mind/cycles.h"

/* A cycle starts with these odds, divided by its length. Higher odds notice it sooner, but also see
 * cycles in what people throw by chance. */
#define FIRST_ODDS 0.03f

/* This share of its first odds is added in each round, since a player may take it up at any time.
 */
#define RENEWAL 0.005f

/* Without a limit, a cycle that had held for long would be believed for long after its end. */
#define MAX_ODDS 100.0f

/* How often a player who follows a cycle throws at random instead. */
#define SLIP_CHANCE 0.02f

/* Added to the mixer's chance of a throw, to limit what a cycle gains from one wrong forecast. */
#define MIN_CHANCE 0.01f

G_STATIC_ASSERT (RPS_MAX_CYCLE < RPS_RECENT_LENGTH);

void
rps_cycles_init (RpsCycles *self)
{
  for (RpsCycleKind kind = 0; kind < RPS_N_CYCLE_KINDS; kind++)
    for (guint length = 1; length <= RPS_MAX_CYCLE; length++)
      self->odds[kind][length - 1] = FIRST_ODDS / length;
}

/* The throw that continues a cycle. Fails until the match has been once round it. */
static gboolean
get_next (const RpsRecent *recent, RpsCycleKind kind, guint length, RpsThrow *next)
{
  RpsThrow last = recent->throws[0][RPS_WHOSE_OTHER];
  RpsThrow earlier = recent->throws[length - 1][RPS_WHOSE_OTHER];
  RpsThrow before_earlier = recent->throws[length][RPS_WHOSE_OTHER];
  guint n = recent->n_throws;

  if (kind == RPS_CYCLE_OF_THROWS)
    {
      *next = earlier;
      return recent->n_rounds >= length;
    }

  *next = (last + rps_steps_between (before_earlier, earlier, n)) % n;

  return recent->n_rounds > length;
}

static float
get_chance (RpsThrow thrown, RpsThrow next, guint n_throws)
{
  return SLIP_CHANCE / n_throws + (thrown == next) * (1 - SLIP_CHANCE);
}

RpsForecast
rps_cycles_amend (const RpsCycles *self, const RpsRecent *recent, const RpsForecast *forecast)
{
  guint n = recent->n_throws;
  RpsForecast amended = *forecast;
  float odds_of_next[RPS_MAX_THROWS] = { 0 };
  float total = 1; /* the odds of @forecast itself */
  RpsThrow next;

  for (RpsCycleKind kind = 0; kind < RPS_N_CYCLE_KINDS; kind++)
    for (guint length = 1; length <= RPS_MAX_CYCLE; length++)
      if (get_next (recent, kind, length, &next))
        odds_of_next[next] += self->odds[kind][length - 1];

  for (next = 0; next < n; next++)
    {
      total += odds_of_next[next];
      for (RpsThrow t = 0; t < n; t++)
        amended.chances[t] += odds_of_next[next] * get_chance (t, next, n);
    }

  for (RpsThrow t = 0; t < n; t++)
    amended.chances[t] /= total;

  return amended;
}

void
rps_cycles_learn (RpsCycles *self,
                  const RpsRecent *recent,
                  const RpsForecast *forecast,
                  RpsThrow other)
{
  float chance_by_mixer = MIN_CHANCE + forecast->chances[other];

  for (RpsCycleKind kind = 0; kind < RPS_N_CYCLE_KINDS; kind++)
    for (guint length = 1; length <= RPS_MAX_CYCLE; length++)
      {
        float *odds = &self->odds[kind][length - 1];
        RpsThrow next;

        if (!get_next (recent, kind, length, &next))
          continue;

        *odds *= get_chance (other, next, recent->n_throws) / chance_by_mixer;
        *odds = MIN (*odds + RENEWAL * FIRST_ODDS / length, MAX_ODDS);
      }
}
