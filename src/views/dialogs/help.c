#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "text/match/characters.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/drawing/art.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define HEIGHT 620

/* Of the diagram of five throws. */
#define RADIUS 112.0f
#define HAND_SIZE 60.0f
#define CLEARANCE 40.0f
#define ARROW_HEAD 10.0f

static graphene_point_t
get_spot (RpsThrow throw)
{
  float angle = 2 * G_PI * throw / RPS_MAX_THROWS;

  return GRAPHENE_POINT_INIT (-RADIUS * sinf (angle), -RADIUS * cosf (angle));
}

static void
draw_arrow (cairo_t *cr, graphene_point_t from, graphene_point_t to)
{
  float tip = hypotf (to.x - from.x, to.y - from.y) - CLEARANCE;

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2f (to.y - from.y, to.x - from.x));
  cairo_rectangle (cr, CLEARANCE, -1, tip - CLEARANCE - ARROW_HEAD, 2);
  cairo_move_to (cr, tip, 0);
  cairo_rel_line_to (cr, -ARROW_HEAD, ARROW_HEAD / 2);
  cairo_rel_line_to (cr, 0, -ARROW_HEAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_throw (GtkWidget *widget, GtkSnapshot *snapshot, RpsThrow throw)
{
  g_autoptr (PangoLayout) name = gtk_widget_create_pango_layout (widget, rps_words_throw (throw));
  graphene_point_t spot = get_spot (throw);
  GdkRGBA ink = rps_color_ink (widget, 1);
  int height = rps_drawing_get_text_height (name);

  /* Outside the circle, clear of the arrows. */
  rps_draw_text (snapshot, name, spot.x * 1.1f,
                 spot.y < 0 ? spot.y - HAND_SIZE * 0.42f - height : spot.y + HAND_SIZE * 0.42f,
                 0.5f, &ink);

  rps_art_draw_hand_icon (snapshot, widget, (RpsHandIcon){ throw }, spot.x, spot.y, HAND_SIZE);
}

static void
draw_diagram (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA ink = rps_color_ink (widget, RPS_INK_QUIET);
  cairo_t *cr;

  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (roundf (gtk_widget_get_width (widget) / 2.0f),
                            roundf (gtk_widget_get_height (widget) / 2.0f + 0.1f * RADIUS)));

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS));
  gdk_cairo_set_source_rgba (cr, &ink);
  for (RpsThrow winner = 0; winner < RPS_MAX_THROWS; winner++)
    for (RpsThrow loser = 0; loser < RPS_MAX_THROWS; loser++)
      if (rps_throw_beats (winner, loser))
        draw_arrow (cr, get_spot (winner), get_spot (loser));
  cairo_destroy (cr);

  for (RpsThrow each = 0; each < RPS_MAX_THROWS; each++)
    draw_throw (widget, snapshot, each);
}

static GtkWidget *
new_diagram (void)
{
  GtkWidget *self = g_object_new (RPS_TYPE_CANVAS, "css-name", "diagram", NULL);

  g_signal_connect (self, "draw", G_CALLBACK (draw_diagram), NULL);
  rps_speech_set_name (
      self, _ ("The five throws in a circle, with an arrow from each to the two that it beats"));

  return self;
}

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
      _ ("Most opponents have one. Click the row of small hands to look through the rounds, and ask for a hint if you are stuck. After 18 rounds of guessing, the first nine show what is coming, for one star at most."));
  add_topic (
      group, _ ("Stars"),
      _ ("Winning a match earns a star. Winning half of its rounds makes that two, and three quarters makes it three. Random and very short matches give none, and Free Play needs a lead of 5."));
  add_topic (
      group, _ ("Crowns"),
      _ ("All Opponents shows the ladder. A star from each of the first eleven wins the crown, and three from each of the three masters win theirs. Nothing is locked."));
  add_topic (
      group, _ ("Today’s Puzzle"),
      _ ("Twenty rounds against the same secret habit for everyone. It may go by your last throw or by who won, or run in a loop of up to five. Six wins in a row solve it, and par is the round from which the computer, without the clue, needs no guess. Monday is easy and Sunday hard. Your first try counts."));

  group = rps_page_add_group (page, _ ("Beating People"));
  add_topic (
      group, _ ("Expect a Change"),
      _ ("People repeat a throw less often than luck would. So throw what would have lost to their last one: only a repeat beats it."));
  add_topic (
      group, _ ("Expect the Third"),
      _ ("After two different throws, people most often pick the third. Throw what beats that."));
  add_topic (group, _ ("Open with Anything"),
             _ ("No first throw is best everywhere. Some groups favour rock, and others paper."));
  add_topic (
      group, _ ("Know Your Own Leaks"),
      _ ("Play Mind Reader for ten rounds or more, and it says how readable you were. Your page under Players has the same card."));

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
      _ ("Under Group, a knockout for 3 to 100 people, or a league for up to 8. Places are given by lot, and a match that ends level goes to a Decider. Players can be renamed, added or withdrawn, and the last match can be taken back."));
  add_topic (
      group, _ ("Invite Guests"),
      _ ("Anyone on the same network scans the code, and throws from their phone. They can see this screen, so throw with the keys here. It is not encrypted: use a network that you trust."));
  add_topic (
      group, _ ("Rumble"),
      _ ("Three to 100 guests all play at once, in bouts of three rounds against a neighbour in the standings. A round is a point, a bout is two more, and the last bout counts double. The top two play a final."));
  add_topic (
      group, _ ("The Clock and the Remote"),
      _ ("Guests have 10 seconds to throw, unless you choose more in the lobby. Point at a name there to give that guest the remote. Their phone then chooses, starts and pauses the games."));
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
  adw_preferences_group_add (group, new_diagram ());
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
