/* Turns the keys pressed in a match view into its "match." actions. */
#pragma once

#include <gtk/gtk.h>

/* Enter passes while @stage has the focus. What is attached lives as long as @view. */
void rps_match_keys_attach (GtkWidget *view, GtkWidget *stage);

/* Says which keys throw: see key-reader.h. */
void rps_match_keys_configure (GtkWidget *view, guint n_throws, gboolean is_shared);

/* Forgets the throw being spelt. Which letters it absorbs would tell the next player what it is. */
void rps_match_keys_forget (GtkWidget *view);
