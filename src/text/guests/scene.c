#include "text/guests/scene.h"

#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/group/tournament-words.h"
#include "text/guests/party-words.h"
#include "text/i18n.h"
#include "text/match/narration.h"
#include "text/turn-words.h"
#include "text/words.h"

static void
show_round (RpsScene *self, const RpsSetup *setup, RpsRound round)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    self->hands[self->n_hands++] =
        (RpsSceneHand){ round.throws[side], g_strdup (rps_words_player (&setup->players[side])),
                        rps_round_get_winner (round) == side };
  self->throws = rps_narrate_throws (setup, round);
  self->reason = rps_narrate_reason (round);
}

static char *
word_match_title (RpsScene *self, const RpsSetup *setup)
{
  const RpsTournament *tournament = rps_match_table_get_tournament (RPS_MATCH_TABLE (self->table));
  g_autofree char *mode = rps_words_title (setup->mode, setup->length);
  g_autofree char *round = rps_words_round (self->moment);
  g_autofree char *stage = NULL;
  const RpsPairing *pairing = NULL;

  if (tournament != NULL)
    pairing = rps_moment_is_final (self->moment) ? rps_tournament_get_last (tournament)
                                                 : rps_tournament_get_next (tournament);
  if (pairing != NULL)
    stage = rps_words_stage (tournament, pairing);

  return stage != NULL ? g_strjoin (" · ", stage, mode, round, NULL)
                       : g_strjoin (" · ", mode, round, NULL);
}

static void
show_match (RpsScene *self, const RpsMoment *moment)
{
  const RpsMatch *match = moment->match;
  const RpsSetup *setup = rps_match_get_setup (match);

  self->moment = moment;
  self->tally =
      rps_narrate_tally (setup->players, rps_match_get_tally_after (match, moment->n_rounds));

  if (self->chant != NULL)
    return;

  self->title = word_match_title (self, setup);
  if (moment->n_rounds > 0)
    show_round (self, setup, rps_match_get_round (match, moment->n_rounds - 1));

  if (rps_moment_is_final (moment))
    {
      self->verdict = rps_narrate_verdict (match);
      self->remark = g_strdup (rps_narrate_ending (match));
      return;
    }

  self->prompt = _ ("Choose a throw");
  self->stake = rps_words_stake (moment);
}

static void
show_shape (RpsScene *self, RpsThrow throw)
{
  const RpsDecision *decision = self->decision;
  const RpsHand *best = decision->n_contests == 1 ? rps_decision_get_best_hand (decision) : NULL;
  RpsSceneHand hand = { throw };
  gboolean threw[RPS_ROSTER_MOST];

  for (guint person = 0; person < decision->roster.len; person++)
    {
      threw[person] =
          rps_decision_threw_last (decision, person) && decision->hands[person].throw == throw;
      hand.has_won |= threw[person] && best != NULL &&
                      rps_hand_get_score (&decision->hands[person]) == rps_hand_get_score (best);
    }

  hand.names = rps_list_words_some_whole (decision->roster.people, decision->roster.len, threw);
  if (hand.names != NULL)
    self->hands[self->n_hands++] = hand;
}

/* A crowd's hands are too many to be spoken one by one. */
static char *
word_shapes (RpsScene *self)
{
  char *shapes = NULL;

  for (guint i = 0; i < self->n_hands; i++)
    shapes = rps_list_words_extend (
        shapes, rps_words_value (rps_words_throw (self->hands[i].throw), self->hands[i].names),
        FALSE);

  return shapes;
}

static void
show_decision (RpsScene *self, const RpsDecision *decision)
{
  self->decision = decision;
  if (self->chant != NULL)
    return;

  self->title =
      g_strdup (*decision->question.text != '\0' ? decision->question.text
                                                 : rps_decision_words_title (decision->goal));
  for (guint place = 0; decision->n_rounds > 0 && place < self->n_throws; place++)
    show_shape (self, rps_throw_at_place (place));
  if (self->n_hands > 0)
    {
      self->throws = rps_decision_words_are_few (decision) ? rps_decision_words_hands (decision)
                                                           : word_shapes (self);
      self->reason = rps_decision_words_reason (decision);
    }

  if (rps_decision_is_over (decision))
    self->verdict = rps_decision_words_verdict (decision);
  else if (rps_table_get_phase (self->table) == RPS_PHASE_SHOWING)
    self->news = rps_decision_words_again (decision);
  self->prompt = decision->n_rounds > 0 ? _ ("Throw again!") : _ ("Choose a throw");
}

static void
show_tournament (RpsScene *self, const RpsTournament *tournament, RpsParty *party)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  RpsStanding standings[RPS_TOURNAMENT_MOST];

  self->tournament = tournament;
  self->entrants = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  /* Someone who has two places, after a merge, is told of the better. */
  rps_tournament_rank (tournament, standings);
  for (guint i = tournament->roster.len; i-- > 0;)
    {
      int entrant = standings[i].entrant;

      self->ranks[entrant] = standings[i].rank;
      g_hash_table_insert (self->entrants, rps_name_fold (tournament->roster.people[entrant].name),
                           GINT_TO_POINTER (entrant));
    }

  if (self->moment != NULL)
    {
      if (next == NULL && self->remark == NULL)
        self->remark = rps_words_champion (tournament);
    }
  else if (next == NULL)
    {
      self->title = rps_words_system (tournament->system, tournament->roster.len);
      self->verdict = rps_words_champion (tournament);
      self->remark = rps_party_words_best_guesser (party, tournament);
    }
  else
    {
      self->title = rps_words_stage (tournament, next);
      self->news = rps_words_up_next (tournament, next);
    }
}

RpsScene *
rps_scene_new (RpsTable *table, const RpsTournament *tournament, RpsParty *party)
{
  RpsScene *self = g_new0 (RpsScene, 1);

  self->wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < rps_party_count (party); i++)
    if (rps_guest_get_claim (rps_party_get (party, i)) >= RPS_CLAIM_GUEST &&
        !rps_guest_is_away (rps_party_get (party, i)))
      g_hash_table_add (self->wanted, g_strdup (rps_guest_get_key (rps_party_get (party, i))));

  self->table = table;
  if (table != NULL)
    {
      self->n_throws = rps_table_get_n_throws (table);
      self->awaited = rps_turn_words_awaited (table);
    }

  /* While the fists shake, the game and its tournament would give the outcome away. */
  if (table != NULL && rps_table_get_phase (table) == RPS_PHASE_SHAKING)
    self->chant = g_strdup (rps_turn_words_chant (self->n_throws));
  if (RPS_IS_MATCH_TABLE (table))
    show_match (self, rps_match_table_get_moment (RPS_MATCH_TABLE (table)));
  if (RPS_IS_DECISION_TABLE (table))
    show_decision (self, rps_decision_table_get_decision (RPS_DECISION_TABLE (table)));
  if (tournament != NULL && self->chant == NULL)
    show_tournament (self, tournament, party);

  return self;
}

void
rps_scene_free (RpsScene *self)
{
  for (guint i = 0; i < self->n_hands; i++)
    g_free (self->hands[i].names);
  g_clear_pointer (&self->entrants, g_hash_table_unref);
  g_hash_table_unref (self->wanted);
  g_free (self->title);
  g_free (self->chant);
  g_free (self->verdict);
  g_free (self->remark);
  g_free (self->news);
  g_free (self->awaited);
  g_free (self->tally);
  g_free (self->throws);
  g_free (self);
}
