/* A real window in the test's own process, with fresh settings and no history. Warnings are fatal.
 */
#pragma once

#include "app/launch.h"
#include "fixture.h"

typedef struct
{
  Fixture model;
  RpsWindow *window;
} Rig;

/* Call after g_test_init(). */
void rig_init (void);

/* Shows the start view, with animations off. Closing checks that the window is finalized. */
Rig rig_open (void);
void rig_close (Rig *rig);

/* Closes the window and opens another, with the same settings and history. */
void rig_reopen (Rig *rig);

/* Returns once the window has been laid out and styled for that size. */
void rig_resize (Rig *rig, int width, int height);

/* Ann against Bob, or against the opponent with this id. */
void rig_start (Rig *rig, RpsMode mode, guint length, const char *opponent);
const RpsMatch *rig_get_match (Rig *rig);

/* Opens the lobby on loopback, with the people of these @names at the screen. */
void rig_invite (Rig *rig, RpsDestination destination, const char *names);

/* Activates an action from where the focus is. */
void rig_do (Rig *rig, const char *action);

/* Activates the button, menu item or row that shows @text. */
void rig_activate (Rig *rig, const char *text);

/* Throws for each of R, P and S, and passes for ">". */
void rig_throw (Rig *rig, const char *letters);

/* The dialog that is open, or NULL. It is a window of its own, or with newer libadwaita a child. */
GtkWidget *rig_get_dialog (Rig *rig);
void rig_close_dialogs (Rig *rig);

/* The view on show. */
gpointer rig_get_view (Rig *rig);

/* The widget with this id in its template. The view on show is searched first. */
gpointer rig_find (Rig *rig, const char *id);
gpointer rig_find_in (gpointer widget, const char *id);

/* Whether a label on screen has this text. */
gboolean rig_shows (Rig *rig, const char *text);
void rig_wait_for (Rig *rig, const char *text);

/* The model's clock is the fake one. It moves only while the rig waits, or when a test moves it. */
void rig_wait (guint milliseconds);
void rig_set_animations (gboolean enabled);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rig, rig_close);
