/* A Wayland compositor, in a window on the X display. Keys and clicks in that window are real
 * input to its clients. */
#pragma once

#include <gio/gio.h>

#include "display.h"

#define COMPOSITOR_SOCKET "test"

/* Its screen, before scaling. */
#define COMPOSITOR_WIDTH 900
#define COMPOSITOR_HEIGHT 760

/* Its socket and its window are there a moment later. */
GSubprocess *compositor_start (int scale);
gboolean compositor_is_listening (void);
void compositor_stop (GSubprocess *compositor);

/* Where a client's window is in the compositor's, which Wayland tells nobody. It must cover the
 * middle of the screen, and the pointer must not be on the backdrop in line with that. With no such
 * window the area is empty. */
Area compositor_find_client (WindowId window);
