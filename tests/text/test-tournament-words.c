#include "core/tournament/scores.h"
#include "script.h"
#include "text/group/entrant-words.h"
#include "text/group/tournament-words.h"
#include "text/history/history-words.h"

static RpsTournament
without (RpsTournament tournament, int entrant)
{
  rps_admission_withdraw (&tournament, entrant);

  return tournament;
}

static void
test_a_bracket_is_read_stage_by_stage (void)
{
  RpsTournament tournament =
      without (tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy - Di Ed Flo Gus"), 4);

  tournament_win (&tournament, "Bob");
  assert_takes (rps_words_bracket (&tournament),
                "Bracket\nQuarter-finals: Bob beat Ann 1–0\nCy has a bye\n"
                "Di has a walkover against Ed\nFlo against Gus\n"
                "Semi-finals: Bob against Cy\nDi awaits a rival");
}

static void
test_leavers_have_no_wins_to_tell_of (void)
{
  RpsTournament knockout =
      without (without (tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di"), 0), 1);
  RpsTournament league = tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy");

  tournament_win (&knockout, "Cy");
  assert_takes (
      rps_words_bracket (&knockout),
      "Bracket\nSemi-finals: Ann and Bob have both withdrawn\nCy beat Di 1–0\nFinal: Cy has a bye");
  assert_takes (
      rps_words_tournament_to_share (&knockout),
      "Cy wins the tournament\n1. Cy: 1 win · 0 losses\n2. Di: 0 wins · 1 loss\nAnn: Withdrawn\nBob: Withdrawn");

  tournament_win (&league, "Cy");
  league = without (league, 2);
  assert_takes (
      rps_words_table (&league),
      "Table\n1. Ann: 0 wins · 0 losses · rounds 0\n1. Bob: 0 wins · 0 losses · rounds 0\nCy: Withdrawn\nLeague: Ann against Bob");
}

static void
test_a_league_counts_its_matches_and_is_read_by_rank (void)
{
  RpsTournament league = tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy");

  tournament_win (&league, "Cy");
  assert_takes (rps_words_stage (&league, rps_tournament_get_last (&league)), "Match 1 of 3");
  assert_takes (rps_words_stage (&league, rps_tournament_get_next (&league)), "Match 2 of 3");
  assert_takes (rps_words_table (&league),
                "Table\n1. Cy: 1 win · 0 losses · rounds +1\n2. Ann: 0 wins · 0 losses · rounds 0\n"
                "3. Bob: 0 wins · 1 loss · rounds −1\n"
                "League: Cy beat Bob 1–0\nCy against Ann\nAnn against Bob");
}

static void
test_a_result_to_share_has_the_verdict_and_the_ranks (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann <b> Cy");

  tournament_win (&tournament, "Ann Ann");
  assert_takes (rps_words_tournament_to_share (&tournament),
                "Ann wins the tournament\n1. Ann: 2 wins · 0 losses\n2. Cy: 0 wins · 1 loss\n"
                "3. <b>: 0 wins · 1 loss");
}

static void
test_a_latecomer_is_told_where_or_why_not (void)
{
  RpsTournament three = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy");
  RpsTournament four = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di");
  RpsTournament left = without (four, 1);
  RpsTournament full = tournament_for (RPS_SYSTEM_LEAGUE, "A B C D E F G H");

  assert_takes (rps_words_admission (&three), "They will play Cy, who had a bye.");
  assert_takes (rps_words_admission (&four), "They will play Di for a place in the first stage.");
  assert_takes (rps_words_admission (&left), "They will take the place of Bob, who has withdrawn.");
  assert_takes (rps_words_admission (&full),
                "Nobody can join, because a league is full with 8 players.");

  tournament_win (&four, "Ann Cy");
  assert_takes (rps_words_admission (&four),
                "Nobody can join, because no bye or unplayed place is left in the first stage.");
}

static void
test_each_edit_has_its_news_and_that_of_its_undoing (void)
{
  static const struct
  {
    RpsEditKind kind;
    const char *done, *undone, *too_late;
  } cases[] = {
    { RPS_EDIT_ADMIT, "Ann has joined", "Ann is no longer in the tournament",
      "Play has gone on, so Ann withdraws instead" },
    { RPS_EDIT_WITHDRAW, "Ann has withdrawn", "Ann is back",
      "Too late to bring Ann back: play has gone on" },
    { RPS_EDIT_TAKE_BACK, "Took back Ann against Bob", "Restored Ann against Bob",
      "Too late to restore Ann against Bob: play has gone on" },
    { RPS_EDIT_RENAME_ENTRANT, "Renamed Ann to Bob", "Bob is called Ann again",
      "The tournament has changed in the meantime." },
    { RPS_EDIT_READMIT, "Ann is back", "Ann has withdrawn",
      "The tournament has changed in the meantime." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RpsEdit edit = { cases[i].kind, { NULL, "Ann" }, { NULL, "Bob" }, 1 };

      assert_takes (rps_words_edit (&edit, FALSE), cases[i].done);
      assert_takes (rps_words_edit (&edit, TRUE), cases[i].undone);
      edit.is_too_late = TRUE;
      assert_takes (rps_words_edit (&edit, TRUE), cases[i].too_late);
    }
}

static void
test_a_play_off_is_told_in_place_of_the_tie_breaks (void)
{
  RpsTournament league = tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy");

  g_assert_null (rps_words_play_off (&league));
  for (guint i = 0; i < league.roster.len; i++)
    {
      RpsSetup setup = rps_tournament_get_setup (&league);
      g_autoptr (RpsMatch) match = NULL;

      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        setup.players[side] = league.roster.people[(i + side) % league.roster.len];
      match = rps_match_new (&setup);
      play_more (match, "PR");
      rps_scores_record (&league, match, i + 1);
    }

  tournament_win (&league, "Bob");
  assert_takes (rps_words_table_note (&league), "Play-off: Bob beat Ann 1–0 · Cy against Bob");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournament-words/a-bracket-is-read-stage-by-stage",
                   test_a_bracket_is_read_stage_by_stage);
  g_test_add_func ("/tournament-words/a-league-counts-its-matches-and-is-read-by-rank",
                   test_a_league_counts_its_matches_and_is_read_by_rank);
  g_test_add_func ("/tournament-words/a-result-to-share-has-the-verdict-and-the-ranks",
                   test_a_result_to_share_has_the_verdict_and_the_ranks);
  g_test_add_func ("/tournament-words/a-latecomer-is-told-where-or-why-not",
                   test_a_latecomer_is_told_where_or_why_not);
  g_test_add_func ("/tournament-words/each-edit-has-its-news-and-that-of-its-undoing",
                   test_each_edit_has_its_news_and_that_of_its_undoing);
  g_test_add_func ("/tournament-words/a-play-off-is-told-in-place-of-the-tie-breaks",
                   test_a_play_off_is_told_in_place_of_the_tie_breaks);
  g_test_add_func ("/tournament-words/leavers-have-no-wins-to-tell-of",
                   test_leavers_have_no_wins_to_tell_of);

  return g_test_run ();
}
