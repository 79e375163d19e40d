/* A real Orca, and what it says. It has no speech server, so it makes no sound, and it echoes no
 * keys. It needs build-aux/desktop. */
#pragma once

#include <glib.h>

/* Starts the first "orca" in the path. There can be one at a time. */
void orca_start (void);
void orca_stop (void);

/* Presses @keys, if any, and waits until Orca has had its say, which must match @pattern once. */
void orca_expect (const char *keys, const char *pattern);

/* What it has said since the last orca_expect() began. */
const char *orca_get_latest (void);
