#include "script.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <libintl.h>
#include <linux/capability.h>
#include <locale.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/tournament/scores.h"

RpsThrow
throw_from_letter (char letter)
{
  RpsThrow thrown = 0;

  g_assert_true (rps_throw_from_letter (letter, RPS_MAX_THROWS, &thrown));

  return thrown;
}

RpsSetup
setup_for (RpsMode mode, guint length, const char *opponent)
{
  return (RpsSetup){
    .mode = mode,
    .length = length,
    .n_throws = RPS_N_THROWS,
    .players = {
      rps_player_person ("Ann", RPS_SIDE_FIRST),
      opponent != NULL ? rps_player_opponent (rps_opponent_kind_from_id (opponent)) : rps_player_person ("Bob", RPS_SIDE_SECOND),
    },
  };
}

RpsMatch *
play (RpsMode mode, guint length, const char *rounds)
{
  RpsSetup setup = setup_for (mode, length, NULL);
  RpsMatch *match = rps_match_new (&setup);

  play_more (match, rounds);

  return match;
}

void
play_more (RpsMatch *match, const char *rounds)
{
  RpsRound round;
  guint n_throws = 0;

  for (const char *letter = rounds; *letter != '\0'; letter++)
    {
      if (*letter == ' ')
        continue;
      round.throws[n_throws++ % RPS_N_SIDES] = throw_from_letter (*letter);
      if (n_throws % RPS_N_SIDES == 0)
        rps_match_play (match, round);
    }
}

void
assert_takes (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

int
duel (RpsOpponent *first, RpsOpponent *second, guint n_rounds)
{
  int lead = 0;

  for (guint i = 0; i < n_rounds; i++)
    {
      RpsThrow own = rps_opponent_choose (first);
      RpsThrow other = rps_opponent_choose (second);

      lead += rps_throw_score (own, other);
      rps_opponent_observe (first, own, other);
      rps_opponent_observe (second, other, own);
    }

  return lead;
}

HistoryPath *
new_history_path (void)
{
  g_autofree char *folder = g_dir_make_tmp ("roshambo-XXXXXX", NULL);

  g_assert_nonnull (folder);

  return g_build_filename (folder, "history.db", NULL);
}

void
history_path_free (HistoryPath *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      g_remove (file);
    }

  g_rmdir (folder);
  g_free (path);
}

RpsTournament
tournament_for (RpsSystem system, const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  RpsTournament tournament = { RPS_MODE_DECIDER, 0, RPS_N_THROWS, .system = system };

  for (guint place = 0; each[place] != NULL; place++)
    if (!g_str_equal (each[place], "-"))
      {
        tournament.entrants[tournament.roster.len] = (RpsEntrant){ place + 1, place };
        rps_roster_add (&tournament.roster, each[place]);
      }
  g_assert_true (rps_tournament_seat (&tournament));

  return tournament;
}

void
tournament_play (RpsTournament *tournament, const char *rounds)
{
  RpsSetup setup = rps_tournament_get_setup (tournament);
  g_autoptr (RpsMatch) match = rps_match_new (&setup);

  play_more (match, rounds);
  g_assert_true (rps_scores_record (tournament, match, rps_tournament_get_next_step (tournament)));
}

void
tournament_win (RpsTournament *tournament, const char *winners)
{
  g_auto (GStrv) each = g_strsplit (winners, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      RpsSetup setup = rps_tournament_get_setup (tournament);
      RpsPlayer winner = rps_player_person (each[i], 0);
      RpsSide side = rps_setup_find_side (&setup, &winner);

      g_assert_cmpstr (setup.players[side].name, ==, each[i]);
      tournament_play (tournament, side == RPS_SIDE_FIRST ? "PR" : "RP");
    }
}

char *
tournament_describe (const RpsTournament *tournament)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  const RpsPlayer *people = tournament->roster.people;
  RpsStanding standings[RPS_TOURNAMENT_MOST];
  GString *text;

  if (next != NULL)
    return g_strjoin ("-", people[next->entrants[0]].name, people[next->entrants[1]].name, NULL);

  text = g_string_new (NULL);
  rps_tournament_rank (tournament, standings);
  for (guint i = 0; i < tournament->roster.len; i++)
    g_string_append_printf (text, "%s%u %s", i > 0 ? ", " : "", standings[i].rank,
                            people[standings[i].entrant].name);

  return g_string_free (text, FALSE);
}

/* Becoming another user would not do, as the build may be in a folder that only root can read. */
void
obey_permissions (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct powers[_LINUX_CAPABILITY_U32S_3];

  g_assert_no_errno (syscall (SYS_capget, &header, powers));
  powers[0].effective &= ~CAP_TO_MASK (CAP_DAC_OVERRIDE);
  powers[0].permitted &= ~CAP_TO_MASK (CAP_DAC_OVERRIDE);
  g_assert_no_errno (syscall (SYS_capset, &header, powers));
}

/* From glibc 2.39, gettext ignores LANGUAGE in a locale whose name begins with "C.". A system may
 * have no other, so this asks for it by its path among the locales. */
void
speak_as_host (const char *language)
{
  g_assert_nonnull (setlocale (LC_MESSAGES, "/C.UTF-8"));
  g_setenv ("LANGUAGE", language, TRUE);
  textdomain (textdomain (NULL)); /* which empties gettext's cache */
}
