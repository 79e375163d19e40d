/* The body of a POST, which anyone on the network may have written. */
#pragma once

#include <json-glib/json-glib.h>

#define RPS_BODY_MAX_BYTES 1024

/* NULL unless it is a JSON object with no array or object in it. Its strings are valid UTF-8. */
JsonObject *rps_body_parse (const char *text, gsize length);
