/* Words for what happens to the history. The caller frees each. */
#pragma once

#include "model/history/export.h"
#include "model/people/editor.h"

/* NULL for no notice. */
char *rps_words_notice (const RpsNotice *notice);

/* "Renamed Anm to Ann", or once that is @undone, "Ann is called Anm again". NULL for an import that
 * is made. */
char *rps_words_edit (const RpsEdit *edit, gboolean undone);

/* What an import added, or why the file was refused. */
char *rps_words_import (const RpsImportReport *report);

/* Each says what was left out, and is empty if nothing was. */
char *rps_words_import_warnings (const RpsImport *import);
char *rps_words_omissions (RpsOmissions omissions);

/* @name is the file's, as it is to be shown. */
char *rps_words_output_done (RpsOutput output, const char *name);
char *rps_words_output_failed (RpsOutput output, const char *name, const GError *error);
