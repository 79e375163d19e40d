#include "text/characters.h"

#include <glib/gi18n.h>

#define N_LINES 3
#define N_OUTCOMES (RPS_SIDE_NEITHER + 1)

/* Reactions and partings are for when it lost, when it won, and when nobody did. */
typedef struct
{
  const char *id;
  const char *name;
  const char *about;
  const char *greeting;
  const char *reactions[N_OUTCOMES][N_LINES];
  const char *partings[N_OUTCOMES];
} Character;

static const Character characters[] = {
  {
      "rock",
      N_ ("Always Rock"),
      N_ ("Nothing beats rock, it thinks"),
      N_ ("I throw rock. It has always felt right."),
      { { N_ ("Hmph. I’ll try rock next."), N_ ("That was a good rock, too."),
          N_ ("I have a new plan: rock.") },
        { N_ ("Good old rock."), N_ ("Crunch."), N_ ("And that is why I never change.") },
        { N_ ("You have excellent taste."), N_ ("Rock meets rock."),
          N_ ("I can do this all day.") } },
      { N_ ("You win. Next time: rock."), N_ ("I never doubted rock."),
        N_ ("Neither of us budged.") },
  },
  {
      "random",
      N_ ("Random"),
      N_ ("Leaves every throw to chance"),
      N_ ("I have no plan at all. Let’s roll!"),
      { { N_ ("Oops! Bad roll."), N_ ("Lucky you!"), N_ ("Ow, my pips!") },
        { N_ ("Wheee! Pure luck!"), N_ ("Ooh, did I win that?"), N_ ("I’m as surprised as you!") },
        { N_ ("Snap!"), N_ ("What are the odds?"), N_ ("Roll again, roll again!") } },
      { N_ ("The luck was all yours!"), N_ ("I won! And I have no idea how."),
        N_ ("Even! How very random.") },
  },
  {
      "habit",
      N_ ("Creature of Habit"),
      N_ ("Has a secret habit to work out"),
      N_ ("I rarely stray from my habit. Can you spot it?"),
      { { N_ ("Oh dear. Is it that obvious?"), N_ ("You are watching me, aren’t you?"),
          N_ ("How very upsetting.") },
        { N_ ("Just how I like it."), N_ ("I do love a routine."), N_ ("How very satisfying.") },
        { N_ ("How nice and tidy."), N_ ("A matching pair!"), N_ ("Shall we carry on?") } },
  },
  {
      "mind-reader",
      N_ ("Mind Reader"),
      N_ ("Learns how people play"),
      N_ ("Throw as you like. I am learning you."),
      /* Translators: Mind Reader says these when it has no reason that it can put into words. */
      { { N_ ("I did not see that coming."), N_ ("Hm. You slipped past me."),
          N_ ("I could not read you there.") },
        { N_ ("Call it a hunch."), N_ ("Mine, though I cannot say why."),
          N_ ("No pattern that I can name. Yet.") },
        { N_ ("We think alike."), N_ ("Interesting. Go on."), N_ ("No clear sign yet. Again.") } },
      { N_ ("Well played. I shall remember this."), N_ ("Come back. I want to read more."),
        N_ ("A draw. You intrigue me.") },
  },
};

static const Character *
find (const RpsOpponentKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (characters); i++)
    if (g_str_equal (characters[i].id, rps_opponent_kind_get_id (kind)))
      return &characters[i];

  g_error ("The opponent “%s” has no words", rps_opponent_kind_get_id (kind));
}

const char *
rps_character_get_name (const RpsOpponentKind *kind)
{
  return _ (find (kind)->name);
}

const char *
rps_character_get_about (const RpsOpponentKind *kind)
{
  return _ (find (kind)->about);
}

const char *
rps_character_greet (const RpsOpponentKind *kind)
{
  return _ (find (kind)->greeting);
}

const char *
rps_character_react (const RpsOpponentKind *kind, RpsSide winner, guint n_times)
{
  return _ (find (kind)->reactions[winner][(n_times - 1) % N_LINES]);
}

const char *
rps_character_part (const RpsOpponentKind *kind, RpsSide winner)
{
  const char *parting = find (kind)->partings[winner];

  return parting != NULL ? _ (parting) : NULL;
}
