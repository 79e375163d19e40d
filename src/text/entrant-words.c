#include "text/entrant-words.h"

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
  if (tournament->withdrawn[entrant])
    /* Translators: under the name of a player who has left a tournament. */
    return _ ("Withdrawn");
  if (rps_tournament_get_next (tournament) == NULL ||
      rps_admission_can_withdraw (tournament, entrant))
    return NULL;

  return _ ("No more matches");
}

char *
rps_words_name_taken (const RpsTournament *tournament, int entrant)
{
  g_autofree char *name = rps_words_mention (&tournament->roster.people[entrant]);

  /* Translators: in both of these, %s is a player’s name. */
  return g_strdup_printf (
      tournament->withdrawn[entrant]
          ? _ ("%s has withdrawn from this tournament. Each player needs a different name.")
          : _ ("%s is in this tournament already. Each player needs a different name."),
      name);
}

static char *
word_take_back (const RpsEdit *edit, gboolean undone)
{
  g_autofree char *first = rps_words_mention (&edit->person);
  g_autofree char *second = rps_words_mention (&edit->other);

  if (!undone)
    /* Translators: the players of a match that will be played again. */
    return g_strdup_printf (_ ("Took back %s against %s"), first, second);

  /* Translators: in both of these, after Undo, the players of a match that was taken back. */
  return g_strdup_printf (edit->is_too_late
                              ? _ ("Too late to restore %s against %s: play has gone on")
                              : _ ("Restored %s against %s"),
                          first, second);
}

char *
rps_words_tournament_edit (const RpsEdit *edit, gboolean undone)
{
  g_autofree char *name = rps_words_mention (&edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return word_take_back (edit, undone);

  if (edit->kind == RPS_EDIT_ADMIT && !undone)
    /* Translators: %s is a latecomer to a tournament. */
    return g_strdup_printf (_ ("%s has joined"), name);
  if (edit->kind == RPS_EDIT_ADMIT)
    /* Translators: in both of these, after Undo, %s is a latecomer to a tournament. */
    return g_strdup_printf (edit->is_too_late ? _ ("Play has gone on, so %s withdraws instead")
                                              : _ ("%s is no longer in the tournament"),
                            name);

  if (edit->is_too_late && edit->kind != RPS_EDIT_WITHDRAW)
    return g_strdup (_ ("The tournament has changed in the meantime."));
  if (edit->is_too_late)
    /* Translators: after Undo. %s is a player who has withdrawn. */
    return g_strdup_printf (_ ("Too late to bring %s back: play has gone on"), name);

  /* Translators: in both of these, %s is a player in a tournament. */
  return g_strdup_printf ((edit->kind == RPS_EDIT_WITHDRAW) != undone ? _ ("%s has withdrawn")
                                                                      : _ ("%s is back"),
                          name);
}
