/* After each random action the screen must agree with the core, and now and then the store must
 * too. build-aux/monkey makes many long runs of it. */

#include "monkey.h"
#include "text/match/characters.h"
#include "views/match/match-view.h"

#define SHORT_RUN 1200
#define LONG_RUN 10000

/* The name as it should be spoken. One that runs right to left is isolated. */
static char *
dup_spoken_name (const RpsPlayer *player)
{
  if (player->opponent != NULL)
    return g_strdup (rps_character_get_name (player->opponent));

  return g_str_equal (player->name, MONKEY_ARABIC)
             ? g_strdup ("\u200E\u2068" MONKEY_ARABIC "\u2069")
             : g_strdup (player->name);
}

static void
check_screen (Monkey *monkey)
{
  const RpsMatch *match = rig_get_match (&monkey->rig);
  const RpsMoment *shown = rps_match_table_get_moment (fixture_get_game (&monkey->rig.model));
  guint n_hidden = rps_match_get_n_rounds (match) - shown->n_rounds;
  g_autofree char *first = dup_spoken_name (&rps_match_get_setup (match)->players[RPS_SIDE_FIRST]);
  g_autofree char *second =
      dup_spoken_name (&rps_match_get_setup (match)->players[RPS_SIDE_SECOND]);
  RpsTally tally = rps_match_get_tally_after (match, shown->n_rounds);
  g_autofree char *expected = g_strdup_printf ("%s %u, %s %u, ties %u", first, tally.wins[0],
                                               second, tally.wins[1], tally.ties);

  g_assert_true (shown->match == match);
  g_assert_cmpuint (n_hidden, <=, 1);
  g_assert_cmpint (gtk_widget_get_visible (rig_find (&monkey->rig, "result")), ==,
                   rps_match_is_over (match) && n_hidden == 0);
  gtk_test_accessible_assert_property (rig_find (&monkey->rig, "tally"),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, expected);
}

static void
check_store (Monkey *monkey)
{
  const RpsMatch *match = rig_get_match (&monkey->rig);
  g_autoptr (RpsStore) store = shelf_open (monkey->rig.model.path);
  g_autoptr (RpsReader) reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_NEWEST });
  const RpsTournament *current = rps_history_get_tournament (monkey->rig.model.history);
  g_autofree char *expected = describe_rounds (match);
  gboolean found = rps_match_get_n_rounds (match) == 0;
  RpsTournament stored;

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    {
      g_autofree char *rounds = describe_rounds (entry->match);

      found |= rps_match_get_setup (entry->match)->seed == rps_match_get_setup (match)->seed &&
               g_str_equal (rounds, expected);
    }

  g_clear_pointer (&reader, rps_reader_close);
  assert_store (store);
  g_assert_cmpuint (rps_reader_count_invalid (store), ==, 0);
  g_assert_true (found);

  g_assert_cmpint (rps_tournaments_load (store, 0, &stored), ==, current != NULL);
  if (current != NULL)
    {
      g_autofree char *in_memory = tournament_describe (current);
      g_autofree char *in_file = tournament_describe (&stored);

      /* A name that a later match spells anew reaches the tournament when that match ends. */
      g_assert_cmpint (g_ascii_strcasecmp (in_file, in_memory), ==, 0);
    }
}

static gboolean
has_been_everywhere (const Monkey *monkey)
{
  return monkey->n_in_menus > 0 && monkey->n_in_dialogs > 0 && monkey->n_in_toasts > 0 &&
         monkey->n_guest_throws > 0;
}

static void
test_nothing_breaks (void)
{
  static Monkey monkey; /* where the leak checker can see it */
  guint least = g_test_slow () ? LONG_RUN : SHORT_RUN;
  guint n_actions = 0, n_checked = 0;

  /* A long run keeps its one window to the end: see build-aux/monkey. */
  monkey = monkey_open (g_test_slow () ? (guint32) g_test_rand_int () : 1, !g_test_slow ());

  /* What is on screen depends on the frames, so one seed does not always go the same way. */
  for (; n_actions < (has_been_everywhere (&monkey) ? least : LONG_RUN); n_actions++)
    {
      monkey_act (&monkey);
      g_assert_cmpstr (monkey.rig.model.notices->str, ==, "");
      if (!RPS_IS_MATCH_VIEW (rig_get_view (&monkey.rig)))
        continue;

      check_screen (&monkey);
      if (n_checked++ % 20 == 0)
        check_store (&monkey);
    }

  g_test_message ("Actions: %u in all, %u in a match, %u in a menu, %u in a dialog, %u on a toast, "
                  "%u guests' throws",
                  n_actions, n_checked, monkey.n_in_menus, monkey.n_in_dialogs, monkey.n_in_toasts,
                  monkey.n_guest_throws);
  g_assert_cmpuint (n_checked, >, n_actions / 10);
  g_assert_true (has_been_everywhere (&monkey));
  if (!g_test_slow ())
    monkey_close (&monkey);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/monkey/nothing-breaks", test_nothing_breaks);

  return g_test_run ();
}
