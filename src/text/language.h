/* Has every text in a guest's language for a while, from the catalogues that the window uses. */
#pragma once

#include <glib.h>

/* The first of the game's languages in @wishes, which is as in Accept-Language, or else English.
 * The result is an interned string, such as "de". */
const char *rps_language_choose (const char *wishes);

typedef struct _RpsLanguageSwitch RpsLanguageSwitch;

/* Until the switch is undone, gettext speaks a @language that was chosen above. Undo it before the
 * model changes, or the window would speak it too. Only for the main thread. */
RpsLanguageSwitch *rps_language_switch (const char *language);
void rps_language_switch_undo (RpsLanguageSwitch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsLanguageSwitch, rps_language_switch_undo)
