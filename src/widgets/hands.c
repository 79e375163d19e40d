#include "widgets/hands.h"

#include "widgets/art.h"
#include "widgets/compat.h"
#include "widgets/drawing.h"

#define SETTLE_MS 120
#define N_SHAKES 3
#define MAX_SIZE 640.0f

/* In hand sizes. */
#define SHAKE_HEIGHT 0.16f
#define WINNER_SCALE 1.12f
#define LOSER_SCALE 0.86f
#define CROWN_SCALE 0.36f

struct _RpsHands
{
  GtkWidget parent_instance;

  RpsRound round;
  gboolean open;
  gboolean shaking;
  RpsSide champion;

  AdwAnimation *shake;
  AdwAnimation *settle; /* the round's winner comes forward, and the loser gives way */
};

G_DEFINE_FINAL_TYPE (RpsHands, rps_hands, GTK_TYPE_WIDGET)

static float
get_emphasis (RpsHands *self, RpsSide side)
{
  RpsSide winner = self->open ? rps_round_get_winner (self->round) : RPS_SIDE_NEITHER;

  if (self->champion != RPS_SIDE_NEITHER)
    winner = self->champion;
  if (winner == RPS_SIDE_NEITHER)
    return 1;

  return adw_lerp (1, side == winner ? WINNER_SCALE : LOSER_SCALE,
                   adw_animation_get_value (self->settle));
}

/* Each arm swings from an elbow at its edge of the widget. */
static void
draw_arm (RpsHands *self, GtkSnapshot *snapshot, RpsSide side)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  float size = fminf (fminf (width * 0.37f, height * 0.88f), MAX_SIZE);
  float scale = size * get_emphasis (self, side) / RPS_ART_SIZE;
  float facing = side == RPS_SIDE_FIRST ? 1 : -1;
  float reach = width / 2 - fmaxf (size * 0.58f, fminf (size * 0.75f, width * 0.2f));
  float swing = fabs (sin (adw_animation_get_value (self->shake) * N_SHAKES * G_PI));
  float lift = self->open ? 0 : size * SHAKE_HEIGHT * swing;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (side == RPS_SIDE_FIRST ? 0 : width,
                                                          height / 2 + size * 0.04f));
  gtk_snapshot_rotate (snapshot, -facing * atan2f (lift, reach) * 180 / G_PI);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (facing * reach, 0));
  gtk_snapshot_scale (snapshot, scale, scale);

  rps_art_draw_hand (snapshot, widget, self->open ? self->round.throws[side] : RPS_THROW_ROCK, side,
                     reach / scale);
  if (side == self->champion)
    rps_art_draw_at (snapshot, "crown", -facing * 54, -37, CROWN_SCALE * RPS_ART_SIZE);

  gtk_snapshot_restore (snapshot);
}

static void
rps_hands_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  draw_arm (RPS_HANDS (widget), snapshot, RPS_SIDE_FIRST);
  draw_arm (RPS_HANDS (widget), snapshot, RPS_SIDE_SECOND);
}

static void
rps_hands_class_init (RpsHandsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_hands_snapshot;

  gtk_widget_class_set_css_name (widget_class, "hands");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_hands_init (RpsHands *self)
{
  self->champion = RPS_SIDE_NEITHER;
  self->shake = rps_drawing_animation_new (self, 0, ADW_LINEAR);
  self->settle = rps_drawing_animation_new (self, SETTLE_MS, ADW_EASE_OUT_BACK);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
rps_hands_set_round (RpsHands *self, const RpsRound *round)
{
  self->open = round != NULL;
  if (round != NULL)
    self->round = *round;

  adw_animation_reset (self->shake);
  if (self->shaking)
    rps_compat_play (self->settle);
  else if (adw_animation_get_state (self->settle) != ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->settle);
  self->shaking = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rps_hands_shake (RpsHands *self, guint milliseconds)
{
  if (self->shaking)
    return;

  self->open = FALSE;
  self->shaking = TRUE;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->shake), milliseconds);
  rps_compat_play (self->shake);
}

void
rps_hands_set_champion (RpsHands *self, RpsSide side)
{
  self->champion = side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
