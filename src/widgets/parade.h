/* Every opponent that gives stars, cheering round a crown. It is decoration. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_parade_new (void);
