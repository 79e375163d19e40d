#include "widgets/drawing/confetti.h"

#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

#define FLIGHT_MS 2000
#define N_PIECES 70

struct _RpsConfetti
{
  GtkWidget parent_instance;

  RpsSide side;
  guint32 seed; /* every frame draws the same pieces from it again */
  AdwAnimation *flight;
};

G_DEFINE_FINAL_TYPE (RpsConfetti, rps_confetti, GTK_TYPE_WIDGET)

/* Air slows each piece, and then it sinks, turning as it goes. */
static void
draw_piece (RpsConfetti *self, GtkSnapshot *snapshot, GRand *rand, GdkRGBA color)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float height = gtk_widget_get_height (GTK_WIDGET (self));
  float time = adw_animation_get_value (self->flight);
  float flown = 1 - powf (1 - time, 5);
  float x = adw_lerp (0.5, g_rand_double (rand), flown);
  float y = adw_lerp (0.5, g_rand_double_range (rand, -0.1, 0.55), flown) + time * time * 0.7f;
  float turn = g_rand_double_range (rand, -900, 900) * time;
  float size = g_rand_double_range (rand, 7, 12) * fmaxf (1, height / 280);

  color.alpha = fminf (1, (1 - time) * 4);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x * width, y * height));
  gtk_snapshot_rotate (snapshot, turn);
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (-size / 2, -size / 4, size, size / 2));
  gtk_snapshot_restore (snapshot);
}

static void
rps_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsConfetti *self = RPS_CONFETTI (widget);
  const GdkRGBA colors[] = {
    rps_color_player_fill (widget, self->side), rps_color_named (widget, "yellow_4"),
    rps_color_named (widget, "green_3"),        rps_color_player_fill (widget, self->side),
    rps_color_named (widget, "purple_2"),       rps_color_named (widget, "red_1"),
  };
  g_autoptr (GRand) rand = NULL;

  if (adw_animation_get_state (self->flight) != ADW_ANIMATION_PLAYING)
    return;

  rand = g_rand_new_with_seed (self->seed);
  for (guint i = 0; i < N_PIECES; i++)
    draw_piece (self, snapshot, rand, colors[i % G_N_ELEMENTS (colors)]);
}

static void
rps_confetti_class_init (RpsConfettiClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rps_confetti_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_confetti_init (RpsConfetti *self)
{
  self->flight = rps_drawing_animation_new (self, FLIGHT_MS, ADW_LINEAR);

  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  rps_speech_set_hidden (self, TRUE);
}

void
rps_confetti_burst (RpsConfetti *self, RpsSide side)
{
  self->side = side;
  self->seed = g_random_int ();
  rps_compat_play (self->flight);
}

void
rps_confetti_stop (RpsConfetti *self)
{
  adw_animation_reset (self->flight);
}
