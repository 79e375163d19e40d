/* Turns the keys pressed in a match view into its "match." actions. */
#pragma once

#include "views/view.h"

/* Enter passes while @stage has the focus. What is attached lives as long as @view. */
void rps_match_keys_attach (RpsView *view, GtkWidget *stage);

/* Forgets the throw being spelt. Which letters it absorbs would tell the next player what it is. */
void rps_match_keys_forget (GtkWidget *view);
