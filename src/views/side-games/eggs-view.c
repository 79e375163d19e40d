#include "views/side-games/eggs-view.h"

#include <glib/gi18n.h>

#include "widgets/basket.h"
#include "widgets/number-row.h"

#define MS_PER_EGG 320

struct _RpsEggsView
{
  RpsSideGame parent_instance;

  GtkWidget *basket;
  RpsNumberRow *guess_row;

  RpsEggs eggs;
  double n_cracked;
};

G_DEFINE_FINAL_TYPE (RpsEggsView, rps_eggs_view, RPS_TYPE_SIDE_GAME)

static void
on_draw (RpsEggsView *self, GtkSnapshot *snapshot)
{
  rps_basket_draw (self->basket, snapshot, &self->eggs, self->n_cracked);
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
