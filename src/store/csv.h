/* The whole history as CSV, a row for each round. */
#pragma once

#include <stdio.h>

#include "store/store.h"

/* Holds one match in memory at a time. The caller checks both @store and @stream. */
void rps_csv_write (RpsStore *store, FILE *stream);
