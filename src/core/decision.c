#include "core/decision.h"

static const char *const goal_ids[RPS_N_GOALS] = { "winner", "loser", "order" };

const char *
rps_goal_get_id (RpsGoal goal)
{
  return goal_ids[goal];
}

gboolean
rps_goal_from_id (const char *id, RpsGoal *goal)
{
  for (RpsGoal each = 0; each < RPS_N_GOALS; each++)
    if (g_str_equal (id, goal_ids[each]))
      {
        *goal = each;
        return TRUE;
      }

  return FALSE;
}

gboolean
rps_question_set (RpsQuestion *self, const char *text)
{
  g_autofree char *clean = rps_name_clean (text);

  if (g_utf8_strlen (clean, -1) > RPS_QUESTION_MAX_CHARS)
    return FALSE;

  g_strlcpy (self->text, clean, sizeof self->text);

  return TRUE;
}

int
rps_hand_get_score (const RpsHand *self)
{
  return (int) self->n_beaten - (int) self->n_beating;
}

/* How many of those who are left have a rank from @best to just before @end. */
static guint
count_ranked (const RpsDecision *self, guint best, guint end)
{
  guint n_people = 0;

  for (guint person = 0; person < self->roster.len; person++)
    n_people += !self->has_left[person] && self->ranks[person] >= best && self->ranks[person] < end;

  return n_people;
}

/* Whether nobody is ahead of @person, or when a loser is sought, behind. */
static gboolean
is_foremost (const RpsDecision *self, guint person)
{
  if (self->goal == RPS_GOAL_LOSER)
    return count_ranked (self, self->ranks[person] + 1, G_MAXUINT) == 0;

  return rps_decision_get_place (self, person) == 0;
}

/* Sorts the @people of one rank. Their new ranks lie between it and the next. */
static void
play_contest (RpsDecision *self, const guint *people, guint n_people, const RpsThrow *throws)
{
  for (guint i = 0; i < n_people; i++)
    {
      RpsHand *hand = &self->hands[people[i]];

      *hand = (RpsHand){ self->n_rounds, throws[people[i]] };
      for (guint j = 0; j < n_people; j++)
        {
          hand->n_beaten += rps_throw_beats (hand->throw, throws[people[j]]);
          hand->n_beating += rps_throw_beats (throws[people[j]], hand->throw);
        }
    }

  for (guint i = 0; i < n_people; i++)
    for (guint j = 0; j < n_people; j++)
      self->ranks[people[i]] += rps_hand_get_score (&self->hands[people[j]]) >
                                rps_hand_get_score (&self->hands[people[i]]);
}

void
rps_decision_play (RpsDecision *self, const RpsThrow *throws)
{
  guint people[RPS_ROSTER_MOST];
  guint n_people = rps_decision_sort (self, people);

  g_return_if_fail (!rps_decision_is_over (self));

  self->n_rounds++;
  self->n_contests = 0;
  for (guint i = 0, n_level; i < n_people; i += n_level)
    {
      n_level = rps_decision_count_level (self, people[i]);
      if (rps_decision_must_throw (self, people[i]))
        {
          play_contest (self, people + i, n_level, throws);
          self->n_contests++;
        }
    }
}

gboolean
rps_decision_threw_last (const RpsDecision *self, guint person)
{
  return self->n_rounds > 0 && self->hands[person].round == self->n_rounds;
}

const RpsHand *
rps_decision_get_best_hand (const RpsDecision *self)
{
  const RpsHand *best = NULL;

  for (guint person = 0; person < self->roster.len; person++)
    if (rps_decision_threw_last (self, person) &&
        rps_hand_get_score (&self->hands[person]) > (best != NULL ? rps_hand_get_score (best) : 0))
      best = &self->hands[person];

  return best;
}

gboolean
rps_decision_must_throw (const RpsDecision *self, guint person)
{
  return !self->has_left[person] && rps_decision_count_level (self, person) > 1 &&
         (self->goal == RPS_GOAL_ORDER || is_foremost (self, person));
}

guint
rps_decision_count_throwers (const RpsDecision *self)
{
  guint n_throwers = 0;

  for (guint person = 0; person < self->roster.len; person++)
    n_throwers += rps_decision_must_throw (self, person);

  return n_throwers;
}

gboolean
rps_decision_is_over (const RpsDecision *self)
{
  for (guint person = 0; person < self->roster.len; person++)
    if (rps_decision_must_throw (self, person))
      return FALSE;

  return TRUE;
}

guint
rps_decision_get_place (const RpsDecision *self, guint person)
{
  return count_ranked (self, 0, self->ranks[person]);
}

guint
rps_decision_count_level (const RpsDecision *self, guint person)
{
  return count_ranked (self, self->ranks[person], self->ranks[person] + 1);
}

gboolean
rps_decision_has_chosen (const RpsDecision *self, guint person)
{
  return !self->has_left[person] && is_foremost (self, person) &&
         rps_decision_count_level (self, person) == 1;
}

gboolean
rps_decision_equal (const RpsDecision *a, const RpsDecision *b)
{
  return a->goal == b->goal && a->n_throws == b->n_throws && a->n_rounds == b->n_rounds &&
         rps_roster_equal (&a->roster, &b->roster) &&
         memcmp (a->hands, b->hands, sizeof a->hands) == 0 &&
         memcmp (a->ranks, b->ranks, sizeof a->ranks) == 0 &&
         memcmp (a->has_left, b->has_left, sizeof a->has_left) == 0;
}

guint
rps_decision_sort (const RpsDecision *self, guint *people)
{
  guint n_people = 0;

  for (guint step = 0; step < self->roster.len; step++)
    {
      guint rank = self->goal == RPS_GOAL_LOSER ? self->roster.len - 1 - step : step;

      for (guint person = 0; person < self->roster.len; person++)
        if (!self->has_left[person] && self->ranks[person] == rank)
          people[n_people++] = person;
    }

  return n_people;
}
