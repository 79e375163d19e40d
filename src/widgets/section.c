#include "widgets/section.h"

#include "widgets/speech.h"
#include "widgets/widgets.h"

#define FIRST_ROWS 5
#define MORE_ROWS 50

struct _RpsSection
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkListBox *list;
  GtkWidget *more_button;

  RpsRowMaker make_row;
  gpointer data;
  guint n_rows;
  guint n_shown;
};

enum
{
  PROP_TITLE = 1
};

G_DEFINE_FINAL_TYPE (RpsSection, rps_section, ADW_TYPE_BIN)

static void
add_rows (RpsSection *self, guint most)
{
  for (guint end = MIN (self->n_rows, self->n_shown + most); self->n_shown < end; self->n_shown++)
    gtk_list_box_append (self->list, self->make_row (self->data, self->n_shown));

  gtk_widget_set_visible (self->more_button, self->n_shown < self->n_rows);
}

static void
on_more (RpsSection *self)
{
  /* The old last row, since a new one has no place to scroll to yet. */
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->list)));
  add_rows (self, MORE_ROWS);
}

static void
rps_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsSection *self = RPS_SECTION (object);

  g_return_if_fail (id == PROP_TITLE);

  gtk_label_set_text (self->heading, g_value_get_string (value));
  rps_speech_set_name (self->list, g_value_get_string (value));
}

static void
rps_section_class_init (RpsSectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rps_section_set_property;
  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/section.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsSection, heading);
  gtk_widget_class_bind_template_child (widget_class, RpsSection, list);
  gtk_widget_class_bind_template_child (widget_class, RpsSection, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, rps_list_leave);
}

static void
rps_section_init (RpsSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_section_fill (RpsSection *self, guint n_rows, RpsRowMaker make_row, gpointer data)
{
  g_return_if_fail (RPS_IS_SECTION (self));

  rps_list_clear (self->list);
  self->make_row = make_row;
  self->data = data;
  self->n_rows = n_rows;
  self->n_shown = 0;

  /* A button would take as much room as one more row. */
  add_rows (self, n_rows == FIRST_ROWS + 1 ? n_rows : FIRST_ROWS);
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}
