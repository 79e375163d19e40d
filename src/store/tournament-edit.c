#include "store/tournament-edit.h"

#include <glib/gi18n.h>

#include "core/admission.h"
#include "store/people.h"
#include "store/sql.h"
#include "store/tournaments.h"
#include "store/undo.h"

/* Whether @person has a match in the tournament that was stored after the one with this @id. */
static gboolean
has_played_since (RpsStore *store, gint64 tag, const RpsPlayer *person, gint64 id)
{
  return rps_sql_run (
      store, "SELECT 1 FROM matches WHERE tournament = ? AND id > ? AND ? IN (first, second)",
      "iii", tag, id, rps_people_find (store, person));
}

static gboolean
rename_entrant (RpsStore *store,
                const RpsDraw *draw,
                const RpsPlayer *person,
                const RpsPlayer *other)
{
  static const char *const updates[] = {
    "UPDATE entrants SET person = ?3 WHERE tournament = ?1 AND person = ?2",
    "UPDATE matches SET first = ?3 WHERE tournament = ?1 AND first = ?2",
    "UPDATE matches SET second = ?3 WHERE tournament = ?1 AND second = ?2",
  };
  gint64 id = rps_people_find (store, person);

  /* A person has one spelling, wherever they play. */
  if (rps_player_equal (person, other))
    rps_sql_run (store, "UPDATE people SET name = ? WHERE id = ?", "si", other->name, id);
  else if (rps_tournament_find (&draw->tournament, other) != RPS_NOBODY)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (updates); i++)
    rps_sql_run (store, updates[i], "iii", draw->tag, id, rps_people_add (store, other));

  return TRUE;
}

/* If a match stayed open, the start view would offer to continue it. */
static void
withdraw (RpsEdit *edit, RpsStore *store)
{
  rps_tournaments_withdraw (store, edit->tournament, rps_people_find (store, &edit->person));
  edit->match = rps_sql_run (store,
                             "UPDATE matches SET outcome = 'early' WHERE tournament = ? "
                             "AND outcome = 'open' AND ? IN (first, second) RETURNING id",
                             "ii", edit->tournament, rps_people_find (store, &edit->person));
}

static gboolean
readmit (const RpsEdit *edit, RpsStore *store, const RpsTournament *tournament, int entrant)
{
  if (!rps_admission_can_return (tournament, entrant))
    return FALSE;

  rps_sql_run (store, "UPDATE entrants SET withdrawn = 0 WHERE tournament = ? AND person = ?", "ii",
               edit->tournament, rps_people_find (store, &edit->person));

  /* If play has gone on meanwhile, their match starts afresh. */
  rps_sql_run (store,
               "UPDATE matches SET outcome = 'open' WHERE id = ?1 AND tournament = ?2 "
               "AND outcome = 'early' AND ?1 = (SELECT max(id) FROM matches WHERE tournament = ?2)",
               "ii", edit->match, edit->tournament);

  return TRUE;
}

static gboolean
admit (RpsEdit *edit, RpsStore *store, const RpsTournament *tournament)
{
  RpsAdmission admission = rps_admission_find (tournament);

  if (!rps_admission_is_granted (admission))
    return FALSE;

  if (admission.kind == RPS_ADMISSION_STAND_IN)
    edit->other = tournament->roster.people[admission.other];
  edit->stands_in = admission.kind == RPS_ADMISSION_STAND_IN;
  rps_tournaments_seat (store, edit->tournament, admission.place, &edit->person, 0);

  return TRUE;
}

/* FALSE if the latecomer has played, or the place of a later one depends on theirs. */
static gboolean
remove_latecomer (const RpsEdit *edit, RpsStore *store, guint place)
{
  RpsDraw rest;

  if (has_played_since (store, edit->tournament, &edit->person, 0))
    return FALSE;

  if (edit->stands_in)
    rps_tournaments_seat (store, edit->tournament, place, &edit->other, 1);
  else
    rps_sql_run (store, "DELETE FROM entrants WHERE tournament = ? AND place = ?", "iu",
                 edit->tournament, place);

  if (rps_tournaments_load (store, edit->tournament, &rest))
    return TRUE;

  rps_tournaments_seat (store, edit->tournament, place, &edit->person, 0);

  return FALSE;
}

/* The identity is kept, so that importing an older backup does not bring the match back. */
static gboolean
take_back (RpsEdit *edit, RpsStore *store, const RpsTournament *tournament)
{
  const RpsPairing *last = rps_tournament_get_last (tournament);

  if (last == NULL)
    return FALSE;

  edit->person = tournament->roster.people[last->entrants[RPS_SIDE_FIRST]];
  edit->other = tournament->roster.people[last->entrants[RPS_SIDE_SECOND]];
  edit->match =
      rps_sql_run (store,
                   "SELECT max(id) FROM matches WHERE tournament = ?1 AND outcome != 'early' "
                   "AND (ifnull(first, 0), ifnull(second, 0)) IN (VALUES (?2, ?3), (?3, ?2))",
                   "iii", edit->tournament, rps_people_find (store, &edit->person),
                   rps_people_find (store, &edit->other));

  rps_sql_run (store, "INSERT OR IGNORE INTO erased SELECT uid FROM matches WHERE id = ?", "i",
               edit->match);
  rps_sql_run (store, "DELETE FROM matches WHERE id = ?", "i", edit->match);

  return TRUE;
}

static gboolean
apply (RpsEdit *edit, RpsStore *store, const RpsDraw *draw)
{
  const RpsTournament *tournament = &draw->tournament;
  int entrant = rps_tournament_find (tournament, &edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return take_back (edit, store, tournament);
  if (entrant == RPS_NOBODY)
    return edit->kind == RPS_EDIT_ADMIT && admit (edit, store, tournament);
  if (edit->kind == RPS_EDIT_RENAME_ENTRANT)
    return rename_entrant (store, draw, &edit->person, &edit->other);
  if (edit->kind == RPS_EDIT_READMIT)
    return readmit (edit, store, tournament, entrant);
  if (edit->kind != RPS_EDIT_WITHDRAW)
    return FALSE;

  withdraw (edit, store);

  return TRUE;
}

void
rps_tournament_edit_apply (RpsEdit *edit, RpsStore *store)
{
  RpsDraw draw;

  rps_undo_begin (store);
  if (!rps_tournaments_load (store, edit->tournament, &draw) || !apply (edit, store, &draw))
    rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("The tournament has changed in the meantime."));
  rps_people_prune (store);
  edit->record = rps_undo_commit (store);
}

/* Makes the opposite edit, which unlike the record also covers the matches played since. */
static gboolean
undo (RpsEdit *edit, RpsStore *store, const RpsDraw *draw)
{
  const RpsTournament *tournament = &draw->tournament;
  int entrant = rps_tournament_find (
      tournament, edit->kind == RPS_EDIT_RENAME_ENTRANT ? &edit->other : &edit->person);

  if (entrant == RPS_NOBODY)
    return FALSE;
  if (edit->kind == RPS_EDIT_RENAME_ENTRANT)
    return rename_entrant (store, draw, &edit->other, &edit->person);
  if (edit->kind == RPS_EDIT_WITHDRAW)
    return readmit (edit, store, tournament, entrant);
  if (edit->kind == RPS_EDIT_ADMIT && remove_latecomer (edit, store, tournament->places[entrant]))
    return TRUE;

  /* This undoes a readmission. A latecomer who cannot be removed withdraws too. */
  withdraw (edit, store);

  return edit->kind == RPS_EDIT_READMIT;
}

void
rps_tournament_edit_undo (RpsEdit *edit, RpsStore *store)
{
  RpsDraw draw;

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    {
      edit->is_too_late = has_played_since (store, edit->tournament, &edit->person, edit->match) ||
                          has_played_since (store, edit->tournament, &edit->other, edit->match);
      if (!edit->is_too_late)
        rps_undo_apply (store, edit->record);
      return;
    }

  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  edit->is_too_late =
      !rps_tournaments_load (store, edit->tournament, &draw) || !undo (edit, store, &draw);
  rps_people_prune (store);
  rps_sql_run_script (store, "COMMIT");
}
