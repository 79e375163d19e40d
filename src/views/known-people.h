/* Offers the people in the history to an entry for a name: the latest in a menu, and those who fit
 * what is being typed in a row below it. A choice from the menu activates "people.pick" with the
 * name, and one from the row becomes the entry's text. */
#pragma once

#include <adwaita.h>

/* @entry must be in a list box, and @people are RpsPlayer. It keeps no reference to them. */
void rps_known_people_offer (AdwEntryRow *entry, GListModel *people);
