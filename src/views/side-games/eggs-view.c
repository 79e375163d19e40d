#include "views/side-games/eggs-view.h"

#include <glib/gi18n.h>

#include "widgets/controls/number-row.h"
#include "widgets/drawing/art.h"
#include "widgets/drawing/canvas.h"

#define MS_PER_EGG 320
#define N_COLUMNS 6

/* In widths of the basket. */
#define EGG_SIZE 0.165f
#define COLUMN_PITCH 0.134f
#define ROW_PITCH 0.17f

struct _RpsEggsView
{
  RpsSideGame parent_instance;

  GtkWidget *basket;
  RpsNumberRow *guess_row;

  RpsEggs eggs;
  double n_cracked; /* a fraction is an egg that wobbles */
};

G_DEFINE_FINAL_TYPE (RpsEggsView, rps_eggs_view, RPS_TYPE_SIDE_GAME)

static void
draw_egg (GtkSnapshot *snapshot, gboolean is_hard, double cracked, float size)
{
  if (cracked >= 1)
    {
      rps_art_draw_at (snapshot, is_hard ? "egg-hard" : "egg-raw", 0, 0, size);
      return;
    }

  if (cracked > 0)
    gtk_snapshot_rotate (snapshot, 14 * sin (cracked * 3 * G_PI));
  rps_art_draw_at (snapshot, "egg", 0, 0, size);
  if (cracked > 0.4)
    rps_art_draw_at (snapshot, "egg-crack", 0, 0, size);
}

static void
on_draw (RpsEggsView *self, GtkSnapshot *snapshot, GtkWidget *widget)
{
  float width = rps_canvas_get_shape_width (widget);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0f,
                                                          gtk_widget_get_height (widget) / 2.0f));
  rps_art_draw_at (snapshot, "basket", 0, 0, width);

  for (guint i = 0; i < RPS_N_EGGS; i++)
    {
      float x = (i % N_COLUMNS - (N_COLUMNS - 1) / 2.0f) * COLUMN_PITCH;
      float y = (i < N_COLUMNS ? -0.5f : 0.5f) * ROW_PITCH;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x * width, y * width));
      draw_egg (snapshot, self->eggs.is_hard[i], self->n_cracked - i, EGG_SIZE * width);
      gtk_snapshot_restore (snapshot);
    }
}

static void
reset (RpsSideGame *game)
{
  RPS_EGGS_VIEW (game)->n_cracked = 0;
  gtk_widget_queue_draw (RPS_EGGS_VIEW (game)->basket);
  rps_side_game_set_caption (
      game, _ ("How many are hard-boiled?"),
      _ ("Each of the twelve is raw or hard-boiled, by the toss of a coin. Only an exact guess wins."));
}

static guint
play (RpsSideGame *game, GRand *rand)
{
  RpsEggsView *self = RPS_EGGS_VIEW (game);

  if (!rps_number_row_commit (self->guess_row))
    return 0;

  rps_eggs_play (&self->eggs, rps_number_row_get_value (self->guess_row), rand);

  return RPS_N_EGGS * MS_PER_EGG;
}

static void
show_progress (RpsSideGame *game, double progress)
{
  RpsEggsView *self = RPS_EGGS_VIEW (game);
  guint n_cracked = progress * RPS_N_EGGS;
  guint n_hard = rps_eggs_count_hard (&self->eggs, n_cracked);
  /* Translators: two numbers of eggs. */
  g_autofree char *count =
      g_strdup_printf (_ ("Hard-boiled: %u · Raw: %u"), n_hard, n_cracked - n_hard);
  /* Translators: %u is a number of eggs. */
  g_autofree char *guess = g_strdup_printf (_ ("The guess is %u"), self->eggs.guess);

  /* Eggs that are skipped make no sound. */
  if (n_cracked == (guint) self->n_cracked + 1)
    rps_side_game_play_sound (game, self->eggs.is_hard[n_cracked - 1] ? "egg-hard" : "egg-raw");

  self->n_cracked = progress * RPS_N_EGGS;
  gtk_widget_queue_draw (self->basket);
  rps_side_game_set_caption (game, count, guess);
}

static RpsSideResult
finish (RpsSideGame *game)
{
  return rps_words_eggs (&RPS_EGGS_VIEW (game)->eggs);
}

static void
rps_eggs_view_class_init (RpsEggsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_SIDE_GAME_CLASS (klass)->reset = reset;
  RPS_SIDE_GAME_CLASS (klass)->play = play;
  RPS_SIDE_GAME_CLASS (klass)->progress = show_progress;
  RPS_SIDE_GAME_CLASS (klass)->finish = finish;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/side-games/eggs-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsEggsView, basket);
  gtk_widget_class_bind_template_child (widget_class, RpsEggsView, guess_row);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
}

static void
rps_eggs_view_init (RpsEggsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_number_row_configure (self->guess_row, 0, RPS_N_EGGS, 1, RPS_N_EGGS / 2);
  rps_number_row_catch_digits (self->guess_row, GTK_WIDGET (self));
  reset (RPS_SIDE_GAME (self));
}
