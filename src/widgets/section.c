#include "widgets/section.h"

#include "widgets/label.h"
#include "widgets/speech.h"

#define FIRST_ROWS 5
#define MORE_ROWS 50

struct _RpsSection
{
  AdwBin parent_instance;

  RpsLabel *heading;
  GtkListBox *list;
  GtkWidget *more_button;

  GtkSliceListModel *slice; /* the list's */
};

enum
{
  PROP_TITLE = 1,
  PROP_LABEL
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsSection,
                               rps_section,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
add_child (GtkBuildable *self, GtkBuilder *builder, GObject *row, const char *type)
{
  rps_section_append (RPS_SECTION (self), GTK_WIDGET (row));
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

/* The arrow keys go on past the ends of the list. */
static gboolean
on_keynav_failed (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;

  return gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (widget)),
                                 direction == GTK_DIR_UP ? GTK_DIR_TAB_BACKWARD
                                                         : GTK_DIR_TAB_FORWARD);
}

static void
set_size (RpsSection *self, guint size)
{
  gtk_slice_list_model_set_size (self->slice, size);
  gtk_widget_set_visible (
      self->more_button,
      size < g_list_model_get_n_items (gtk_slice_list_model_get_model (self->slice)));
}

static void
on_more (RpsSection *self)
{
  /* The old last row, since a new one has no place to scroll to yet. */
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->list)));
  set_size (self, gtk_slice_list_model_get_size (self->slice) + MORE_ROWS);
}

static void
rps_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsSection *self = RPS_SECTION (object);

  if (id == PROP_TITLE)
    rps_label_set_text (self->heading, g_value_get_string (value));
  rps_speech_set_name (self->list, g_value_get_string (value));
}

static void
rps_section_class_init (RpsSectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rps_section_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE));
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, "", G_PARAM_WRITABLE));

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/section.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsSection, heading);
  gtk_widget_class_bind_template_child (widget_class, RpsSection, list);
  gtk_widget_class_bind_template_child (widget_class, RpsSection, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_keynav_failed);
}

static void
rps_section_init (RpsSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_section_bind (RpsSection *self,
                  GListModel *model,
                  GtkListBoxCreateWidgetFunc new_row,
                  gpointer data)
{
  g_autoptr (GtkSliceListModel) slice = gtk_slice_list_model_new (g_object_ref (model), 0, 0);
  guint n_items = g_list_model_get_n_items (model);

  self->slice = slice;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (slice), new_row, data, NULL);
  /* A button would take as much room as one more row. */
  set_size (self, n_items == FIRST_ROWS + 1 ? n_items : FIRST_ROWS);
  gtk_widget_set_visible (GTK_WIDGET (self), n_items > 0);
}

void
rps_section_append (RpsSection *self, GtkWidget *row)
{
  gtk_list_box_append (self->list, row);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
rps_section_clear (RpsSection *self)
{
  gtk_list_box_bind_model (self->list, NULL, NULL, NULL, NULL);
}
