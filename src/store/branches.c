#include "store/branches.h"

#include "core/tournament/merge.h"
#include "core/tournament/scores.h"
#include "store/reader.h"
#include "store/sql.h"

/* The branch that @played has been added to, or NULL. Its own comes first. */
static RpsTournament *
join (RpsStore *store, GPtrArray *branches, const RpsTournament *played)
{
  for (gboolean is_own = TRUE; is_own >= FALSE; is_own--)
    for (guint i = 0; i < branches->len; i++)
      {
        RpsTournament *branch = branches->pdata[i];
        const RpsTournament before = *branch;

        if ((branch->id == played->id) != is_own || !rps_merge_add (branch, played))
          continue;

        branch->opened = MAX (branch->opened, played->opened);
        rps_scores_settle (branch);
        if (rps_merge_compare (branch, &before) != 0 || branch->opened != before.opened)
          rps_tournaments_write (store, branch);

        return branch;
      }

  return NULL;
}

gboolean
rps_branches_save (RpsStore *store, const RpsTournament *tournament)
{
  g_autoptr (GPtrArray) branches = rps_tournaments_read_branches (store, tournament->tag);
  RpsTournament played = *tournament;
  const RpsTournament *branch;

  /* The file may not be the one that it was read from. */
  for (guint i = 0; i < played.roster.len; i++)
    played.entrants[i].row = 0;

  branch = join (store, branches, &played);
  if (branch == NULL && played.n_scores > 0)
    {
      RpsTournament shorter = played;

      shorter.n_scores--;
      branch = rps_tournament_seat (&shorter) ? join (store, branches, &shorter) : NULL;
    }

  if (branch == NULL)
    {
      played.id = played.opened = 0;
      rps_tournaments_write (store, &played);
      branch = &played;
    }

  return branch->id == tournament->id && rps_merge_compare (branch, tournament) == 0;
}

static int
compare_branches (gconstpointer one, gconstpointer other)
{
  return rps_merge_compare (*(RpsTournament *const *) one, *(RpsTournament *const *) other);
}

/* Of two, the one that stays is the file's, or else the one that was played last. */
static gboolean
merge_pair (RpsStore *store,
            GPtrArray *branches,
            GPtrArray *changed,
            RpsTournament *one,
            RpsTournament *other)
{
  gboolean keeps_one =
      (one->id != 0) != (other->id != 0) ? one->id != 0 : one->opened >= other->opened;
  RpsTournament *kept = keeps_one ? one : other;
  RpsTournament *dropped = keeps_one ? other : one;
  const RpsTournament before = *kept;

  if (!rps_merge_add (kept, dropped))
    return FALSE;

  if (rps_merge_compare (kept, &before) != 0)
    g_ptr_array_add (changed, kept);

  rps_sql_run (store, "DELETE FROM tournaments WHERE id = ?", "i", dropped->id);
  g_ptr_array_remove (branches, dropped);
  return TRUE;
}

/* Those that only lag behind another go first. So a file that has had this one's branches merged
 * into it is taken as it is. */
static gboolean
merge_any_pair (RpsStore *store, GPtrArray *branches, GPtrArray *changed)
{
  g_ptr_array_sort (branches, compare_branches);
  for (gboolean must_cover = TRUE; must_cover >= FALSE; must_cover--)
    for (guint i = 0; i < branches->len; i++)
      for (guint j = 0; j < branches->len; j++)
        if (i != j && (!must_cover || rps_merge_covers (branches->pdata[i], branches->pdata[j])) &&
            merge_pair (store, branches, changed, branches->pdata[i], branches->pdata[j]))
          return TRUE;

  return FALSE;
}

void
rps_branches_merge (RpsStore *store, GPtrArray *branches)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  while (merge_any_pair (store, branches, changed))
    continue;

  for (guint i = 0; i < branches->len; i++)
    if (((RpsTournament *) branches->pdata[i])->id == 0 ||
        g_ptr_array_find (changed, branches->pdata[i], NULL))
      rps_tournaments_write (store, branches->pdata[i]);
}

/* As when a match is continued after another tournament has been drawn. A match that no branch has
 * heard of goes to the first that waits for it. */
static gboolean
hear_of_matches (RpsStore *store, RpsTournament *branch)
{
  g_autoptr (RpsReader) reader = rps_reader_open (
      store, (RpsQuery){ RPS_ORDER_OLDEST, .tournament = branch->tag, .only_unscored = TRUE });
  gboolean has_changed = FALSE;

  for (const RpsEntry *entry; (entry = rps_reader_peek (reader)) != NULL;)
    if (rps_scores_find (branch, entry->uid) != NULL ||
        !rps_sql_run (store, "SELECT 1 FROM scores WHERE match = ?", "i", entry->uid))
      has_changed |= rps_scores_record (branch, entry->match, entry->uid);

  return has_changed;
}

#define FIRST RPS_SQL_ENTRANT ("first", "uid")
#define SECOND RPS_SQL_ENTRANT ("second", "uid")
#define GOES_ON                                                                                    \
  "EXISTS (SELECT 1 FROM scores s WHERE match = uid AND s.outcome = 'open' AND reversals % 2 = 0)"

/* A match that no branch has any use for stays, as an ordinary one. */
static void
follow_scores (RpsStore *store, gint64 tag)
{
  static const char *const steps[] = {
    "DELETE FROM matches WHERE tournament = ? AND " RPS_SQL_IS_TAKEN_BACK ("uid",
                                                                           "matches.outcome"),
    "UPDATE matches SET outcome = iif(outcome = 'open', 'early', 'open') "
    "WHERE tournament = ? AND outcome = iif(" GOES_ON ", 'early', 'open')",
    "UPDATE matches SET first = nullif(" FIRST
    ", 0) WHERE tournament = ? AND ifnull(first, 0) != " FIRST,
    "UPDATE matches SET second = nullif(" SECOND
    ", 0) WHERE tournament = ? AND ifnull(second, 0) != " SECOND,
    "UPDATE matches SET tournament = NULL WHERE tournament = ? AND uid NOT IN (SELECT match FROM scores)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    rps_sql_run (store, steps[i], "i", tag);
}

gboolean
rps_branches_tidy (RpsStore *store, gint64 tag)
{
  g_autoptr (GPtrArray) branches = rps_tournaments_read_branches (store, tag);
  gboolean has_changed = FALSE;

  for (guint i = 0; i < branches->len; i++)
    {
      gboolean has_heard = hear_of_matches (store, branches->pdata[i]);

      if (rps_scores_settle (branches->pdata[i]) || has_heard)
        {
          rps_tournaments_write (store, branches->pdata[i]);
          has_changed = TRUE;
        }
    }

  if (branches->len > 0)
    follow_scores (store, tag);

  return has_changed;
}

/* Tidying can leave two branches with nothing between them, and merging those may need tidying. */
void
rps_branches_merge_all (RpsStore *store, const char *select)
{
  g_autoptr (GArray) tags = rps_sql_list (store, select);

  for (guint i = 0; i < tags->len; i++)
    do
      {
        g_autoptr (GPtrArray) branches =
            rps_tournaments_read_branches (store, g_array_index (tags, gint64, i));

        rps_branches_merge (store, branches);
      }
    while (rps_branches_tidy (store, g_array_index (tags, gint64, i)));
}

void
rps_branches_tidy_all (RpsStore *store, const char *select)
{
  g_autoptr (GArray) tags = rps_sql_list (store, select);

  for (guint i = 0; i < tags->len; i++)
    rps_branches_tidy (store, g_array_index (tags, gint64, i));
}
