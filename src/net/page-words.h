/* The fixed texts of the guests' page, as docs/protocol.md describes them. */
#pragma once

#include <json-glib/json-glib.h>

#include "text/language.h"

JsonObject *rps_page_words_new (RpsLanguage *language);
