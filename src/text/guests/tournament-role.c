/* What a guest is told of their tournament. */

#include "text/guests/role-private.h"

#include "text/i18n.h"
#include "text/words.h"

static char *
word_next (const RpsScene *scene, int entrant)
{
  const RpsTournament *tournament = scene->tournament;
  const RpsPairing *own = rps_tournament_get_next_of (tournament, entrant);
  gboolean is_coming = own == scene->contest.pairing && scene->verdict == NULL;
  g_autofree char *name = NULL;
  int rival;

  if (own == NULL)
    return g_strdup (rps_tournament_get_next (tournament)->stage == RPS_STAGE_LEAGUE
                         ? _ ("Your league matches are done. A tie at the top is played off.")
                         : _ ("You have no more matches"));

  rival = own->entrants[own->entrants[RPS_SIDE_FIRST] == entrant];
  if (rival == RPS_NOBODY)
    return g_strdup (_ ("Your next rival is not known yet"));

  name = rps_words_mention (&tournament->roster.people[rival]);

  /* Translators: in both of these, %s is the guest’s rival in a tournament. */
  return g_strdup_printf (
      is_coming ? _ ("You’re up next, against %s") : _ ("Your next match is against %s"), name);
}

void
rps_role_follow_tournament (RpsRole *self, const RpsScene *scene, RpsGuest *guest)
{
  int entrant = rps_session_find_entrant (scene->session, guest);
  gboolean is_seated = self->seat != RPS_NO_SEAT;

  if (scene->verdict != NULL)
    rps_role_judge_backing (self, scene, guest, &scene->contest);
  if (entrant == RPS_NOBODY)
    return;

  if (rps_tournament_has_withdrawn (scene->tournament, entrant))
    self->next = _ ("You were withdrawn from the tournament");
  else if (scene->table == NULL && scene->verdict != NULL)
    {
      self->has_outcome = self->has_won = scene->ranks[entrant] == 1;
      /* Translators: a place in an order, as short as it can be. */
      self->next = rps_role_word_place (self, g_strdup_printf (_ ("#%u"), scene->ranks[entrant]));
    }
  else if (is_seated && rps_table_is_coming (scene->table))
    self->headline = rps_role_keep (self, word_next (scene, entrant));
  else if (rps_tournament_is_open (scene->tournament) && (!is_seated || scene->verdict != NULL))
    self->next = rps_role_keep (self, word_next (scene, entrant));
}
