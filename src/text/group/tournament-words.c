#include "text/group/tournament-words.h"

#include "text/i18n.h"
#include "text/match/narration.h"
#include "text/words.h"

static const struct
{
  const char *match;
  const char *heading;
} stages[] = {
  [RPS_STAGE_FINAL] = { N_ ("Final"), N_ ("Final") },
  [RPS_STAGE_SEMI_FINAL] = { N_ ("Semi-final"), N_ ("Semi-finals") },
  [RPS_STAGE_QUARTER_FINAL] = { N_ ("Quarter-final"), N_ ("Quarter-finals") },
  /* Translators: this and the next two are stages of a knockout, by how many are left in it. */
  [RPS_STAGE_LAST_16] = { N_ ("Last 16"), N_ ("Last 16") },
  [RPS_STAGE_LAST_32] = { N_ ("Last 32"), N_ ("Last 32") },
  [RPS_STAGE_LAST_64] = { N_ ("Last 64"), N_ ("Last 64") },
  /* Translators: of a knockout of more than 64. */
  [RPS_STAGE_LAST_128] = { N_ ("First Stage"), N_ ("First Stage") },
  [RPS_STAGE_THIRD_PLACE] = { N_ ("Match for Third Place"), N_ ("Third Place") },
  /* Translators: a tournament in which everyone plays everyone. */
  [RPS_STAGE_LEAGUE] = { N_ ("League"), N_ ("League") },
  /* Translators: a match between those who end level at the top of a league. */
  [RPS_STAGE_PLAY_OFF] = { N_ ("Play-off"), N_ ("Play-off") },
};

/* NULL for RPS_NOBODY. */
static char *
mention (const RpsTournament *tournament, int entrant)
{
  return entrant != RPS_NOBODY ? rps_words_mention (&tournament->roster.people[entrant]) : NULL;
}

char *
rps_words_system (RpsSystem system, guint n_entrants)
{
  /* Translators: in both of these, %u is how many are in a tournament. */
  return g_strdup_printf (
      system == RPS_SYSTEM_LEAGUE
          ? ngettext ("League · %u player", "League · %u players", n_entrants)
          : ngettext ("Knockout · %u player", "Knockout · %u players", n_entrants),
      n_entrants);
}

const char *
rps_words_stage_heading (RpsPairingStage stage)
{
  return _ (stages[stage].heading);
}

char *
rps_words_stage (const RpsTournament *tournament, const RpsPairing *pairing)
{
  guint n_played = 0;
  guint n_open = 0;

  if (pairing->stage != RPS_STAGE_LEAGUE)
    return g_strdup (_ (stages[pairing->stage].match));

  for (guint i = 0; i < tournament->schedule.n_pairings; i++)
    {
      const RpsPairing *each = &tournament->schedule.pairings[i];

      n_played += each->stage == RPS_STAGE_LEAGUE && each->state == RPS_PAIRING_PLAYED;
      n_open += each->stage == RPS_STAGE_LEAGUE && each->state == RPS_PAIRING_OPEN;
    }

  /* Translators: which of a league’s matches this is, then how many it has. */
  return g_strdup_printf (_ ("Match %u of %u"), n_played + (pairing->state == RPS_PAIRING_OPEN),
                          n_played + n_open);
}

static char *
word_settled (const RpsTournament *tournament, const RpsPairing *pairing)
{
  g_autofree char *winner = mention (tournament, rps_pairing_get_winner (pairing));
  g_autofree char *loser = mention (tournament, rps_pairing_get_loser (pairing));
  RpsTally rounds = rps_tally_seen_from (pairing->rounds, pairing->winner);

  if (loser == NULL)
    /* Translators: %s is a player who goes on without playing. */
    return g_strdup_printf (_ ("%s has a bye"), winner);
  if (pairing->state == RPS_PAIRING_WALKOVER)
    /* Translators: a player, then their rival, who has left the tournament. */
    return g_strdup_printf (_ ("%s has a walkover against %s"), winner, loser);

  /* Translators: the winner, the loser, and the rounds that each of them won. */
  return g_strdup_printf (_ ("%s beat %s %u–%u"), winner, loser, rounds.wins[RPS_SIDE_FIRST],
                          rounds.wins[RPS_SIDE_SECOND]);
}

char *
rps_words_pairing (const RpsTournament *tournament, const RpsPairing *pairing)
{
  g_autofree char *first = mention (tournament, pairing->entrants[RPS_SIDE_FIRST]);
  g_autofree char *second = mention (tournament, pairing->entrants[RPS_SIDE_SECOND]);

  if (pairing->stage == RPS_STAGE_LEAGUE && pairing->state != RPS_PAIRING_OPEN && !pairing->counts)
    return NULL;
  if (pairing->winner != RPS_SIDE_NEITHER)
    return word_settled (tournament, pairing);
  if (pairing->state == RPS_PAIRING_VOID && first != NULL && second != NULL)
    /* Translators: two players who were to meet. */
    return g_strdup_printf (_ ("%s and %s have both withdrawn"), first, second);
  if (first != NULL && second != NULL)
    return rps_narrate_rivals (rps_tournament_get_setup_for (tournament, pairing).players);
  if (first == NULL && second == NULL)
    return NULL;

  if (rps_tournament_has_withdrawn (
          tournament, pairing->entrants[first != NULL ? RPS_SIDE_FIRST : RPS_SIDE_SECOND]))
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s has withdrawn"), first != NULL ? first : second);

  /* Translators: %s is a player whose next rival is not known yet. */
  return g_strdup_printf (_ ("%s awaits a rival"), first != NULL ? first : second);
}

char *
rps_words_up_next (const RpsTournament *tournament, const RpsPairing *pairing)
{
  g_autofree char *first = mention (tournament, pairing->entrants[RPS_SIDE_FIRST]);
  g_autofree char *second = mention (tournament, pairing->entrants[RPS_SIDE_SECOND]);

  if (first != NULL && second != NULL)
    /* Translators: the two who play the following match. */
    return g_strdup_printf (_ ("Up next: %s against %s"), first, second);
  if (first == NULL && second == NULL)
    return NULL;

  /* Translators: in both of these, %s will meet one of the two who are playing now. */
  return g_strdup_printf (pairing->stage == RPS_STAGE_THIRD_PLACE
                              ? _ ("Up next: %s against the loser")
                              : _ ("Up next: %s against the winner"),
                          first != NULL ? first : second);
}

char *
rps_words_rank (const RpsTournament *tournament, const RpsStanding *standing)
{
  g_autofree char *name = mention (tournament, standing->entrant);
  g_autofree char *wins = standing->has_left
                              ? g_strdup (_ ("Withdrawn"))
                              : rps_words_wins_and_losses (standing->n_won, NULL, standing->n_lost);
  g_autofree char *lead = rps_words_lead (standing->lead);

  if (rps_standing_has_no_rank (standing))
    return rps_words_value (name, wins);
  if (tournament->system != RPS_SYSTEM_LEAGUE || standing->has_left)
    /* Translators: a rank, a name, and a record like “3 wins · 1 loss”. */
    return g_strdup_printf (_ ("%u. %s: %s"), standing->rank, name, wins);

  /* Translators: a rank, a name, a record like “3 wins · 1 loss”, and rounds won minus lost. */
  return g_strdup_printf (_ ("%u. %s: %s · rounds %s"), standing->rank, name, wins, lead);
}

static void
append_ranks (GString *text, const RpsTournament *tournament)
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];

  rps_tournament_rank (tournament, standings);
  for (guint i = 0; i < tournament->roster.len; i++)
    {
      g_autofree char *rank = rps_words_rank (tournament, &standings[i]);

      g_string_append_printf (text, "\n%s", rank);
    }
}

/* Each stage is named once, before its first pairing. */
static void
append_pairings (GString *text, const RpsTournament *tournament)
{
  const RpsPairing *told = NULL;

  for (guint i = 0; i < tournament->schedule.n_pairings; i++)
    {
      const RpsPairing *pairing = &tournament->schedule.pairings[i];
      g_autofree char *news = rps_words_pairing (tournament, pairing);
      g_autofree char *line = NULL;

      if (news == NULL)
        continue;

      if (told == NULL || told->stage != pairing->stage)
        line = rps_words_value (rps_words_stage_heading (pairing->stage), news);
      g_string_append_printf (text, "\n%s", line != NULL ? line : news);
      told = pairing;
    }
}

char *
rps_words_bracket (const RpsTournament *tournament)
{
  GString *text = g_string_new (_ ("Bracket"));

  append_pairings (text, tournament);

  return g_string_free (text, FALSE);
}

char *
rps_words_table (const RpsTournament *tournament)
{
  /* Translators: a league’s standings. */
  GString *text = g_string_new (_ ("Table"));

  append_ranks (text, tournament);
  append_pairings (text, tournament);

  return g_string_free (text, FALSE);
}

char *
rps_words_play_off (const RpsTournament *tournament)
{
  g_autoptr (GString) results = g_string_new (NULL);

  for (guint i = 0; i < tournament->schedule.n_pairings; i++)
    {
      const RpsPairing *pairing = &tournament->schedule.pairings[i];
      g_autofree char *news =
          pairing->stage == RPS_STAGE_PLAY_OFF ? rps_words_pairing (tournament, pairing) : NULL;

      if (news != NULL)
        g_string_append_printf (results, "%s%s", results->len > 0 ? " · " : "", news);
    }

  return results->len > 0
             ? rps_words_value (rps_words_stage_heading (RPS_STAGE_PLAY_OFF), results->str)
             : NULL;
}

char *
rps_words_table_note (const RpsTournament *tournament)
{
  const char *tie_breaks = _ (
      "Level on wins? Matches between those players count first, then rounds won minus lost. A tie for first place is played off.");
  char *play_off = rps_words_play_off (tournament);

  if (play_off != NULL)
    return play_off;

  for (guint i = 0; i < tournament->schedule.n_pairings; i++)
    if (tournament->schedule.pairings[i].state == RPS_PAIRING_WALKOVER)
      return g_strjoin (" ", tie_breaks,
                        tournament->favours_leavers
                            ? _ ("A walkover counts as a win.")
                            : _ ("The matches of someone who has withdrawn count for nobody."),
                        NULL);

  return g_strdup (tie_breaks);
}

char *
rps_words_champion (const RpsTournament *tournament)
{
  g_autofree char *name = rps_words_mention (rps_tournament_get_champion (tournament));

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s wins the tournament"), name);
}

char *
rps_words_tournament_to_share (const RpsTournament *tournament)
{
  g_autofree char *verdict = rps_words_champion (tournament);
  g_autofree char *play_off = rps_words_play_off (tournament);
  GString *text = g_string_new (verdict);

  append_ranks (text, tournament);
  if (play_off != NULL)
    g_string_append_printf (text, "\n%s", play_off);

  return g_string_free (text, FALSE);
}
