/* What a guest is told of their Rumble. */

#include "text/guests/role-private.h"

#include "text/group/rumble-words.h"
#include "text/i18n.h"
#include "text/words.h"

/* A drawn throw that wins earns nothing, so the hands alone do not say who has scored. */
static const char *
word_round (const RpsScene *scene, RpsSide side)
{
  RpsSide winner = rps_moment_get_scorer (scene->moment);

  if (rps_table_get_seat (scene->table, side)->was_drawn)
    return _ ("Too late!");
  if (winner == RPS_SIDE_NEITHER || rps_table_get_seat (scene->table, winner)->was_drawn)
    return scene->news;

  return winner == side ? _ ("You win the round!") : _ ("You lose the round");
}

static void
tell_bout (RpsRole *self, const RpsScene *scene, const RpsRumbler *rumbler)
{
  RpsSide leader = rps_tally_get_leader (scene->score);
  guint gain = rumbler->points - rumbler->points_before;

  if (leader == RPS_SIDE_NEITHER)
    self->headline = _ ("The bout is a draw");
  else
    self->headline = leader == self->seat ? _ ("You win the bout!") : _ ("You lose the bout");

  if (gain > 0)
    /* Translators: what a bout has earned. */
    self->note =
        rps_role_keep (self, g_strdup_printf (ngettext ("+%u point", "+%u points", gain), gain));
}

static void
follow_seat (RpsRole *self, const RpsScene *scene, const RpsRumbler *rumbler)
{
  g_autofree char *rival = NULL;

  if (self->phase == RPS_ROLE_PICK && self->note == NULL)
    self->note = rps_rumble_words_news (&scene->rumble->rules);
  else if (self->phase == RPS_ROLE_PICKED && self->note == NULL)
    self->note = _ ("Waiting for the other tables");

  if (self->phase != RPS_ROLE_WAIT)
    return;

  if (rps_table_is_coming (scene->table))
    {
      rival =
          rps_words_mention (&rps_table_get_players (scene->table)[rps_side_other (self->seat)]);
      /* Translators: %s is the guest’s rival. */
      self->headline =
          rps_role_keep (self, g_strdup_printf (_ ("You’re in the final, against %s!"), rival));
    }
  else if (rps_table_is_over (scene->table))
    tell_bout (self, scene, rumbler);
  else if (rps_table_get_phase (scene->table) == RPS_PHASE_SHOWING)
    self->headline = word_round (scene, self->seat);
}

/* The buttons are there to be tapped, so that a client which knows only throws can come back too.
 */
static void
offer_return (RpsRole *self, const RpsScene *scene)
{
  self->phase = RPS_ROLE_PICK;
  self->turn = scene->rumble->turn;
  self->is_resting = TRUE;
  self->headline = _ ("You’re resting");
  self->note = _ ("Tap any hand to be in the next bout");
}

void
rps_role_follow_rumble (RpsRole *self, const RpsScene *scene, RpsGuest *guest)
{
  const RpsRumble *rules = &scene->rumble->rules;
  int index = rps_rumble_game_find (scene->rumble, guest);
  const RpsRumbler *rumbler = index != RPS_NO_RUMBLER ? &rules->rumblers[index] : NULL;
  gboolean has_next_bout = rules->bout < rules->n_bouts;

  if (rumbler != NULL && rumbler->place > 0)
    self->standing = rps_role_keep (self, rps_rumble_words_standing (rumbler));

  if (rps_rumble_is_over (rules))
    {
      self->has_won = index == rules->winner;
      self->has_outcome = self->has_won || (rumbler != NULL && rumbler->rival == rules->winner);
      if (rumbler != NULL && rumbler->place > 0)
        self->next = rps_role_word_place (self, rps_words_place (rumbler->place));
      rps_role_judge_backing (self, scene, guest, &scene->contest);
    }
  else if (rumbler != NULL && rumbler->state == RPS_RUMBLER_RESTS &&
           (has_next_bout || scene->table == NULL))
    offer_return (self, scene);
  else if (self->phase == RPS_ROLE_SHAKE)
    return;
  else if (rumbler != NULL && self->seat != RPS_NO_SEAT)
    {
      self->rival = rumbler->rival;
      follow_seat (self, scene, rumbler);
    }
  else if (scene->table != NULL && has_next_bout && (rumbler != NULL || rps_guest_is_ready (guest)))
    {
      self->headline = _ ("You’re in from the next bout");
      self->note = rps_rumble_words_about ();
    }
}
