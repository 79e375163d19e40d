/* Holds the window's views, shows one, and knows the way back. A view is added when it is first
 * shown, and stays. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_NAVIGATOR (rps_navigator_get_type ())
G_DECLARE_FINAL_TYPE (RpsNavigator, rps_navigator, RPS, NAVIGATOR, GtkWidget)

/* The view on show, or NULL. */
gpointer rps_navigator_get_view (RpsNavigator *self);

/* Shows @view with no way back. */
void rps_navigator_show (RpsNavigator *self, gpointer view);

/* Shows @view one step further, or goes back to it if it is on the way here. */
void rps_navigator_push (RpsNavigator *self, gpointer view);

/* Goes one step back, to where the focus was. FALSE if there is no way back. */
gboolean rps_navigator_pop (RpsNavigator *self);
