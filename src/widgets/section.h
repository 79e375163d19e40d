/* A list of rows under a heading. A long list is built a few rows at a time, on request. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_SECTION (rps_section_get_type ())
G_DECLARE_FINAL_TYPE (RpsSection, rps_section, RPS, SECTION, AdwBin)

typedef GtkWidget *(*RpsRowMaker) (gpointer data, guint index);

/* Replaces the rows. With none, the section is hidden. @data must outlive them. */
void rps_section_fill (RpsSection *self, guint n_rows, RpsRowMaker make_row, gpointer data);
