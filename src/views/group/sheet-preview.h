/* Shows the first rows of a pasted table, and asks where the names are. It hides while there is
 * none. Add Names emits "accepted" with an RpsNameList, which lasts for the emission. Its action
 * "sheet.cancel" drops the table. */
#pragma once

#include <gtk/gtk.h>

#include "core/lists/sheet.h"

#define RPS_TYPE_SHEET_PREVIEW (rps_sheet_preview_get_type ())
G_DECLARE_FINAL_TYPE (RpsSheetPreview, rps_sheet_preview, RPS, SHEET_PREVIEW, GtkBox)

/* Takes @sheet, in place of any other, and the focus. */
void rps_sheet_preview_show (RpsSheetPreview *self, RpsSheet *sheet);
gboolean rps_sheet_preview_is_waiting (RpsSheetPreview *self);

/* Says that the table needs an answer first, and takes the focus. */
void rps_sheet_preview_remind (RpsSheetPreview *self);
