/* Two machines begin with one history, and each does what an evening does, in any order. Now and
 * then they import each other. Afterwards they agree, whichever went first, and at no step does
 * anything but a Take Back change a tournament that is over. */

#include <stdlib.h>

#include "core/tournament/admission.h"
#include "fixture.h"

#define N_RUNS 4
#define N_STEPS 150
#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* With --verbose, this tells how a failure came about. */
#define TRACE(...) (g_test_verbose () ? g_test_message (__VA_ARGS__) : (void) 0)

static const char *const names[] = { "Ann", "ANN", "Bob", "Cy", "Di", "Ed", "Flo", "Gus" };

/* A tournament goes with the last of its people, so in every other run nobody is forgotten. */
static gboolean forgets;

/* Undo can take away what a backup has, so in half of the runs nothing is undone. */
static gboolean undoes;

static guint n_endings;
static guint n_kept_twice;

static void
play_a_match (Fixture *f, GRand *rand)
{
  RpsRequest request = request_for (RPS_MODE_DECIDER, 0, "rock");

  request.roster.people[0] = rps_player_person (PICK (rand, names), 0);
  if (g_rand_boolean (rand) || !fixture_resume (f))
    rps_session_start_match (f->session, &request);
  fixture_throw (f, g_rand_boolean (rand) ? "R " : "P ");
}

static void
play_in_the_tournament (Fixture *f, GRand *rand)
{
  static const char *const rounds[] = { "P>R ", "R>P ", "P>R ", "R>R ", "R>R P>S " };
  static const char *const fields[] = { "Ann Bob Cy", "Ann Bob Cy Di", "Bob Cy Di Ed Flo" };
  RpsRequest request = { RPS_COMPANY_GROUP, .roster = roster_of (PICK (rand, fields)) };

  if (rps_tournament_is_open (rps_history_get_tournament (f->history)))
    fixture_play_next (f, PICK (rand, rounds));
  else if (g_rand_int_range (rand, 0, 4) == 0)
    {
      g_settings_set_boolean (f->settings, "league", g_rand_int_range (rand, 0, 3) == 0);
      g_settings_set_boolean (f->settings, "third-place", g_rand_boolean (rand));
      rps_session_start_tournament (f->session, &request);
    }
}

static void
resume_a_tournament (Fixture *f, GRand *rand)
{
  g_autoptr (RpsStore) store = shelf_open (f->path);
  g_autoptr (GArray) briefs = rps_tournaments_list (store, NULL);

  if (briefs->len > 0)
    rps_history_resume_tournament (
        f->history,
        g_array_index (briefs, RpsTournamentBrief, g_rand_int_range (rand, 0, MIN (3, briefs->len)))
            .id);
}

/* Many of these are refused, which must do no harm either. */
static void
edit (Fixture *f, GRand *rand)
{
  static const RpsEditKind kinds[] = { RPS_EDIT_RENAME,        RPS_EDIT_FORGET,  RPS_EDIT_WITHDRAW,
                                       RPS_EDIT_WITHDRAW,      RPS_EDIT_READMIT, RPS_EDIT_ADMIT,
                                       RPS_EDIT_RENAME_ENTRANT };
  RpsEditKind kind = PICK (rand, kinds);
  const char *name = PICK (rand, names);
  RpsPlayer other = rps_player_person (PICK (rand, names), 0);

  if (rps_name_equal (name, other.name) ||
      (rps_edit_kind_is_for_tournament (kind) && rps_history_get_tournament (f->history) == NULL))
    return;
  if (kind == RPS_EDIT_FORGET && !forgets)
    return;
  if (kind == RPS_EDIT_RENAME && rps_history_find_person (f->history, &other) != NULL)
    kind = RPS_EDIT_MERGE;

  TRACE ("Edit %d of %s, to %s", kind, name, other.name);
  fixture_edit (f, kind, name, kind != RPS_EDIT_FORGET ? other.name : NULL);
}

static void
take_back (Fixture *f, GRand *rand)
{
  if (rps_history_get_tournament (f->history) != NULL)
    fixture_edit (f, RPS_EDIT_TAKE_BACK, NULL, NULL);
}

static void
undo (Fixture *f, GRand *rand)
{
  if (undoes)
    fixture_undo (f);
}

static void
restart (Fixture *f, GRand *rand)
{
  fixture_restart (f);
  fixture_reload (f);
}

/* Every branch of every tournament. */
static GArray *
read_tournaments (const char *path)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (GArray) briefs = rps_tournaments_list (store, NULL);
  GArray *all = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (RpsTournament)), briefs->len);

  for (guint i = 0; i < all->len; i++)
    g_assert_true (rps_tournaments_load (store, g_array_index (briefs, RpsTournamentBrief, i).id,
                                         &g_array_index (all, RpsTournament, i)));

  return all;
}

/* Its ranks, by the entrants' places, since their names can change. */
static char *
describe_ending (const RpsTournament *tournament)
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];
  GString *text = g_string_new (rps_tournament_is_open (tournament) ? "open" : "");

  rps_tournament_rank (tournament, standings);
  for (guint i = 0; i < tournament->roster.len; i++)
    g_string_append_printf (text, " %u:%u", standings[i].rank,
                            tournament->entrants[standings[i].entrant].place);

  return g_string_free (text, FALSE);
}

/* Whether @later has had a match of @earlier taken back, or the walkover that ended it. */
static gboolean
is_taken_back (const RpsTournament *earlier, const RpsTournament *later)
{
  int leaver = rps_admission_find_last_leaver (earlier);
  int same = leaver != RPS_NOBODY ? rps_tournament_find_id (later, earlier->entrants[leaver].id)
                                  : RPS_NOBODY;

  for (guint i = 0; i < earlier->n_scores; i++)
    for (guint j = 0; j < later->n_scores; j++)
      if (earlier->scores[i].match == later->scores[j].match &&
          earlier->scores[i].n_reversals < later->scores[j].n_reversals)
        return TRUE;

  return same != RPS_NOBODY && later->entrants[same].n_moves > earlier->entrants[leaver].n_moves;
}

static guint
count_names (const RpsTournament *tournament)
{
  RpsRoster named = { 0 };

  for (guint i = 0; i < tournament->roster.len; i++)
    if (!rps_player_is_forgotten (&tournament->roster.people[i]))
      rps_roster_add (&named, tournament->roster.people[i].name);

  return named.len;
}

/* Whether one of @branches has the ending of @earlier, or none has its tag and it may have gone. */
static gboolean
ending_stands (const RpsTournament *earlier, const GArray *branches, gboolean may_take_back)
{
  g_autofree char *ending = describe_ending (earlier);
  guint n_branches = 0;

  for (guint i = 0; i < branches->len; i++)
    {
      const RpsTournament *later = &g_array_index (branches, RpsTournament, i);
      g_autofree char *now = describe_ending (later);

      if (later->tag == earlier->tag &&
          (g_str_equal (now, ending) || (may_take_back && is_taken_back (earlier, later))))
        return TRUE;

      n_branches += later->tag == earlier->tag;
    }

  return forgets && (n_branches == 0 || count_names (earlier) < RPS_TOURNAMENT_LEAST);
}

static void
assert_endings_stand (const GArray *before, const char *path, gboolean may_take_back)
{
  g_autoptr (GArray) after = read_tournaments (path);

  for (guint i = 0; i < before->len; i++)
    if (!rps_tournament_is_open (&g_array_index (before, RpsTournament, i)))
      {
        g_assert_true (
            ending_stands (&g_array_index (before, RpsTournament, i), after, may_take_back));
        n_endings++;
      }
}

static int
compare_lines (const void *one, const void *other)
{
  return strcmp (*(char *const *) one, *(char *const *) other);
}

/* All that can be seen of a history, in no order of its own. */
static char *
describe (const char *path)
{
  g_autoptr (GArray) tournaments = read_tournaments (path);
  g_autofree char *matches = shelf_describe (path);
  g_autoptr (GString) text = g_string_new (matches);
  g_auto (GStrv) lines = NULL;

  for (guint i = 0; i < tournaments->len; i++)
    {
      const RpsTournament *each = &g_array_index (tournaments, RpsTournament, i);
      g_autofree char *state = tournament_describe (each);
      g_autofree char *ending = describe_ending (each);

      g_string_append_printf (text, "; %" G_GINT64_FORMAT " %s%s", each->tag, state, ending);
      for (guint entrant = 0; entrant < each->roster.len; entrant++)
        g_string_append_printf (text, " %s%s", each->roster.people[entrant].name,
                                rps_tournament_has_withdrawn (each, entrant) ? "-" : "+");

      n_kept_twice += each->id != each->tag;
    }

  lines = g_strsplit (text->str, "; ", -1);
  qsort (lines, g_strv_length (lines), sizeof *lines, compare_lines);
  return g_strjoinv ("\n", lines);
}

static void
import (Fixture *f, const char *from)
{
  g_autoptr (GArray) here = read_tournaments (f->path);
  g_autoptr (GArray) there = read_tournaments (from);

  rps_editor_import (f->editor, from);
  fixture_settle (f);
  assert_endings_stand (here, f->path, TRUE);
  assert_endings_stand (there, f->path, TRUE);
}

static void
import_both_ways (Fixture *first, Fixture *second)
{
  g_autoptr (HistoryPath) first_copy = new_history_path ();
  g_autoptr (HistoryPath) second_copy = new_history_path ();
  g_autofree char *agreed = NULL;

  shelf_copy (first->path, first_copy);
  shelf_copy (second->path, second_copy);
  import (first, second->path);
  import (second, first->path);
  agreed = describe (first->path);
  assert_takes (describe (second->path), agreed);

  shelf_import (second_copy, first_copy, NULL);
  shelf_import (first_copy, second_copy, NULL);
  assert_takes (describe (first_copy), agreed);
  assert_takes (describe (second_copy), agreed);

  g_assert_false (
      rps_import_has_changes ((RpsImport[]){ shelf_import (first_copy, second_copy, NULL) }));
}

static void
assert_backup_adds_nothing (const char *path, const char *backup)
{
  g_autoptr (HistoryPath) copy = new_history_path ();
  g_autofree char *before = NULL;

  /* Any import merges branches that a Take Back has left with nothing between them. */
  shelf_copy (path, copy);
  shelf_import (copy, path, NULL);
  before = describe (copy);
  shelf_import (copy, backup, NULL);
  assert_takes (describe (copy), before);
}

static void
take_a_step (Fixture *f, GRand *rand)
{
  static void (*const deeds[]) (Fixture *, GRand *) = {
    play_in_the_tournament,
    play_in_the_tournament,
    play_in_the_tournament,
    play_in_the_tournament,
    play_in_the_tournament,
    play_in_the_tournament,
    play_in_the_tournament,
    play_a_match,
    edit,
    edit,
    edit,
    edit,
    take_back,
    undo,
    resume_a_tournament,
    restart,
  };
  guint deed = g_rand_int_range (rand, 0, G_N_ELEMENTS (deeds));
  g_autoptr (GArray) before = read_tournaments (f->path);

  TRACE ("Deed %u", deed);
  deeds[deed](f, rand);
  fixture_settle (f);

  /* Undo reverses the very step that ended one, or an import that brought it. */
  if (deeds[deed] != undo)
    assert_endings_stand (before, f->path, deeds[deed] == take_back);
  if (rps_history_get_tournament (f->history) != NULL)
    {
      g_autofree char *in_memory = tournament_describe (rps_history_get_tournament (f->history));
      g_autofree char *in_file = shelf_describe_tournament (f->path);

      g_assert_cmpint (g_ascii_strcasecmp (in_memory, in_file), ==, 0);
    }
}

static void
run (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (HistoryPath) backup = new_history_path ();
  Fixture machines[2] = { fixture_open (), fixture_open () };

  g_random_set_seed (seed);
  forgets = seed % 2 == 0;
  undoes = seed % 4 < 2;
  shelf_add (machines[0].path, RPS_MODE_DECIDER, "Ann", "Bob", "PR");
  shelf_copy (machines[0].path, machines[1].path);
  for (guint step = 0; step < N_STEPS; step++)
    {
      guint machine = g_rand_boolean (rand);

      TRACE ("Run %u, step %u, machine %u", seed, step, machine);
      g_rand_set_seed (machines[machine].all->rand, step);
      take_a_step (&machines[machine], rand);
      if (step % 30 == 29 && !undoes)
        assert_backup_adds_nothing (machines[0].path, backup);
      if (step % 30 == 0)
        shelf_copy (machines[0].path, backup);

      if (g_rand_int_range (rand, 0, 25) == 0)
        import (&machines[machine], machines[!machine].path);
      else if (g_rand_int_range (rand, 0, 20) == 0 || step == N_STEPS - 1)
        import_both_ways (&machines[machine], &machines[!machine]);
      else
        continue;

      /* An import can bring back someone forgotten, whose matches a backup then rightly adds. */
      if (forgets)
        shelf_copy (machines[0].path, backup);
    }

  fixture_close (&machines[0]);
  fixture_close (&machines[1]);
}

/* With "-m slow" there are fifty times as many. */
static void
test_two_machines_agree (void)
{
  for (guint32 seed = 1; seed <= N_RUNS * (g_test_slow () ? 50 : 1); seed++)
    run (seed);

  g_test_message ("Endings were checked %u times, and second branches seen %u times", n_endings,
                  n_kept_twice);
  g_assert_cmpuint (n_endings, >, 100);
  g_assert_cmpuint (n_kept_twice, >, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/machines/two-machines-agree", test_two_machines_agree);

  return g_test_run ();
}
