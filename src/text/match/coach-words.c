#include "text/match/coach-words.h"

#include <math.h>

#include "text/i18n.h"
#include "text/words.h"

/* With fewer throws, a leak that is not found may well be there. */
#define ENOUGH_TO_CLEAR 200

typedef struct
{
  RpsCue cue;
  RpsMove move;
  const char *rebus;
  const char *often;
  const char *seldom;
} Habit;

/* In the first four, the move is any throw. In a rebus, x is that throw and y the cue's. */
/* clang-format off */
static const Habit habits[] = {
  /* Translators: %s is a throw, such as “rock”. */
  { RPS_CUE_ALWAYS, 0, "x", N_ ("You favour %s."), N_ ("You seldom throw %s.") },
  /* Translators: %s is a throw, such as “rock”. */
  { RPS_CUE_OPENING, 0, ">x", N_ ("You often open with %s.") },
  /* Translators: %1$s is a throw, such as “rock”, and %2$s is the one before it. */
  { RPS_CUE_THREW, 0, "y>x", N_ ("After throwing %2$s, you often throw %1$s.") },
  /* Translators: %1$s is a throw, such as “rock”, and %2$s is the rival’s last one. */
  { RPS_CUE_FACED, 0, "Y>x", N_ ("After facing %2$s, you often throw %1$s.") },

  { RPS_CUE_ANY_OWN, RPS_MOVE_REPEAT, "r>r",
    N_ ("You often throw the same twice running."),
    N_ ("You seldom throw the same twice running.") },
  { RPS_CUE_ANY_OWN, RPS_MOVE_BEAT_OWN, "r>p",
    N_ ("You often switch to what beats your last throw.") },
  { RPS_CUE_ANY_OWN, RPS_MOVE_LOSE_TO_OWN, "r>s",
    N_ ("You often switch to what loses to your last throw.") },

  { RPS_CUE_ANY_RIVAL, RPS_MOVE_COPY, "R>r",
    N_ ("You often copy your rival’s last throw.") },
  { RPS_CUE_ANY_RIVAL, RPS_MOVE_BEAT_RIVAL, "R>p",
    N_ ("You often throw what beats your rival’s last throw.") },
  { RPS_CUE_ANY_RIVAL, RPS_MOVE_LOSE_TO_RIVAL, "R>s",
    N_ ("You often throw what loses to your rival’s last throw.") },

  { RPS_CUE_WON, RPS_MOVE_REPEAT, "S*r>r",
    N_ ("After a win, you often throw the same again."),
    N_ ("After a win, you seldom throw the same again.") },
  { RPS_CUE_WON, RPS_MOVE_BEAT_OWN, "S*r>p",
    N_ ("After a win, you often switch to what beats your last throw.") },
  { RPS_CUE_WON, RPS_MOVE_COPY, "S*r>s",
    N_ ("After a win, you often switch to the throw that just lost.") },

  { RPS_CUE_LOST, RPS_MOVE_REPEAT, "*Pr>r",
    N_ ("After a loss, you often throw the same again."),
    N_ ("After a loss, you seldom throw the same again.") },
  { RPS_CUE_LOST, RPS_MOVE_COPY, "*Pr>p",
    N_ ("After a loss, you often copy the throw that just won.") },
  { RPS_CUE_LOST, RPS_MOVE_BEAT_RIVAL, "*Pr>s",
    N_ ("After a loss, you often switch to what would have won.") },

  { RPS_CUE_TIED, RPS_MOVE_REPEAT, "Rr>r",
    N_ ("After a tie, you often throw the same again."),
    N_ ("After a tie, you seldom throw the same again.") },
  { RPS_CUE_TIED, RPS_MOVE_BEAT_OWN, "Rr>p",
    N_ ("After a tie, you often switch to what would have won.") },
  { RPS_CUE_TIED, RPS_MOVE_LOSE_TO_OWN, "Rr>s",
    N_ ("After a tie, you often switch to what would have lost.") },

  { RPS_CUE_DOUBLE, RPS_MOVE_REPEAT, "rr>r",
    N_ ("After the same throw twice, you often throw it again."),
    N_ ("After the same throw twice, you seldom throw it again.") },
  { RPS_CUE_DOUBLE, RPS_MOVE_BEAT_OWN, "rr>p",
    N_ ("After the same throw twice, you often switch to what beats it.") },
  { RPS_CUE_DOUBLE, RPS_MOVE_LOSE_TO_OWN, "rr>s",
    N_ ("After the same throw twice, you often switch to what loses to it.") },

  { RPS_CUE_CHANGE, RPS_MOVE_REPEAT, "rp>p",
    N_ ("After two different throws, you often repeat the second."),
    N_ ("After two different throws, you seldom repeat the second.") },
  { RPS_CUE_CHANGE, RPS_MOVE_GO_BACK, "rp>r",
    N_ ("After two different throws, you often go back to the first.") },
  { RPS_CUE_CHANGE, RPS_MOVE_MOVE_ON, "rp>s",
    N_ ("After two different throws, you often pick a third.") },

  { RPS_CUE_LOOP, RPS_MOVE_LOOP, "rps>rps" },
};
/* clang-format on */

static const char *const advice[RPS_N_MOVES] = {
  [RPS_MOVE_REPEAT] = N_ ("Instead, repeat your last throw."),
  [RPS_MOVE_BEAT_OWN] = N_ ("Instead, throw what beats your last throw."),
  [RPS_MOVE_LOSE_TO_OWN] = N_ ("Instead, throw what loses to your last throw."),
  [RPS_MOVE_COPY] = N_ ("Instead, copy your rival’s last throw."),
  [RPS_MOVE_BEAT_RIVAL] = N_ ("Instead, throw what beats your rival’s last throw."),
  [RPS_MOVE_LOSE_TO_RIVAL] = N_ ("Instead, throw what loses to your rival’s last throw."),
  [RPS_MOVE_GO_BACK] = N_ ("Instead, go back to the throw before your last."),
  [RPS_MOVE_MOVE_ON] = N_ ("Instead, pick neither of your last two throws."),
  [RPS_MOVE_LOOP] = N_ ("Instead, break off as soon as you notice a sequence coming round again."),
};

static const char *const findings[] = {
  [RPS_FINDING_HIDDEN] = N_ ("I could not read you."),
  [RPS_FINDING_UNCLEAR] = N_ ("I may just have been lucky."),
  [RPS_FINDING_READ] = N_ ("I could read you."),
};

static const char *const trends[] = {
  [RPS_TREND_UNCLEAR] = N_ ("Luck can explain any change over your matches."),
  [RPS_TREND_HARDER] = N_ ("You have become harder to read."),
  [RPS_TREND_EASIER] = N_ ("I read you better than I did."),
};

/* Takes both. */
static char *
join_sentences (char *first, char *second)
{
  char *both = g_strjoin (" ", first, second, NULL);

  g_free (first);
  g_free (second);

  return both;
}

static char *
word_luck (double times)
{
  guint rounded = (guint) lround (times);

  /* Translators: %u is a number of times. */
  return g_strdup_printf (
      ngettext ("Luck would give about %u.", "Luck would give about %u.", rounded), rounded);
}

char *
rps_words_foresight (RpsForesight foresight, guint n_throws)
{
  if (rps_foresight_judge (foresight, n_throws) == RPS_FINDING_TOO_FEW)
    return g_strdup (_ ("I have seen too few of your throws to read you."));

  if (foresight.is_played_back)
    /* Translators: Mind Reader says this of throws that were made against someone else. */
    return g_strdup_printf (ngettext ("I would have foreseen %u of your last %u throw.",
                                      "I would have foreseen %u of your last %u throws.",
                                      foresight.out_of),
                            foresight.foreseen, foresight.out_of);

  /* Translators: Mind Reader says this. The throws that it foresaw, then all of them. */
  return g_strdup_printf (ngettext ("I foresaw %u of your last %u throw.",
                                    "I foresaw %u of your last %u throws.", foresight.out_of),
                          foresight.foreseen, foresight.out_of);
}

char *
rps_words_finding (RpsForesight foresight, guint n_throws)
{
  RpsFinding finding = rps_foresight_judge (foresight, n_throws);

  if (finding == RPS_FINDING_TOO_FEW)
    return g_strdup (_ ("Play me, Random or a friend. Other matches do not count."));

  return join_sentences (word_luck (foresight.out_of * rps_foresight_get_luck (n_throws)),
                         g_strdup (_ (findings[finding])));
}

const char *
rps_words_trend (const RpsReading *reading)
{
  return _ (trends[rps_reading_get_trend (reading)]);
}

char *
rps_words_trend_figures (const RpsReading *reading)
{
  g_autofree char *earlier = rps_words_share (reading->earlier.foreseen, reading->earlier.out_of);
  g_autofree char *later = rps_words_share (reading->later.foreseen, reading->later.out_of);

  /* Translators: two percentages of a person’s throws, in two halves of their matches. */
  return g_strdup_printf (_ ("%s foreseen in the first half, and %s in the second."), earlier,
                          later);
}

char *
rps_words_leaks_on_offer (guint n_leaks)
{
  if (n_leaks == 0)
    return NULL;

  /* Translators: a leak is a habit that gives a player away. */
  return g_strdup_printf (ngettext ("Let me show you %u leak in your play.",
                                    "Let me show you %u leaks in your play.", n_leaks),
                          n_leaks);
}

char *
rps_words_leaks_found (const RpsReading *reading)
{
  guint n_rounds = reading->lately.out_of;

  if (reading->n_leaks == 0 && n_rounds < ENOUGH_TO_CLEAR)
    return g_strdup (_ ("Too few throws to be sure of a leak."));
  if (reading->n_leaks == 0)
    /* Translators: a leak is a habit that gives a player away. */
    return g_strdup_printf (
        ngettext ("No leak in your last %u throw.", "No leak in your last %u throws.", n_rounds),
        n_rounds);

  /* Translators: above up to three leaks. %u is a number of throws. */
  return g_strdup_printf (ngettext ("What gave you away in your last %u throw:",
                                    "What gave you away in your last %u throws:", n_rounds),
                          n_rounds);
}

static gboolean
is_throw (RpsMove move)
{
  return move < RPS_MOVE_REPEAT;
}

static const Habit *
find_habit (RpsCue cue, RpsMove move)
{
  for (const Habit *habit = habits; habit < habits + G_N_ELEMENTS (habits); habit++)
    if (habit->cue == cue && (habit->move == move || is_throw (move)))
      return habit;

  g_error ("The move %u after the cue %u has no words", move, cue);
}

char *
rps_words_leak (const RpsLeak *leak)
{
  const Habit *habit = find_habit (leak->cue, leak->move);

  if (leak->cue == RPS_CUE_LOOP)
    /* Translators: the same %u throws, over and over. */
    return g_strdup_printf (ngettext ("You often go round a loop of %u throw.",
                                      "You often go round a loop of %u throws.", leak->loop),
                            leak->loop);

  return rps_words_fill (leak->is_shunned ? _ (habit->seldom) : _ (habit->often),
                         is_throw (leak->move) ? rps_words_throw_in_sentence ((RpsThrow) leak->move)
                                               : NULL,
                         rps_words_throw_in_sentence (leak->last));
}

char *
rps_words_leak_count (const RpsLeak *leak)
{
  /* Translators: how often something happened, and how often it could have. */
  return g_strdup_printf (ngettext ("%u time out of %u.", "%u times out of %u.", leak->times),
                          leak->times, leak->out_of);
}

static char *
word_cost (RpsTally cost)
{
  int lost = -rps_tally_get_lead (cost);

  if (lost <= 0)
    return g_strdup (_ ("On balance you have not lost by it, but a sharp rival would use it."));

  /* Translators: “it” is a habit. */
  return g_strdup_printf (ngettext ("It lost you %d more round than it won.",
                                    "It lost you %d more rounds than it won.", lost),
                          lost);
}

char *
rps_words_leak_evidence (const RpsLeak *leak, guint n_throws)
{
  double by_luck = leak->out_of * rps_move_get_luck (leak->move, n_throws);
  g_autofree char *count = join_sentences (rps_words_leak_count (leak), word_luck (by_luck));
  g_autofree char *cost = word_cost (leak->cost);
  /* Translators: “it” is a habit. How often it showed, and how often it could have. */
  g_autofree char *progress =
      g_strdup_printf (ngettext ("It is mending: lately %u time out of %u.",
                                 "It is mending: lately %u times out of %u.", leak->times_lately),
                       leak->times_lately, RPS_TIMES_LATELY);

  return rps_words_join (3, count, cost, leak->is_mending ? progress : NULL);
}

/* It gives a share, because to follow it every time would be a new leak. */
char *
rps_words_advice (const RpsLeak *leak, guint n_throws)
{
  guint times = rps_move_count_throws (leak->advice, n_throws);
  char *share;

  if (leak->advice == RPS_MOVE_LOOP)
    return g_strdup (_ (advice[leak->advice]));

  /* Translators: how often to make a throw, such as 1 time in 3. */
  share = g_strdup_printf (ngettext ("Do so about %u time in %u, and mix the rest.",
                                     "Do so about %u times in %u, and mix the rest.", times),
                           times, n_throws);
  if (!is_throw (leak->advice))
    return join_sentences (g_strdup (_ (advice[leak->advice])), share);

  /* Translators: %s is a throw, such as “rock”. */
  return join_sentences (g_strdup_printf (_ ("Throw %s more often."),
                                          rps_words_throw_in_sentence ((RpsThrow) leak->advice)),
                         share);
}

static char *
illustrate (const RpsLeak *leak, RpsMove move, gboolean is_shunned)
{
  GString *rebus = g_string_new (find_habit (leak->cue, move)->rebus);
  char last = rps_throw_get_letter (leak->last);

  g_strdelimit (rebus->str, "Y", last);
  g_strdelimit (rebus->str, "y", g_ascii_tolower (last));
  if (is_throw (move))
    g_strdelimit (rebus->str, "x", g_ascii_tolower (rps_throw_get_letter ((RpsThrow) move)));
  if (is_shunned)
    g_string_insert_c (rebus, (gssize) rebus->len - 1, '!');

  return g_string_free (rebus, FALSE);
}

char *
rps_rebus_for_leak (const RpsLeak *leak)
{
  return illustrate (leak, leak->move, leak->is_shunned);
}

char *
rps_rebus_for_advice (const RpsLeak *leak)
{
  return leak->advice == RPS_MOVE_LOOP ? g_strdup ("rps>ssp")
                                       : illustrate (leak, leak->advice, FALSE);
}
