#include "views/side-games/race-view.h"

#include <glib/gi18n.h>

#include "text/shorten.h"
#include "text/words.h"
#include "widgets/controls/figure-row.h"
#include "widgets/controls/label.h"
#include "widgets/controls/number-row.h"
#include "widgets/drawing/art.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"
#include "widgets/layout/section.h"
#include "widgets/speech.h"

#define MS_PER_TURN 500
#define LONGEST_MS 6000
#define N_SPECKS 50

/* In widths of the sky. In one that is flatter than its shape, sizes go by the height. */
#define START 0.15f
#define FINISH 0.84f
#define SHIP_SIZE 0.15f
#define STAR_SIZE 0.16f
#define LANE 0.1f
#define SPECK 0.002f

static const GdkRGBA night = { 0.09f, 0.08f, 0.22f, 1 };
static const GdkRGBA starlight = { 1, 1, 1, 0.6f };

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
  double n_turns; /* that have been flown, which may be a fraction */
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

static float
get_x (RpsRaceView *self, double position)
{
  return adw_lerp (START, FINISH, fmin (1, position / MAX (1, self->distance))) *
         gtk_widget_get_width (self->sky);
}

static void
draw_night (GtkSnapshot *snapshot, float width, float height, float scale)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int speck = ceilf (SPECK * scale);

  rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height), 12 * speck, &night);
  for (guint i = 0; i < N_SPECKS; i++)
    {
      float x = roundf (g_rand_double_range (rand, 0.02, 0.98) * width);
      float y = roundf (g_rand_double_range (rand, 0.04, 0.96) * height);

      gtk_snapshot_append_color (snapshot, &starlight,
                                 &GRAPHENE_RECT_INIT (x, y, speck + i % 2, speck + i % 2));
    }

  for (int y = 12 * speck; y < height - 12 * speck; y += 12 * speck)
    gtk_snapshot_append_color (
        snapshot, &starlight,
        &GRAPHENE_RECT_INIT (roundf (FINISH * width), y, 2 * speck, 6 * speck));
  rps_art_draw_at (snapshot, "star", (1 + FINISH) / 2 * width, height / 2, STAR_SIZE * scale);
}

/* A ship's nose is where it has come to, and each boost leaves a dash behind it. */
static void
draw_ship (RpsRaceView *self, GtkSnapshot *snapshot, RpsSide side, float scale, float y)
{
  GdkRGBA color = rps_color_player_fill (self->sky, side);
  float thickness = scale / 70;
  double position = 0;

  for (guint turn = 0; turn < self->n_turns; turn++)
    {
      float from = get_x (self, position);
      float length;

      position += rps_race_get_boost (self->race, side, turn) *
                  adw_easing_ease (ADW_EASE_OUT_CUBIC, fmin (1, self->n_turns - turn));
      length = get_x (self, position) - from - 2;
      if (length > 0)
        rps_draw_box (snapshot,
                      &GRAPHENE_RECT_INIT (from - 0.7f * SHIP_SIZE * scale, y - thickness / 2,
                                           length, thickness),
                      fminf (length, thickness) / 2, &color);
    }

  rps_art_draw_at (snapshot, side == RPS_SIDE_FIRST ? "rocket" : "saucer",
                   get_x (self, position) - 0.45f * SHIP_SIZE * scale, y, SHIP_SIZE * scale);
}

/* At the sky's top and bottom edges, beside each lane. */
static void
draw_name (RpsRaceView *self, GtkSnapshot *snapshot, RpsSide side, float width, float height)
{
  g_autoptr (PangoLayout) name = rps_drawing_layout_new (self->sky, NULL, FALSE);

  rps_shorten_to_fit (name, self->ships, RPS_N_SIDES, side, FINISH * 0.9f * width);
  rps_draw_text (snapshot, name, rps_drawing_get_em (self->sky),
                 side == RPS_SIDE_FIRST ? 4 : height - 4 - rps_drawing_get_text_height (name), 0,
                 &(GdkRGBA){ 1, 1, 1, 1 });
}

static void
on_draw (RpsRaceView *self, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (self->sky);
  float height = gtk_widget_get_height (self->sky);
  float scale = rps_canvas_get_shape_width (self->sky);

  draw_night (snapshot, width, height, scale);
  for (RpsSide side = 0; side < RPS_N_SIDES && self->n_turns > 0; side++)
    draw_name (self, snapshot, side, width, height);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    draw_ship (self, snapshot, side, scale,
               height / 2 + (side == RPS_SIDE_FIRST ? -LANE : LANE) * scale);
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
