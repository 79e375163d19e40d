#include "text/guests/scene.h"

#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/group/rumble-words.h"
#include "text/group/tournament-words.h"
#include "text/guests/party-words.h"
#include "text/guests/stage-caption.h"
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
  const RpsPairing *pairing = self->contest.pairing;
  g_autofree char *mode = self->rumble != NULL ? rps_rumble_words_bout (&self->rumble->rules)
                                               : rps_words_title (setup->mode, setup->length);
  g_autofree char *round = rps_words_round (self->moment);
  g_autofree char *stage = NULL;

  /* While the hands are in sight, it would name the round after theirs. */
  if (rps_table_is_staged (self->table) && rps_table_get_phase (self->table) != RPS_PHASE_PICKING)
    g_clear_pointer (&round, g_free);
  if (pairing != NULL)
    stage = rps_table_is_staged (self->table) && pairing->stage == RPS_STAGE_LEAGUE
                ? g_strdup (rps_words_stage_heading (pairing->stage))
                : rps_words_stage (self->tournament, pairing);

  return stage != NULL ? g_strjoin (" · ", stage, mode, round, NULL)
                       : g_strjoin (" · ", mode, round, NULL);
}

static char *
word_point (RpsScene *self, const RpsSetup *setup)
{
  RpsRound round = rps_match_get_round (self->moment->match, self->moment->n_rounds - 1);
  RpsSide winner = rps_round_get_winner (round);

  return winner != RPS_SIDE_NEITHER && rps_table_get_seat (self->table, winner)->was_drawn
             ? g_strdup (_ ("A drawn throw wins nothing"))
             : rps_narrate_point (setup, round);
}

static void
show_match (RpsScene *self, const RpsMoment *moment)
{
  const RpsMatch *match = moment->match;
  const RpsSetup *setup = rps_match_get_setup (match);

  self->moment = moment;
  self->score = rps_session_get_tally (self->session, self->table);
  self->tally = rps_narrate_tally (setup->players, self->score);
  if (self->chant != NULL)
    return;

  self->title = word_match_title (self, setup);
  if (moment->n_rounds > 0)
    show_round (self, setup, rps_match_get_round (match, moment->n_rounds - 1));

  if (rps_moment_is_final (moment) && self->rumble == NULL)
    {
      self->verdict = rps_narrate_verdict (match);
      self->remark =
          g_strdup (self->tournament != NULL && rps_match_get_winner (match) == RPS_SIDE_NEITHER
                        ? _ ("A Decider will settle it")
                        : rps_narrate_ending (match));
    }
  else if (rps_table_is_coming (self->table))
    self->news = rps_narrate_rivals (setup->players);
  else if (rps_table_get_phase (self->table) != RPS_PHASE_PICKING)
    self->news = word_point (self, setup);

  self->prompt = _ ("Choose a throw");
  if (self->rumble == NULL || rps_rumble_is_final (&self->rumble->rules))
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

  self->answer = rps_decision_words_answer (decision);
  if (rps_decision_is_over (decision))
    self->verdict = rps_decision_words_verdict (decision);
  else if (rps_table_get_phase (self->table) == RPS_PHASE_SHOWING)
    self->news = rps_decision_words_again (decision);
  self->prompt = decision->n_rounds > 0 ? _ ("Throw again!") : _ ("Choose a throw");
}

static void
rank (RpsScene *self)
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];

  rps_tournament_rank (self->tournament, standings);
  for (guint i = 0; i < self->tournament->roster.len; i++)
    self->ranks[standings[i].entrant] = standings[i].rank;
}

static void
show_ending (RpsScene *self)
{
  const RpsTournament *tournament = self->tournament;

  self->title = rps_words_system (tournament->system, tournament->roster.len);
  self->verdict = rps_words_champion (tournament);
  self->remark = rps_party_words_best_guesser (self->party, tournament);
}

static void
show_tournament (RpsScene *self)
{
  const RpsPairing *next = rps_tournament_get_next (self->tournament);

  if (next == NULL || self->tournament->system == RPS_SYSTEM_LEAGUE)
    rank (self);

  if (self->table != NULL)
    {
      if (rps_table_is_over (self->table))
        self->calls = rps_stage_caption_last_calls (self->session);
      if (next == NULL && self->remark == NULL)
        self->remark = rps_words_champion (self->tournament);
    }
  else if (next == NULL)
    show_ending (self);
  else
    {
      self->title = rps_words_stage (self->tournament, next);
      self->news = rps_session_runs_itself (self->session)
                       ? g_strdup (_ ("Waiting for the host to start"))
                       : rps_words_up_next (self->tournament, next);
    }
}

static void
show_rumble (RpsScene *self)
{
  const RpsRumble *rules = &self->rumble->rules;

  if (self->table == NULL)
    self->title = rps_rumble_words_rules (rules->n_bouts);
  if (rps_rumble_is_over (rules))
    self->verdict = rps_rumble_words_verdict (self->rumble);
  else if (self->table == NULL)
    self->news = g_strdup (_ ("Waiting for someone to play against"));
}

static void
show_table (RpsScene *self, RpsTable *table)
{
  RpsCountdown *countdown = rps_session_get_countdown (self->session);

  self->n_throws = rps_table_get_n_throws (table);
  self->seconds = rps_countdown_get_seconds (countdown, table);
  self->is_last_call = rps_countdown_is_last_call (countdown, table);
  self->awaited =
      self->is_last_call ? rps_turn_words_last_call (&table, 1) : rps_turn_words_awaited (table);

  /* While the fists shake, the game would give the outcome away. */
  if (rps_table_get_phase (table) == RPS_PHASE_SHAKING)
    self->chant = g_strdup (rps_turn_words_chant (self->n_throws));
  else
    self->drawn = rps_turn_words_drawn (&table, 1);

  if (RPS_IS_MATCH_TABLE (table))
    show_match (self, rps_match_table_get_moment (RPS_MATCH_TABLE (table)));
  else
    show_decision (self, rps_decision_table_get_decision (RPS_DECISION_TABLE (table)));
}

RpsScene *
rps_scene_new (RpsSession *session, RpsParty *party, RpsTable *table)
{
  RpsScene *self = g_new (RpsScene, 1);

  *self = (RpsScene){ session,
                      party,
                      table,
                      .is_paused = rps_session_is_paused (session),
                      .rumble = rps_session_get_rumble (session),
                      .tournament = rps_session_get_shown_tournament (session),
                      .contest = rps_backing_find (session, table),
                      .open_contest = rps_backing_find_open (session, table) };
  if (table != NULL)
    show_table (self, table);
  if (self->tournament != NULL && self->chant == NULL)
    show_tournament (self);
  if (self->rumble != NULL && self->chant == NULL)
    show_rumble (self);

  return self;
}

void
rps_scene_free (RpsScene *self)
{
  for (guint i = 0; i < self->n_hands; i++)
    g_free (self->hands[i].names);
  g_free (self->answer);
  g_free (self->calls);
  g_free (self->drawn);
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
