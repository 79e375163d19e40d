#include "widgets/drawing/face.h"

#include "core/faces.h"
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

  RpsPlayer player;
  RpsPart mood;
  AdwAnimation *reaction;
};

static gpointer faces;
static RpsFaceFunc look_up_face;

G_DEFINE_FINAL_TYPE (RpsFace, rps_face, GTK_TYPE_WIDGET)

void
rps_face_set_source (gpointer source, RpsFaceFunc look_up)
{
  g_set_weak_pointer (&faces, source);
  look_up_face = look_up;
}

static guint
watch_face (GtkWidget *widget, const RpsPlayer *person)
{
  if (faces == NULL)
    return rps_faces_get_usual (person);

  if (g_object_get_data (G_OBJECT (widget), "faces") != faces)
    g_signal_connect_object (faces, "faces-changed", G_CALLBACK (gtk_widget_queue_draw), widget,
                             G_CONNECT_SWAPPED);
  g_object_set_data (G_OBJECT (widget), "faces", faces);

  return look_up_face (faces, person);
}

void
rps_face_draw (GtkWidget *widget,
               GtkSnapshot *snapshot,
               const RpsPlayer *player,
               RpsPart mood,
               graphene_rect_t square)
{
  int size = square.size.width;

  if (size > 0)
    gtk_snapshot_append_texture (
        snapshot,
        player->opponent != NULL
            ? rps_art_get_face (widget, player->opponent, mood, size)
            : rps_art_get_person (widget, watch_face (widget, player), mood, size),
        &square);
}

void
rps_face_draw_faint (GtkWidget *widget,
                     GtkSnapshot *snapshot,
                     const RpsPlayer *player,
                     gboolean is_faint,
                     graphene_rect_t square)
{
  gtk_snapshot_push_opacity (snapshot, is_faint ? RPS_ART_FAINT : 1);
  rps_face_draw (widget, snapshot, player, RPS_PART_WAITING, square);
  gtk_snapshot_pop (snapshot);
}

static void
rps_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsFace *self = RPS_FACE (widget);
  float size = gtk_widget_get_width (widget);
  float time = adw_animation_get_value (self->reaction);
  float drop = self->mood == RPS_PART_WINNING ? -HOP * fabsf (sinf (2 * G_PI * time))
                                              : SAG * sinf (G_PI * time);

  rps_face_draw (widget, snapshot, &self->player, self->mood,
                 GRAPHENE_RECT_INIT (0, roundf (drop * size), size, size));
}

static void
rps_face_class_init (RpsFaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  self->player = *player;
  rps_widget_set_class (self, "opponent", player->opponent != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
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
