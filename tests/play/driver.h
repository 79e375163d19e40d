/* Works the real program from outside: real key and pointer events go in, and what a screen
 * reader would find, or the pixels, come out. It needs build-aux/desktop. */
#pragma once

#include <gio/gio.h>

typedef struct _Driver Driver;

/* Runs the program that $ROSHAMBO names, with @args as a shell would split them. */
Driver *driver_launch (const char *args);

/* The same, but in a headless Wayland compositor, where only driver_activate() can act. */
Driver *driver_launch_on_wayland (const char *args);

/* Has the session bus start the installed application, as a launcher's action does. */
Driver *driver_launch_by_action (const char *app_id, const char *action);

/* Quits. The program must end well, and must have printed nothing. */
void driver_quit (Driver *self);

/* Sends a signal, or none for 0, and waits for the program to end. */
void driver_end (Driver *self, int number);

/* Launches the program again while it runs, and waits for that launch to end. */
void driver_launch_again (const char *args);

/* Runs a command line, which must succeed. "xdotool" makes the events. */
void driver_run (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Presses keys one after another: "ctrl+n Return". */
void driver_press (const char *keys);

/* @button is a regular expression for the button's whole name. */
void driver_point_at (Driver *self, const char *button);

/* Clicks at the pace of a person who means each click. */
void driver_click (Driver *self, const char *button);

/* Presses Esc in the dialog that shows @pattern, and waits for the window to have the keys. */
void driver_close_dialog (Driver *self, const char *pattern);

/* Presses a button as a screen reader does, with no key and no pointer. */
void driver_activate (Driver *self, const char *button);

/* What a screen reader can reach: a line for each name and description, "> " before the focus. */
char *driver_read (Driver *self);

/* Whether a line of that matches the regular expression. */
gboolean driver_has (Driver *self, const char *pattern);
void driver_wait_for (Driver *self, const char *pattern);
void driver_wait_for_role (Driver *self, const char *role, const char *pattern);

/* The window's pixels, once they have come to rest. */
GBytes *driver_look (Driver *self);
gboolean driver_looks_like (Driver *self, GBytes *look);
void driver_wait_for_look (Driver *self, GBytes *look);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Driver, driver_quit)
