#include "text/match/characters.h"

#include "text/i18n.h"

#define MAX_LINES 10
#define N_SLIPS 3 /* two hints and a confession */
#define N_WINNERS (RPS_SIDE_NEITHER + 1)

/* For when it lost a round, when it won, and when nobody did. Each list ends with NULL. */
typedef const char *Reactions[N_WINNERS][MAX_LINES + 1];

typedef struct
{
  const char *id;
  const char *name;
  const char *about;
  const char *greeting;
  Reactions reactions;
  const char *partings[N_WINNERS];
  const char *slips[N_SLIPS];
} Script;

static const Script scripts[] = {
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
      "climber",
      N_ ("Climber"),
      N_ ("A goat who is always on the way up"),
      N_ ("Upwards! I always outdo myself."),
      { { N_ ("Oof! I lost my footing."), N_ ("Back to base camp."),
          N_ ("You found a shorter route!"), N_ ("Is it me, or is the air thin?"),
          N_ ("Mind my horns!") },
        { N_ ("What a view from up here!"), N_ ("Another ledge for me."),
          N_ ("Keep up, slowcoach!") },
        { N_ ("Room for two on this ledge."), N_ ("Roped together!"), N_ ("Same path, I see.") } },
      { NULL, N_ ("I reached the top! Care to climb again?"), N_ ("We share the summit.") },
      { N_ ("I only watch my own hooves… oops."), N_ ("Rock, then paper, then… no, forget that!"),
        N_ ("You got me: I throw what beats my last throw.") },
  },
  {
      "slider",
      N_ ("Slider"),
      N_ ("A penguin who is going downhill fast"),
      N_ ("Wheee! It’s all downhill with me."),
      { { N_ ("Wipeout!"), N_ ("Snow in my goggles!"), N_ ("Who put that tree there?"),
          N_ ("Flat on my belly again."), N_ ("Brr, that one stung.") },
        { N_ ("Whoosh!"), N_ ("Coming through!"), N_ ("Smooth as ice.") },
        { N_ ("Neck and beak!"), N_ ("Same slope, same speed."), N_ ("Bump! Sorry.") } },
      { NULL, N_ ("First to the bottom! Again?"), N_ ("A photo finish!") },
      { N_ ("I just follow my own tracks… whoops."),
        N_ ("Scissors, then paper, then… wheee, I said too much!"),
        N_ ("You got me: I throw what loses to my last throw.") },
  },
  {
      "doormat",
      N_ ("Doormat"),
      N_ ("A dog who hates to be any trouble"),
      N_ ("Sorry! I’m always giving in, just a little late."),
      { { N_ ("Oh, well done. Really."), N_ ("That’s quite all right."),
          N_ ("Do wipe your feet on me."), N_ ("I had it coming."), N_ ("Glad to be of help.") },
        { N_ ("Oh no. I’m so sorry!"), N_ ("I didn’t mean to win."),
          N_ ("Please don’t be cross.") },
        { N_ ("After you. No, after you."), N_ ("Is a tie all right?"),
          N_ ("Sorry, was that yours?") } },
      { NULL, N_ ("I won? How rude of me. Please try again."),
        N_ ("A draw. I hope that’s all right.") },
      { N_ ("I can’t stop thinking of your last throw… sorry."),
        N_ ("Your last throw deserves to win. Oh dear, I said that aloud."),
        N_ ("You got me: I throw what loses to your last throw.") },
  },
  {
      "copycat",
      N_ ("Copycat"),
      N_ ("A cat who admires you very much"),
      N_ ("I never had an idea of my own."),
      { { N_ ("Hey! That was my idea."), N_ ("Hiss!"), N_ ("Ooh, I wish I’d thought of that."),
          N_ ("My poor whiskers!"), N_ ("How do you do it?") },
        { N_ ("Purrfect."), N_ ("I learnt from the best."), N_ ("All my own work. Ahem.") },
        { N_ ("Twins!"), N_ ("We have so much in common."), N_ ("Like looking in a mirror.") } },
      { NULL, N_ ("I couldn’t have done it without you."), N_ ("Just like you. How lovely.") },
      { N_ ("I never take my eyes off your paw… hand, I mean."),
        N_ ("Whatever you just threw, I want one too. Oops."),
        N_ ("You got me: I copy your last throw.") },
  },
  {
      "avenger",
      N_ ("Avenger"),
      N_ ("A raccoon who never lets anything go"),
      N_ ("I never forget a throw. You will pay for each one!"),
      { { N_ ("Curses!"), N_ ("You will regret that!"), N_ ("Foiled again!"),
          N_ ("That goes on my list."), N_ ("My cape got in the way.") },
        { N_ ("Justice is served!"), N_ ("Revenge is sweet."), N_ ("Behold, my wrath!") },
        { N_ ("This is not over."), N_ ("We meet again."), N_ ("A worthy foe.") } },
      { NULL, N_ ("Avenged at last! Dare you return?"), N_ ("Our feud goes on.") },
      { N_ ("Your last throw haunts me… I have said too much."),
        N_ ("I know just what would beat that throw… Gah!"),
        N_ ("Unmasked! I throw what beats your last throw.") },
  },
  {
      "seesaw",
      N_ ("Seesaw"),
      N_ ("A crab who cannot decide"),
      N_ ("This one? No, that one. No, this one."),
      { { N_ ("I knew I should have picked the other!"), N_ ("Oh, barnacles."), N_ ("Wrong claw!"),
          N_ ("Now I’m all at sea."), N_ ("Should I hide? I should hide.") },
        { N_ ("I chose well! Did I?"), N_ ("Snip snap!"), N_ ("Yes! I mean… yes!") },
        { N_ ("You can’t decide either?"), N_ ("Perfectly balanced."),
          N_ ("Neither up nor down.") } },
      { NULL, N_ ("I won! Again? No. Yes!"), N_ ("Good. Nobody had to decide.") },
      { N_ ("I only ever argue with myself… did I say that?"),
        N_ ("There’s a throw I keep going back to. And another. Eek!"),
        N_ ("You got me: I go back and forth between two throws.") },
  },
  {
      "echo",
      N_ ("Echo"),
      N_ ("A bat who likes the sound of things"),
      N_ ("Hello, hello! If it’s good once, once…"),
      { { N_ ("Ouch, ouch!"), N_ ("My ears, my ears!"), N_ ("Not again, again!"),
          N_ ("I didn’t hear that coming, coming."), N_ ("Oh no, oh no!") },
        { N_ ("Mine, mine!"), N_ ("Ha ha, ha ha!"), N_ ("Hear, hear!") },
        { N_ ("Snap, snap!"), N_ ("Is there an echo in here, here?"), N_ ("Same, same!") } },
      { NULL, N_ ("I win, I win! Again, again?"), N_ ("Even, even!") },
      { N_ ("I only listen to myself, myself… oops, oops."),
        N_ ("Everything comes in pairs, pairs. Then I move up, up!"),
        N_ ("You got me: everything twice, then what beats it.") },
  },
  {
      "lucky",
      N_ ("Lucky"),
      N_ ("A pig who trusts in good fortune"),
      N_ ("Never change a winning throw, I say!"),
      { { N_ ("Oink! My clover wilted."), N_ ("Who broke a mirror?"),
          N_ ("That one wasn’t lucky after all."), N_ ("Where’s my horseshoe?"),
          N_ ("Oh, slops.") },
        { N_ ("Jackpot!"), N_ ("It’s my lucky day!"), N_ ("Happy as a pig in mud.") },
        { N_ ("Fingers crossed for the next."), N_ ("Touch wood!"), N_ ("Luck enough for two.") } },
      { NULL, N_ ("Lucky me! Try your luck again?"), N_ ("The luck ran level.") },
      { N_ ("It all depends on whether I won… oink!"),
        N_ ("I keep a winner. If not, I trade up. Oh, my big snout!"),
        N_ ("You got me: after a win I stay. Otherwise I throw what beats my last throw.") },
  },
  {
      "stubborn",
      N_ ("Stubborn"),
      N_ ("A donkey who will not be told"),
      N_ ("I am never wrong. Least of all when I lose."),
      { { N_ ("That didn’t count."), N_ ("Nothing wrong with that throw."),
          N_ ("You can’t make me."), N_ ("Hee-haw. Very funny."),
          N_ ("The rules are wrong, not me.") },
        { N_ ("Told you so."), N_ ("Point proved."), N_ ("As I was saying.") },
        { N_ ("Hmph. Get your own throw."), N_ ("I was here first."),
          N_ ("I am not impressed.") } },
      { NULL, N_ ("I was right all along."), N_ ("I call that a win.") },
      { N_ ("It matters who won. Not that I’m telling you."),
        N_ ("Beat me and I dig in. Otherwise I step down. You never heard that."),
        N_ ("Fine! After a loss I stay. Otherwise I throw what loses to my last throw.") },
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
  {
      "chameleon",
      N_ ("Chameleon"),
      N_ ("A master who borrows the others’ habits"),
      N_ ("I can be anyone. Do you remember them all?"),
      { { N_ ("You saw through me!"), N_ ("I am losing my colour."), N_ ("Is my tail showing?"),
          N_ ("I thought I blended in."), N_ ("Spotted! And striped.") },
        { N_ ("You never saw me coming."), N_ ("This outfit suits me."),
          N_ ("Have we met before?") },
        { N_ ("We match!"), N_ ("Now I look like you."), N_ ("Same shade, I see.") } },
      { NULL, N_ ("Who beat you? I could not say."), N_ ("A draw. How grey.") },
      { N_ ("Look at my sleeve. I borrowed more than that…"),
        N_ ("I throw just as this sleeve’s owner would. Until you catch me."),
        N_ ("You got me: I have the habit of whoever I am dressed as, and change when you win twice running.") },
  },
  {
      "bluffer",
      N_ ("Bluffer"),
      N_ ("A master who names each throw, and may be lying"),
      N_ ("I always say what I will throw. Would I lie to you?"),
      { { N_ ("You called my bluff."), N_ ("Was it my ears?"), N_ ("Outfoxed!"),
          N_ ("You read me like a card."), N_ ("And I kept such a straight face.") },
        { N_ ("The house wins."), N_ ("Nothing up my sleeve."), N_ ("Sly, aren’t I?") },
        { N_ ("A split pot."), N_ ("Two of a kind."), N_ ("Deal again.") } },
      { NULL, N_ ("You will win next time. Honestly."), N_ ("We both break even.") },
      { N_ ("It matters whether you believed me last time… hush!"),
        N_ ("Trust me once, and I cannot resist a lie. Doubt me, and I am honest."),
        N_ ("You got me: if you played to beat my last word, I lie, and throw what loses to the one I name.") },
  },
  {
      "hustler",
      N_ ("Hustler"),
      N_ ("A master who lets you get ahead"),
      N_ ("I am new to this, pal. You will soon have me worked out."),
      { { N_ ("Gee, you are good."), N_ ("Beginner’s bad luck."),
          N_ ("How does this game go again?"), N_ ("You are a natural, pal."),
          N_ ("There goes my hat.") },
        { N_ ("Oh, did I win? Fancy that."), N_ ("Just a nibble."), N_ ("Chomp.") },
        { N_ ("No harm, pal."), N_ ("Just treading water."), N_ ("Let it ride.") } },
      { NULL, N_ ("Double or nothing, pal?"), N_ ("Call it quits. For now.") },
      { N_ ("My habit is only bait. Keep an eye on the score…"),
        N_ ("Get three ahead, and I bet on your answering my habit. Oops."),
        N_ ("You got me: I climb or slide. While you lead by three or more, I beat your answer to that.") },
  },
  { "puzzle", N_ ("Sphinx") },
};

/* For an opponent that has said all of its own. */
static const Reactions shared_reactions = {
  { N_ ("Ouch!"), N_ ("Well thrown."), N_ ("That one is yours."), N_ ("Not again!"),
    N_ ("You are good at this."), N_ ("Down I go."), N_ ("Another for you."), N_ ("I felt that."),
    N_ ("Go easy on me!"), N_ ("How did you do that?") },
  { N_ ("Mine!"), N_ ("My point."), N_ ("One for me."), N_ ("That will do nicely."),
    N_ ("That went my way."), N_ ("I’ll take that."), N_ ("So it goes."),
    N_ ("Better luck next round.") },
  { N_ ("The same!"), N_ ("Nobody’s point."), N_ ("Once more, then."), N_ ("Great minds!"),
    N_ ("No harm done."), N_ ("A standoff."), N_ ("Let’s try that again."), N_ ("Jinx!") },
};

static const Script *
find (const RpsOpponentKind *kind)
{
  for (const Script *script = scripts; script < scripts + G_N_ELEMENTS (scripts); script++)
    if (g_str_equal (script->id, rps_opponent_kind_get_id (kind)))
      return script;

  g_error ("The opponent “%s” has no words", rps_opponent_kind_get_id (kind));
}

static const char *
translate (const char *text)
{
  return text != NULL ? _ (text) : NULL;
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
rps_character_react (const RpsMatch *match)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsSide scorer = rps_moment_get_scorer (&(RpsMoment){ match, rps_match_get_n_rounds (match) });
  RpsTally tally = rps_match_get_tally (match);
  const char *const *own = find (setup->players[RPS_SIDE_SECOND].opponent)->reactions[scorer];
  const char *const *shared = shared_reactions[scorer];
  guint n_own = g_strv_length ((GStrv) own);
  guint n_before = (scorer == RPS_SIDE_NEITHER ? tally.ties : tally.wins[scorer]) - 1;
  guint turn = n_before % (n_own + g_strv_length ((GStrv) shared));

  return _ (turn < n_own ? own[turn] : shared[turn - n_own]);
}

const char *
rps_character_let_slip (const RpsOpponentKind *kind, guint index)
{
  return translate (find (kind)->slips[index]);
}

const char *
rps_character_part (const RpsOpponentKind *kind, RpsSide winner)
{
  return translate (find (kind)->partings[winner]);
}
