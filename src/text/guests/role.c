#include "text/guests/role.h"

#include "model/guests/guesses.h"
#include "text/group/decision-words.h"
#include "text/i18n.h"
#include "text/words.h"

/* Frees @place. */
static char *
word_place (char *place)
{
  g_autofree char *owned = place;

  /* Translators: %s is a place such as “#2”. */
  return g_strdup_printf (_ ("Your place: %s"), owned);
}

static char *
word_standing (const RpsDecision *decision, guint person)
{
  g_autofree char *standing = rps_decision_words_standing (decision, person);

  if (decision->has_left[person])
    return g_strdup (_ ("You were taken out"));
  if (standing == NULL)
    return NULL;
  if (decision->goal == RPS_GOAL_ORDER)
    return word_place (g_steal_pointer (&standing));

  return g_strdup (decision->goal == RPS_GOAL_LOSER ? _ ("You’re safe") : _ ("You’re out"));
}

static void
follow_match (RpsRole *self, const RpsScene *scene, RpsSide side)
{
  RpsSide champion = rps_match_get_champion (scene->moment->match);

  self->own_hand = (int) side;
  self->has_outcome = champion != RPS_SIDE_NEITHER;
  self->has_won = champion == side;
}

static void
follow_decision (RpsRole *self, const RpsScene *scene, guint person)
{
  const RpsDecision *decision = scene->decision;

  for (guint i = 0; i < scene->n_hands; i++)
    if (rps_decision_threw_last (decision, person) &&
        scene->hands[i].throw == decision->hands[person].throw)
      self->own_hand = (int) i;

  self->standing = word_standing (decision, person);

  self->has_won = decision->goal != RPS_GOAL_LOSER;
  self->has_outcome = self->phase == RPS_ROLE_OVER && rps_decision_has_chosen (decision, person);
}

static void
follow_seat (RpsRole *self, const RpsScene *scene, guint player)
{
  const RpsSeat *seat = rps_table_get_seat (scene->table, player);

  if (scene->moment != NULL)
    follow_match (self, scene, player);
  else
    follow_decision (self, scene, player);

  self->turn = seat->turn;
  if (self->turn != 0)
    {
      self->phase = RPS_ROLE_PICK;
      self->headline = scene->prompt;
      self->note = scene->moment != NULL ? scene->stake : self->standing;
    }
  else if (seat->has_picked)
    {
      self->phase = RPS_ROLE_PICKED;
      self->headline = _ ("Your throw is in");
    }
  else if (self->standing != NULL && scene->verdict == NULL && scene->news == NULL)
    self->headline = self->standing;
  else if (self->standing != NULL)
    self->note = self->standing;
}

static char *
word_next (const RpsTournament *tournament, int entrant)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  const RpsPairing *own = rps_tournament_get_next_of (tournament, entrant);
  g_autofree char *name = NULL;
  int rival;

  if (own == NULL)
    return g_strdup (_ ("You have no more matches"));

  rival = own->entrants[own->entrants[RPS_SIDE_FIRST] == entrant];
  if (rival == RPS_NOBODY)
    return g_strdup (_ ("Your next rival is not known yet"));

  name = rps_words_mention (&tournament->roster.people[rival]);

  /* Translators: in both of these, %s is the guest’s rival in a tournament. */
  return g_strdup_printf (
      own == next ? _ ("You’re up next, against %s") : _ ("Your next match is against %s"), name);
}

static void
judge_guess (RpsRole *self, const RpsScene *scene, RpsGuest *guest)
{
  RpsSide guess = rps_guesses_get_last (guest, scene->tournament);
  const RpsPairing *last = rps_tournament_get_last (scene->tournament);

  if (guess != RPS_SIDE_NEITHER && last->winner != RPS_SIDE_NEITHER)
    self->note = guess == last->winner ? _ ("You guessed right!") : _ ("You guessed wrong");
}

static void
follow_tournament (RpsRole *self, const RpsScene *scene, RpsGuest *guest)
{
  const RpsTournament *tournament = scene->tournament;
  const RpsPairing *next = rps_tournament_get_next (tournament);
  gpointer value;
  gboolean is_entrant =
      g_hash_table_lookup_extended (scene->entrants, rps_guest_get_key (guest), NULL, &value);
  int entrant = is_entrant ? GPOINTER_TO_INT (value) : RPS_NOBODY;

  if (scene->verdict != NULL && scene->moment != NULL && self->note == NULL)
    judge_guess (self, scene, guest);
  if (!is_entrant || !rps_guest_is_agreed (guest))
    return;

  if (next == NULL && scene->moment == NULL)
    {
      self->has_outcome = self->has_won = scene->ranks[entrant] == 1;
      /* Translators: a place in an order, as short as it can be. */
      self->next = word_place (g_strdup_printf (_ ("#%u"), scene->ranks[entrant]));
    }
  else if (next != NULL && self->phase != RPS_ROLE_PICK && self->phase != RPS_ROLE_PICKED)
    self->next = word_next (tournament, entrant);

  /* Someone who plays next gets "You’re up next" as the headline, not a line about themselves. */
  if (scene->moment == NULL && next != NULL && rps_pairing_has (next, entrant))
    self->headline = self->standing = g_steal_pointer (&self->next);
}

/* A claim to a record is never told, or a guest could find out who is known here. */
static const char *
word_notice (const RpsScene *scene, RpsGuest *guest)
{
  if (rps_guest_wants_seat (guest))
    return _ (
        "This name has a seat. If it is yours, the host can give it to you. If not, tap your name to change it.");
  if (g_hash_table_contains (scene->wanted, rps_guest_get_key (guest)))
    return _ ("Another browser is asking for your seat. If that is you, close this one.");

  return NULL;
}

static RpsRole
wait_for_start (RpsGuest *guest)
{
  if (rps_guest_wants_seat (guest))
    return (RpsRole){ RPS_ROLE_WAIT, _ ("Waiting for the host’s OK") };

  return (RpsRole){ RPS_ROLE_WAIT,
                    rps_guest_is_watching (guest) ? _ ("You’re only watching") : _ ("You’re in!"),
                    _ ("Waiting for the host to start") };
}

RpsRole
rps_role_make (const RpsScene *scene, RpsGuest *guest)
{
  RpsRole self = { RPS_ROLE_WAIT, scene->news, scene->awaited, .own_hand = -1 };
  guint seat = scene->table != NULL ? rps_table_find_guest (scene->table, guest) : RPS_NO_SEAT;

  if (rps_guest_is_outside (guest))
    return (RpsRole){
      RPS_ROLE_WAIT, _ ("The door is closed"),
      _ ("If you had a seat, the host can give it back. Otherwise you get in when the door opens.")
    };
  if (scene->chant != NULL)
    return (RpsRole){ RPS_ROLE_SHAKE, scene->chant, .notice = word_notice (scene, guest) };

  /* A screen reader says each new headline, so who is awaited is only the note. */
  if (scene->title == NULL)
    self = wait_for_start (guest);
  else if (scene->verdict != NULL)
    self = (RpsRole){ RPS_ROLE_OVER, scene->verdict, scene->remark, .own_hand = -1 };
  else if (rps_guest_wants_seat (guest))
    self.headline = _ ("Waiting for the host’s OK");
  else if (scene->news == NULL)
    self.headline = _ ("You’re watching for now");

  self.notice = word_notice (scene, guest);
  if (seat != RPS_NO_SEAT)
    follow_seat (&self, scene, seat);
  if (scene->tournament != NULL)
    follow_tournament (&self, scene, guest);

  return self;
}

void
rps_role_clear (RpsRole *self)
{
  g_clear_pointer (&self->standing, g_free);
  g_clear_pointer (&self->next, g_free);
}
