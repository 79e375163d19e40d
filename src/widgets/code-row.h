/* A row that shows a long code in full, with a button that copies it. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_CODE_ROW (rps_code_row_get_type ())
G_DECLARE_FINAL_TYPE (RpsCodeRow, rps_code_row, RPS, CODE_ROW, AdwPreferencesRow)

void rps_code_row_set_code (RpsCodeRow *self, const char *code);
