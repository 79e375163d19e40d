#include "widgets/layout/section.h"

#include "widgets/controls/label.h"
#include "widgets/speech.h"

#define MORE_ROWS 50

/* Rows are built a few to a frame, so that the window is never held up. */
#define ROWS_AT_ONCE 6
#define ROWS_PER_FRAME 3

struct _RpsSection
{
  AdwBin parent_instance;

  RpsLabel *heading;
  GtkListBox *list;
  GtkWidget *more_button;

  GtkSliceListModel *slice; /* the list's */
  guint n_first;
  guint n_wanted;
  guint tick;
};

enum
{
  PROP_TITLE = 1,
  PROP_LABEL,
  PROP_FIRST_ROWS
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

static gboolean
grow (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpsSection *self = RPS_SECTION (widget);
  guint size = MIN (gtk_slice_list_model_get_size (self->slice) + ROWS_PER_FRAME, self->n_wanted);

  /* A tick comes before its frame, and the first rows are to be painted by themselves. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;

  gtk_slice_list_model_set_size (self->slice, size);
  if (size == self->n_wanted)
    self->tick = 0;

  return self->tick != 0;
}

static void
want_rows (RpsSection *self, guint n_rows)
{
  guint n_items = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->slice));

  /* A button would take as much room as one more row. */
  self->n_wanted = n_items <= n_rows + 1 ? n_items : n_rows;
  gtk_widget_set_visible (self->more_button, self->n_wanted < n_items);

  if (self->tick == 0 && gtk_slice_list_model_get_size (self->slice) < self->n_wanted)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), grow, NULL, NULL);
}

static void
on_more (RpsSection *self)
{
  /* The old last row, since a new one has no place to scroll to yet. */
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->list)));
  want_rows (self, self->n_wanted + MORE_ROWS);
}

static void
rps_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsSection *self = RPS_SECTION (object);

  if (id == PROP_FIRST_ROWS)
    {
      self->n_first = g_value_get_uint (value);
      return;
    }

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
  g_object_class_install_property (object_class, PROP_FIRST_ROWS,
                                   g_param_spec_uint ("first-rows", NULL, NULL, 1, G_MAXINT, 5,
                                                      G_PARAM_WRITABLE | G_PARAM_CONSTRUCT));

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/layout/section.ui");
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
  g_autoptr (GtkSliceListModel) slice =
      gtk_slice_list_model_new (g_object_ref (model), 0, MIN (self->n_first, ROWS_AT_ONCE));

  self->slice = slice;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (slice), new_row, data, NULL);
  want_rows (self, self->n_first);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_wanted > 0);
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
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;

  gtk_list_box_bind_model (self->list, NULL, NULL, NULL, NULL);
  gtk_widget_set_visible (self->more_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
