/* What every view has: a header bar with a "title", a "subtitle",
 * Back and the main menu, then "content" that scrolls, and an optional "footer" that does not. A
 * template can reach the internal children players_button, undo_button, guests_button, scroller,
 * viewport and footer, and fill tools and commands, which are boxes at the header bar's start and
 * end.
 *
 * Its actions are "view.back", and "view.copy", which puts a text on the clipboard and says so. A
 * subclass may install its own in their place.
 *
 * Each view is made with the parts of the model that it shows, which must outlive it. */
#pragma once

#include <adwaita.h>

#include "model/guests/party.h"

#define RPS_TYPE_VIEW (rps_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsView, rps_view, RPS, VIEW, GtkWidget)

struct _RpsViewClass
{
  GtkWidgetClass parent_class;

  /* The view has been gone to, but not by way of Back. By default it takes the focus. */
  void (*enter) (RpsView *self);

  /* Optional. Shows the model as it is now. It runs when the view is first shown, and as
   * rps_view_refresh_on() says. */
  void (*refresh) (RpsView *self);
};

/* While @party has an invitation, the header bar has a button that says how many guests there are,
 * and activates "win.guests". */
void rps_view_show_guests (gpointer self, RpsParty *party);

/* Has the view refreshed now, or if it is hidden, when it is next shown. The second does so
 * whenever @object emits @signal. */
void rps_view_refresh (gpointer self);
void rps_view_refresh_on (gpointer self, gpointer object, const char *signal);

/* The same whenever the day may have changed. Call it once, before the view has a window. */
void rps_view_refresh_daily (gpointer self, const RpsClock *clock);

/* FALSE while it is being shown anew, when its entries still hold what was typed last time. */
gboolean rps_view_has_the_focus (gpointer self);

/* FALSE while the keys are for an entry, or for an open menu, which is a child of the view too. */
gboolean rps_view_has_the_keys (gpointer self);

/* Moves the focus to its "resting-focus". Overriding grab_focus would stop Tab from going round. */
void rps_view_focus (gpointer self);

/* Each is from 0 for the start or the top, to 1. It takes effect once the content has its size. */
void rps_view_scroll_to (gpointer self, double across, double depth);
