/* The body of a POST, which anyone on the network may have written. */
#pragma once

#include <json-glib/json-glib.h>

/* This also bounds how deep json-glib recurses. */
#define RPS_BODY_MAX_BYTES 1024

/* NULL unless it is a JSON object. Every string in the result is valid UTF-8. */
JsonObject *rps_body_parse (const char *text, gsize length);
