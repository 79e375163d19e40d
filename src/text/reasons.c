#include "text/reasons.h"

#include "text/i18n.h"
#include "text/words.h"

/* Marks a singular and its plural for translation, as N_() marks one text. */
#define NN_(one, many)                                                                             \
  {                                                                                                \
    one, many                                                                                      \
  }

/* clang-format off */
static const char *const reasons[RPS_N_CUES][2] = {
  /* Translators: in each of these, a throw such as “paper”, how often it was thrown and could have
   * been, then the last throw, and the one before it. */
  [RPS_CUE_ALWAYS] = NN_ (
    "You had thrown %1$s %2$u time out of %3$u.",
    "You had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_THREW] = NN_ (
    "After throwing %4$s, you had thrown %1$s %2$u time out of %3$u.",
    "After throwing %4$s, you had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_FACED] = NN_ (
    "After facing %4$s, you had thrown %1$s %2$u time out of %3$u.",
    "After facing %4$s, you had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_WON] = NN_ (
    "After winning with %4$s, you had thrown %1$s %2$u time out of %3$u.",
    "After winning with %4$s, you had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_LOST] = NN_ (
    "After losing with %4$s, you had thrown %1$s %2$u time out of %3$u.",
    "After losing with %4$s, you had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_TIED] = NN_ (
    "After a tie with %4$s, you had thrown %1$s %2$u time out of %3$u.",
    "After a tie with %4$s, you had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_PAIR] = NN_ (
    "After %5$s and then %4$s, you had thrown %1$s %2$u time out of %3$u.",
    "After %5$s and then %4$s, you had thrown %1$s %2$u times out of %3$u."),
  [RPS_CUE_OPENING] = NN_ (
    /* Translators: a throw such as “paper”, then how many matches began with it, out of all. */
    "You had opened with %1$s %2$u time out of %3$u.",
    "You had opened with %1$s %2$u times out of %3$u."),
};
/* clang-format on */

/* The commonest throw is seldom a majority, so these say “most often” and never “most people”. */
static const char *const tendencies[RPS_N_CUES] = {
  /* Translators: %1$s is the commonest first throw, such as “paper”. It is not a majority. */
  [RPS_CUE_OPENING] = N_ ("People most often open with %1$s."),
  /* Translators: %1$s is the commonest next throw, though not a majority. %2$s is the last one. */
  [RPS_CUE_THREW] = N_ ("After %2$s, people most often throw %1$s."),
  /* Translators: %1$s is the commonest next throw, though not a majority. %2$s is the last one. */
  [RPS_CUE_LOST] = N_ ("After losing with %2$s, people most often throw %1$s."),
  /* Translators: %1$s is the commonest next throw, %2$s the last one, and %3$s the one before. */
  [RPS_CUE_PAIR] = N_ ("After %3$s and then %2$s, people most often throw %1$s."),
};

static char *
word_evidence (const RpsReason *reason)
{
  const char *expected = rps_words_throw_in_sentence (reason->expected);
  const char *last = rps_words_throw_in_sentence (reason->last);
  const char *before = rps_words_throw_in_sentence (reason->before);

  if (reason->is_of_people)
    return rps_words_fill (_ (tendencies[reason->cue]), expected, last, before);

  return rps_words_fill (ngettext (reasons[reason->cue][0], reasons[reason->cue][1], reason->times),
                         expected, reason->times, reason->out_of, last, before);
}

char *
rps_reason_to_words (const RpsReason *reason, RpsThrow thrown)
{
  const char *expected = rps_words_throw_in_sentence (reason->expected);
  g_autofree char *cry = NULL;
  g_autofree char *evidence = NULL;

  g_return_val_if_fail (reason->cue != RPS_CUE_NONE, NULL);

  if (thrown == reason->expected)
    cry = g_strdup (_ ("I knew it!"));
  else
    /* Translators: %s is the throw that Mind Reader expected, such as “paper”. */
    cry = g_strdup_printf (_ ("Not %s?"), expected);

  evidence = word_evidence (reason);

  return g_strjoin (" ", cry, evidence, NULL);
}
