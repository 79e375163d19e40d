/* The grammar of pasted text: lines of cells, with the quotes of RFC 4180. Every function takes
 * valid UTF-8, and the caller frees what is not const. */
#pragma once

#include <glib.h>

/* These are also those of Chinese, Japanese and Arabic. */
#define RPS_COMMAS ",，、،"
#define RPS_SEMICOLONS ";；؛"
#define RPS_BARS "|｜│"

gboolean rps_cells_has_lines (const char *text);

/* A GPtrArray for each line, of its cells as they are written: at least one. Any character of
 * @separators ends a cell, but not within quotes or round brackets. */
GPtrArray *rps_cells_split (const char *text, const char *separators);

/* As rps_name_clean(), and without the quotes around it. */
char *rps_cell_unquote (const char *cell);

/* What follows any numbers and bullets. */
const char *rps_cell_skip_marks (const char *cell);

/* The name alone, clean: no number, bullet, quotes or e-mail address beside it. */
char *rps_cell_get_name (const char *cell);

/* Whether it is blank, or only draws a line, as under the heading of a Markdown table. */
gboolean rps_cell_is_rule (const char *cell);
