/* Small pictures of who someone is. They are decoration: screen readers pass over them. */
#pragma once

#include <adwaita.h>

#include "core/player.h"

GtkWidget *rps_avatar_new (const RpsPlayer *player, int size);

/* A champion's crown, as large as the style sheet makes it. The second is for "draw" of any canvas.
 */
GtkWidget *rps_crown_new (void);
void rps_crown_draw (GtkWidget *canvas, GtkSnapshot *snapshot);
