#include "text/words.h"

#include <pango/pango.h>

#include "text/i18n.h"
#include "text/match/characters.h"

#define LEFT_TO_RIGHT_MARK "\u200E"
#define RIGHT_TO_LEFT_MARK "\u200F"
#define FIRST_STRONG_ISOLATE 0x2068
#define POP_ISOLATE 0x2069

static const struct
{
  const char *name;
  const char *in_sentence;
} throws[RPS_MAX_THROWS] = {
  /* Translators: each throw by itself, then as it stands in the middle of a sentence. */
  [RPS_THROW_ROCK] = { N_ ("Rock"), N_ ("rock") },
  [RPS_THROW_PAPER] = { N_ ("Paper"), N_ ("paper") },
  [RPS_THROW_SCISSORS] = { N_ ("Scissors"), N_ ("scissors") },
  [RPS_THROW_SPOCK] = { N_ ("Spock"), N_ ("Spock") },
  [RPS_THROW_LIZARD] = { N_ ("Lizard"), N_ ("lizard") },
};

static const char *const beats[RPS_MAX_THROWS][RPS_MAX_THROWS] = {
  [RPS_THROW_ROCK][RPS_THROW_SCISSORS] = N_ ("Rock crushes scissors"),
  [RPS_THROW_PAPER][RPS_THROW_ROCK] = N_ ("Paper covers rock"),
  [RPS_THROW_SCISSORS][RPS_THROW_PAPER] = N_ ("Scissors cut paper"),
  [RPS_THROW_ROCK][RPS_THROW_LIZARD] = N_ ("Rock crushes lizard"),
  [RPS_THROW_PAPER][RPS_THROW_SPOCK] = N_ ("Paper disproves Spock"),
  [RPS_THROW_SCISSORS][RPS_THROW_LIZARD] = N_ ("Scissors decapitate lizard"),
  [RPS_THROW_LIZARD][RPS_THROW_PAPER] = N_ ("Lizard eats paper"),
  [RPS_THROW_LIZARD][RPS_THROW_SPOCK] = N_ ("Lizard poisons Spock"),
  [RPS_THROW_SPOCK][RPS_THROW_ROCK] = N_ ("Spock vaporizes rock"),
  [RPS_THROW_SPOCK][RPS_THROW_SCISSORS] = N_ ("Spock smashes scissors"),
};

static const struct
{
  const char *name;
  const char *about;
  const char *length;
} modes[RPS_N_MODES] = {
  [RPS_MODE_TUG_OF_WAR] = { N_ ("Tug of War"), N_ ("Get far enough ahead to win"),
                            N_ ("Lead to Win") },
  [RPS_MODE_ROUNDS] = { N_ ("Fixed Rounds"), N_ ("Most wins after the last round"), N_ ("Rounds") },
  [RPS_MODE_BEST_OF] = { N_ ("Best Of"), N_ ("Win more than half; ties are replayed"),
                         N_ ("Length") },
  [RPS_MODE_DECIDER] = { N_ ("Decider"), N_ ("Who goes first? One win settles it") },
  [RPS_MODE_FREE_PLAY] = { N_ ("Free Play"), N_ ("Play on until someone presses Finish") },
};

const char *
rps_words_throw (RpsThrow throw)
{
  return _ (throws[throw].name);
}

const char *
rps_words_throw_in_sentence (RpsThrow throw)
{
  return _ (throws[throw].in_sentence);
}

const char *
rps_words_beats (RpsThrow winner, RpsThrow loser)
{
  g_return_val_if_fail (rps_throw_beats (winner, loser), "");

  return _ (beats[winner][loser]);
}

const char *
rps_words_mode (RpsMode mode)
{
  return _ (modes[mode].name);
}

const char *
rps_words_mode_about (RpsMode mode)
{
  return _ (modes[mode].about);
}

const char *
rps_words_length (RpsMode mode)
{
  g_return_val_if_fail (rps_mode_has_length (mode), "");

  return _ (modes[mode].length);
}

char *
rps_words_place (guint place)
{
  /* Translators: a place in an order, as short as it can be. */
  return g_strdup_printf (_ ("#%u"), place);
}

char *
rps_words_range (guint least, guint most, guint step)
{
  if (step == 2)
    /* Translators: the least and the greatest that it can be. */
    return g_strdup_printf (_ ("An odd number from %u to %u"), least, most);

  /* Translators: the least and the greatest that it can be. */
  return g_strdup_printf (_ ("A number from %u to %u"), least, most);
}

char *
rps_words_name_cut (void)
{
  /* Translators: %d is the most characters that a name can have. */
  return g_strdup_printf (ngettext ("A name can have %d character. The rest was left out.",
                                    "A name can have %d characters. The rest was left out.",
                                    RPS_NAME_MAX_CHARS),
                          RPS_NAME_MAX_CHARS);
}

char *
rps_words_refusal (RpsRefusal refusal, const char *name)
{
  RpsPlayer person = rps_player_person (name, 0);
  g_autofree char *shown = rps_words_mention (&person);

  if (refusal == RPS_REFUSAL_TOO_LONG)
    /* Translators: a name, then the most characters that a name can have. */
    return g_strdup_printf (ngettext ("“%s” is too long. A name can have %d character.",
                                      "“%s” is too long. A name can have %d characters.",
                                      RPS_NAME_MAX_CHARS),
                            shown, RPS_NAME_MAX_CHARS);

  if (refusal == RPS_REFUSAL_REPEATED)
    /* Translators: %s is a name. */
    return g_strdup_printf (_ ("“%s” is there twice. Each player needs a different name."), shown);

  /* Translators: a name, then the most players that a group can have. */
  return g_strdup_printf (ngettext ("There is no room for “%s”. A group can have %d player.",
                                    "There is no room for “%s”. A group can have %d players.",
                                    RPS_ROSTER_MOST),
                          shown, RPS_ROSTER_MOST);
}

char *
rps_words_title (RpsMode mode, guint length)
{
  if (mode == RPS_MODE_BEST_OF)
    /* Translators: the title of a match. %u is an odd number. */
    return g_strdup_printf (_ ("Best of %u"), length);

  return g_strdup (rps_words_mode (mode));
}

char *
rps_words_rules (RpsMode mode, guint length)
{
  if (mode == RPS_MODE_TUG_OF_WAR)
    /* Translators: a mode. %u is the lead that wins. */
    return g_strdup_printf (_ ("Tug of War to %u"), length);
  if (mode == RPS_MODE_ROUNDS)
    /* Translators: a mode. %u is how many rounds a match has. */
    return g_strdup_printf (ngettext ("%u Fixed Round", "%u Fixed Rounds", length), length);

  return rps_words_title (mode, length);
}

char *
rps_words_round (const RpsMoment *moment)
{
  const RpsSetup *setup = rps_match_get_setup (moment->match);
  guint n_rounds = moment->n_rounds;

  if (rps_moment_is_final (moment))
    /* Translators: %u is how many rounds were played. */
    return g_strdup_printf (ngettext ("%u round", "%u rounds", n_rounds), n_rounds);

  if (setup->mode == RPS_MODE_ROUNDS)
    /* Translators: the round’s number, then how many rounds the match has. */
    return g_strdup_printf (ngettext ("Round %u of %u", "Round %u of %u", setup->length),
                            n_rounds + 1, setup->length);

  /* Translators: %u is the round’s number. */
  return g_strdup_printf (_ ("Round %u"), n_rounds + 1);
}

char *
rps_words_goal (const RpsSetup *setup)
{
  if (setup->mode != RPS_MODE_TUG_OF_WAR)
    return NULL;

  /* Translators: %u is the lead that wins the match. */
  return g_strdup_printf (ngettext ("Lead by %u to win", "Lead by %u to win", setup->length),
                          setup->length);
}

const char *
rps_words_stake (const RpsMoment *moment)
{
  gboolean first = rps_moment_could_end (moment, RPS_SIDE_FIRST);
  gboolean second = rps_moment_could_end (moment, RPS_SIDE_SECOND);

  if (rps_moment_could_end (moment, RPS_SIDE_NEITHER))
    return _ ("Last round!");
  if (first && second)
    return _ ("Deciding round!");

  return first || second ? _ ("Match point!") : NULL;
}

const char *
rps_words_player (const RpsPlayer *player)
{
  if (player->opponent != NULL)
    return rps_character_get_name (player->opponent);
  if (rps_player_is_forgotten (player))
    return _ ("Forgotten Player");
  if (g_str_equal (player->name, "Player 1"))
    return _ ("Player 1");
  if (g_str_equal (player->name, "Player 2"))
    return _ ("Player 2");

  return player->name;
}

static gboolean
has_right_to_left (const char *text)
{
  gboolean found = FALSE;

  for (const char *p = text; *p != '\0' && !found; p = g_utf8_next_char (p))
    {
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* its replacement is a whole library, FriBidi */
          found = pango_unichar_direction (g_utf8_get_char (p)) == PANGO_DIRECTION_RTL;
      G_GNUC_END_IGNORE_DEPRECATIONS
    }

  return found;
}

char *
rps_words_mention (const RpsPlayer *player)
{
  const char *name = rps_words_player (player);
  /* By the translation, not the layout: a mirrored window may be showing English. */
  gboolean mirrored = has_right_to_left (rps_words_throw (RPS_THROW_ROCK));
  GString *mention;

  if (!mirrored && !has_right_to_left (name))
    return g_strdup (name);

  /* Pango takes a sentence's direction from its first letter, even one inside an isolate. */
  mention = g_string_new (mirrored ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK);
  g_string_append_unichar (mention, FIRST_STRONG_ISOLATE);
  g_string_append (mention, name);
  g_string_append_unichar (mention, POP_ISOLATE);

  return g_string_free (mention, FALSE);
}

char *
rps_words_lead (int lead)
{
  if (lead == 0)
    return g_strdup ("0");

  return g_strdup_printf ("%s%d", lead > 0 ? "+" : "−", ABS (lead));
}

char *
rps_words_share (guint part, guint whole)
{
  if (whole == 0)
    return g_strdup ("–");

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), 100.0 * part / whole);
}

char *
rps_words_stars (guint n_stars)
{
  if (n_stars == 0)
    return NULL;

  /* Translators: %u is from 1 to 3. */
  return g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);
}

char *
rps_words_wins_and_losses (guint n_won, const char *between, guint n_lost)
{
  /* Translators: %u is a number of matches or rounds. */
  g_autofree char *won = g_strdup_printf (ngettext ("%u win", "%u wins", n_won), n_won);
  /* Translators: %u is a number of matches or rounds. */
  g_autofree char *lost = g_strdup_printf (ngettext ("%u loss", "%u losses", n_lost), n_lost);

  return between != NULL ? g_strjoin (" · ", won, between, lost, NULL)
                         : g_strjoin (" · ", won, lost, NULL);
}

char *
rps_words_ties (guint ties)
{
  /* Translators: %u is how many rounds nobody won. */
  return g_strdup_printf (ngettext ("%u tie", "%u ties", ties), ties);
}

char *
rps_words_value (const char *title, const char *value)
{
  /* Translators: spoken. What something is of, then its value: “Mode: Decider”, “Rocket: 17”. */
  return g_strdup_printf (_ ("%s: %s"), title, value);
}

char *
rps_words_join (guint n_texts, ...)
{
  GString *joined = g_string_new (NULL);
  va_list texts;

  va_start (texts, n_texts);
  for (guint i = 0; i < n_texts; i++)
    {
      const char *text = va_arg (texts, const char *);

      if (text != NULL && *text != '\0')
        g_string_append_printf (joined, "%s%s", joined->len > 0 ? "\n" : "", text);
    }
  va_end (texts);

  return g_string_free (joined, FALSE);
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

char *
rps_words_fill (const char *format, ...)
{
  va_list values;
  char *text;

  va_start (values, format);
  text = g_strdup_vprintf (format, values);
  va_end (values);

  return text;
}
