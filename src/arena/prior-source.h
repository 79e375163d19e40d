/* Writes core/mind/prior.c. */
#pragma once

#include "core/mind/network.h"

/* Prints it to standard output. @paths are the files that were fitted on, and @tendencies is an
 * array of RpsReason. */
void rps_print_prior_source (char **paths, const RpsNetwork *network, const GArray *tendencies);
