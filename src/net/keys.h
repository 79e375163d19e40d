/* What lets people in: the secret in the address, and a token for each guest. Both come from the
 * kernel's random source, and are compared in constant time. */
#pragma once

#include "net/peers.h"

typedef struct _RpsKeys RpsKeys;

RpsKeys *rps_keys_new (void);
void rps_keys_free (RpsKeys *self);

/* "/kqmxzrtpwb/" */
const char *rps_keys_get_root (RpsKeys *self);

/* What follows the secret in @path, in whichever case that was typed, or NULL if it has none. */
const char *rps_keys_open (RpsKeys *self, const char *path);

/* Makes a token for @guest, who counts as one of @peer's until they are forgotten. */
const char *rps_keys_issue (RpsKeys *self, guint guest, RpsPeer *peer);
void rps_keys_forget (RpsKeys *self, guint guest);

/* The guest whom @token stands for, or 0. It may be NULL. */
guint rps_keys_find_guest (RpsKeys *self, const char *token);

/* Counts a request of @guest, unless it is one too many. */
gboolean rps_keys_take_request (RpsKeys *self, guint guest);
