#include "text/match/puzzle-words.h"

#include "text/i18n.h"
#include "text/words.h"

static const char *const replies[RPS_N_REPLIES] = {
  /* Translators: each of these six is what the puzzle throws, and stands in a list beside “rock”.
   */
  [RPS_REPLY_REPEAT] = N_ ("my last throw again"),
  [RPS_REPLY_BEAT_OWN] = N_ ("what beats my last throw"),
  [RPS_REPLY_LOSE_TO_OWN] = N_ ("what loses to my last throw"),
  [RPS_REPLY_COPY] = N_ ("a copy of your last throw"),
  [RPS_REPLY_BEAT_OTHER] = N_ ("what beats your last throw"),
  [RPS_REPLY_LOSE_TO_OTHER] = N_ ("what loses to your last throw"),
};

static char *
format_day (RpsDay day, const char *format)
{
  GDate date = rps_day_to_date (day);
  g_autoptr (GDateTime) time = g_date_time_new_utc (
      g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date), 0, 0, 0);

  return g_date_time_format (time, format);
}

char *
rps_words_day (RpsDay day, RpsDay today)
{
  GDate date = rps_day_to_date (day);
  GDate now = rps_day_to_date (today);

  if (g_date_get_year (&date) != g_date_get_year (&now))
    /* Translators: a day of another year, as for strftime(): “Monday 28 December 2026”. */
    /* xgettext:no-c-format */
    return format_day (day, _ ("%A %-d %B %Y"));

  /* Translators: a day of this year, as for strftime(): “Monday 28 December”. */
  /* xgettext:no-c-format */
  return format_day (day, _ ("%A %-d %B"));
}

char *
rps_words_month (RpsDay day)
{
  /* Translators: a calendar’s title, as for strftime(): “December 2026”. */
  /* xgettext:no-c-format */
  return format_day (day, _ ("%OB %Y"));
}

char *
rps_words_weekday (RpsDay day)
{
  return format_day (day, "%a");
}

char *
rps_words_puzzle_to_continue (RpsDay day)
{
  g_autofree char *date = rps_words_day (day, day);

  /* Translators: a button. %s is a date such as “Monday 28 December”. */
  return g_strdup_printf (_ ("Continue: Puzzle, %s"), date);
}

char *
rps_words_puzzle_score (const RpsMatch *match)
{
  /* Translators: the rounds of a puzzle that were won, and how many it has. */
  return g_strdup_printf (_ ("%u of %u"), rps_match_get_tally (match).wins[RPS_SIDE_FIRST],
                          RPS_PUZZLE_ROUNDS);
}

char *
rps_words_puzzle_solving (const RpsMoment *moment)
{
  guint round = rps_moment_get_solving (moment);

  /* Translators: %u is the number of the round that began the run of six wins. */
  return round != 0 ? g_strdup_printf (_ ("Solved in %u"), round) : NULL;
}

/* Frees @text. */
static char *
add_par (char *text, guint par)
{
  g_autofree char *owned = text;

  /* Translators: “Solved in 9” or the like, then the round by which a perfect player solves it. */
  return g_strdup_printf (_ ("%s · Par %u"), owned, par);
}

char *
rps_words_puzzle_outcome (const RpsMoment *moment, guint par)
{
  char *solving = rps_words_puzzle_solving (moment);

  return add_par (solving != NULL ? solving : g_strdup (_ ("Not solved")), par);
}

char *
rps_words_puzzle_progress (const RpsMoment *moment, guint par)
{
  guint run = rps_match_count_run (moment->match, moment->n_rounds);

  if (moment->n_rounds == 0)
    /* Translators: the puzzle’s goal. %u is the number of a round. */
    return g_strdup_printf (_ ("Win six in a row! Can you begin by round %u?"), par);
  if (rps_moment_get_solving (moment) != 0)
    return rps_words_puzzle_outcome (moment, par);
  if (run + RPS_PUZZLE_ROUNDS - moment->n_rounds < RPS_PUZZLE_RUN)
    return g_strdup (_ ("Too late for six, but every win counts"));

  /* Translators: %u is how many rounds have just been won. */
  return add_par (g_strdup_printf (ngettext ("%u of 6 in a row", "%u of 6 in a row", run), run),
                  par);
}

char *
rps_words_puzzle_result (const RpsMatch *match)
{
  RpsMoment end = { match, rps_match_get_n_rounds (match) };
  g_autofree char *score = rps_words_puzzle_score (match);
  g_autofree char *solving = rps_words_puzzle_solving (&end);

  return rps_match_is_over (match) ? g_strjoin (" · ", score, solving, NULL)
                                   : rps_words_round (&end);
}

char *
rps_words_days_running (guint n_days)
{
  if (n_days == 0)
    return NULL;

  /* Translators: %u is on how many days running the puzzle was played. */
  return g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", n_days), n_days);
}

/* Whether a reply is more than a throw. */
static gboolean
has_steps (const RpsPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_replies; i++)
    if (puzzle->replies[i] >= RPS_REPLY_REPEAT)
      return TRUE;

  return FALSE;
}

static char *
word_loop (const RpsPuzzle *puzzle)
{
  guint length = puzzle->n_replies;
  guint n_from_own = 0;
  guint n_from_other = 0;

  for (guint i = 0; i < length; i++)
    {
      n_from_own += puzzle->replies[i] >= RPS_REPLY_REPEAT && puzzle->replies[i] < RPS_REPLY_COPY;
      n_from_other += puzzle->replies[i] >= RPS_REPLY_COPY;
    }

  if (n_from_own > 0)
    /* Translators: %u is 2, 4 or 5. */
    return g_strdup_printf (_ ("I go round a loop of %u steps, each from my own last throw."),
                            length);
  if (n_from_other == length)
    /* Translators: %u is 2, 4 or 5. */
    return g_strdup_printf (_ ("I go round a loop of %u steps, each from your last throw."),
                            length);
  if (n_from_other > 0)
    /* Translators: %u is 2, 4 or 5. */
    return g_strdup_printf (
        _ ("I go round a loop of %u, and at some places go by your last throw."), length);

  /* Translators: %u is 2, 4 or 5. */
  return g_strdup_printf (_ ("I go round a loop of %u throws."), length);
}

char *
rps_words_puzzle_clue (const RpsPuzzle *puzzle)
{
  g_autofree char *loop = NULL;

  if (puzzle->basis == RPS_BASIS_OTHERS_THROW)
    return g_strdup (_ ("I never slip. I have a reply to each throw of yours."));
  if (puzzle->basis == RPS_BASIS_OUTCOME)
    return g_strdup (_ ("I never slip. I go by how the last round ended."));

  loop = word_loop (puzzle);

  /* Translators: %s is a sentence such as “I go round a loop of 4 throws.” */
  return g_strdup_printf (_ ("I never slip. %s"), loop);
}

char *
rps_words_puzzle_habit (const RpsPuzzle *puzzle)
{
  const char *words[RPS_PUZZLE_MAX_REPLIES] = { NULL };
  GString *text;

  for (guint i = 0; i < puzzle->n_replies; i++)
    words[i] = puzzle->replies[i] < RPS_REPLY_REPEAT
                   ? rps_words_throw_in_sentence ((RpsThrow) puzzle->replies[i])
                   : _ (replies[puzzle->replies[i]]);

  if (puzzle->basis == RPS_BASIS_OTHERS_THROW)
    /* Translators: each %s is what the puzzle throws, such as “paper” or “my last throw again”. */
    return g_strdup_printf (
        _ ("After your rock: %s.\nAfter your paper: %s.\nAfter your scissors: %s."), words[0],
        words[1], words[2]);
  if (puzzle->basis == RPS_BASIS_OUTCOME)
    /* Translators: each %s is what the puzzle throws, such as “paper” or “my last throw again”. */
    return g_strdup_printf (_ ("After a tie: %s.\nAfter I win: %s.\nAfter you win: %s."), words[0],
                            words[1], words[2]);

  /* Translators: a numbered list follows. */
  text = g_string_new (_ ("Over and over I throw:"));
  for (guint i = 0; i < puzzle->n_replies; i++)
    g_string_append_printf (text, "%s%u.\u00A0%s", i == 0 || has_steps (puzzle) ? "\n" : "   ",
                            i + 1, words[i]);

  return g_string_free (text, FALSE);
}

char *
rps_words_puzzle_status (const RpsMatch *first_try, guint streak)
{
  g_autofree char *days = rps_words_days_running (streak);
  g_autofree char *status = NULL;

  if (first_try != NULL)
    status = rps_match_is_over (first_try) ? rps_words_puzzle_score (first_try)
                                           : rps_words_puzzle_result (first_try);

  return g_strjoin (" · ", status != NULL ? status : days, status != NULL ? days : NULL, NULL);
}

char *
rps_words_puzzle_to_share (const RpsMatch *match, guint par, gboolean is_practice)
{
  static const char *const squares[] = { "🟦", "🟧", "⬜" };
  g_autofree char *day = rps_day_to_text (rps_setup_get_puzzle (rps_match_get_setup (match)));
  g_autofree char *result = rps_words_puzzle_result (match);
  g_autofree char *score = rps_moment_get_solving (&(RpsMoment){ match, RPS_PUZZLE_ROUNDS }) != 0
                               ? add_par (g_steal_pointer (&result), par)
                               : g_steal_pointer (&result);
  GString *text = g_string_new (NULL);

  /* Translators: in both, a date, then a score such as “14 of 20”. */
  g_string_printf (
      text, is_practice ? _ ("Roshambo puzzle %s: %s (practice)") : _ ("Roshambo puzzle %s: %s"),
      day, score);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
    g_string_append (text, squares[rps_round_get_winner (rps_match_get_round (match, i))]);

  return g_string_free (text, FALSE);
}
