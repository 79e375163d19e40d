/* The language that sentences are in: the host's, or for a while a guest's.
 *
 * gettext has one language for the whole process, and none unless a locale is installed for it to
 * speak in. So a guest's texts are read from its catalogues here. */
#pragma once

#include <glib.h>

typedef struct _RpsLanguage RpsLanguage;

/* The first of the game's languages in @wishes, which is as in Accept-Language, or else English.
 * It lasts as long as the process. Only for the main thread. */
RpsLanguage *rps_language_choose (const char *wishes);

/* Such as "de". */
const char *rps_language_get_id (const RpsLanguage *self);

typedef RpsLanguage RpsLanguageSwitch;

/* Until the switch is undone, text/i18n.h speaks @self in this thread. Undo it before the model
 * changes, or the window would speak it too. */
RpsLanguageSwitch *rps_language_switch (RpsLanguage *self);
void rps_language_switch_undo (RpsLanguageSwitch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsLanguageSwitch, rps_language_switch_undo)

/* For text/i18n.h. @context may be NULL. */
const char *rps_language_translate (const char *context, const char *text) G_GNUC_FORMAT (2);
const char *rps_language_translate_plural (const char *one, const char *many, gulong n)
    G_GNUC_FORMAT (1) G_GNUC_FORMAT (2);
