#include "widgets/hands.h"

#include "widgets/act.h"
#include "widgets/art.h"
#include "widgets/compat.h"
#include "widgets/drawing.h"

#define N_BEATS 3

/* A hand's size is the lesser of these shares of the widget's. */
#define SHARE_OF_WIDTH 0.38f
#define SHARE_OF_HEIGHT 0.84f
#define MIDDLE 0.56f /* of the height; a speech bubble lies over the top */

/* In sizes of a hand. */
#define FIST_GAP 0.1f
#define BEAT_HEIGHT 0.17f
#define CROWN_SIZE 0.38f
#define CLOSED_LENGTH 0.35f /* from the middle to the tip */
#define OPEN_LENGTH 0.47f

#define BEAT_TILT 12

struct _RpsHands
{
  GtkWidget parent_instance;

  const RpsOpponentKind *opponent; /* or NULL */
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

static RpsScene
get_scene (RpsHands *self)
{
  float lift = fabs (sin (adw_animation_get_value (self->shake) * N_BEATS * G_PI));
  RpsPose fist = { -FIST_GAP, -BEAT_HEIGHT * lift, -BEAT_TILT * lift };

  if (self->open)
    return rps_act_get_scene (self->round, adw_animation_get_value (self->act) * RPS_ACT_MS);

  return (RpsScene){ { fist, fist }, { "fist", "fist" } };
}

static void
draw_hand (GtkSnapshot *snapshot, const char *name, RpsPose pose, float facing)
{
  const graphene_point_t wrist = { -facing * RPS_ART_WRIST, 10 };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &wrist);
  gtk_snapshot_rotate (snapshot, facing * pose.tilt);
  gtk_snapshot_scale (snapshot, 1, 1 - pose.squash);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-wrist.x, -wrist.y));
  rps_art_draw (snapshot, name, facing < 0);
  gtk_snapshot_restore (snapshot);
}

/* Each arm swings from an elbow at its edge of the widget. */
static void
draw_arm (RpsHands *self, GtkSnapshot *snapshot, const RpsScene *scene, RpsSide side)
{
  RpsPose pose = scene->poses[side];
  gboolean is_closed = !self->open || self->round.throws[side] == RPS_THROW_ROCK;
  float half = gtk_widget_get_width (GTK_WIDGET (self)) / 2.0f;
  float size = get_size (self);
  float scale = size * (1 + pose.growth) / RPS_ART_SIZE;
  float facing = side == self->left ? 1 : -1;
  float reach = half + pose.forward * size -
                (is_closed ? CLOSED_LENGTH : OPEN_LENGTH) * RPS_ART_SIZE * scale;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-facing * half, 0));
  gtk_snapshot_rotate (snapshot, facing * atan2f (pose.down * size, reach) * 180 / G_PI);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (facing * reach, 0));
  gtk_snapshot_scale (snapshot, scale, scale);

  draw_hand (snapshot, scene->hands[side], pose, facing);
  if (side == RPS_SIDE_SECOND && self->opponent != NULL)
    rps_art_draw_opponent_sleeve (snapshot, self->opponent, reach / scale);
  else
    rps_art_draw_sleeve (snapshot, GTK_WIDGET (self), side, facing < 0, reach / scale);
  if (side == self->champion)
    rps_art_draw_at (snapshot, "crown", -facing * 58, -39, CROWN_SIZE * RPS_ART_SIZE);

  gtk_snapshot_restore (snapshot);
}

static void
draw_effect (RpsHands *self, GtkSnapshot *snapshot, const RpsScene *scene, RpsSide winner)
{
  RpsPose pose = scene->effect_pose;
  float size = get_size (self);
  float scale = size * (1 + pose.growth) / RPS_ART_SIZE;
  float facing = winner == self->left ? 1 : -1;

  if (scene->effect == NULL || scale * RPS_ART_SIZE < 1)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (facing * pose.forward * size, pose.down * size));
  gtk_snapshot_rotate (snapshot, facing * pose.tilt);
  gtk_snapshot_scale (snapshot, scale, scale);
  rps_art_draw (snapshot, scene->effect, facing < 0);
  gtk_snapshot_restore (snapshot);
}

static void
rps_hands_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsHands *self = RPS_HANDS (widget);
  RpsScene scene = get_scene (self);
  RpsSide top = self->open && rps_round_get_winner (self->round) == RPS_SIDE_SECOND
                    ? RPS_SIDE_SECOND
                    : RPS_SIDE_FIRST;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0f,
                                                          gtk_widget_get_height (widget) * MIDDLE));
  if (scene.effect_is_behind)
    draw_effect (self, snapshot, &scene, top);
  draw_arm (self, snapshot, &scene, rps_side_other (top));
  draw_arm (self, snapshot, &scene, top);
  if (!scene.effect_is_behind)
    draw_effect (self, snapshot, &scene, top);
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

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
rps_hands_set_players (RpsHands *self, const RpsSetup *setup)
{
  self->opponent = setup->players[RPS_SIDE_SECOND].opponent;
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
