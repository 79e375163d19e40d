/* A column of content. With a "max-width" it stays in the middle, like an AdwClamp, but that is in
 * ems, so it grows with the text.
 *
 * It also holds wrapping labels inside a horizontal box, or where they are centred. There GTK asks
 * how wide they would be at a given height, which each label answers by laying out its text twenty
 * times. This answers as for any height. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_COLUMN (rps_column_get_type ())
G_DECLARE_FINAL_TYPE (RpsColumn, rps_column, RPS, COLUMN, AdwBin)
