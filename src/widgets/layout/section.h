/* A list of rows under a "title", or with a "label" that only screen readers get. It is hidden
 * while it has none. In a template, its children are the rows. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_SECTION (rps_section_get_type ())
G_DECLARE_FINAL_TYPE (RpsSection, rps_section, RPS, SECTION, AdwBin)

/* Shows as many items as its "first-rows" says, and more on request. @model must not change, and
 * @data must outlive the rows. */
void rps_section_bind (RpsSection *self,
                       GListModel *model,
                       GtkListBoxCreateWidgetFunc new_row,
                       gpointer data);

/* For a section that has no model. */
void rps_section_append (RpsSection *self, GtkWidget *row);

void rps_section_clear (RpsSection *self);
