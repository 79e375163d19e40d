#include "widgets/match/act.h"

#include <adwaita.h>

#define MOST_STEPS 8

/* The sounds are made to fit: the first contact is at 120 ms, and a second one at 300. */
typedef struct
{
  guint milliseconds;
  RpsPose winner;
  RpsPose loser;
  RpsPose effect;
  gboolean is_shut;
} Step;

typedef struct
{
  const char *effect;
  gboolean effect_is_behind;
  const char *shut; /* the winner's other picture */
  Step steps[MOST_STEPS];
} Act;

#define APART                                                                                      \
  {                                                                                                \
    -0.16f                                                                                         \
  }
#define UNSEEN                                                                                     \
  {                                                                                                \
    .growth = -1                                                                                   \
  }

/* clang-format off */
static const Act wins[RPS_MAX_THROWS] = {
  /* It rears up and comes down hard, and the loser is flattened. */
  [RPS_THROW_ROCK] = { "burst", TRUE, NULL, {
    { 0, APART, APART, UNSEEN },
    { 70, { -0.1f, -0.2f, -18, 0.08f }, { -0.08f }, UNSEEN },
    { 120, { 0.3f, -0.14f, 14, 0.12f }, { 0, 0.14f, 6, -0.04f, 0.42f }, { 0.1f, 0, 0, -0.4f } },
    { 200, { 0.28f, -0.12f, 12, 0.12f }, { 0, 0.16f, 8, -0.04f, 0.46f }, { 0.1f, 0, 0, 0.05f } },
    { 340, { 0.24f, -0.14f, 8, 0.12f }, { 0, 0.14f, 10, -0.08f, 0.36f }, { 0.1f, 0, 8, -0.1f } },
    { RPS_ACT_MS, { -0.02f, -0.03f, 0, 0.1f }, { -0.05f, 0.08f, 10, -0.12f, 0.14f }, { 0.04f, 0, 12, -0.2f } },
  } },

  /* It sails over the top and wraps its fingers round the loser, who is drawn in under it. */
  [RPS_THROW_PAPER] = { "swoosh", TRUE, "paper-shut", {
    { 0, APART, APART, UNSEEN },
    { 120, { 0.3f, -0.2f, -14, 0.1f }, { -0.04f, 0.04f }, { 0.2f, -0.26f, -30, -0.7f } },
    { 190, { 0.54f, -0.18f, -4, 0.16f }, { 0.04f, 0.08f, 0, -0.12f }, { 0.44f, -0.24f, -10, -0.5f }, TRUE },
    { 300, { 0.56f, -0.1f, 4, 0.14f }, { 0.06f, 0.1f, 0, -0.24f, 0.1f }, { 0.46f, -0.2f, 0, -0.45f }, TRUE },
    { 440, { 0.46f, -0.16f, 0, 0.1f }, { 0.04f, 0.12f, 0, -0.2f }, { 0.38f, -0.24f, 0, -0.5f } },
    { RPS_ACT_MS, { 0.3f, -0.13f, 6, 0.06f }, { 0.02f, 0.17f, 2, -0.16f }, { 0.24f, -0.2f, 6, -0.6f } },
  } },

  /* It lunges and snips twice, and the loser flinches each time. */
  [RPS_THROW_SCISSORS] = { "bump", FALSE, "scissors-shut", {
    { 0, APART, APART, UNSEEN },
    { 120, { 0.16f, 0, 0, 0.08f }, { -0.04f, 0, -6 }, { 0.1f, 0, 0, -0.8f }, TRUE },
    { 200, { 0.02f, 0, -4, 0.08f }, { -0.06f, 0, 4, -0.04f }, { 0.1f, -0.04f, 0, -0.45f } },
    { 300, { 0.26f, 0.04f, 4, 0.1f }, { -0.06f, 0.02f, -10, -0.08f }, { 0.12f, 0, 10, -0.4f }, TRUE },
    { 380, { 0.16f, 0.02f, 2, 0.1f }, { -0.1f, 0.04f, 6, -0.1f }, { 0.12f, 0.02f, 16, -0.2f } },
    { RPS_ACT_MS, { 0.04f, 0, 0, 0.1f }, { -0.08f, 0.06f, 12, -0.12f }, { 0.06f, 0.04f, 20, -0.25f } },
  } },

  /* It draws back like a snake and bites twice, and the loser wilts. */
  [RPS_THROW_LIZARD] = { "venom", FALSE, "lizard-shut", {
    { 0, APART, APART, UNSEEN },
    { 60, { -0.26f, -0.12f, -14 }, { -0.1f }, UNSEEN },
    { 120, { 0.16f, -0.06f, 10, 0.1f }, { -0.02f, 0, -8 }, { 0.14f, 0, 0, -0.85f }, TRUE },
    { 210, { -0.12f, -0.14f, -12, 0.08f }, { -0.04f, 0.02f, 4 }, { 0.18f, -0.06f, 0, -0.6f } },
    { 300, { 0.22f, -0.02f, 12, 0.1f }, { -0.02f, 0.03f, -6, -0.06f }, { 0.2f, -0.1f, 0, -0.55f }, TRUE },
    { 400, { 0.08f, -0.04f, 2, 0.1f }, { -0.04f, 0.04f, 12, -0.1f }, { 0.22f, -0.16f, 0, -0.45f } },
    { RPS_ACT_MS, { -0.02f, -0.04f, -4, 0.1f }, { -0.06f, 0.03f, 22, -0.12f }, { 0.22f, -0.2f, 0, -0.45f } },
  } },

  /* It touches nobody: it rises and sends a beam, and the loser shudders and shrinks. */
  [RPS_THROW_SPOCK] = { "beam", FALSE, NULL, {
    { 0, APART, APART, UNSEEN },
    { 120, { -0.2f, 0, -12, 0.1f }, APART, { -0.16f, -0.06f, 0, -0.8f } },
    { 200, { -0.22f, 0, -10, 0.1f }, { -0.16f, -0.03f, -7, -0.06f }, { 0, -0.04f, 0, -0.5f } },
    { 270, { -0.22f, 0, -10, 0.1f }, { -0.18f, 0.03f, 7, -0.14f }, { 0.1f, -0.02f, 0, -0.35f } },
    { 340, { -0.22f, 0, -10, 0.1f }, { -0.2f, -0.03f, -7, -0.22f }, { 0.18f, 0, 0, -0.25f } },
    { 410, { -0.2f, 0, -10, 0.1f }, { -0.22f, 0.03f, 7, -0.32f }, { 0.2f, 0, 0, -0.25f } },
    { RPS_ACT_MS, { -0.14f, 0, -8, 0.1f }, { -0.24f, 0.03f, 0, -0.26f }, { 0.08f, -0.02f, 0, -0.45f } },
  } },
};

/* Both hands go as the winner would. */
static const Act tie = { "bump", TRUE, NULL, {
  { 0, APART, .effect = UNSEEN },
  { 120, { 0.01f, 0, 0, 0, -0.1f }, .effect = { .growth = -0.7f } },
  { 270, { -0.24f, -0.06f, -12 }, .effect = { .growth = -0.2f } },
  { 420, { -0.08f, 0.01f, 3 }, .effect = { .growth = -0.3f } },
  { RPS_ACT_MS, { -0.12f }, .effect = { .growth = -0.35f } },
} };
/* clang-format on */

static RpsPose
blend (RpsPose from, RpsPose to, float share)
{
  return (RpsPose){ adw_lerp (from.forward, to.forward, share),
                    adw_lerp (from.down, to.down, share), adw_lerp (from.tilt, to.tilt, share),
                    adw_lerp (from.growth, to.growth, share),
                    adw_lerp (from.squash, to.squash, share) };
}

RpsActFrame
rps_act_get_frame (RpsRound round, float milliseconds)
{
  RpsSide winner = rps_round_get_winner (round);
  const Act *act = winner == RPS_SIDE_NEITHER ? &tie : &wins[round.throws[winner]];
  const Step *from = act->steps;
  RpsActFrame frame = { .effect = act->effect, .effect_is_behind = act->effect_is_behind };
  const Step *to;
  float share;

  milliseconds = MIN (milliseconds, RPS_ACT_MS);
  while (from[1].milliseconds < milliseconds)
    from++;
  to = from + 1;
  share = (milliseconds - from->milliseconds) / (to->milliseconds - from->milliseconds);
  share *= share * (3 - 2 * share); /* gently from each step to the next */

  /* Whatever beats paper leaves scraps of it. */
  if (winner != RPS_SIDE_NEITHER && round.throws[rps_side_other (winner)] == RPS_THROW_PAPER)
    frame.effect = "scraps";

  frame.effect_pose = blend (from->effect, to->effect, share);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      gboolean loses = winner != RPS_SIDE_NEITHER && side != winner;

      frame.poses[side] =
          loses ? blend (from->loser, to->loser, share) : blend (from->winner, to->winner, share);
      frame.hands[side] =
          side == winner && from->is_shut ? act->shut : rps_throw_get_id (round.throws[side]);
    }

  return frame;
}
