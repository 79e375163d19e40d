#include "store/transfer/import-people.h"

#include "store/register.h"
#include "store/sql.h"

/* What a history says of a person. */
typedef struct
{
  RpsPlayer player;
  gboolean renamed;
  gint64 named; /* or when they were forgotten */
  gint64 face;
  gint64 faced;
} Facts;

/* A row of either history. Those that are one person have the same leader, which is a row of this
 * history if any of them is. */
typedef struct Member
{
  RpsStore *store;
  gint64 id;
  gint64 uid;
  Facts own;
  struct Member *leader;

  /* A leader's, for them all. */
  Facts merged;
  gint64 forgotten;
  gboolean is_active;
} Member;

/* Members are in one array, this history's first. */
static Member *
get_leader (Member *member)
{
  while (member->leader != NULL)
    member = member->leader;

  return member;
}

static void
add_facts (Facts *facts, const Facts *more)
{
  gboolean is_newer = facts->renamed != more->renamed ? more->renamed : more->named > facts->named;
  gboolean gives_name = !rps_player_is_forgotten (&more->player) &&
                        (is_newer || rps_player_is_forgotten (&facts->player));

  /* A face that nobody chose goes only with a renaming, or one that was dealt at a party elsewhere
   * would replace it. */
  if (more->faced > facts->faced || (more->faced == facts->faced && gives_name &&
                                     (more->renamed || rps_player_is_forgotten (&facts->player))))
    {
      facts->face = more->face;
      facts->faced = more->faced;
    }

  if (gives_name)
    *facts = (Facts){ more->player, more->renamed, more->named, facts->face, facts->faced };
}

static void
join (Member *one, Member *other)
{
  Member *first = MIN (get_leader (one), get_leader (other));
  Member *second = MAX (get_leader (one), get_leader (other));

  if (first == second)
    return;

  second->leader = first;
  add_facts (&first->merged, &second->merged);
  first->forgotten = MAX (first->forgotten, second->forgotten);
}

static void
read_members (RpsStore *store, GArray *members)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      store, "SELECT id, uid, name, renamed, named, face, faced FROM people ORDER BY id", "");

  while (rps_sql_step (store, rows))
    {
      Member member = { store,
                        sqlite3_column_int64 (rows, 0),
                        sqlite3_column_int64 (rows, 1),
                        { .renamed = sqlite3_column_int (rows, 3) != 0,
                          CLAMP (sqlite3_column_int64 (rows, 4), 0, G_MAXINT64 / 2),
                          sqlite3_column_int64 (rows, 5),
                          CLAMP (sqlite3_column_int64 (rows, 6), 0, G_MAXINT64 / 2) } };

      if (!rps_register_read_name (rows, 2, &member.own.player))
        continue;

      member.merged = member.own;
      member.forgotten = rps_player_is_forgotten (&member.own.player) ? member.own.named : -1;
      g_array_append_val (members, member);
    }
}

/* @holders has who was first seen with each identity. */
static void
claim (GHashTable *holders, gint64 uid, Member *member)
{
  Member *holder = g_hash_table_lookup (holders, &uid);

  if (holder != NULL)
    join (holder, member);
  else
    g_hash_table_insert (holders, g_memdup2 (&uid, sizeof uid), member);
}

static void
join_by_identity (Member *members, guint n_members)
{
  g_autoptr (GHashTable) holders =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (Member *member = members; member < members + n_members; member++)
    {
      g_autoptr (RpsStatement) aliases = rps_sql_prepare (
          member->store, "SELECT uid FROM aliases WHERE person = ?", "i", member->id);

      claim (holders, member->uid, member);
      while (rps_sql_step (member->store, aliases))
        claim (holders, sqlite3_column_int64 (aliases, 0), member);
    }
}

/* Or more rounds of one than it has ever had. */
static gboolean
has_match_unknown_to (const Member *member, RpsStore *other)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      member->store, "SELECT uid, length(rounds) FROM matches WHERE first = ?1 OR second = ?1", "i",
      member->id);

  while (rps_sql_step (member->store, rows))
    if (!rps_sql_run (other,
                      "SELECT 1 FROM matches WHERE uid = ?1 AND length(rounds) >= ?2 "
                      "UNION ALL SELECT 1 FROM erased WHERE uid = ?1 AND letters >= ?2 "
                      "UNION ALL SELECT 1 FROM scores WHERE match = ?1 AND reversals % 2",
                      "ii", (gint64) sqlite3_column_int64 (rows, 0),
                      (gint64) sqlite3_column_int64 (rows, 1)))
      return TRUE;

  return FALSE;
}

/* A backup of release 2.0 can have someone under an earlier name, which gives them another
 * identity. That they have been forgotten since shows in their matches. */
static void
find_old_forgetting (Member *member, RpsStore *store)
{
  g_autoptr (RpsStatement) uids = NULL;

  if (member->store == store || member->leader != NULL || member->own.named != 0 ||
      !rps_sql_run (store, "SELECT 1 FROM erased WHERE NOT for_good", ""))
    return;

  uids = rps_sql_prepare (member->store, "SELECT uid FROM matches WHERE first = ?1 OR second = ?1",
                          "i", member->id);
  while (member->forgotten < 0 && rps_sql_step (member->store, uids))
    if (rps_sql_run (
            store,
            "SELECT 1 FROM erased WHERE uid = ?1 AND NOT for_good AND ?1 NOT IN (SELECT uid FROM matches)",
            "i", (gint64) sqlite3_column_int64 (uids, 0)))
      member->forgotten = 0;
}

static void
settle_forgetting (Member *members, guint n_members, RpsStore *store, RpsStore *source)
{
  for (Member *member = members; member < members + n_members; member++)
    {
      Member *leader = get_leader (member);

      find_old_forgetting (member, store);
      if (leader->forgotten >= 0 && !rps_player_is_forgotten (&member->own.player))
        leader->is_active |= member->own.named > leader->forgotten ||
                             has_match_unknown_to (member, member->store == store ? source : store);
    }

  for (Member *member = members; member < members + n_members; member++)
    if (member->is_active)
      member->merged.named = MAX (member->merged.named, member->forgotten + 1);
    else if (member->forgotten >= 0)
      member->merged = (Facts){ .renamed = TRUE, member->forgotten };
}

static void
join_by_name (Member *members, guint n_members)
{
  g_autoptr (GHashTable) holders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (Member *member = members; member < members + n_members; member++)
    if (member->leader == NULL && !rps_player_is_forgotten (&member->merged.player))
      {
        g_autofree char *folded = rps_name_fold (member->merged.player.name);

        if (g_hash_table_contains (holders, folded))
          join (g_hash_table_lookup (holders, folded), member);
        else
          g_hash_table_insert (holders, g_steal_pointer (&folded), member);
      }
}

static gboolean
has_changed (const Member *leader)
{
  const Facts *own = &leader->own;
  const Facts *merged = &leader->merged;

  return !g_str_equal (own->player.name, merged->player.name) || own->renamed != merged->renamed ||
         own->named != merged->named || own->face != merged->face || own->faced != merged->faced;
}

/* Makes one row of each person. Those whose names change give them up first, since two may swap. */
static void
write_rows (RpsStore *store, Member *members, guint n_members, GHashTable *rows)
{
  for (Member *member = members; member < members + n_members; member++)
    {
      Member *leader = get_leader (member);
      gint64 row = leader->store == store ? leader->id : 0;

      if (member->store == store)
        {
          rps_register_merge (store, member->id, row);
          if (member == leader && has_changed (leader))
            rps_sql_run (store, "UPDATE people SET folded = NULL WHERE id = ?", "i", row);
          continue;
        }

      if (member == leader)
        row = rps_sql_run (
            store,
            "INSERT INTO people (uid) VALUES (?) ON CONFLICT DO UPDATE SET folded = NULL RETURNING id",
            "i", member->uid);
      else if (row == 0)
        row = *(gint64 *) g_hash_table_lookup (rows, &leader->id);

      g_hash_table_insert (rows, g_memdup2 (&member->id, sizeof member->id),
                           g_memdup2 (&row, sizeof row));
      rps_sql_run (
          store,
          "INSERT OR IGNORE INTO aliases SELECT ?1, id FROM people WHERE id = ? AND uid != ?1",
          "ii", member->uid, row);
    }
}

static void
write_facts (RpsStore *store, gint64 id, const Facts *facts)
{
  rps_register_rename (store, id, &facts->player, facts->renamed);
  rps_sql_run (store, "UPDATE people SET named = ?, face = ?, faced = ? WHERE id = ?", "iiii",
               facts->named, facts->face, facts->faced, id);
}

static void
copy_aliases (RpsStore *store, RpsStore *source, const RpsPeopleImport *self)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (source, "SELECT uid, person FROM aliases", "");

  while (rps_sql_step (source, rows))
    rps_sql_run (
        store, "INSERT OR IGNORE INTO aliases SELECT ?1, id FROM people WHERE id = ? AND uid != ?1",
        "ii", (gint64) sqlite3_column_int64 (rows, 0),
        rps_people_import_find (self, sqlite3_column_int64 (rows, 1)));
}

/* Someone whose old name is another's new one first goes by a stand-in name, so that following the
 * renamings in turn never makes one person of two. */
static GArray *
list_renamings (RpsPeopleImport *self, Member *members, guint n_local)
{
  GArray *renamings = g_array_new (FALSE, FALSE, sizeof (RpsEdit));
  g_autoptr (GHashTable) wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (Member *member = members; member < members + n_local; member++)
    {
      RpsEdit renaming = { RPS_EDIT_RENAME, member->own.player,
                           get_leader (member)->merged.player };

      if (rps_player_is_forgotten (&renaming.person) ||
          rps_player_equal (&renaming.person, &renaming.other))
        continue;

      if (rps_player_is_forgotten (&renaming.other))
        renaming.kind = RPS_EDIT_FORGET;

      g_array_append_val (renamings, renaming);
      g_hash_table_add (wanted, rps_name_fold (renaming.other.name));
      self->n_forgotten += renaming.kind == RPS_EDIT_FORGET;
    }

  self->n_renamed = renamings->len - self->n_forgotten;
  for (guint i = 0; i < renamings->len; i++)
    {
      RpsEdit *renaming = &g_array_index (renamings, RpsEdit, i);
      g_autofree char *folded = rps_name_fold (renaming->person.name);
      RpsEdit aside = { RPS_EDIT_RENAME, renaming->person };

      if (!g_hash_table_contains (wanted, folded))
        continue;

      g_snprintf (aside.other.name, sizeof aside.other.name, "#%u", g_random_int ());
      renaming->person = aside.other;
      g_array_prepend_val (renamings, aside);
      i++;
    }

  return renamings;
}

RpsPeopleImport
rps_import_people (RpsStore *store, RpsStore *source, RpsEdit *edit)
{
  RpsPeopleImport self = { g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free) };
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Member));
  Member *members;
  guint n_local;

  read_members (store, all);
  n_local = all->len;
  read_members (source, all);
  members = (Member *) all->data;

  join_by_identity (members, all->len);
  settle_forgetting (members, all->len, store, source);
  join_by_name (members, all->len);

  write_rows (store, members, all->len, self.rows);
  for (Member *member = members; member < members + all->len; member++)
    if (member->leader == NULL && (member->store == source || has_changed (member)))
      write_facts (store,
                   member->store == store ? member->id : rps_people_import_find (&self, member->id),
                   &member->merged);

  copy_aliases (store, source, &self);
  g_clear_pointer (&edit->renamings, g_array_unref);
  edit->renamings = list_renamings (&self, members, n_local);

  return self;
}

gint64
rps_people_import_find (const RpsPeopleImport *self, gint64 id)
{
  const gint64 *row = g_hash_table_lookup (self->rows, &id);

  return row != NULL ? *row : 0;
}
