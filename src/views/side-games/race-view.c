#include "views/side-games/race-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/figure-row.h"
#include "widgets/label.h"
#include "widgets/number-row.h"
#include "widgets/section.h"
#include "widgets/sky.h"
#include "widgets/speech.h"

#define MS_PER_TURN 500
#define LONGEST_MS 6000

struct _RpsRaceView
{
  RpsSideGame parent_instance;

  GtkWidget *sky;
  RpsNumberRow *distance_row;
  GtkEditable *first_name;
  GtkEditable *second_name;
  RpsLabel *message;
  RpsSection *rows;

  RpsRace *race;
  RpsPlayer ships[RPS_N_SIDES];
  guint distance;
  double n_turns; /* that have been flown */
  guint turn;     /* that the rows tell of */
};

G_DEFINE_FINAL_TYPE (RpsRaceView, rps_race_view, RPS_TYPE_SIDE_GAME)

static RpsPlayer
get_ship (GtkEditable *row, const char *usual_name)
{
  g_autofree char *name = rps_name_clean (gtk_editable_get_text (row));

  return rps_player_person (*name != '\0' ? name : usual_name, 0);
}

static void
on_name_cut (RpsRaceView *self)
{
  g_autofree char *message = rps_words_name_cut ();

  rps_label_announce (self->message, message);
}

static void
on_draw (RpsRaceView *self, GtkSnapshot *snapshot)
{
  rps_sky_draw (&(RpsSky){ self->sky, self->race, self->ships, self->distance, self->n_turns },
                snapshot);
}

static void
reset (RpsSideGame *game)
{
  RPS_RACE_VIEW (game)->n_turns = 0;
  gtk_widget_queue_draw (RPS_RACE_VIEW (game)->sky);
  rps_side_game_set_caption (
      game, NULL,
      _ ("On each turn, both ships get a boost from 0 to 10. The first to reach the star wins."));
}

static guint
play (RpsSideGame *game, GRand *rand)
{
  RpsRaceView *self = RPS_RACE_VIEW (game);

  self->ships[RPS_SIDE_FIRST] = get_ship (self->first_name, _ ("Rocket"));
  self->ships[RPS_SIDE_SECOND] = get_ship (self->second_name, _ ("Saucer"));
  if (rps_player_equal (&self->ships[RPS_SIDE_FIRST], &self->ships[RPS_SIDE_SECOND]))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
      rps_label_announce (self->message, _ ("Both ships have the same name. Change one of them."));
      return 0;
    }

  rps_label_announce (self->message, NULL);
  if (!rps_number_row_commit (self->distance_row))
    return 0;

  self->distance = rps_number_row_get_value (self->distance_row);
  self->turn = 0;
  rps_race_run (self->race, self->distance, rand);

  return MIN (rps_race_get_n_turns (self->race) * MS_PER_TURN, LONGEST_MS);
}

static GtkWidget *
new_ship_row (RpsRaceView *self, RpsSide side)
{
  g_autofree char *name = rps_words_mention (&self->ships[side]);
  g_autofree char *position =
      g_strdup_printf ("%u", rps_race_get_position (self->race, side, self->turn));
  g_autofree char *where = rps_words_value (name, position);
  g_autoptr (GString) boosts = g_string_new (NULL);
  const char *classes[] = { "title-1", "numeric", side == RPS_SIDE_FIRST ? "first" : "second",
                            NULL };
  g_autofree char *spoken = NULL;
  GtkWidget *row;

  for (guint i = 0; i < self->turn; i++)
    g_string_append_printf (boosts, "%s+%u", i > 0 ? " " : "",
                            rps_race_get_boost (self->race, side, i));
  spoken = rps_words_join (2, where, boosts->str);

  g_string_prepend (boosts, "\u200E"); /* left to right, or "+5" may be "5+" */
  row = rps_figure_row_new (name, boosts->str, NULL, NULL);
  rps_figure_row_append (row, g_object_new (GTK_TYPE_LABEL, "label", position, "valign",
                                            GTK_ALIGN_START, "css-classes", classes, NULL));
  rps_speech_set_name (row, spoken);

  return row;
}

static void
show_progress (RpsSideGame *game, double progress)
{
  RpsRaceView *self = RPS_RACE_VIEW (game);
  double n_turns = progress * rps_race_get_n_turns (self->race);
  guint turn = MAX (1, ceil (n_turns));
  /* Translators: the turn’s number, then the distance to the star. */
  g_autofree char *headline =
      g_strdup_printf (_ ("Turn %u · The star is at %u"), turn, self->distance);

  self->n_turns = n_turns;
  gtk_widget_queue_draw (self->sky);
  if (turn == self->turn)
    return;

  /* Turns that are skipped make no sound. */
  if (turn == self->turn + 1)
    rps_side_game_play_sound (game, turn == 1 ? "launch" : "boost");

  self->turn = turn;
  rps_side_game_set_caption (game, headline, NULL);
  rps_section_clear (self->rows);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    rps_section_append (self->rows, new_ship_row (self, side));
}

static RpsSideResult
finish (RpsSideGame *game)
{
  RpsRaceView *self = RPS_RACE_VIEW (game);

  return rps_words_race (self->race, self->ships, self->distance);
}

static void
rps_race_view_finalize (GObject *object)
{
  rps_race_free (RPS_RACE_VIEW (object)->race);

  G_OBJECT_CLASS (rps_race_view_parent_class)->finalize (object);
}

static void
rps_race_view_class_init (RpsRaceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_race_view_finalize;
  RPS_SIDE_GAME_CLASS (klass)->reset = reset;
  RPS_SIDE_GAME_CLASS (klass)->play = play;
  RPS_SIDE_GAME_CLASS (klass)->progress = show_progress;
  RPS_SIDE_GAME_CLASS (klass)->finish = finish;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/side-games/race-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, sky);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, distance_row);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_name_cut);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
}

static void
rps_race_view_init (RpsRaceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->race = rps_race_new ();
  rps_number_row_configure (self->distance_row, RPS_RACE_SHORTEST, RPS_RACE_LONGEST, 1,
                            RPS_RACE_USUAL);
  rps_number_row_catch_digits (self->distance_row, GTK_WIDGET (self));
  reset (RPS_SIDE_GAME (self));
}

void
rps_race_view_name_ships (RpsRaceView *self, const RpsRoster *names)
{
  for (guint i = 0; i < MIN (names->len, RPS_N_SIDES); i++)
    gtk_editable_set_text (i == 0 ? self->first_name : self->second_name, names->people[i].name);
}
