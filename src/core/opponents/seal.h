/* A seal binds an opponent to its throw without showing it. It is a plain value. */
#pragma once

#include "core/throw.h"

#define RPS_SEAL_SECRET_BYTES 16

typedef struct
{
  RpsThrow throw;
  guint8 secret[RPS_SEAL_SECRET_BYTES]; /* random, or hashing each throw would reveal it */
} RpsSeal;

/* The note that it holds: "rock:" and the secret in hexadecimal. The caller frees it. */
char *rps_seal_dup_text (const RpsSeal *self);

/* What can be shown beforehand: the SHA-256 of that text. The caller frees it. */
char *rps_seal_dup_digest (const RpsSeal *self);
