/* The one window. It goes from view to view, and opens one dialog at a time. It holds no rule. */
#pragma once

#include <adwaita.h>

#include "app/options.h"
#include "model/model.h"

#define RPS_TYPE_WINDOW (rps_window_get_type ())
G_DECLARE_FINAL_TYPE (RpsWindow, rps_window, RPS, WINDOW, AdwApplicationWindow)

/* Keeps a reference to @model. Whatever game its session starts is put on screen. */
RpsWindow *rps_window_new (GtkApplication *application, RpsModel *model);

/* The view on show, or NULL. */
gpointer rps_window_get_view (RpsWindow *self);

/* Closes it, after asking what is to become of any rounds that cannot be saved. */
void rps_window_quit (RpsWindow *self);

/* Shows Group with @request filled in, or for NULL as it was left. */
void rps_window_show_group (RpsWindow *self, const RpsRequest *request);

/* Opens the invitation as rps_invitation_open() does, and shows the lobby. It gives the trouble, or
 * NULL. */
const char *rps_window_invite (RpsWindow *self, const char *host, guint16 port);
