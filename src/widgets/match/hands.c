#include "widgets/match/hands.h"

#include "widgets/compat.h"
#include "widgets/drawing/art.h"
#include "widgets/drawing/drawing.h"
#include "widgets/match/act.h"

#define N_BEATS 3

/* A hand's size is the lesser of these shares of the widget's. */
#define SHARE_OF_WIDTH 0.38f
#define SHARE_OF_HEIGHT 0.84f
#define MIDDLE 0.56f /* of the height; a crown needs room on top */

/* In sizes of a hand. */
#define FIST_GAP 0.1f
#define BEAT_HEIGHT 0.17f
#define CROWN_SIZE 0.38f
#define CLOSED_LENGTH 0.35f /* from the middle to the tip */
#define OPEN_LENGTH 0.47f

#define BEAT_TILT 12
#define TOLERANCE 0.3 /* pixels by which a curve may be off; finer ones are slow to fill */

/* In the units of a picture. */
#define SLEEVE_RADIUS 27.0
#define CUFF_OVERHANG 4.0 /* of an opponent's, past the wrist */
#define CROWN_X (-52.0)
#define CROWN_Y (-39.0)

struct _RpsHands
{
  GtkWidget parent_instance;

  const RpsOpponentKind *opponent; /* whose sleeve it has, or NULL */
  RpsSide left;
  RpsRound round;
  gboolean open;
  gboolean shaking;
  RpsSide champion;

  AdwAnimation *shake;
  AdwAnimation *act;
};

G_DEFINE_FINAL_TYPE (RpsHands, rps_hands, GTK_TYPE_WIDGET)

static float
get_size (RpsHands *self)
{
  return fminf (gtk_widget_get_width (GTK_WIDGET (self)) * SHARE_OF_WIDTH,
                gtk_widget_get_height (GTK_WIDGET (self)) * SHARE_OF_HEIGHT);
}

static RpsActFrame
get_frame (RpsHands *self)
{
  float lift = fabs (sin (adw_animation_get_value (self->shake) * N_BEATS * G_PI));
  RpsPose fist = { -FIST_GAP, -BEAT_HEIGHT * lift, -BEAT_TILT * lift };
  float milliseconds = adw_animation_get_value (self->act) * RPS_ACT_MS;

  if (!self->open)
    return (RpsActFrame){ { fist, fist }, { "fist", "fist" } };

  return rps_act_get_frame (self->round, milliseconds);
}

/* What follows paints as for the player on the left, from the middle of the ring. */

static void
paint_hand (cairo_t *cr, const char *name, RpsPose pose)
{
  cairo_save (cr);
  cairo_translate (cr, RPS_ART_WRIST_X, RPS_ART_WRIST_Y);
  cairo_rotate (cr, pose.tilt * G_PI / 180);
  cairo_scale (cr, 1, 1 - pose.squash);
  cairo_translate (cr, -RPS_ART_WRIST_X, -RPS_ART_WRIST_Y);
  rps_art_paint (cr, name);
  cairo_restore (cr);
}

static void
paint_band (cairo_t *cr, double behind_wrist, double length, GdkRGBA color)
{
  cairo_rectangle (cr, RPS_ART_WRIST_X - behind_wrist, RPS_ART_WRIST_Y - SLEEVE_RADIUS, -length,
                   2 * SLEEVE_RADIUS);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
}

static void
paint_sleeve (RpsHands *self, cairo_t *cr, RpsSide side, double length)
{
  const GdkRGBA stripe = { 1, 1, 1, 0.8f };
  GdkRGBA cloth = rps_color_player_fill (self, side);

  paint_band (cr, 7, length, cloth);
  rps_art_paint_cuff (cr, (GdkRGBA){ cloth.red * 0.8f, cloth.green * 0.8f, cloth.blue * 0.8f, 1 });

  /* Stripes tell two people apart where colour does not. */
  if (side == RPS_SIDE_SECOND)
    {
      paint_band (cr, 20, 4, stripe);
      paint_band (cr, 28, 4, stripe);
    }
}

static void
paint_opponent_sleeve (RpsHands *self, cairo_t *cr, double length)
{
  cairo_save (cr);
  cairo_translate (cr, RPS_ART_WRIST_X - CUFF_OVERHANG - length / 2, 0);
  cairo_scale (cr, length / RPS_ART_SIZE, 1);
  rps_art_paint_part (cr, self->opponent, RPS_PART_CLOTH);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_translate (cr, RPS_ART_WRIST_X + CUFF_OVERHANG - RPS_ART_SIZE / 2, 0);
  rps_art_paint_part (cr, self->opponent, RPS_PART_CUFF);
  cairo_restore (cr);
}

/* Each arm swings from an elbow at its edge of the widget. */
static void
paint_arm (RpsHands *self, cairo_t *cr, const RpsActFrame *frame, RpsSide side)
{
  RpsPose pose = frame->poses[side];
  gboolean is_closed = !self->open || self->round.throws[side] == RPS_THROW_ROCK;
  float half = gtk_widget_get_width (GTK_WIDGET (self)) / 2.0f;
  float size = get_size (self);
  float scale = size * (1 + pose.growth) / RPS_ART_SIZE;
  float reach =
      half + pose.forward * size - (is_closed ? CLOSED_LENGTH : OPEN_LENGTH) * RPS_ART_SIZE * scale;

  cairo_save (cr);
  cairo_scale (cr, side == self->left ? 1 : -1, 1);
  cairo_translate (cr, -half, 0);
  cairo_rotate (cr, atan2f (pose.down * size, reach));
  cairo_translate (cr, reach, 0);
  cairo_scale (cr, scale, scale);

  paint_hand (cr, frame->hands[side], pose);
  if (side == RPS_SIDE_SECOND && self->opponent != NULL)
    paint_opponent_sleeve (self, cr, reach / scale);
  else
    paint_sleeve (self, cr, side, reach / scale);

  /* On a hand that has just been beaten, a crown would turn the rules upside down. */
  if (side == self->champion &&
      !(self->open && rps_round_get_winner (self->round) == rps_side_other (side)))
    {
      cairo_translate (cr, CROWN_X, CROWN_Y);
      cairo_scale (cr, CROWN_SIZE, CROWN_SIZE);
      rps_art_paint (cr, "crown");
    }
  cairo_restore (cr);
}

static void
paint_effect (RpsHands *self, cairo_t *cr, const RpsActFrame *frame, RpsSide winner)
{
  RpsPose pose = frame->effect_pose;
  float size = get_size (self);
  float scale = size * (1 + pose.growth) / RPS_ART_SIZE;

  if (frame->effect == NULL || scale * RPS_ART_SIZE < 1)
    return;

  cairo_save (cr);
  cairo_scale (cr, winner == self->left ? 1 : -1, 1);
  cairo_translate (cr, pose.forward * size, pose.down * size);
  cairo_rotate (cr, pose.tilt * G_PI / 180);
  cairo_scale (cr, scale, scale);
  rps_art_paint (cr, frame->effect);
  cairo_restore (cr);
}

static void
rps_hands_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsHands *self = RPS_HANDS (widget);
  RpsActFrame frame = get_frame (self);
  RpsSide top = self->open && rps_round_get_winner (self->round) == RPS_SIDE_SECOND
                    ? RPS_SIDE_SECOND
                    : RPS_SIDE_FIRST;
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_set_tolerance (cr, TOLERANCE);
  cairo_translate (cr, width / 2, height * MIDDLE);
  if (frame.effect_is_behind)
    paint_effect (self, cr, &frame, top);
  paint_arm (self, cr, &frame, rps_side_other (top));
  paint_arm (self, cr, &frame, top);
  if (!frame.effect_is_behind)
    paint_effect (self, cr, &frame, top);
  cairo_destroy (cr);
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
  self->act = rps_drawing_animation_new (self, RPS_ACT_MS, ADW_LINEAR);
}

void
rps_hands_set_players (RpsHands *self, const RpsSetup *setup, const RpsOpponentKind *disguise)
{
  self->opponent = disguise != NULL ? disguise : setup->players[RPS_SIDE_SECOND].opponent;
  self->left = rps_setup_get_left (setup);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rps_hands_set_round (RpsHands *self, const RpsRound *round)
{
  self->open = round != NULL;
  if (round != NULL)
    self->round = *round;

  adw_animation_reset (self->shake);
  if (self->shaking)
    rps_compat_play (self->act);
  else if (adw_animation_get_state (self->act) != ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->act);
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
  adw_animation_skip (self->act);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->shake), milliseconds);
  rps_compat_play (self->shake);
}

void
rps_hands_set_champion (RpsHands *self, RpsSide side)
{
  self->champion = side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
