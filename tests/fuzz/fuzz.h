/* What libFuzzer calls. build-aux/fuzz builds and runs the files beside this one. */
#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
