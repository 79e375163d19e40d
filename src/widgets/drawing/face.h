/* Who someone is: an opponent's face, or a person's AdwAvatar. The style sheet gives it its size.
 * It is decoration: screen readers pass over it. */
#pragma once

#include <adwaita.h>

#include "widgets/drawing/art.h"

#define RPS_TYPE_FACE (rps_face_get_type ())
G_DECLARE_FINAL_TYPE (RpsFace, rps_face, RPS, FACE, GtkWidget)

GtkWidget *rps_face_new (const RpsPlayer *player);
void rps_face_set_player (RpsFace *self, const RpsPlayer *player);

/* @mood is waiting, winning or losing. It hops as it begins to win, and sags as it begins to lose.
 */
void rps_face_set_mood (RpsFace *self, RpsPart mood);
