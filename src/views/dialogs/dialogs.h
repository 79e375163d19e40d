/* The dialogs, each ready for rps_compat_present(). */
#pragma once

#include <gtk/gtk.h>

#include "model/play/match-table.h"

GtkWidget *rps_about_new (void);
GtkWidget *rps_help_new (void);
GtkWidget *rps_preferences_new (GSettings *settings);

/* The seal on the opponent's coming throw, and what the last seal held. */
GtkWidget *rps_fair_play_new (RpsMatchTable *table);

/* The coach's card, after a match against Mind Reader. */
GtkWidget *rps_coach_new (RpsMatchTable *table, RpsHistory *history);

/* The rounds that have been shown. */
GtkWidget *rps_rounds_new (RpsMatchTable *table);

/* One table both lists the keyboard shortcuts and sets them. */
GtkWidget *rps_shortcuts_new (guint n_throws);
void rps_shortcuts_install (GtkApplication *application);
