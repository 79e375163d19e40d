#include "text/group-caption.h"

#include "text/decision-words.h"
#include "text/i18n.h"
#include "text/turn-words.h"
#include "text/words.h"

char *
rps_group_caption_headline (RpsGroupGame *game, RpsTurns *turns)
{
  const RpsDecision *decision = rps_group_game_get_decision (game);

  if (rps_group_game_get_phase (game) == RPS_GROUP_SHAKING)
    return g_strdup (rps_turn_words_chant (decision->n_throws));
  if (rps_turns_is_passing (turns))
    return rps_turn_words_thrown (&decision->roster.people[rps_turns_get_passer (turns)]);
  if (rps_group_game_shows_hands (game))
    return rps_decision_words_again (decision);
  if (rps_group_game_count_picks (game) == rps_decision_count_throwers (decision))
    return g_strdup (_ ("Everyone has thrown"));
  if (rps_turns_has_guests (turns))
    return rps_turn_words_awaited_in_group (game);

  return g_strdup (_ ("Everyone else, look away!"));
}

static char *
word_hands (RpsGroupGame *game)
{
  const RpsDecision *decision = rps_group_game_get_decision (game);

  return rps_group_game_shows_hands (game) && rps_decision_words_are_few (decision)
             ? rps_decision_words_hands (decision)
             : NULL;
}

char *
rps_group_caption_speech (RpsGroupGame *game, RpsTurns *turns, gboolean after_removal)
{
  const RpsDecision *decision = rps_group_game_get_decision (game);
  const RpsPlayer *people = decision->roster.people;
  guint removed = rps_group_game_get_removed (game);
  gboolean is_new = decision->n_rounds == 0 && rps_group_game_count_picks (game) == 0;
  g_autofree char *news =
      after_removal ? rps_decision_words_removed (&people[removed]) : word_hands (game);
  g_autofree char *headline = NULL;
  g_autofree char *prompt = NULL;

  if (rps_decision_is_over (decision))
    return rps_words_join (2, decision->question.text, news);
  if (rps_group_game_get_phase (game) != RPS_GROUP_PICKING)
    return after_removal ? g_steal_pointer (&news) : NULL;

  headline = rps_group_caption_headline (game, turns);
  prompt = rps_turn_words_prompt (turns, people);

  return rps_words_join (4, is_new ? decision->question.text : NULL, news, headline, prompt);
}

char *
rps_group_caption_person (RpsGroupGame *game, guint person)
{
  const RpsDecision *decision = rps_group_game_get_decision (game);
  const RpsPlayer *player = &decision->roster.people[person];
  const RpsHand *hand = &decision->hands[person];
  gboolean is_open =
      rps_group_game_shows_hands (game) && rps_decision_threw_last (decision, person);
  g_autofree char *score = rps_words_lead (rps_hand_get_score (hand));
  g_autofree char *throw = rps_words_value (rps_words_throw (hand->throw), score);
  g_autofree char *standing = rps_decision_words_standing (decision, person);

  if (rps_group_game_has_picked (game, person))
    return rps_turn_words_thrown (player);

  return rps_words_join (3, rps_words_player (player), is_open ? throw : NULL, standing);
}
