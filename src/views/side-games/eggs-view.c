#include "views/side-games/eggs-view.h"

#include <glib/gi18n.h>

#include "views/side-games/side-game.h"
#include "widgets/basket.h"
#include "widgets/number-row.h"

#define MS_PER_EGG 320

struct _RpsEggsView
{
  AdwBin parent_instance;

  RpsSideGame *show;
  RpsBasket *basket;
  RpsNumberRow *guess_row;

  GRand *rand;
  RpsEggs eggs;
};

G_DEFINE_FINAL_TYPE (RpsEggsView, rps_eggs_view, ADW_TYPE_BIN)

static void
on_again (RpsEggsView *self)
{
  rps_basket_show (self->basket, &self->eggs, 0);
  rps_side_game_say (
      self->show, _ ("How many are hard-boiled?"),
      _ ("Each of the twelve is raw or hard-boiled, by the toss of a coin. Only an exact guess wins."));
}

static void
on_go (RpsEggsView *self)
{
  if (!rps_number_row_commit (self->guess_row))
    return;

  rps_eggs_play (&self->eggs, rps_number_row_get_value (self->guess_row), self->rand);
  rps_side_game_play (self->show, RPS_N_EGGS * MS_PER_EGG);
}

static void
on_entered (RpsEggsView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->show), "show.go", NULL);
}

static void
on_progress (RpsEggsView *self, double progress)
{
  guint n_cracked = progress * RPS_N_EGGS;
  guint n_hard = rps_eggs_count_hard (&self->eggs, n_cracked);
  /* Translators: two numbers of eggs. */
  g_autofree char *count =
      g_strdup_printf (_ ("Hard-boiled: %u · Raw: %u"), n_hard, n_cracked - n_hard);
  /* Translators: %u is a number of eggs. */
  g_autofree char *guess = g_strdup_printf (_ ("The guess is %u"), self->eggs.guess);

  rps_basket_show (self->basket, &self->eggs, progress * RPS_N_EGGS);
  rps_side_game_say (self->show, count, guess);
}

static void
on_done (RpsEggsView *self)
{
  const RpsEggs *eggs = &self->eggs;
  guint n_hard = rps_eggs_count_hard (eggs, RPS_N_EGGS);
  gboolean won = rps_eggs_is_won (eggs);
  /* Translators: the true number of hard-boiled eggs, then the guess. */
  g_autofree char *verdict =
      g_strdup_printf (ngettext ("%u hard-boiled, and the guess was %u",
                                 "%u hard-boiled, and the guess was %u", n_hard),
                       n_hard, eggs->guess);
  /* Translators: how many games were won, and how many were played. */
  g_autofree char *tally =
      g_strdup_printf (ngettext ("Won %u of %u basket", "Won %u of %u baskets", eggs->n_played),
                       eggs->n_won, eggs->n_played);

  rps_side_game_say (self->show, verdict,
                     won ? _ ("Exactly right: a win!") : _ ("No win this time"));
  rps_side_game_conclude (self->show, NULL, tally, won ? RPS_SIDE_FIRST : RPS_SIDE_NEITHER);
}

static void
rps_eggs_view_class_init (RpsEggsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RPS_TYPE_BASKET);
  g_type_ensure (RPS_TYPE_NUMBER_ROW);
  g_type_ensure (RPS_TYPE_SIDE_GAME);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/side-games/eggs-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsEggsView, show);
  gtk_widget_class_bind_template_child (widget_class, RpsEggsView, basket);
  gtk_widget_class_bind_template_child (widget_class, RpsEggsView, guess_row);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_progress);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
rps_eggs_view_init (RpsEggsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_number_row_configure (self->guess_row, 0, RPS_N_EGGS, 1, RPS_N_EGGS / 2);
  rps_number_row_catch_digits (self->guess_row, GTK_WIDGET (self));
  on_again (self);
}

RpsEggsView *
rps_eggs_view_new (GRand *rand)
{
  RpsEggsView *self = g_object_new (RPS_TYPE_EGGS_VIEW, NULL);

  self->rand = rand;

  return self;
}
