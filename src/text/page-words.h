/* The fixed texts of the guests' page, by the keys that its script knows them by. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *key;
  const char *text; /* in English, and marked for translation */
} RpsPageWord;

/* It ends with a NULL key. */
extern const RpsPageWord rps_page_words[];
