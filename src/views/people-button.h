/* A button with a menu of the history's @people, hidden while there are none. A choice activates
 * "people.pick" with the name. */
#pragma once

#include <adwaita.h>

GtkWidget *rps_people_button_new (GListModel *people);
