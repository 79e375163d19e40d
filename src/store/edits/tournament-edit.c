#include "store/edits/tournament-edit.h"

#include "core/tournament/admission.h"
#include "core/tournament/merge.h"
#include "core/tournament/scores.h"

/* Once it is over, that would move a title or a medal. */
static gboolean
rename_entrant (RpsTournament *tournament, int entrant, const RpsPlayer *other)
{
  if (!rps_tournament_is_open (tournament) || rps_tournament_find (tournament, other) != RPS_NOBODY)
    return FALSE;

  rps_admission_replace (tournament, entrant, other, tournament->entrants[entrant].id,
                         g_random_int ());
  return TRUE;
}

static gboolean
withdraw (RpsTournament *tournament, int entrant)
{
  if (!rps_admission_can_withdraw (tournament, entrant))
    return FALSE;

  rps_admission_withdraw (tournament, entrant);
  return TRUE;
}

static gboolean
readmit (RpsTournament *tournament, int entrant)
{
  if (!rps_admission_can_return (tournament, entrant))
    return FALSE;

  rps_admission_return (tournament, entrant);
  return TRUE;
}

/* If the withdrawal of @entrant has ended the tournament. */
static gboolean
take_back_walkover (RpsTournament *tournament, int entrant)
{
  if (entrant == RPS_NOBODY || entrant != rps_admission_find_last_leaver (tournament))
    return FALSE;

  rps_admission_return (tournament, entrant);
  return TRUE;
}

/* The ids of the first draw are small numbers. */
static gboolean
admit (RpsEdit *edit, RpsTournament *tournament)
{
  RpsAdmission admission = rps_admission_find (tournament);

  if (!rps_admission_is_granted (admission))
    return FALSE;

  if (admission.kind == RPS_ADMISSION_STAND_IN)
    {
      edit->other = tournament->roster.people[admission.other];
      edit->stands_in_for = tournament->entrants[admission.other].id;
    }

  rps_admission_add (tournament, admission, &edit->person,
                     g_random_int_range (G_MAXINT16, G_MAXINT32));
  return TRUE;
}

/* FALSE if the latecomer has played, or the place of a later one depends on theirs. */
static gboolean
remove_latecomer (const RpsEdit *edit, RpsTournament *tournament, int entrant)
{
  if (rps_admission_has_thrown (tournament, entrant) || !rps_tournament_is_open (tournament))
    return FALSE;
  if (edit->stands_in_for == 0)
    return rps_admission_remove (tournament, entrant);

  withdraw (tournament, entrant);
  rps_admission_replace (tournament, entrant, &edit->other, edit->stands_in_for, g_random_int ());
  return TRUE;
}

static gboolean
take_back (RpsEdit *edit, RpsTournament *tournament)
{
  const RpsPairing *last = rps_tournament_get_last (tournament);
  int leaver = rps_admission_find_last_leaver (tournament);

  if (take_back_walkover (tournament, leaver))
    {
      edit->kind = RPS_EDIT_READMIT;
      edit->person = tournament->roster.people[leaver];
    }
  else if (last != NULL)
    {
      edit->person = tournament->roster.people[last->entrants[RPS_SIDE_FIRST]];
      edit->other = tournament->roster.people[last->entrants[RPS_SIDE_SECOND]];
      edit->uid = rps_scores_take_back (tournament);
    }

  return last != NULL || leaver != RPS_NOBODY;
}

static gboolean
apply (RpsEdit *edit, RpsTournament *tournament)
{
  int entrant = rps_tournament_find (tournament, &edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return take_back (edit, tournament);
  if (entrant == RPS_NOBODY)
    return edit->kind == RPS_EDIT_ADMIT && admit (edit, tournament);
  if (edit->kind == RPS_EDIT_RENAME_ENTRANT)
    return rename_entrant (tournament, entrant, &edit->other);
  if (edit->kind == RPS_EDIT_READMIT)
    return readmit (tournament, entrant);

  return edit->kind == RPS_EDIT_WITHDRAW && withdraw (tournament, entrant);
}

/* Makes the opposite edit, which also covers the matches that have been played since. */
static gboolean
undo (RpsEdit *edit, RpsTournament *tournament)
{
  int entrant = rps_tournament_find (
      tournament, edit->kind == RPS_EDIT_RENAME_ENTRANT ? &edit->other : &edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return rps_scores_restore (tournament, edit->uid);
  if (entrant == RPS_NOBODY)
    return FALSE;
  if (edit->kind == RPS_EDIT_RENAME_ENTRANT)
    return rename_entrant (tournament, entrant, &edit->person);
  if (edit->kind == RPS_EDIT_WITHDRAW)
    return take_back_walkover (tournament, entrant) || readmit (tournament, entrant);

  return edit->kind == RPS_EDIT_ADMIT ? remove_latecomer (edit, tournament, entrant)
                                      : withdraw (tournament, entrant);
}

/* Whatever the change is, it is not made if it would cost a result. */
static gboolean
try_change (gboolean (*change) (RpsEdit *, RpsTournament *),
            RpsEdit *edit,
            RpsTournament *tournament)
{
  RpsTournament changed = *tournament;

  if (!change (edit, &changed) || !rps_merge_keeps_results (&changed, tournament))
    return FALSE;

  *tournament = changed;
  return TRUE;
}

/* As the file's matches do when it is saved. One that is taken back must not be continued. */
static void
follow_scores (RpsEdit *edit, const RpsTournament *tournament, GPtrArray *matches)
{
  for (guint i = matches->len; i-- > 0;)
    {
      RpsEntry *entry = matches->pdata[i];
      const RpsScore *score = rps_scores_find (tournament, entry->uid);

      if (score == NULL)
        continue;

      rps_match_keep_playing (entry->match);
      if (score->outcome != RPS_OUTCOME_OPEN || rps_score_is_taken_back (score))
        rps_match_finish (entry->match);

      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        {
          int entrant = rps_tournament_find_id (tournament, score->entrants[side]);

          /* The same person keeps the spelling that their table has. */
          if (entrant != RPS_NOBODY &&
              !rps_player_equal (&rps_match_get_setup (entry->match)->players[side],
                                 &tournament->roster.people[entrant]))
            rps_match_set_player (entry->match, side, &tournament->roster.people[entrant]);
        }

      if (rps_score_is_taken_back (score) && entry->uid == edit->uid && edit->match == NULL)
        edit->match = g_ptr_array_steal_index (matches, i);
    }
}

gboolean
rps_tournament_edit_apply (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches)
{
  if (edit->tournament != tournament->tag || !try_change (apply, edit, tournament))
    return FALSE;

  follow_scores (edit, tournament, matches);
  return TRUE;
}

void
rps_tournament_edit_undo (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches)
{
  edit->is_too_late = !try_change (undo, edit, tournament);
  if (edit->is_too_late && edit->kind == RPS_EDIT_ADMIT)
    try_change (apply, &(RpsEdit){ RPS_EDIT_WITHDRAW, edit->person }, tournament);
  else if (!edit->is_too_late && edit->match != NULL)
    {
      edit->match->n_saved = 0;
      g_ptr_array_add (matches, rps_entry_ref (edit->match));
    }

  follow_scores (edit, tournament, matches);
}
