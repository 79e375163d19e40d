/* What every view has: a "manager" that outlives it, a header bar with a "title", a "subtitle",
 * Back and the main menu, then "content" that scrolls, and an optional "footer" that does not. A
 * template can reach the internal children statistics_button, scroller, viewport and footer. */
#pragma once

#include <adwaita.h>

#include "model/game-manager.h"

#define RPS_TYPE_VIEW (rps_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsView, rps_view, RPS, VIEW, GtkWidget)

struct _RpsViewClass
{
  GtkWidgetClass parent_class;

  /* The view has been gone to, but not by way of Back. By default it takes the focus. */
  void (*enter) (RpsView *self);
};

RpsGameManager *rps_view_get_manager (gpointer self);
GSettings *rps_view_get_settings (gpointer self);
RpsHistory *rps_view_get_history (gpointer self);

/* Moves the focus to its "resting-focus". Overriding grab_focus would stop Tab from going round. */
void rps_view_focus (gpointer self);

/* Each is from 0 for the start or the top, to 1. It takes effect once the content has its size. */
void rps_view_scroll_to (gpointer self, double across, double depth);
