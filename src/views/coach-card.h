/* Mind Reader's word on a person: how readable they are, how that has moved, and their leaks. */
#pragma once

#include "core/coach/reading.h"
#include "widgets/layout/section.h"

/* Replaces the rows of @card. @foresight is the figure that it leads with. */
void rps_coach_card_fill (RpsSection *card, const RpsReading *reading, RpsForesight foresight);
