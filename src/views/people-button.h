/* A button with a menu of the people who have played. It emits "picked" with a name. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_PEOPLE_BUTTON (rps_people_button_get_type ())
G_DECLARE_FINAL_TYPE (RpsPeopleButton, rps_people_button, RPS, PEOPLE_BUTTON, AdwBin)

/* Call it once, with the history's people. While there are none, the button is hidden. */
void rps_people_button_offer (RpsPeopleButton *self, GListModel *people);
