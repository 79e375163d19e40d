#include "text/guests/stage-caption.h"

#include "text/group/rumble-words.h"
#include "text/group/tournament-words.h"
#include "text/i18n.h"
#include "text/match/narration.h"
#include "text/turn-words.h"
#include "text/words.h"

#define MOST_SPOKEN 3

/* What is new at a table, or NULL while it is being played. */
static char *
word_table (RpsTable *table)
{
  const RpsMoment *moment = rps_match_table_get_moment (RPS_MATCH_TABLE (table));

  if (rps_table_is_coming (table))
    return rps_narrate_rivals (rps_table_get_players (table));

  return rps_table_get_phase (table) >= RPS_PHASE_SHOWING && moment->n_rounds > 0
             ? rps_narrate_round (moment->match, moment->n_rounds - 1)
             : NULL;
}

static void
word_rumble (RpsStageCaption *self, const RpsRumbleGame *game, RpsTable *table)
{
  const RpsRumble *rules = &game->rules;
  gboolean is_between =
      table != NULL && !rps_rumble_is_in_bout (rules) && !rps_rumble_is_final (rules);
  g_autofree char *detail = is_between ? rps_rumble_words_leaders (game, MOST_SPOKEN)
                            : table != NULL && rps_rumble_is_final (rules) ? word_table (table)
                                                                           : NULL;

  self->title = rps_rumble_words_rules (rules->n_bouts);
  self->heading =
      rps_rumble_is_over (rules) ? rps_rumble_words_verdict (game) : rps_rumble_words_bout (rules);
  self->news =
      is_between ? rps_rumble_words_climber (game) : g_strdup (rps_rumble_words_news (rules));
  self->is_climax = rules->bout >= rules->n_bouts;

  if (rps_rumble_is_over (rules))
    self->speech = rps_words_join (2, detail, self->heading);
  else if (table == NULL || rps_table_is_coming (table) ||
           (!is_between && !rps_rumble_is_final (rules)))
    self->speech = rps_words_join (3, self->heading, detail, self->news);
  else
    self->speech = g_steal_pointer (&detail);
}

static void
word_tournament (RpsStageCaption *self, RpsSession *session, RpsTable *table)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (session);
  const RpsPairing *pairing = rps_session_find_pairing (session, table);
  gboolean is_alone = !rps_session_has_many_tables (session);
  g_autofree char *detail = pairing != NULL && is_alone ? word_table (table) : NULL;
  const RpsSetup *setup;

  self->title = rps_words_system (tournament->system, tournament->roster.len);
  self->heading = g_strdup (pairing != NULL ? rps_words_stage_heading (pairing->stage) : "");
  if (pairing == NULL)
    return;

  setup = rps_match_table_get_setup (RPS_MATCH_TABLE (table));
  self->is_climax = pairing->stage == RPS_STAGE_FINAL || pairing->stage == RPS_STAGE_PLAY_OFF;
  self->news =
      is_alone && rps_table_is_over (table)
          ? rps_narrate_verdict (rps_match_table_get_moment (RPS_MATCH_TABLE (table))->match)
          : rps_words_rules (setup->mode, setup->length);
  if (rps_table_is_coming (table))
    self->speech = rps_words_join (2, self->heading, detail);
  else if (detail != NULL)
    self->speech = rps_words_join (2, detail, rps_table_is_over (table) ? self->news : NULL);
}

RpsStageCaption
rps_stage_caption_make (RpsSession *session)
{
  RpsStageCaption self = { 0 };

  if (rps_session_get_rumble (session) != NULL)
    word_rumble (&self, rps_session_get_rumble (session), rps_session_get_table (session, 0));
  else
    word_tournament (&self, session, rps_session_get_table (session, 0));

  return self;
}

void
rps_stage_caption_clear (RpsStageCaption *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->news, g_free);
  g_clear_pointer (&self->speech, g_free);
}

char *
rps_stage_caption_last_calls (RpsSession *session)
{
  g_autoptr (GPtrArray) called = g_ptr_array_new ();
  RpsTable *table;

  for (guint i = 0; (table = rps_session_get_table (session, i)) != NULL; i++)
    if (rps_countdown_is_last_call (rps_session_get_countdown (session), table))
      g_ptr_array_add (called, table);

  return called->len > 0 ? rps_turn_words_last_call ((RpsTable **) called->pdata, called->len)
                         : NULL;
}

char *
rps_stage_caption_status (RpsSession *session, gboolean *is_urgent)
{
  RpsTable *first = rps_session_get_table (session, 0);
  g_autoptr (GPtrArray) awaiting = g_ptr_array_new ();
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  g_autofree char *calls = rps_stage_caption_last_calls (session);
  RpsTable *table;
  char *status;

  for (guint i = 0; (table = rps_session_get_table (session, i)) != NULL; i++)
    if (rps_table_get_phase (table) == RPS_PHASE_PICKING)
      g_ptr_array_add (awaiting, table);
    else if (rps_table_get_phase (table) != RPS_PHASE_SHAKING)
      g_ptr_array_add (open, table);

  *is_urgent = rps_session_is_paused (session) || calls != NULL;
  if (rps_session_is_paused (session))
    return g_strdup (_ ("The game is paused"));

  /* A decision and a match at this screen say whom they await. */
  if (calls != NULL)
    status = g_steal_pointer (&calls);
  else if (awaiting->len > 0 && rps_table_is_staged (first) &&
           first != RPS_TABLE (rps_session_get_match (session)))
    status = rps_turn_words_awaited_at ((RpsTable **) awaiting->pdata, awaiting->len);
  else
    status = rps_turn_words_drawn ((RpsTable **) open->pdata, open->len);

  return status != NULL ? status : g_strdup ("");
}
