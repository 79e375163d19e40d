/* Works the real program from outside: real key and pointer events go in, and what a screen
 * reader would find, or the pixels, come out. It needs build-aux/desktop. Each test case starts
 * with no history and none of the game's settings. */
#pragma once

#include <gio/gio.h>

typedef struct _Driver Driver;

/* Starting and ending */

/* Runs the program that $ROSHAMBO names, with @args as a shell would split them. */
Driver *driver_launch (const char *args);

/* The same, with @environment as env(1) takes it: "NAME=VALUE". */
Driver *driver_launch_with (const char *environment, const char *args);

/* The same, but on Wayland at this @scale, and with the GL renderer. It must open no second window.
 */
Driver *driver_launch_on_wayland (int scale, const char *args);

/* Has the session bus start the installed application, as a launcher's action does. */
Driver *driver_launch_by_action (const char *app_id, const char *action);

/* Launches the program again while it runs, and waits for that launch to end. */
void driver_launch_again (const char *args);
void driver_launch_again_with (const char *environment, const char *args);

/* Quits. The program must end well, and must have printed nothing. */
void driver_quit (Driver *self);
void driver_quit_by (Driver *self, const char *keys);

void driver_signal (Driver *self, int number);

/* Sends a signal, or none for 0, and waits for the program to end. */
void driver_end (Driver *self, int number);

/* Removes the history and the game's settings, while the program is not running. */
void driver_forget_everything (void);

/* Acting */

/* Runs a command line, which must succeed. "xdotool" makes the events. */
void driver_run (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Presses keys one after another: "ctrl+n Return". A number over 9 is a key's code. */
void driver_press (const char *keys);

/* Presses @key again and again until @pattern shows. This is for a round's first pick between two
 * people, which is ignored for a moment after the round before, and does no harm twice. */
void driver_press_until (Driver *self, const char *key, const char *pattern);

/* Presses @key, and waits for the focus to be on something else. */
void driver_move_focus (Driver *self, const char *key);

/* The same until the screen has @pattern, which must take no more than @most presses. */
void driver_move_focus_until (Driver *self, const char *key, guint most, const char *pattern);

/* Presses Shift+Tab until the control of this name has the focus. */
void driver_tab_back_to (Driver *self, const char *name);

/* @button is a regular expression for the button's whole name. */
void driver_point_at (Driver *self, const char *button);

/* Clicks, late enough after the last driver_click() not to make a double click. */
void driver_click (Driver *self, const char *button);

/* Clicks twice where the pointer is, @gap_ms apart. */
void driver_click_twice (Driver *self, guint gap_ms);

/* Presses a button as a screen reader does, with no key and no pointer. GTK acts on it a quarter
 * of a second later, so a click that follows at once would come first. */
void driver_activate (Driver *self, const char *button);

/* Presses Esc in the dialog that shows @pattern, and waits for the window to have the keys. */
void driver_close_dialog (Driver *self, const char *pattern);

/* Returns once the program has laid itself out anew. */
void driver_resize (Driver *self, int width, int height);

/* Reading */

/* What a screen reader can reach: a line for each name and description, "> " before the focus. */
char *driver_read (Driver *self);

/* Whether a line of that matches the regular expression. */
gboolean driver_has (Driver *self, const char *pattern);
void driver_wait_for (Driver *self, const char *pattern);

/* @role is a regular expression for a part of the role's name. */
void driver_wait_for_role (Driver *self, const char *role, const char *pattern);

/* Each waits until that has the keys. The window has them only with no dialog or menu open. */
void driver_wait_for_dialog (Driver *self, const char *pattern);
void driver_wait_for_menu (Driver *self);
void driver_wait_for_window (Driver *self);

/* Waits for a line that the program prints, and returns it without its end. */
char *driver_read_line (Driver *self);

guint driver_count_dialogs (Driver *self);
void driver_get_size (Driver *self, int *width, int *height);
void driver_wait_for_size (Driver *self, int width, int height);

/* The window's pixels, once they have come to rest. */
GBytes *driver_look (Driver *self);
gboolean driver_looks_like (Driver *self, GBytes *look);
void driver_wait_for_look (Driver *self, GBytes *look);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Driver, driver_quit)
