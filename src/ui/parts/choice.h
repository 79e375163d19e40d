/* A combo row shows its choice on one line, which large text cuts off. */
#pragma once

#include <adwaita.h>

/* Shows the choice in a label that wraps instead. The row's model must be of strings. */
void rps_choice_let_wrap (AdwComboRow *row);
