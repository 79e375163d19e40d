/* How Mind Reader explains a throw. */
#pragma once

#include "core/evidence.h"

/* "I knew it! After losing with rock, you had thrown paper 4 times out of 5.", or "Not paper?" if
 * the person has @thrown something else. There must be a cue. The caller frees it. */
char *rps_reason_to_words (const RpsReason *reason, RpsThrow thrown);
