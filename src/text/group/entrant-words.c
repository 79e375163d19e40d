#include "text/group/entrant-words.h"

#include "text/i18n.h"
#include "text/words.h"

static char *
word_refusal (const RpsTournament *tournament, RpsAdmissionKind kind)
{
  guint most = rps_system_get_most (tournament->system);
  gboolean is_league = tournament->system == RPS_SYSTEM_LEAGUE;

  if (kind == RPS_ADMISSION_OVER)
    return g_strdup (_ ("Nobody can join, because the tournament is over."));
  if (kind == RPS_ADMISSION_TOO_LATE)
    return g_strdup (
        is_league
            ? _ ("Nobody can join, because the play-off has begun.")
            : _ ("Nobody can join, because no bye or unplayed place is left in the first stage."));

  /* Translators: in both of these, %u is the most players that there can be. */
  return g_strdup_printf (
      is_league ? ngettext ("Nobody can join, because a league is full with %u player.",
                            "Nobody can join, because a league is full with %u players.", most)
                : ngettext ("Nobody can join, because a knockout is full with %u player.",
                            "Nobody can join, because a knockout is full with %u players.", most),
      most);
}

char *
rps_words_admission (const RpsTournament *tournament)
{
  RpsAdmission admission = rps_admission_find (tournament);
  g_autofree char *other = NULL;

  if (!rps_admission_is_granted (admission))
    return word_refusal (tournament, admission.kind);
  if (admission.kind == RPS_ADMISSION_LEAGUE)
    return g_strdup (_ ("They will play everyone."));

  other = rps_words_mention (&tournament->roster.people[admission.other]);
  if (admission.kind == RPS_ADMISSION_BYE)
    /* Translators: of a latecomer. %s is a player’s name. */
    return g_strdup_printf (_ ("They will play %s, who had a bye."), other);
  if (admission.kind == RPS_ADMISSION_STAND_IN)
    /* Translators: of a latecomer. %s is a player’s name. */
    return g_strdup_printf (_ ("They will take the place of %s, who has withdrawn."), other);

  /* Translators: of a latecomer. %s is a player’s name. */
  return g_strdup_printf (_ ("They will play %s for a place in the first stage."), other);
}

const char *
rps_words_entrant_state (const RpsTournament *tournament, int entrant)
{
  if (rps_tournament_has_withdrawn (tournament, entrant))
    /* Translators: under the name of a player who has left a tournament. */
    return _ ("Withdrawn");
  if (rps_tournament_get_next (tournament) == NULL || rps_tournament_is_in (tournament, entrant))
    return NULL;

  return _ ("No more matches");
}

char *
rps_words_name_taken (const RpsTournament *tournament, int entrant)
{
  g_autofree char *name = rps_words_mention (&tournament->roster.people[entrant]);

  /* Translators: in both of these, %s is a player’s name. */
  return g_strdup_printf (
      rps_tournament_has_withdrawn (tournament, entrant)
          ? _ ("%s has withdrawn from this tournament. Each player needs a different name.")
          : _ ("%s is in this tournament already. Each player needs a different name."),
      name);
}
