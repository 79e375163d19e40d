/* What the choices for a face are called. */
#pragma once

#include "core/faces.h"

/* @choice counts the looks, and then the colours. */
const char *rps_face_words_choice (guint choice);
