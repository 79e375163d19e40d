/* The only place that knows which version of GTK and libadwaita this is built with. */
#pragma once

#include <adwaita.h>

/* Old GTK parses a theme of its own, only for libadwaita to replace it, which is a sixth of the
 * time to a window. These spare it that. Call the first before there are threads, and the second
 * just before the application starts up. */
void rps_compat_prepare_gtk (void);
void rps_compat_start_gtk (void);

/* A dialog of @page, an AdwPreferencesPage, under a header bar. */
GtkWidget *rps_compat_dialog_new (const char *title, GtkWidget *page, int height);

/* An About dialog. Both versions have the properties of AdwAboutWindow. */
GtkWidget *rps_compat_about_new (void);

/* A question with these two answers and Cancel. Enter gives the first. It emits "response" with
 * "safe", "destructive" or "cancel". */
GtkWidget *rps_compat_question_new (const char *heading,
                                    const char *body,
                                    const char *safe,
                                    const char *destructive);

/* Makes any kind of dialog so many times larger, before it is presented. */
void rps_compat_grow (GtkWidget *dialog, float factor);

/* @on_closed gets @window, which must have the action "win.close", and close the dialog before it
 * goes itself. */
void rps_compat_present (GtkWidget *dialog, GtkWindow *window, GCallback on_closed);
void rps_compat_close (GtkWidget *dialog);

/* @text is the new description of @widget. This tells it to the screen readers that would miss it.
 */
void rps_compat_repeat_news (GtkWidget *widget, const char *text);

/* Makes up for the names that old GTK gives screen readers. Call it for each new view or dialog. */
void rps_compat_mend_names (GtkWidget *widget);

/* The same for a GtkPopoverMenu, on every GTK. Call it as the menu opens, since its items change.
 */
void rps_compat_mend_menu (GtkWidget *widget);

/* Newer GTK leaves a list's items without names, and Orca 43 then takes them all for one. */
void rps_compat_name_list_item (GtkListItem *item, const char *name);

/* FALSE if the system asks for little or no motion. rps_compat_play() then skips to the end.
 */
gboolean rps_compat_wants_motion (void);
void rps_compat_play (AdwAnimation *animation);
