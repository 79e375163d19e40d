#include "widgets/drawing/face.h"

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define REACTION_MS 480

/* In sizes of the face. */
#define HOP 0.08f
#define SAG 0.06f

struct _RpsFace
{
  GtkWidget parent_instance;

  const RpsOpponentKind *opponent; /* or NULL */
  GtkWidget *avatar;               /* made when it is first needed */
  RpsPart mood;
  AdwAnimation *reaction;
};

G_DEFINE_FINAL_TYPE (RpsFace, rps_face, GTK_TYPE_WIDGET)

/* An AdwAvatar's size is in pixels, which the style sheet cannot set. */
static void
rps_face_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *avatar = RPS_FACE (widget)->avatar;
  float scale = width / RPS_ART_SIZE;
  int size;

  if (avatar == NULL)
    return;

  gtk_widget_measure (avatar, GTK_ORIENTATION_HORIZONTAL, -1, &size, NULL, NULL, NULL);
  gtk_widget_allocate (avatar, size, size, -1, gsk_transform_scale (NULL, scale, scale));
}

static void
rps_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsFace *self = RPS_FACE (widget);
  float size = gtk_widget_get_width (widget);
  float time = adw_animation_get_value (self->reaction);
  float drop = self->mood == RPS_PART_WINNING ? -HOP * fabsf (sinf (2 * G_PI * time))
                                              : SAG * sinf (G_PI * time);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, roundf (drop * size)));
  if (self->opponent != NULL)
    gtk_snapshot_append_texture (snapshot,
                                 rps_art_get_face (widget, self->opponent, self->mood, size),
                                 &GRAPHENE_RECT_INIT (0, 0, size, size));
  else if (self->avatar != NULL)
    gtk_widget_snapshot_child (widget, self->avatar, snapshot);
}

static void
rps_face_class_init (RpsFaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_widget_dispose;
  widget_class->size_allocate = rps_face_size_allocate;
  widget_class->snapshot = rps_face_snapshot;

  gtk_widget_class_set_css_name (widget_class, "face");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_face_init (RpsFace *self)
{
  self->reaction = rps_drawing_animation_new (self, REACTION_MS, ADW_LINEAR);
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picture");
  rps_speech_set_hidden (self, TRUE);
}

GtkWidget *
rps_face_new (const RpsPlayer *player)
{
  RpsFace *self = g_object_new (RPS_TYPE_FACE, NULL);

  rps_face_set_player (self, player);

  return GTK_WIDGET (self);
}

void
rps_face_set_player (RpsFace *self, const RpsPlayer *player)
{
  self->opponent = player->opponent;
  rps_widget_set_class (self, "opponent", player->opponent != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (player->opponent != NULL)
    return;

  if (self->avatar == NULL)
    {
      self->avatar = g_object_new (ADW_TYPE_AVATAR, "size", (int) RPS_ART_SIZE, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      rps_speech_set_hidden (self->avatar, TRUE);
      gtk_widget_set_parent (self->avatar, GTK_WIDGET (self));
    }
  g_object_set (self->avatar, "text", rps_words_player (player), "show-initials",
                !rps_player_is_forgotten (player), NULL);
}

void
rps_face_set_mood (RpsFace *self, RpsPart mood)
{
  if (self->mood == mood)
    return;

  self->mood = mood;
  if (mood == RPS_PART_WAITING)
    adw_animation_reset (self->reaction);
  else
    rps_compat_play (self->reaction);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
