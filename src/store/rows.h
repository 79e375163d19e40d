/* Copies the rows of a database that may be damaged or hostile. */
#pragma once

#include "store/sql.h"

/* Call it before anything is read from @source, a file of @size bytes. From then on, no part of its
 * schema is run, and the work that it can cause is in proportion to its size. */
void rps_rows_distrust (RpsStore *source, goffset size);

/* Fills each table of @target from the table of that name in @source, if there is one. Rows that
 * cannot be read are skipped, and then it returns FALSE. */
gboolean rps_rows_copy (RpsStore *source, RpsStore *target);
