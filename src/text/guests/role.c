#include "text/guests/role-private.h"

#include "text/group/decision-words.h"
#include "text/i18n.h"
#include "text/words.h"

const char *
rps_role_keep (RpsRole *self, char *text)
{
  g_ptr_array_add (self->texts, text);

  return text;
}

const char *
rps_role_word_place (RpsRole *self, char *place)
{
  g_autofree char *owned = place;

  /* Translators: %s is a place such as “#2”. */
  return rps_role_keep (self, g_strdup_printf (_ ("Your place: %s"), owned));
}

void
rps_role_judge_backing (RpsRole *self,
                        const RpsScene *scene,
                        RpsGuest *guest,
                        const RpsContest *contest)
{
  RpsSide side = contest->id != 0 && contest->winner != RPS_SIDE_NEITHER
                     ? rps_backing_get (scene->session, guest, contest)
                     : RPS_SIDE_NEITHER;

  if (side != RPS_SIDE_NEITHER)
    self->note = rps_role_keep (
        self, rps_words_join (
                  2, side == contest->winner ? _ ("You guessed right!") : _ ("You guessed wrong"),
                  self->note));
}

static const char *
word_standing (RpsRole *self, const RpsDecision *decision, guint person)
{
  g_autofree char *standing = rps_decision_words_standing (decision, person);

  if (decision->has_left[person])
    return _ ("You were taken out");
  if (standing == NULL)
    return NULL;
  if (decision->goal == RPS_GOAL_ORDER)
    return rps_role_word_place (self, g_steal_pointer (&standing));

  return decision->goal == RPS_GOAL_LOSER ? _ ("You’re safe") : _ ("You’re out");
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

  self->has_won = decision->goal != RPS_GOAL_LOSER;
  self->has_outcome = self->phase == RPS_ROLE_OVER && rps_decision_has_chosen (decision, person);
}

static void
follow_seat (RpsRole *self, const RpsScene *scene)
{
  const RpsSeat *seat = rps_table_get_seat (scene->table, self->seat);
  const char *standing =
      scene->decision != NULL ? word_standing (self, scene->decision, self->seat) : NULL;

  if (scene->moment != NULL)
    follow_match (self, scene, self->seat);
  else if (scene->decision != NULL)
    follow_decision (self, scene, self->seat);

  self->turn = seat->turn;
  if (self->turn != 0)
    {
      self->phase = RPS_ROLE_PICK;
      self->headline =
          scene->is_last_call ? _ ("Last call! Throw now, or you are out") : scene->prompt;
      self->note = scene->moment != NULL ? scene->stake : standing;
    }
  else if (seat->has_picked)
    {
      self->phase = RPS_ROLE_PICKED;
      self->headline = seat->is_drawn ? _ ("Too late!") : _ ("Your throw is in");
    }
  else if (standing != NULL && scene->verdict == NULL && scene->news == NULL)
    self->headline = standing;
  else if (standing != NULL)
    self->note = standing;
}

static gboolean
is_seat_wanted (RpsParty *party, RpsGuest *guest)
{
  for (guint i = 0; rps_guest_count_challenges (guest) > 0 && i < rps_party_count (party); i++)
    {
      RpsGuest *other = rps_party_get (party, i);

      if (rps_guest_get_claim (other) >= RPS_CLAIM_GUEST && !rps_guest_is_away (other) &&
          g_str_equal (rps_guest_get_key (other), rps_guest_get_key (guest)))
        return TRUE;
    }

  return FALSE;
}

/* A claim to a record is never told, or a guest could find out who is known here. */
static const char *
word_notice (const RpsScene *scene, RpsGuest *guest)
{
  if (rps_guest_wants_seat (guest))
    return _ (
        "This name has a seat. If it is yours, the host can give it to you. If not, tap your name to change it.");
  if (is_seat_wanted (scene->party, guest))
    return _ ("Another browser is asking for your seat. If that is you, close this one.");

  return scene->is_paused ? _ ("The game is paused") : scene->calls;
}

static void
say (RpsRole *self, RpsRolePhase phase, const char *headline, const char *note)
{
  self->phase = phase;
  self->headline = headline;
  self->note = note;
}

/* A screen reader says each new headline, so who is awaited is only the note. */
static void
follow_scene (RpsRole *self, const RpsScene *scene, RpsGuest *guest)
{
  if (scene->chant != NULL)
    say (self, RPS_ROLE_SHAKE, scene->chant, NULL);
  else if (scene->verdict != NULL)
    say (self, RPS_ROLE_OVER, scene->verdict, scene->remark);
  else if (rps_guest_wants_seat (guest))
    say (self, RPS_ROLE_WAIT, _ ("Waiting for the host’s OK"), scene->awaited);
  else if (scene->title == NULL)
    say (self, RPS_ROLE_WAIT,
         rps_guest_is_watching (guest) ? _ ("You’re only watching") : _ ("You’re in!"),
         _ ("Waiting for the host to start"));
  else
    say (self, RPS_ROLE_WAIT, scene->news != NULL ? scene->news : _ ("You’re watching for now"),
         scene->awaited);
}

RpsRole
rps_role_make (const RpsScene *scene, RpsGuest *guest)
{
  RpsRole self = { .seat = scene->table != NULL ? rps_table_find_guest (scene->table, guest)
                                                : RPS_NO_SEAT,
                   .own_hand = -1,
                   .rival = RPS_NO_RUMBLER,
                   .texts = g_ptr_array_new_with_free_func (g_free) };

  if (rps_guest_is_outside (guest))
    {
      say (
          &self, RPS_ROLE_WAIT, _ ("The door is closed"),
          _ ("If you had a seat, the host can give it back. Otherwise you get in when the door opens."));
      return self;
    }

  self.notice = word_notice (scene, guest);
  follow_scene (&self, scene, guest);
  if (self.seat != RPS_NO_SEAT && scene->chant == NULL)
    follow_seat (&self, scene);
  if (scene->tournament != NULL && scene->chant == NULL)
    rps_role_follow_tournament (&self, scene, guest);
  if (scene->rumble != NULL)
    rps_role_follow_rumble (&self, scene, guest);

  return self;
}

void
rps_role_clear (RpsRole *self)
{
  g_ptr_array_unref (self->texts);
}
