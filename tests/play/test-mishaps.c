/* An evening of four phones, in which something goes wrong in every round. Each mishap comes once,
 * and with "-m slow" there are 200, among them long silences. */

#include <signal.h>

#include "handset.h"
#include "hosts.h"
#include "wifi.h"

#define N_GUESTS WIFI_N_PHONES
#define PATIENCE (90 * G_TIME_SPAN_SECOND)

static const char *const names[N_GUESTS] = { "Ann", "Bob", "Cy", "Dee" };
static const char *const throws[][2] = { { "rock", "Rock" },
                                         { "paper", "Paper" },
                                         { "scissors", "Scissors" } };

enum
{
  TOURNAMENT,
  DECISION,
  MATCH,
};

static const struct
{
  const char *button;
  const char *chosen; /* what the lobby then shows */
  const char *args;
} games[] = {
  [TOURNAMENT] = { "Tournament", "^Knockout", "--tournament --mode rounds --length 4" },
  [DECISION] = { "Pick a Loser", "^Pick a Loser ·", "--decide loser" },
  [MATCH] = { "Match", "^Who Plays", "" },
};

typedef struct
{
  Handset *phone;
  guint throw; /* never the same twice running, so that old hands cannot pass for new ones */
  gint64 turn; /* in this round, or 0 if they sit it out */
  gboolean is_confirmed;
} Guest;

typedef struct
{
  Driver *window;
  Guest guests[N_GUESTS];
  guint game;
  guint network;
  guint closer; /* throws last, once the others' throws are in */
  gboolean is_round_void;

  guint n_mishaps;
  guint n_throws;
  guint n_verdicts;
} Evening;

static guint
roll (guint n)
{
  return g_test_rand_int_range (0, (int) n);
}

static const char *
read_text (JsonObject *object, const char *member)
{
  return object != NULL ? json_object_get_string_member_with_default (object, member, "") : "";
}

static gboolean
is_in (Guest *guest, const char *phase)
{
  return g_str_equal (read_text (handset_look (guest->phone), "phase"), phase);
}

static void
wait_a_little (gint64 since, Guest *guest, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("Never saw %s, but “%s”", what, read_text (handset_look (guest->phone), "headline"));

  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
}

/* A throw that was confirmed is never sent again, so a round in which one is lost never ends. */
static void
confirm_throw (Guest *guest)
{
  for (gint64 start = g_get_monotonic_time (); guest->turn != 0 && !guest->is_confirmed;
       wait_a_little (start, guest, "the throw arrive"))
    {
      JsonObject *state = handset_look (guest->phone);

      guest->is_confirmed = g_str_equal (read_text (state, "phase"), "picked");
      if (json_object_has_member (state, "turn"))
        handset_try_to_throw (guest->phone, json_object_get_int_member (state, "turn"),
                              throws[guest->throw][0]);
    }
}

/* Into whatever is wrong. */
static void
throw_blindly (Evening *evening, guint index)
{
  Guest *guest = &evening->guests[index];

  if (index != evening->closer && guest->turn != 0 && !guest->is_confirmed)
    handset_try_to_throw (guest->phone, guest->turn, throws[guest->throw][0]);
}

static void
scan_and_join (Evening *evening)
{
  g_autofree char *address = wifi_read_address (evening->window);

  for (guint i = 0, first = roll (N_GUESTS); i < N_GUESTS; i++)
    {
      handset_open (evening->guests[(first + i) % N_GUESTS].phone, address);
      handset_join (evening->guests[(first + i) % N_GUESTS].phone);
    }
}

/* And waits for the button to go. */
static void
press (Evening *evening, const char *button)
{
  g_autofree char *pattern = g_strconcat ("^(> )?", button, "$", NULL);
  gint64 start = g_get_monotonic_time ();

  driver_activate (evening->window, button);
  while (driver_has (evening->window, pattern))
    wait_a_little (start, evening->guests, "the button go");
}

static void
go_to_lobby (Evening *evening)
{
  driver_activate (evening->window, "Show the Code.*");
  driver_wait_for (evening->window, "^End the Invitation$");
}

/* The first of each kind is long, and every sixth after it. */
static guint
choose_seconds (guint long_seconds)
{
  static guint n_chosen[2];

  return g_test_slow () && n_chosen[long_seconds >= 60]++ % 6 == 0 ? long_seconds : 1 + roll (2);
}

/* Mishaps */

static void
drop_packets (Evening *evening, guint victim)
{
  wifi_set_signal (WIFI_EVERY_PHONE, (Signal){ .loss = 5 });
  wifi_set_signal (victim, (Signal){ .loss = 25 });
}

static void
delay_packets (Evening *evening, guint victim)
{
  wifi_set_signal (WIFI_EVERY_PHONE, (Signal){ .delay_ms = 40 });
  wifi_set_signal (victim, (Signal){ .delay_ms = 400 });
}

static void
lose_signal (Evening *evening, guint victim)
{
  wifi_set_signal (victim, (Signal){ .loss = 100 });
  throw_blindly (evening, victim);
  g_usleep (choose_seconds (20) * G_TIME_SPAN_SECOND);
  wifi_set_signal (victim, (Signal){ 0 });
}

static void
lose_replies (Evening *evening, guint victim)
{
  wifi_set_signal (victim, (Signal){ .loses_replies = TRUE });
  throw_blindly (evening, victim);
  wifi_set_signal (victim, (Signal){ 0 });
}

static void
change_browser (Evening *evening, guint victim)
{
  Handset *phone = evening->guests[victim].phone;

  throw_blindly (evening, victim);
  handset_open (phone, NULL);
  wifi_set_signal (victim, (Signal){ .loses_replies = TRUE });
  g_assert_false (handset_try_to_join (phone));
  wifi_set_signal (victim, (Signal){ 0 });
  handset_join (phone);
  press (evening, "Agree to All");
}

static void
change_browser_behind_the_door (Evening *evening, guint victim)
{
  go_to_lobby (evening);
  press (evening, "Close the Door");
  change_browser (evening, victim);
  press (evening, "Open the Door");
  press (evening, "Back to the Game");
}

static void
lose_network (Evening *evening, guint victim)
{
  wifi_move_computer (0);
  driver_wait_for (evening->window, "not connected to a network");
  throw_blindly (evening, victim);
  wifi_move_computer (evening->network);
}

static void
change_network (Evening *evening, guint victim)
{
  /* Every seat changes browser, so there must be a throw to lose. */
  for (guint i = 0; i < N_GUESTS; i++)
    if (i != evening->closer)
      confirm_throw (&evening->guests[i]);

  wifi_move_computer (evening->network = evening->network % 200 + 1);
  driver_wait_for (evening->window, "The network has changed");
  press (evening, "New Code");
  scan_and_join (evening);
  press (evening, "Agree to All");
  press (evening, "Back to the Game");
}

static void
stop_host (Evening *evening, guint victim)
{
  driver_signal (evening->window, SIGSTOP);
  throw_blindly (evening, victim);
  g_usleep (choose_seconds (60) * G_TIME_SPAN_SECOND);
  driver_signal (evening->window, SIGCONT);
}

/* A decision is not saved, nor is a match before its first round. */
static void
kill_host (Evening *evening, guint victim)
{
  gboolean was_begun =
      json_object_has_member (handset_look (evening->guests[evening->closer].phone), "hands");

  driver_end (evening->window, SIGKILL);
  evening->window = wifi_invite (games[evening->game].args);
  scan_and_join (evening);
  if (evening->game == TOURNAMENT)
    press (evening, "Continue the Tournament");
  else
    press (evening, evening->game == MATCH && was_begun ? "Continue the Match" : "Start");
  evening->is_round_void = TRUE;
}

static const struct
{
  const char *name;
  void (*happen) (Evening *evening, guint victim);
} mishaps[] = {
  { "packets are dropped", drop_packets },
  { "a phone changes browser", change_browser },
  { "the computer changes network", change_network },
  { "the game is killed", kill_host },
  { "packets are delayed", delay_packets },
  { "a phone has no signal", lose_signal },
  { "replies are lost", lose_replies },
  { "a phone changes browser behind a closed door", change_browser_behind_the_door },
  { "the computer has no network", lose_network },
  { "the game is stopped", stop_host },
};

static guint
count_mishaps_wanted (void)
{
  return g_test_slow () ? 200 : G_N_ELEMENTS (mishaps);
}

static void
have_mishap (Evening *evening, guint victim)
{
  guint kind = evening->n_mishaps < G_N_ELEMENTS (mishaps) ? evening->n_mishaps
                                                           : roll (G_N_ELEMENTS (mishaps));

  if (evening->n_mishaps == count_mishaps_wanted ())
    return;

  g_test_message ("%u: %s (%s)", ++evening->n_mishaps, mishaps[kind].name, names[victim]);
  mishaps[kind].happen (evening, victim);
}

/* Playing */

/* A tournament moves on by itself, so its matches' last hands are not in sight for long. */
static gboolean
can_end_match (Evening *evening)
{
  JsonObject *state = handset_look (evening->guests[evening->closer].phone);

  return evening->game == TOURNAMENT &&
         !g_regex_match_simple ("Round [123] of 4", read_text (state, "title"), 0, 0);
}

static gboolean
has_verdict (Evening *evening, Guest *guest)
{
  return is_in (guest, "over") &&
         (evening->game != TOURNAMENT ||
          g_str_has_suffix (read_text (handset_look (guest->phone), "headline"), "tournament"));
}

/* FALSE once there is a verdict. */
static gboolean
begin_round (Evening *evening)
{
  gint64 start = g_get_monotonic_time ();

  for (guint i = roll (N_GUESTS); !is_in (&evening->guests[i], "pick"); i = (i + 1) % N_GUESTS)
    {
      if (has_verdict (evening, &evening->guests[i]))
        return FALSE;
      wait_a_little (start, &evening->guests[i], "a round begin");
    }

  for (guint i = 0, first = roll (N_GUESTS); i < N_GUESTS; i++)
    {
      Guest *guest = &evening->guests[(first + i) % N_GUESTS];

      guest->turn =
          json_object_get_int_member_with_default (handset_look (guest->phone), "turn", 0);
      guest->is_confirmed = FALSE;
      if (guest->turn == 0)
        continue;

      /* After a restart the hands on show are still those of the round before. */
      if (!evening->is_round_void)
        guest->throw = (guest->throw +1 + roll (2)) % G_N_ELEMENTS (throws);
      evening->closer = guest - evening->guests;
    }
  evening->is_round_void = FALSE;

  return TRUE;
}

static gboolean
shows_the_hands (Evening *evening, Guest *guest)
{
  JsonObject *state = handset_look (guest->phone);
  const char *hands = json_object_has_member (state, "hands")
                          ? read_text (json_object_get_object_member (state, "hands"), "label")
                          : "";

  for (guint i = 0; i < N_GUESTS; i++)
    {
      g_autofree char *hand =
          g_strdup_printf ("%s threw %s", names[i], throws[evening->guests[i].throw][1]);

      if (evening->guests[i].turn != 0 && strstr (hands, hand) == NULL)
        return FALSE;
    }

  return TRUE;
}

static void
finish_round (Evening *evening)
{
  Guest *closer = &evening->guests[evening->closer];
  gint64 start = g_get_monotonic_time ();

  for (Guest *guest = evening->guests; guest < evening->guests + N_GUESTS; guest++)
    if (guest != closer)
      confirm_throw (guest);

  closer->turn = json_object_get_int_member (handset_look (closer->phone), "turn");
  for (; !shows_the_hands (evening, closer); wait_a_little (start, closer, "the hands open"))
    handset_try_to_throw (closer->phone, closer->turn, throws[closer->throw][0]);

  for (Guest *guest = evening->guests; guest < evening->guests + N_GUESTS; guest++)
    {
      g_assert_true (shows_the_hands (evening, guest));
      evening->n_throws += guest->turn != 0;
    }
  wifi_set_signal (WIFI_EVERY_PHONE, (Signal){ 0 });
}

static void
end_match (Evening *evening)
{
  for (Guest *guest = evening->guests; guest < evening->guests + N_GUESTS; guest++)
    for (gint64 start = g_get_monotonic_time ();
         guest->turn != 0 && json_object_get_int_member_with_default (handset_look (guest->phone),
                                                                      "turn", 0) == guest->turn;
         wait_a_little (start, guest, "the throw arrive"))
      handset_try_to_throw (guest->phone, guest->turn, throws[guest->throw][0]);
}

static void
check_verdict (Evening *evening)
{
  g_autofree char *verdict =
      g_strdup (read_text (handset_look (evening->guests[0].phone), "headline"));
  g_autofree char *pattern = g_strconcat ("^(> )?", verdict, NULL);

  g_assert_true (
      g_regex_match_simple ("^\\w+ (wins the (match|tournament)|loses)$", verdict, 0, 0));
  for (guint i = 1; i < N_GUESTS; i++)
    g_assert_cmpstr (read_text (handset_look (evening->guests[i].phone), "headline"), ==, verdict);
  driver_wait_for (evening->window, pattern);
  evening->n_verdicts++;
}

static void
play_to_a_verdict (Evening *evening)
{
  while (begin_round (evening))
    {
      guint victim = roll (N_GUESTS);

      if (can_end_match (evening))
        {
          end_match (evening);
          continue;
        }

      /* Mostly it is someone whose throw is at stake. */
      while (evening->guests[victim].turn == 0 && roll (4) > 0)
        victim = roll (N_GUESTS);
      for (guint i = 0; i < N_GUESTS; i++)
        if (i != evening->closer && roll (2))
          confirm_throw (&evening->guests[i]);

      have_mishap (evening, victim);
      if (!evening->is_round_void)
        finish_round (evening);
    }
  check_verdict (evening);
}

/* A tournament is of three, so that it has one table at a time. */
static void
play_game (Evening *evening)
{
  Handset *last = evening->guests[N_GUESTS - 1].phone;

  handset_set_watching (last, evening->game == TOURNAMENT);
  press (evening, "Start");
  handset_set_watching (last, FALSE);
  play_to_a_verdict (evening);
}

static void
test_every_game_reaches_one_verdict (void)
{
  Evening evening = { .network = 1 };

  if (!wifi_start ())
    return;

  evening.window = wifi_invite (games[TOURNAMENT].args);
  for (guint i = 0; i < N_GUESTS; i++)
    evening.guests[i].phone = handset_new (i, names[i]);
  scan_and_join (&evening);
  driver_activate (evening.window, "No Limit");

  for (play_game (&evening); evening.n_mishaps < count_mishaps_wanted (); play_game (&evening))
    {
      evening.game = (evening.game + 1) % G_N_ELEMENTS (games);
      go_to_lobby (&evening);
      driver_wait_for (evening.window, "^4 Guests$");
      driver_activate (evening.window, games[evening.game].button);
      driver_wait_for (evening.window, games[evening.game].chosen);
    }

  g_test_message ("%u mishaps, %u throws, %u verdicts", evening.n_mishaps, evening.n_throws,
                  evening.n_verdicts);
  driver_quit (evening.window);
  for (guint i = 0; i < N_GUESTS; i++)
    handset_free (evening.guests[i].phone);
}

int
main (int argc, char *argv[])
{
  hosts_enter (argv);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mishaps/every-game-reaches-one-verdict", test_every_game_reaches_one_verdict);

  return g_test_run ();
}
