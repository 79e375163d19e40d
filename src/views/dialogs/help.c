#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "text/characters.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/diagram.h"
#include "widgets/hand-icon.h"
#include "widgets/widgets.h"

#define HEIGHT 620

static void
add_topic (AdwPreferencesGroup *group, const char *title, const char *text)
{
  adw_preferences_group_add (group, rps_text_row_new (title, text));
}

/* The wins among three throws, or else those that five add. */
static void
add_rules (AdwPreferencesGroup *group, gboolean of_three)
{
  for (guint place = 0; place < RPS_MAX_THROWS; place++)
    for (RpsThrow loser = 0; loser < RPS_MAX_THROWS; loser++)
      {
        RpsThrow winner = rps_throw_at_place (place);
        GtkWidget *row;

        if (!rps_throw_beats (winner, loser) || of_three != (MAX (winner, loser) < RPS_N_THROWS))
          continue;

        row = rps_text_row_new (rps_words_beats (winner, loser), NULL);
        adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                                   rps_hand_icon_new_pair ((RpsRound){ { winner, loser } }));
        adw_preferences_group_add (group, row);
      }
}

GtkWidget *
rps_help_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = rps_page_add_group (page, _ ("The Rules"));

  adw_preferences_group_set_description (
      group, _ ("In each round, both players throw one hand. Equal throws tie."));
  add_rules (group, TRUE);

  group = rps_page_add_group (page, _ ("In a Match"));
  add_topic (group, _ ("Throwing"), _ ("Click a hand, or press R, P or S, or 1, 2 or 3."));
  add_topic (group, _ ("The Gauge"), _ ("Each win pulls the knot towards the winner’s flag."));
  add_topic (
      group, _ ("Finishing"),
      _ ("Finish, or X, ends the match at once, and whoever leads wins. Keep Playing takes that back. A puzzle or a tournament’s match is played to its end."));

  group = rps_page_add_group (page, _ ("Against the Computer"));
  add_topic (
      group, _ ("Habits"),
      _ ("Most opponents have one. Click the row of small hands to look through the rounds, and ask for a hint if you are stuck."));
  add_topic (
      group, _ ("Stars"),
      _ ("Winning a match earns a star. Winning half of its rounds makes that two, and three quarters makes it three. Random and very short matches give none, and Free Play needs a lead of 5."));
  add_topic (
      group, _ ("Today’s Puzzle"),
      _ ("Twenty rounds against the same secret habit for everyone. It may go by your last throw or by who won, or run in a loop of up to five. Monday is easy and Sunday hard. Your first try counts."));

  group = rps_page_add_group (page, _ ("With Friends"));
  add_topic (
      group, _ ("Taking Turns"),
      _ ("The second player looks away while the first one throws and then passes. After the second throw, both hands open."));
  add_topic (
      group, _ ("Share the Keyboard"),
      _ ("Both throw at once. The left player has 1, 2 and 3, and the right player 8, 9 and 0 or the keypad. With five throws they have 1 to 5 and 6 to 0. The first press stands."));
  add_topic (
      group, _ ("Deciding in a Group"),
      _ ("All throw. Each scores the hands that theirs beats, minus those that beat it. Those who are level on a place that matters throw again. Nothing of it is recorded."));
  add_topic (
      group, _ ("Tournament"),
      _ ("Under Group, a knockout for 3 to 64 people, or a league for up to 8. Places are given by lot, and a match that ends level goes to a Decider. Players can be renamed, added or withdrawn, and the last match can be taken back."));
  add_topic (
      group, _ ("Invite Guests"),
      _ ("Anyone on the same network scans the code, and throws from their phone. They can see this screen, so throw with the keys here. It is not encrypted: use a network that you trust."));
  add_topic (
      group, _ ("With a Screen Reader"),
      _ ("Wear headphones. The game never speaks a hidden throw, but a screen reader says the keys that are pressed."));

  group = rps_page_add_group (page, _ ("Modes"));
  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    add_topic (group, rps_words_mode (mode), rps_words_mode_about (mode));

  group = rps_page_add_group (page, _ ("Opponents"));
  adw_preferences_group_set_description (
      group,
      _ ("Each seals its throw before the player picks. The lock, in a match, shows how to check that."));
  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    add_topic (group, rps_character_get_name (rps_opponent_kind_at (i)),
               rps_character_get_about (rps_opponent_kind_at (i)));

  group = rps_page_add_group (page, _ ("Lizard and Spock"));
  adw_preferences_group_set_description (
      group,
      _ ("A variant by Sam Kass and Karen Bryla, under More Games on the first screen. Lizard is L or 4, and Spock is K or 5."));
  adw_preferences_group_add (group, rps_diagram_new ());
  add_rules (rps_page_add_group (page, _ ("Seven More Wins")), FALSE);

  group = rps_page_add_group (page, _ ("More Games"));
  add_topic (
      group, _ ("Cracked Eggs"),
      _ ("Each of the twelve is raw or hard-boiled, by the toss of a coin. Only an exact guess wins."));
  add_topic (
      group, _ ("Spaceship Race"),
      _ ("On each turn, both ships get a boost from 0 to 10. The first to reach the star wins."));

  return rps_compat_dialog_new (_ ("How to Play"), page, HEIGHT);
}
