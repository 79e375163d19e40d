/* Goes where the options of a launch lead. Their seed makes all that follows repeatable. */

#pragma once

#include "app/window.h"

void rps_launch_follow (RpsModel *model, RpsWindow *window, const RpsOptions *options);

/* For options that invite. It gives the address, or else NULL and the @trouble. Both are borrowed.
 */
const char *rps_launch_invite (RpsModel *model,
                               RpsWindow *window,
                               const RpsOptions *options,
                               const char **trouble);
