#pragma once

#include "core/throw.h"

typedef struct _RpsMind RpsMind;

RpsMind *rps_mind_new (guint n_throws);
void rps_mind_free (RpsMind *self);
void rps_mind_observe (RpsMind *self, RpsThrow own, RpsThrow other);
void rps_mind_new_match (RpsMind *self);
RpsThrow rps_mind_choose (const RpsMind *self, double luck);
gboolean rps_mind_is_guessing (const RpsMind *self);
