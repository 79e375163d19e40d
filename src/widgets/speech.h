/* Gives screen readers news, as a new description of the control that has the focus. Orca 43 does
 * not know GTK's announcements, and a Flatpak may meet it. */
#pragma once

#include <gtk/gtk.h>

/* Call once, before there is a window. */
void rps_speech_init (void);

/* Has @text said in the window of @widget, without moving the focus. NULL withdraws the last text.
 */
void rps_speech_say (gpointer widget, const char *text);

/* The same in a second, unless there is other news first or @widget is out of sight by then.
 * News that comes just as the focus moves would be said twice, or not at all. */
void rps_speech_say_soon (gpointer widget, const char *text);

/* Moves the focus to @widget, which has a child, and has @text said once, after its name. Orca 48
 * says a group's description twice, so the widget's role should be region. */
void rps_speech_focus_and_say (gpointer widget, const char *text);

/* Call as a window is shown. GTK tells of its first focus before screen readers know of the window,
 * so this tells them again. */
void rps_speech_repeat_first_focus (GtkWindow *window);

/* The name and the lasting description that a screen reader speaks for @widget. */
void rps_speech_set_name (gpointer widget, const char *name);
void rps_speech_set_description (gpointer widget, const char *description);

/* Hides @widget from screen readers, or shows it to them again. */
void rps_speech_set_hidden (gpointer widget, gboolean hidden);
