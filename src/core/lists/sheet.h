/* A pasted table: two or more rows with the same separator. Of a report with several tables, it is
 * the one that is likeliest to list people. It owns its strings, which are clean. */
#pragma once

#include <glib.h>

/* Further columns cannot be chosen. */
#define RPS_SHEET_MOST_COLUMNS 60

typedef struct
{
  GPtrArray *rows;    /* each a GPtrArray of cells. No row or column is empty. */
  guint n_columns;    /* of the widest row */
  char separator;     /* in its ASCII form */
  GPtrArray *outside; /* the text's other lines: titles, summaries and other tables */
} RpsSheet;

/* NULL if @text, which is valid UTF-8, is a plain list. */
RpsSheet *rps_sheet_parse (const char *text);
void rps_sheet_free (RpsSheet *self);

/* "" beyond the end of a row. */
const char *rps_sheet_get (const RpsSheet *self, guint row, guint column);

/* The row's cells on one line, to quote it. The caller frees it. */
char *rps_sheet_quote (const RpsSheet *self, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsSheet, rps_sheet_free)
