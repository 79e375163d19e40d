#include "text/group/group-caption.h"

#include "text/group/decision-words.h"
#include "text/i18n.h"
#include "text/turn-words.h"
#include "text/words.h"

char *
rps_group_caption_headline (RpsDecisionTable *table)
{
  const RpsDecision *decision = rps_decision_table_get_decision (table);

  if (rps_table_get_phase (RPS_TABLE (table)) == RPS_PHASE_SHAKING)
    return g_strdup (rps_turn_words_chant (decision->n_throws));
  if (rps_turns_is_passing (RPS_TABLE (table)))
    return rps_turn_words_thrown (
        &decision->roster.people[rps_turns_get_passer (RPS_TABLE (table))]);
  if (rps_table_shows_hands (RPS_TABLE (table)))
    return rps_decision_words_again (decision);
  if (rps_table_count (RPS_TABLE (table)).n_picks == rps_decision_count_throwers (decision))
    return g_strdup (_ ("Everyone has thrown"));
  if (rps_turns_has_guests (RPS_TABLE (table)))
    return rps_turn_words_awaited (RPS_TABLE (table));

  return g_strdup (_ ("Everyone else, look away!"));
}

static char *
word_hands (RpsDecisionTable *table)
{
  const RpsDecision *decision = rps_decision_table_get_decision (table);

  return rps_table_shows_hands (RPS_TABLE (table)) && rps_decision_words_are_few (decision)
             ? rps_decision_words_hands (decision)
             : NULL;
}

char *
rps_group_caption_speech (RpsDecisionTable *table, gboolean after_removal)
{
  const RpsDecision *decision = rps_decision_table_get_decision (table);
  const RpsPlayer *people = decision->roster.people;
  guint removed = rps_decision_table_get_removed (table);
  gboolean is_new = decision->n_rounds == 0 && rps_table_count (RPS_TABLE (table)).n_picks == 0;
  g_autofree char *news =
      after_removal ? rps_decision_words_removed (&people[removed]) : word_hands (table);
  g_autofree char *headline = NULL;
  g_autofree char *prompt = NULL;

  if (rps_decision_is_over (decision))
    return rps_words_join (2, decision->question.text, news);
  if (rps_table_get_phase (RPS_TABLE (table)) != RPS_PHASE_PICKING)
    return after_removal ? g_steal_pointer (&news) : NULL;

  headline = rps_group_caption_headline (table);
  prompt = rps_turn_words_prompt (RPS_TABLE (table));

  return rps_words_join (4, is_new ? decision->question.text : NULL, news, headline, prompt);
}

char *
rps_group_caption_person (RpsDecisionTable *table, guint person)
{
  const RpsDecision *decision = rps_decision_table_get_decision (table);
  const RpsPlayer *player = &decision->roster.people[person];
  const RpsHand *hand = &decision->hands[person];
  gboolean is_open =
      rps_table_shows_hands (RPS_TABLE (table)) && rps_decision_threw_last (decision, person);
  g_autofree char *score = rps_words_lead (rps_hand_get_score (hand));
  g_autofree char *throw = rps_words_value (rps_words_throw (hand->throw), score);
  g_autofree char *standing = rps_decision_words_standing (decision, person);

  if (rps_table_get_seat (RPS_TABLE (table), person)->has_picked ||
      (rps_table_get_phase (RPS_TABLE (table)) == RPS_PHASE_SHAKING &&
       rps_decision_must_throw (decision, person)))
    return rps_turn_words_thrown (player);

  return rps_words_join (3, rps_words_player (player), is_open ? throw : NULL, standing);
}
