#include "widgets/figure-row.h"

#include "text/words.h"

#include "widgets/label.h"
#include "widgets/speech.h"

struct _RpsFigureRow
{
  GtkListBoxRow parent_instance;

  GtkBox *line;
  GtkBox *column;
  RpsLabel *title;
  RpsLabel *detail;
};

G_DEFINE_FINAL_TYPE (RpsFigureRow, rps_figure_row, GTK_TYPE_LIST_BOX_ROW)

static void
rps_figure_row_class_init (RpsFigureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/figure-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsFigureRow, line);
  gtk_widget_class_bind_template_child (widget_class, RpsFigureRow, column);
  gtk_widget_class_bind_template_child (widget_class, RpsFigureRow, title);
  gtk_widget_class_bind_template_child (widget_class, RpsFigureRow, detail);
}

static void
rps_figure_row_init (RpsFigureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_figure_row_new (const char *title, const char *detail, GtkWidget *picture, GtkWidget *chart)
{
  RpsFigureRow *self = g_object_new (RPS_TYPE_FIGURE_ROW, NULL);
  g_autofree char *spoken = detail != NULL ? rps_words_value (title, detail) : g_strdup (title);

  rps_label_set_text (self->title, title);
  rps_label_set_text (self->detail, detail);
  rps_speech_set_name (self, spoken);
  if (picture != NULL)
    gtk_box_prepend (self->line, picture);
  if (chart != NULL)
    gtk_box_append (self->column, chart);

  return GTK_WIDGET (self);
}

void
rps_figure_row_append (RpsFigureRow *self, GtkWidget *suffix)
{
  gtk_box_append (self->line, suffix);
}

void
rps_figure_row_link (RpsFigureRow *self, const char *action, gint64 id)
{
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  rps_speech_set_hidden (arrow, TRUE);
  gtk_box_append (self->line, arrow);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "x", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
}
