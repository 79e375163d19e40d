/* A group's list of names, and the ways to change it: by typing, by pasting, and from the known
 * players. Every change is saved as it is made. It emits "roster-changed". */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define RPS_TYPE_NAME_PICKER (rps_name_picker_get_type ())
G_DECLARE_FINAL_TYPE (RpsNamePicker, rps_name_picker, RPS, NAME_PICKER, GtkBox)

/* Call it once. All four must outlive it. */
void rps_name_picker_watch (RpsNamePicker *self,
                            GSettings *settings,
                            RpsHistory *history,
                            RpsEditor *editor);

/* Shows @roster, and saves it only once it is changed. */
void rps_name_picker_load (RpsNamePicker *self, const RpsRoster *roster);
const RpsRoster *rps_name_picker_get_roster (RpsNamePicker *self);
GtkWidget *rps_name_picker_get_entry (RpsNamePicker *self);

/* Takes what is still in the entry. FALSE if the user has something to look at
 * first: a message, a table, or how a list was understood. */
gboolean rps_name_picker_commit (RpsNamePicker *self);

/* Shows and speaks what is wrong with the list, and moves the focus to the entry. */
void rps_name_picker_complain (RpsNamePicker *self, const char *trouble);
