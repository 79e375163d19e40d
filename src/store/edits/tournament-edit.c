#include "store/edits/tournament-edit.h"

#include "core/tournament/admission.h"

static gboolean
has_player (const RpsEntry *entry, const RpsPlayer *person)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);

  return rps_player_equal (person, &setup->players[rps_setup_find_side (setup, person)]);
}

static gboolean
has_played_since (GPtrArray *matches, const RpsPlayer *person, guint index)
{
  while (index < matches->len && !has_player (matches->pdata[index], person))
    index++;

  return index < matches->len;
}

static gboolean
rename_entrant (RpsTournament *tournament,
                GPtrArray *matches,
                const RpsPlayer *person,
                const RpsPlayer *other)
{
  if (rps_tournament_find (tournament, other) != RPS_NOBODY)
    return FALSE;

  for (guint i = 0; i < matches->len; i++)
    {
      RpsEntry *entry = matches->pdata[i];

      entry->n_edits += rps_match_rename (entry->match, person, other);
    }
  rps_admission_replace (tournament, rps_tournament_find (tournament, person), other);

  return TRUE;
}

/* If a match stayed open, the start view would offer to continue it. */
static void
withdraw (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches, int entrant)
{
  for (guint i = 0; i < matches->len; i++)
    {
      RpsEntry *entry = matches->pdata[i];

      if (!rps_match_is_over (entry->match) && has_player (entry, &edit->person))
        {
          rps_match_finish (entry->match);
          g_clear_pointer (&edit->match, rps_entry_unref);
          edit->match = rps_entry_ref (entry);
        }
    }
  rps_admission_withdraw (tournament, entrant);
}

/* If play has gone on meanwhile, their match starts afresh. */
static gboolean
readmit (const RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches, int entrant)
{
  RpsEntry *last = matches->len > 0 ? matches->pdata[matches->len - 1] : NULL;

  if (!rps_admission_can_return (tournament, entrant))
    return FALSE;

  if (last != NULL && edit->match != NULL && last->uid == edit->match->uid)
    rps_match_keep_playing (last->match);
  rps_admission_return (tournament, entrant);

  return TRUE;
}

static gboolean
admit (RpsEdit *edit, RpsTournament *tournament)
{
  RpsAdmission admission = rps_admission_find (tournament);

  if (!rps_admission_is_granted (admission))
    return FALSE;

  edit->stands_in = admission.kind == RPS_ADMISSION_STAND_IN;
  if (edit->stands_in)
    edit->other = tournament->roster.people[admission.other];
  rps_admission_add (tournament, admission, &edit->person);

  return TRUE;
}

/* FALSE if the latecomer has played, or the place of a later one depends on theirs. */
static gboolean
remove_latecomer (const RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches, int entrant)
{
  if (has_played_since (matches, &edit->person, 0))
    return FALSE;
  if (!edit->stands_in)
    return rps_admission_remove (tournament, entrant);

  tournament->withdrawn[entrant] = 1;
  rps_admission_replace (tournament, entrant, &edit->other);

  return TRUE;
}

static void
set_taken_back (RpsEntry *entry, gboolean is_taken_back)
{
  entry->is_taken_back = is_taken_back;
  entry->n_edits++;
}

static gboolean
take_back (RpsEdit *edit, const RpsTournament *tournament, GPtrArray *matches)
{
  const RpsPairing *last = rps_tournament_get_last (tournament);

  if (last == NULL)
    return FALSE;

  edit->person = tournament->roster.people[last->entrants[RPS_SIDE_FIRST]];
  edit->other = tournament->roster.people[last->entrants[RPS_SIDE_SECOND]];
  for (edit->index = matches->len; edit->index-- > 0;)
    {
      RpsEntry *entry = matches->pdata[edit->index];
      const RpsPlayer players[] = { edit->person, edit->other };

      if (rps_match_get_outcome (entry->match) != RPS_OUTCOME_EARLY &&
          rps_setup_is_between (rps_match_get_setup (entry->match), players))
        {
          edit->match = g_ptr_array_steal_index (matches, edit->index);
          set_taken_back (edit->match, TRUE);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
restore (const RpsEdit *edit, GPtrArray *matches)
{
  if (has_played_since (matches, &edit->person, edit->index) ||
      has_played_since (matches, &edit->other, edit->index))
    return FALSE;

  set_taken_back (edit->match, FALSE);
  g_ptr_array_insert (matches, MIN (edit->index, matches->len), rps_entry_ref (edit->match));

  return TRUE;
}

static gboolean
apply (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches)
{
  int entrant = rps_tournament_find (tournament, &edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return take_back (edit, tournament, matches);
  if (entrant == RPS_NOBODY)
    return edit->kind == RPS_EDIT_ADMIT && admit (edit, tournament);
  if (edit->kind == RPS_EDIT_RENAME_ENTRANT)
    return rename_entrant (tournament, matches, &edit->person, &edit->other);
  if (edit->kind == RPS_EDIT_READMIT)
    return readmit (edit, tournament, matches, entrant);
  if (edit->kind == RPS_EDIT_WITHDRAW)
    withdraw (edit, tournament, matches, entrant);

  return edit->kind == RPS_EDIT_WITHDRAW;
}

/* Makes the opposite edit, which also covers the matches that have been played since. */
static gboolean
undo (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches)
{
  int entrant = rps_tournament_find (
      tournament, edit->kind == RPS_EDIT_RENAME_ENTRANT ? &edit->other : &edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return restore (edit, matches);
  if (entrant == RPS_NOBODY)
    return FALSE;
  if (edit->kind == RPS_EDIT_RENAME_ENTRANT)
    return rename_entrant (tournament, matches, &edit->other, &edit->person);
  if (edit->kind == RPS_EDIT_WITHDRAW)
    return readmit (edit, tournament, matches, entrant);
  if (edit->kind == RPS_EDIT_ADMIT && remove_latecomer (edit, tournament, matches, entrant))
    return TRUE;

  /* This undoes a readmission. A latecomer who cannot be removed withdraws too. */
  withdraw (edit, tournament, matches, entrant);

  return edit->kind == RPS_EDIT_READMIT;
}

static void
replay (RpsTournament *tournament, GPtrArray *matches)
{
  rps_tournament_seat (tournament);
  for (guint i = 0; i < matches->len; i++)
    rps_tournament_record (tournament, ((RpsEntry *) matches->pdata[i])->match);
}

gboolean
rps_tournament_edit_apply (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches)
{
  if (edit->tournament != tournament->tag || !apply (edit, tournament, matches))
    return FALSE;

  replay (tournament, matches);
  return TRUE;
}

void
rps_tournament_edit_undo (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches)
{
  edit->is_too_late = !undo (edit, tournament, matches);
  replay (tournament, matches);
}
