/* Where the names are in a sheet. A plain value. */
#pragma once

#include "core/lists/name-list.h"
#include "core/lists/sheet.h"

typedef struct
{
  gboolean has_heading; /* the first row is one */
  gboolean every_cell;  /* if so, what follows does not count */
  guint len;
  guint chosen[2]; /* joined in this order */
} RpsColumns;

/* The likeliest choice, by the headings and by what the cells look like. */
RpsColumns rps_columns_suggest (const RpsSheet *sheet);

/* Drops @column if it is chosen, and otherwise joins it on. A third one begins anew. */
void rps_columns_toggle (RpsColumns *self, guint column);

/* Every row gives a name, or is in a note. @ands is as for rps_name_list_read(). */
RpsNameList rps_columns_read (const RpsColumns *self, const RpsSheet *sheet, const char *ands);
