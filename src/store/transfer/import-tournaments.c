#include "store/transfer/import-tournaments.h"

#include "core/tournament/admission.h"
#include "core/tournament/merge.h"
#include "store/branches.h"
#include "store/register.h"
#include "store/sql.h"

/* Each branch is compared with all the others, so a file of many would take too long. */
#define MAX_BRANCHES 24

/* Release 2.0 kept only the identity of a match that was taken back. It did the same for one
 * between two who were forgotten, but that has to go on counting. */
static gboolean
follow_old_take_backs (RpsTournament *branch, RpsStore *other)
{
  RpsTournament followed = *branch;

  for (RpsScore *score = followed.scores; score < followed.scores + followed.n_scores; score++)
    score->n_reversals +=
        !rps_score_is_taken_back (score) &&
        rps_sql_run (other,
                     "SELECT 1 FROM erased, tournaments t JOIN entrants e ON tournament = t.id "
                     "WHERE uid = ?1 AND for_good AND tag = ? AND e.id IN (?, ?) AND person "
                     "AND ?1 NOT IN (SELECT match FROM scores)",
                     "iiuu", score->match, branch->tag, score->entrants[RPS_SIDE_FIRST],
                     score->entrants[RPS_SIDE_SECOND]);

  if (rps_merge_compare (&followed, branch) == 0 || !rps_tournament_seat (&followed) ||
      !rps_merge_keeps_results (&followed, branch))
    return FALSE;

  /* The other is the later copy then, though it has fewer matches to count its moves by. */
  for (guint i = 0; i < followed.roster.len; i++)
    followed.entrants[i].n_moves %= 2;

  *branch = followed;
  return TRUE;
}

/* Makes @branch one of this history's, but for its id. */
static void
adopt (RpsStore *store, RpsTournament *branch, const RpsPeopleImport *people)
{
  branch->id = 0;
  for (guint i = 0; i < branch->roster.len; i++)
    {
      branch->entrants[i].row = rps_people_import_find (people, branch->entrants[i].row);
      rps_register_read (store, branch->entrants[i].row, &branch->roster.people[i]);
    }

  follow_old_take_backs (branch, store);
}

/* A place can have two people with neither naming the later, as all are in a history that was
 * migrated. It goes to the one who has thrown, or else as RPS_SQL_IS_NEWER says. */
static gboolean
break_ties (RpsStore *store, RpsTournament *branch, const RpsTournament *other)
{
  gboolean has_changed = FALSE;

  for (guint i = 0; i < branch->roster.len; i++)
    {
      RpsEntrant *entrant = &branch->entrants[i];
      int same = rps_tournament_find_id (other, entrant->id);
      const RpsEntrant *rival = same != RPS_NOBODY ? &other->entrants[same] : entrant;

      if (entrant->naming != rival->naming || entrant->row == rival->row || entrant->row == 0 ||
          rival->row == 0)
        continue;

      if (rps_admission_has_thrown (branch, i) != rps_admission_has_thrown (other, same)
              ? rps_admission_has_thrown (branch, i)
              : rps_sql_run (store, "SELECT " RPS_SQL_IS_NEWER ("?", "?"), "ii", entrant->row,
                             rival->row))
        {
          entrant->naming++;
          has_changed = TRUE;
        }
    }

  return has_changed;
}

/* A new branch is opened no later than @latest, and before any that is here. FALSE if there was no
 * room for all. */
static gboolean
import_tag (RpsStore *store,
            RpsStore *source,
            gint64 tag,
            gint64 latest,
            const RpsPeopleImport *people)
{
  g_autoptr (GPtrArray) branches = rps_tournaments_read_branches (store, tag);
  g_autoptr (GPtrArray) others = rps_tournaments_read_branches (source, tag);

  /* It would give names back to people whom release 2.0 forgot. */
  if (branches->len == 0 &&
      rps_sql_run (
          store, "SELECT 1 FROM matches WHERE tournament = ? AND (first IS NULL OR second IS NULL)",
          "i", tag))
    return TRUE;

  for (guint i = 0; i < branches->len; i++)
    {
      RpsTournament *branch = branches->pdata[i];

      latest = MIN (latest, branch->opened - 1);
      if (follow_old_take_backs (branch, source))
        rps_tournaments_write (store, branch);
    }

  while (others->len > 0 && branches->len < MAX_BRANCHES)
    {
      RpsTournament *branch = g_ptr_array_steal_index (others, 0);

      branch->opened = MAX (1, MIN (branch->opened, latest));
      adopt (store, branch, people);
      g_ptr_array_add (branches, branch);
    }

  for (guint i = 0; i < branches->len; i++)
    for (guint j = 0; j < branches->len; j++)
      if (break_ties (store, branches->pdata[i], branches->pdata[j]) &&
          ((RpsTournament *) branches->pdata[i])->id != 0)
        rps_tournaments_write (store, branches->pdata[i]);

  rps_branches_merge (store, branches);
  return others->len == 0;
}

guint
rps_import_tournaments (RpsStore *store, RpsStore *source, const RpsPeopleImport *people)
{
  g_autoptr (GArray) tags = rps_sql_list (source, "SELECT DISTINCT tag FROM tournaments");
  RpsTournament last;
  gint64 latest = rps_tournaments_load (store, 0, &last) && rps_tournament_is_open (&last)
                      ? last.opened - 1
                      : G_MAXINT64;
  guint n_overfull = 0;

  for (guint i = 0; i < tags->len; i++)
    n_overfull += !import_tag (store, source, g_array_index (tags, gint64, i), latest, people);

  return n_overfull;
}
