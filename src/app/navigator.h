/* Holds the window's views, shows one, and knows the way back. A view is named by its RpsPage, is
 * built when it is first needed, and stays. It emits "moving", with the view, before it slides one
 * in, and "moved" once that is the one on show. */
#pragma once

#include "app/views.h"
#include "views/view.h"

#define RPS_TYPE_NAVIGATOR (rps_navigator_get_type ())
G_DECLARE_FINAL_TYPE (RpsNavigator, rps_navigator, RPS, NAVIGATOR, GtkWidget)

/* Both must outlive it. */
RpsNavigator *rps_navigator_new (RpsModel *model, RpsInvitation *invitation);
RpsModel *rps_navigator_get_model (RpsNavigator *self);

/* The view on show, or NULL. */
gpointer rps_navigator_get_view (RpsNavigator *self);

gboolean rps_navigator_shows (RpsNavigator *self, RpsPage page);

/* The view of this @page, whether it is on show or not. The first gives NULL until it has been
 * built. */
gpointer rps_navigator_find (RpsNavigator *self, RpsPage page);
gpointer rps_navigator_prepare (RpsNavigator *self, RpsPage page);

/* Both enter a view. The first leaves no way back. The second goes one step further, or back to the
 * view if it is on the way here. */
void rps_navigator_show (RpsNavigator *self, RpsPage page);
void rps_navigator_push (RpsNavigator *self, RpsPage page);

/* As rps_navigator_show(), but the view slides in as if by way of Back. */
void rps_navigator_return (RpsNavigator *self, RpsPage page);

/* Goes one step back, to where the focus was. FALSE if there is no way back. */
gboolean rps_navigator_pop (RpsNavigator *self);

/* For a view that has nothing to show any more. Back will pass over it, and if it is on show, this
 * activates "win.back". */
void rps_navigator_drop (RpsNavigator *self, RpsPage page);
