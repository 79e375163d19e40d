#include "widgets/controls/figure-row.h"

#include "text/words.h"
#include "widgets/layout/column.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

GtkWidget *
rps_figure_row_new (const char *title, const char *detail, GtkWidget *picture, GtkWidget *chart)
{
  g_autofree char *spoken = detail != NULL ? rps_words_value (title, detail) : g_strdup (title);
  GtkWidget *texts =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 2, rps_wrapping_label_new (title, "", FALSE), NULL);
  GtkWidget *column = g_object_new (RPS_TYPE_COLUMN, "child", texts, "hexpand", TRUE, "valign",
                                    GTK_ALIGN_CENTER, NULL);
  GtkWidget *line = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 12, column, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);

  if (detail != NULL)
    gtk_box_append (GTK_BOX (texts),
                    rps_wrapping_label_new (detail, "caption quiet numeric", FALSE));
  if (chart != NULL)
    gtk_box_append (GTK_BOX (texts), chart);
  if (picture != NULL)
    gtk_box_prepend (GTK_BOX (line), picture);

  gtk_widget_add_css_class (row, "figure");
  rps_speech_set_name (row, spoken);

  return row;
}

void
rps_figure_row_append (GtkWidget *row, GtkWidget *suffix)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_first_child (row)), suffix);
}

void
rps_figure_row_link (GtkWidget *row, const char *action, GVariant *target)
{
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  rps_speech_set_hidden (arrow, TRUE);
  rps_figure_row_append (row, arrow);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
}
