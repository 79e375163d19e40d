/* What <glib/gi18n.h> has, for sentences that a guest may be sent. See text/language.h. */
#pragma once

#include "text/language.h"

#define _(text) rps_language_translate (NULL, text)
#define C_(context, text) rps_language_translate (context, text)
#define N_(text) (text)
#define NC_(context, text) (text)
#define ngettext(one, many, n) rps_language_translate_plural (one, many, n)
