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

  rival = rps_pairing_get_rival (own, entrant);
  if (rival == RPS_NOBODY)
    return g_strdup (_ ("Your next rival is not known yet"));

  name = rps_words_mention (&tournament->roster.people[rival]);

  /* Translators: in both of these, %s is the guest’s rival in a tournament. */
  return g_strdup_printf (
      is_coming ? _ ("You’re up next, against %s") : _ ("Your next match is against %s"), name);
}

/* A walkover in the stage on show is the news of the two in it, and not the table that they are
 * left to watch. A match that has the window to itself is everyone's. */
static char *
word_walkover (const RpsScene *scene, int entrant)
{
  const RpsSchedule *schedule = &scene->tournament->schedule;
  const RpsPairing *shown = scene->contest.pairing;
  g_autofree char *name = NULL;

  if (shown == NULL || scene->table == NULL || shown->stage == RPS_STAGE_LEAGUE ||
      scene->table == RPS_TABLE (rps_session_get_match (scene->session)))
    return NULL;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    if (each->stage == shown->stage && each->state == RPS_PAIRING_WALKOVER &&
        rps_pairing_has (each, entrant) && !rps_pairing_has (each, RPS_NOBODY))
      {
        if (rps_tournament_has_withdrawn (scene->tournament, entrant))
          return g_strdup (_ ("You were withdrawn from the tournament"));

        name = rps_words_mention (
            &scene->tournament->roster.people[rps_pairing_get_rival (each, entrant)]);
        return g_strdup_printf (_ ("%s has withdrawn"), name);
      }

  return NULL;
}

void
rps_role_follow_tournament (RpsRole *self, const RpsScene *scene, RpsGuest *guest)
{
  int entrant = rps_session_find_entrant (scene->session, guest);
  gboolean is_seated = self->seat != RPS_NO_SEAT;
  char *walkover;

  if (scene->verdict != NULL)
    rps_role_judge_backing (self, scene, guest, &scene->contest);
  if (entrant == RPS_NOBODY)
    return;

  if (scene->table != NULL && scene->tournament->system == RPS_SYSTEM_LEAGUE &&
      scene->tournament->n_scores > 0)
    self->standing = rps_role_word_place (self, rps_words_place (scene->ranks[entrant]));

  walkover = is_seated ? NULL : word_walkover (scene, entrant);
  if (walkover != NULL)
    self->headline = rps_role_keep (self, walkover);

  if (rps_tournament_has_withdrawn (scene->tournament, entrant))
    self->next = walkover == NULL ? _ ("You were withdrawn from the tournament") : NULL;
  else if (scene->table == NULL && scene->verdict != NULL)
    {
      self->has_outcome = self->has_won = scene->ranks[entrant] == 1;
      self->next = rps_role_word_place (self, rps_words_place (scene->ranks[entrant]));
    }
  else if (is_seated && rps_table_is_coming (scene->table))
    self->headline = rps_role_keep (self, word_next (scene, entrant));
  else if (rps_tournament_is_open (scene->tournament) && (!is_seated || scene->verdict != NULL))
    self->next = rps_role_keep (self, word_next (scene, entrant));
}
