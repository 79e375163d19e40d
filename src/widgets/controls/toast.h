/* Lays a window's one toast over its child. The text is plain and wraps, and a new one takes the
 * place of the last. Its property "offers-undo" notifies.
 *
 * It looks like AdwToastOverlay, but that one uses freed memory in libadwaita 1.2 if a toast's
 * fading ends before its sliding in does, as both may in a window that was hidden meanwhile. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  RPS_TOAST_LASTING = 1 << 0, /* it stays until it is closed */
  RPS_TOAST_UNDO = 1 << 1,    /* it has a button for "win.undo" */
} RpsToastFlags;

#define RPS_TYPE_TOAST_OVERLAY (rps_toast_overlay_get_type ())
G_DECLARE_FINAL_TYPE (RpsToastOverlay, rps_toast_overlay, RPS, TOAST_OVERLAY, GtkWidget)

/* Call it once. */
void rps_toast_overlay_set_child (RpsToastOverlay *self, GtkWidget *child);

gboolean rps_toast_overlay_offers_undo (RpsToastOverlay *self);

/* Takes away a toast that is not lasting, since it would lie over the next view's buttons. One that
 * is loses its Undo. */
void rps_toast_overlay_withdraw (RpsToastOverlay *self);

/* Shows and speaks @text. @widget is an overlay, or is inside one. */
void rps_toast_show (gpointer widget, const char *text, RpsToastFlags flags);
