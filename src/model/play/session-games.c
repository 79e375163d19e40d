/* Which game the session plays next. */

#include "model/play/session-private.h"

#include "model/history/lookup.h"

RpsEntry *
rps_session_new_entry (RpsSession *self, RpsSetup setup)
{
  g_autoptr (RpsMatch) match = NULL;

  /* A puzzle's seed is its day. */
  if (rps_setup_get_puzzle (&setup) == 0)
    setup.seed = g_rand_int (self->rand);
  match = rps_match_new (&setup);

  return rps_entry_new (match, rps_clock_get_seconds (rps_history_get_clock (self->history)));
}

RpsTable *
rps_session_lay_table (RpsSession *self, RpsEntry *entry)
{
  const RpsPlayer *players = rps_match_get_setup (entry->match)->players;
  g_autoptr (RpsPerson) first = rps_people_meet (self->people, &players[RPS_SIDE_FIRST]);
  g_autoptr (RpsPerson) second = players[RPS_SIDE_SECOND].opponent == NULL
                                     ? rps_people_meet (self->people, &players[RPS_SIDE_SECOND])
                                     : NULL;

  return RPS_TABLE (
      rps_match_table_new (self->pacer, self->history, entry, (RpsPerson *[]){ first, second }));
}

/* It is laid anew only if @entry has more rounds. */
RpsTable *
rps_session_find_or_lay_table (RpsSession *self, RpsEntry *entry)
{
  const RpsEntry *last = self->match != NULL ? rps_match_table_get_entry (self->match) : NULL;
  RpsTable *table;

  if (last != NULL && entry->uid == last->uid && entry->id == last->id &&
      rps_match_get_n_rounds (entry->match) <= rps_match_get_n_rounds (last->match))
    return g_object_ref (RPS_TABLE (self->match));

  table = rps_session_lay_table (self, entry);
  if (last != NULL)
    rps_match_table_follow (RPS_MATCH_TABLE (table), self->match);

  return table;
}

static void
play (RpsSession *self, RpsEntry *entry)
{
  g_autoptr (RpsTable) table = rps_session_find_or_lay_table (self, entry);

  rps_session_start_game (self, table, entry->tournament);
}

static void
play_new (RpsSession *self, RpsSetup setup)
{
  g_autoptr (RpsEntry) entry = rps_session_new_entry (self, setup);

  play (self, entry);
}

/* Whoever sat there, under the name that they have now. */
static const RpsPlayer *
get_sitter (const RpsSeat *seat)
{
  return seat->guest != NULL ? rps_guest_get_player (seat->guest)
                             : rps_person_get_player (seat->person);
}

RpsEntry *
rps_session_get_match_with_pick (RpsSession *self)
{
  return self->match != NULL && rps_table_count (RPS_TABLE (self->match)).n_picks > 0
             ? rps_match_table_get_entry (self->match)
             : NULL;
}

static RpsEntry *
get_unfinished (RpsSession *self)
{
  return rps_session_get_match_with_pick (self) != NULL
             ? rps_session_get_match_with_pick (self)
             : rps_history_get_unfinished (self->history);
}

const RpsMatch *
rps_session_get_unfinished (RpsSession *self)
{
  return get_unfinished (self) != NULL ? get_unfinished (self)->match : NULL;
}

void
rps_session_start_match (RpsSession *self, const RpsRequest *request)
{
  play_new (self, rps_request_to_setup (request, self->settings));
}

gboolean
rps_session_start_rematch (RpsSession *self)
{
  RpsSetup setup = *rps_match_table_get_setup (self->match);

  g_return_val_if_fail (rps_match_table_allows_rematch (self->match), FALSE);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      const RpsSeat *seat = rps_table_get_seat (RPS_TABLE (self->match), side);

      if (seat->guest != NULL &&
          !(rps_guest_is_agreed (seat->guest) && rps_guest_is_ready (seat->guest)))
        return FALSE;
      if (seat->person != NULL)
        setup.players[side] = *get_sitter (seat);
    }
  if (rps_table_count (RPS_TABLE (self->match)).n_guests > 0)
    rps_party_vouch (self->party);
  play_new (self,
            rps_setup_is_playable (&setup) ? setup : *rps_match_table_get_setup (self->match));

  return TRUE;
}

void
rps_session_climb (RpsSession *self)
{
  const RpsOpponentKind *next =
      rps_briefing_get_next_opponent (rps_match_table_get_briefing (self->match));
  RpsSetup setup = *rps_match_table_get_setup (self->match);

  g_return_if_fail (next != NULL);

  rps_settings_set_opponent (self->settings, next);
  setup.players[RPS_SIDE_SECOND] = rps_player_opponent (next);
  play_new (self, setup);
}

gboolean
rps_session_resume (RpsSession *self, RpsEntry *entry)
{
  if (entry == NULL)
    entry = get_unfinished (self);
  if (!rps_history_can_continue (self->history, entry) ||
      !rps_setup_is_playable (rps_match_get_setup (entry->match)))
    return FALSE;

  play (self, entry);
  return TRUE;
}

/* A new try counts as the first only on the day itself. */
static void
on_tries_read (gpointer owner, gpointer answer)
{
  RpsSession *self = owner;
  g_autoptr (RpsAchievements) achievements = answer;
  gboolean is_today =
      self->puzzle.day == rps_clock_get_today (rps_history_get_clock (self->history));
  RpsEntry *first = is_today ? rps_achievements_get_first_try (achievements, self->puzzle.day)
                             : rps_achievements_get_try (achievements, self->puzzle.day);
  g_autoptr (RpsEntry) entry = NULL;

  if (self->puzzle.person == NULL || rps_person_resolve (self->puzzle.person) == NULL)
    return;

  if (first != NULL &&
      (!rps_match_is_over (first->match) || self->puzzle.if_done == RPS_IF_DONE_SHOW))
    entry = rps_entry_ref (first);
  else
    {
      entry = rps_session_new_entry (
          self,
          rps_setup_for_puzzle (rps_person_get_player (self->puzzle.person), self->puzzle.day));
      entry->is_first_try = first == NULL && is_today;
    }
  play (self, entry);
}

void
rps_session_start_puzzle (RpsSession *self,
                          const RpsRequest *request,
                          RpsDay day,
                          RpsIfDone if_done)
{
  RpsRequest whole = { RPS_COMPANY_COMPUTER, .roster = request->roster };

  rps_request_fill_in (&whole, self->settings);
  rps_session_cancel_puzzle (self);
  self->puzzle.person = rps_people_meet (self->people, &whole.roster.people[0]);
  self->puzzle.day = day;
  self->puzzle.if_done = if_done;
  rps_look_up (self->history, &rps_lookup_achievements,
               (RpsAbout){ .person = whole.roster.people[0] }, self, on_tries_read);
}

void
rps_session_cancel_puzzle (RpsSession *self)
{
  g_clear_object (&self->puzzle.person);
}

/* A guest who has only a claim to a name decides as a stranger, since nothing of it is saved. */
static RpsPerson *
meet (RpsSession *self, const RpsPlayer *name)
{
  RpsGuest *guest;

  if (!name->is_stranger)
    return rps_people_meet (self->people, name);

  guest = rps_party_find_named (self->party, name);

  return guest != NULL ? g_object_ref (rps_guest_get_person (guest))
                       : rps_people_get (self->people, name);
}

static void
deal_in (RpsRoster *roster, const RpsPlayer *person)
{
  if (rps_roster_add (roster, person->name) == RPS_REFUSAL_NONE)
    roster->people[roster->len - 1] = *person;
}

static gboolean
decide (RpsSession *self, const RpsDecision *rules)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (RpsDecisionTable) table = NULL;

  if (rules->roster.len < RPS_DECISION_LEAST)
    return FALSE;

  for (guint i = 0; i < rules->roster.len; i++)
    g_ptr_array_add (people, meet (self, &rules->roster.people[i]));
  table = rps_decision_table_new (self->pacer, rules, people);
  rps_session_start_game (self, RPS_TABLE (table), 0);

  return TRUE;
}

gboolean
rps_session_decide (RpsSession *self, const RpsRequest *request)
{
  guint n_throws =
      request->n_throws != 0 ? request->n_throws : rps_settings_get_n_throws (self->settings);

  g_ptr_array_set_size (self->benched, 0);

  return decide (self,
                 &(RpsDecision){ request->goal, n_throws, request->question, request->roster });
}

/* Those who were taken out are back only if too few would be left without them. */
gboolean
rps_session_decide_again (RpsSession *self)
{
  RpsTable *table = RPS_TABLE (self->decision);
  RpsDecision rules = *rps_decision_table_get_decision (self->decision);
  RpsRoster everyone = { 0 };

  rules.roster.len = 0;
  for (guint i = 0; i < rps_table_get_n_seats (table); i++)
    {
      const RpsSeat *seat = rps_table_get_seat (table, i);

      if (seat->is_vacated || (seat->guest != NULL && !rps_guest_is_ready (seat->guest)))
        continue;

      deal_in (&everyone, get_sitter (seat));
      if (!rps_decision_table_is_out (self->decision, i))
        deal_in (&rules.roster, get_sitter (seat));
      else if (seat->guest != NULL)
        g_ptr_array_add (self->benched, g_object_ref (seat->guest));
    }
  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      if (rps_guest_is_ready (guest) && !g_ptr_array_find (self->benched, guest, NULL))
        deal_in (&rules.roster, rps_guest_get_player (guest));
    }
  if (rules.roster.len < RPS_DECISION_LEAST)
    rules.roster = everyone;
  rps_party_vouch (self->party);

  return decide (self, &rules);
}

void
rps_session_resume_decision (RpsSession *self)
{
  g_return_if_fail (self->decision != NULL);

  rps_session_start_game (self, RPS_TABLE (self->decision), 0);
}
