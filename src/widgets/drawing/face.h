/* Who someone is: an opponent's face, or a person's. The style sheet gives it its size.
 * It is decoration: screen readers pass over it. */
#pragma once

#include <adwaita.h>

#include "widgets/drawing/art.h"

#define RPS_TYPE_FACE (rps_face_get_type ())
G_DECLARE_FINAL_TYPE (RpsFace, rps_face, RPS, FACE, GtkWidget)

/* Says where to look up people's faces from now on, for as long as @source lives. It is an object
 * that emits "faces-changed". */
typedef guint (*RpsFaceFunc) (gpointer source, const RpsPlayer *person);
void rps_face_set_source (gpointer source, RpsFaceFunc look_up);

/* For a @widget that draws faces itself, each in a @square. It is redrawn when they change. */
void rps_face_draw (GtkWidget *widget,
                    GtkSnapshot *snapshot,
                    const RpsPlayer *player,
                    RpsPart mood,
                    graphene_rect_t square);

/* The same, as they wait. It is faint for someone who is awaited or outdone. */
void rps_face_draw_faint (GtkWidget *widget,
                          GtkSnapshot *snapshot,
                          const RpsPlayer *player,
                          gboolean is_faint,
                          graphene_rect_t square);

GtkWidget *rps_face_new (const RpsPlayer *player);
void rps_face_set_player (RpsFace *self, const RpsPlayer *player);

/* @mood is waiting, winning or losing. It hops as it begins to win, and sags as it begins to lose.
 */
void rps_face_set_mood (RpsFace *self, RpsPart mood);
