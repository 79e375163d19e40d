/* What a real sound server gets from the game, and what the game does without a good one. */

#include <glib/gstdio.h>
#include <signal.h>

#include "config.h"
#include "driver.h"
#include "sound-server.h"

#define ALONE "--player Ann --opponent rock --mode free-play"
#define QUIET_MS 300 /* longer than any gap within a round */

/* The game drops a sound that is late, as it may be on a busy machine. */
#define N_TRIES 10

static void
wait_for_wins (Driver *game, guint n_wins)
{
  g_autofree char *score = g_strdup_printf ("Ann %u, Always Rock 0, ties 0", n_wins);

  driver_wait_for (game, score);
}

static void
win_round (Driver *game, guint *n_wins)
{
  driver_press ("p");
  wait_for_wins (game, ++*n_wins);
}

static gboolean
hears_anything (SoundServer *server)
{
  g_autoptr (GBytes) heard = sound_server_take (server, QUIET_MS);

  return g_bytes_get_size (heard) > 0;
}

static void
assert_rounds_are_heard (SoundServer *server, Driver *game, guint *n_wins)
{
  guint n_tries = 0;

  do
    {
      g_assert_cmpuint (n_tries++, <, N_TRIES);
      win_round (game, n_wins);
    }
  while (!hears_anything (server));
}

static void
assert_a_round_is_silent (SoundServer *server, Driver *game, guint *n_wins)
{
  win_round (game, n_wins);
  g_assert_false (sound_server_has_game ());
  g_assert_false (hears_anything (server));
}

static void
wait_for_game_to_let_go (void)
{
  for (guint i = 0; sound_server_has_game (); i++)
    {
      g_assert_cmpuint (i, <, 200);
      g_usleep (100 * G_TIME_SPAN_MILLISECOND);
    }
}

static void
test_the_game_is_connected_only_while_it_sounds (void)
{
  g_autoptr (SoundServer) server = sound_server_new ();
  g_autoptr (Driver) game = driver_launch (ALONE);
  guint n_wins = 0;

  g_assert_false (sound_server_has_game ());
  g_assert_false (hears_anything (server));

  for (guint i = 0; !sound_server_has_game (); i++)
    {
      g_assert_cmpuint (i, <, N_TRIES);
      assert_rounds_are_heard (server, game, &n_wins);
    }

  wait_for_game_to_let_go ();
  assert_rounds_are_heard (server, game, &n_wins);
}

static void
test_mute_is_silent (void)
{
  g_autofree char *path = g_strdelimit (g_strdup (APP_ID), ".", '/');
  g_autoptr (SoundServer) server = sound_server_new ();
  g_autoptr (Driver) game = NULL;
  guint n_wins = 0;

  driver_run ("dconf write /%s/mute true", path);
  game = driver_launch (ALONE);
  assert_a_round_is_silent (server, game, &n_wins);

  driver_press ("ctrl+m");
  assert_rounds_are_heard (server, game, &n_wins);

  driver_press ("ctrl+m");
  assert_a_round_is_silent (server, game, &n_wins);
}

/* Makes a pick, by @key or else by clicking @button, and takes it back. */
static GBytes *
record_pick (SoundServer *server, Driver *game, const char *key, const char *button)
{
  GBytes *heard;

  if (key != NULL)
    driver_press (key);
  else
    driver_click (game, button);
  driver_wait_for (game, "Pass to Bob");
  heard = sound_server_take (server, QUIET_MS);

  driver_press ("BackSpace");
  for (guint i = 0; driver_has (game, "Pass to Bob"); i++)
    g_assert_cmpuint (i, <, 1000);

  return heard;
}

static void
test_all_hidden_picks_sound_the_same (void)
{
  static const char *const picks[][2] = {
    { "r" }, { "p" }, { "s" }, { "l" }, { "k" }, { NULL, "Rock" }, { NULL, "Paper" },
  };
  g_autoptr (SoundServer) server = sound_server_new ();
  g_autoptr (Driver) game = driver_launch ("--player Ann --player Bob --throws 5");
  g_autoptr (GBytes) first = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    {
      g_autoptr (GBytes) heard = NULL;

      for (guint n_tries = 0; heard == NULL || g_bytes_get_size (heard) == 0; n_tries++)
        {
          g_assert_cmpuint (n_tries, <, N_TRIES);
          g_bytes_unref (heard);
          heard = record_pick (server, game, picks[i][0], picks[i][1]);
        }

      if (first == NULL)
        first = g_bytes_ref (heard);
      g_assert_true (g_bytes_equal (heard, first));
    }
}

static void
test_a_server_may_come_and_go (void)
{
  g_autoptr (Driver) game = driver_launch (ALONE);
  guint n_wins = 0;

  win_round (game, &n_wins);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (SoundServer) server = sound_server_new ();

      assert_rounds_are_heard (server, game, &n_wins);

      /* It dies among the sounds of these. */
      driver_press ("p p");
      n_wins += 2;
      g_clear_pointer (&server, sound_server_free);
      wait_for_wins (game, n_wins);
    }
}

/* There are more throws than the game has streams. */
static void
assert_plays_and_quits (Driver *game, guint n_wins)
{
  driver_press ("p p p p p p p p p p p p");
  wait_for_wins (game, n_wins + 12);
  driver_quit (game);
}

static void
test_a_stopped_server_holds_nothing_up (void)
{
  g_autoptr (SoundServer) server = sound_server_new ();
  Driver *game = driver_launch (ALONE);
  guint n_wins = 0;

  assert_rounds_are_heard (server, game, &n_wins);
  sound_server_send_signal (server, SIGSTOP);
  assert_plays_and_quits (game, n_wins);
}

static void
test_a_server_that_never_answers_holds_nothing_up (void)
{
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (sound_server_get_path ());
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);
  Driver *game;

  g_assert_true (g_socket_bind (socket, address, FALSE, NULL));
  g_assert_true (g_socket_listen (socket, NULL));

  game = driver_launch (ALONE);
  g_assert_false (g_socket_condition_check (socket, G_IO_IN));
  assert_plays_and_quits (game, 0);
  g_assert_true (g_socket_condition_check (socket, G_IO_IN));

  g_assert_no_errno (g_remove (sound_server_get_path ()));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sound/the-game-is-connected-only-while-it-sounds",
                   test_the_game_is_connected_only_while_it_sounds);
  g_test_add_func ("/sound/mute-is-silent", test_mute_is_silent);
  g_test_add_func ("/sound/all-hidden-picks-sound-the-same", test_all_hidden_picks_sound_the_same);
  g_test_add_func ("/sound/a-server-may-come-and-go", test_a_server_may_come_and_go);
  g_test_add_func ("/sound/a-stopped-server-holds-nothing-up",
                   test_a_stopped_server_holds_nothing_up);
  g_test_add_func ("/sound/a-server-that-never-answers-holds-nothing-up",
                   test_a_server_that_never_answers_holds_nothing_up);

  return g_test_run ();
}
