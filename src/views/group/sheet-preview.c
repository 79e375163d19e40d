#include "views/group/sheet-preview.h"

#include <glib/gi18n.h>

#include "core/lists/columns.h"
#include "text/group/list-words.h"
#include "text/shorten.h"
#include "widgets/controls/label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define MOST_ROWS 4
#define LONGEST_CELL 18

struct _RpsSheetPreview
{
  GtkBox parent_instance;

  GtkWidget *columns;
  GtkCheckButton *heading_check;
  GtkCheckButton *every_check;
  RpsLabel *names;
  RpsLabel *notes;
  RpsLabel *reminder;
  GtkWidget *add_button;

  RpsSheet *sheet; /* NULL while none waits */
  RpsColumns choice;
  guint n_ticks;
};

static guint accepted_signal;

G_DEFINE_FINAL_TYPE (RpsSheetPreview, rps_sheet_preview, GTK_TYPE_BOX)

static GtkWidget *
get_button (RpsSheetPreview *self, guint column)
{
  GtkWidget *button = gtk_widget_get_first_child (self->columns);

  while (column-- > 0)
    button = gtk_widget_get_next_sibling (button);

  return button;
}

/* Counted from 1, or 0 if @column is not chosen. */
static guint
get_place (const RpsColumns *choice, guint column)
{
  for (guint i = 0; i < choice->len; i++)
    if (choice->chosen[i] == column)
      return i + 1;

  return 0;
}

/* Returns what a screen reader should say of it. */
static char *
show_choice (RpsSheetPreview *self)
{
  RpsColumns choice = self->choice;
  g_auto (RpsNameList) list = rps_columns_read (&choice, self->sheet, rps_list_words_ands ());
  g_autofree char *names = rps_list_words_names (&list);
  g_autofree char *notes = rps_list_words_notes (&list);

  for (guint column = 0; column < self->sheet->n_columns; column++)
    {
      GtkWidget *button = get_button (self, column);
      GtkWidget *mark = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
      guint place = get_place (&choice, column);
      gboolean is_chosen = choice.every_cell || place > 0;
      gboolean is_joined = !choice.every_cell && choice.len == 2;

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), is_chosen);
      gtk_label_set_text (GTK_LABEL (mark), !is_chosen   ? ""
                                            : !is_joined ? "✓"
                                            : place == 1 ? "1"
                                                         : "2");
    }

  gtk_check_button_set_active (self->heading_check, choice.has_heading);
  gtk_check_button_set_active (self->every_check, choice.every_cell);
  rps_widget_set_class (self->columns, "headed", choice.has_heading);
  rps_label_set_text (self->names, names);
  rps_label_set_text (self->notes, notes);
  rps_label_set_text (self->reminder, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.add", list.names->len > 0);

  return g_strjoin ("\n", names, notes, NULL);
}

static void
choose (RpsSheetPreview *self, RpsColumns choice)
{
  g_autofree char *news = NULL;

  self->choice = choice;
  news = show_choice (self);
  rps_speech_say (self, news);
}

static void
on_column_clicked (RpsSheetPreview *self, GtkWidget *button)
{
  RpsColumns choice = self->choice;
  guint column = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    column++;
  rps_columns_toggle (&choice, column);
  choose (self, choice);
}

static void
on_check_toggled (RpsSheetPreview *self, GtkCheckButton *check)
{
  RpsColumns choice = self->choice;
  gboolean *value = check == self->heading_check ? &choice.has_heading : &choice.every_cell;

  if (*value == gtk_check_button_get_active (check))
    return;

  *value = !*value;
  choose (self, choice);
}

static GtkWidget *
new_label (const char *text, const char *class)
{
  g_autofree char *start = g_strdup (text);
  g_autofree char *shown = NULL;
  GtkWidget *label;

  rps_shorten_in_place (start, LONGEST_CELL);
  shown = g_strconcat (start, g_str_equal (start, text) ? "" : "…", NULL);
  label = g_object_new (GTK_TYPE_LABEL, "label", shown, "xalign", 0.0f, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (label, class);

  return label;
}

/* A whole column is one button. Its cells are of one height, so that the rows line up. */
static GtkWidget *
new_column (RpsSheetPreview *self, guint column)
{
  GtkWidget *mark = new_label ("", "mark");
  GtkWidget *cells = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, mark, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", cells, "hexpand", TRUE, NULL);
  g_autofree char *name = NULL;

  g_object_set (mark, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, "xalign", 0.5f, NULL);
  gtk_box_set_homogeneous (GTK_BOX (cells), TRUE);
  for (guint row = 0; row < MIN (self->sheet->rows->len, MOST_ROWS); row++)
    gtk_box_append (GTK_BOX (cells), new_label (rps_sheet_get (self->sheet, row, column),
                                                row == 0 ? "top" : "cell"));

  /* Translators: for screen readers. A column’s number in a pasted table, then its first cell. */
  name = g_strdup_printf (_ ("Column %u: %s"), column + 1,
                          gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (mark))));
  rps_speech_set_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_column_clicked), self);

  return button;
}

/* Scrolls as little as shows both widgets, or if they do not fit, their end. */
static void
bring_into_sight (GtkWidget *first, GtkWidget *last, gboolean is_across)
{
  gpointer viewport = gtk_widget_get_ancestor (first, GTK_TYPE_VIEWPORT);
  GtkAdjustment *place = is_across ? gtk_scrollable_get_hadjustment (viewport)
                                   : gtk_scrollable_get_vadjustment (viewport);
  graphene_rect_t bounds, last_bounds;
  double before, after;

  if (!gtk_widget_compute_bounds (first, viewport, &bounds) ||
      !gtk_widget_compute_bounds (last, viewport, &last_bounds))
    return;

  graphene_rect_union (&bounds, &last_bounds, &bounds);
  before = is_across ? bounds.origin.x : bounds.origin.y;
  after = before + (is_across ? bounds.size.width : bounds.size.height) -
          gtk_adjustment_get_page_size (place);
  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) + MAX (after, MIN (before, 0)));
}

/* A tick comes before a frame's layout, so the sizes are known by the second. The third
 * outlasts GTK's own scrolling to the focus. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpsSheetPreview *self = RPS_SHEET_PREVIEW (widget);
  const RpsColumns *choice = &self->choice;

  if (self->sheet == NULL || ++self->n_ticks == 1)
    return self->sheet != NULL;

  bring_into_sight (widget, widget, FALSE);
  if (choice->len > 0)
    bring_into_sight (get_button (self, choice->chosen[0]),
                      get_button (self, choice->chosen[choice->len - 1]), TRUE);

  return self->n_ticks < 3;
}

static void
take_focus (RpsSheetPreview *self, const char *news)
{
  if (!gtk_widget_grab_focus (self->add_button))
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->columns));
  rps_speech_say_soon (self, news);
  self->n_ticks = 0;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
activate_cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSheetPreview *self = RPS_SHEET_PREVIEW (widget);

  gtk_widget_activate_action (widget, "win.focus-view", NULL);
  gtk_widget_set_visible (widget, FALSE);
  gtk_widget_action_set_enabled (widget, "sheet.add", FALSE);
  rps_box_clear (self->columns);
  g_clear_pointer (&self->sheet, rps_sheet_free);
}

static void
activate_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsSheetPreview *self = RPS_SHEET_PREVIEW (widget);
  g_auto (RpsNameList) list = rps_columns_read (&self->choice, self->sheet, rps_list_words_ands ());

  activate_cancel (widget, NULL, NULL);
  g_signal_emit (self, accepted_signal, 0, &list);
}

static void
rps_sheet_preview_finalize (GObject *object)
{
  g_clear_pointer (&RPS_SHEET_PREVIEW (object)->sheet, rps_sheet_free);

  G_OBJECT_CLASS (rps_sheet_preview_parent_class)->finalize (object);
}

static void
rps_sheet_preview_class_init (RpsSheetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_sheet_preview_finalize;
  accepted_signal = g_signal_new ("accepted", RPS_TYPE_SHEET_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "sheet.add", NULL, activate_add);
  gtk_widget_class_install_action (widget_class, "sheet.cancel", NULL, activate_cancel);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/group/sheet-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, columns);
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, heading_check);
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, every_check);
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, names);
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, notes);
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, reminder);
  gtk_widget_class_bind_template_child (widget_class, RpsSheetPreview, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_check_toggled);
}

static void
rps_sheet_preview_init (RpsSheetPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.add", FALSE);
  rps_check_set_label (self->heading_check, _ ("The first row is a heading"));
  rps_check_set_label (self->every_check, _ ("Every cell is a name"));
}

void
rps_sheet_preview_show (RpsSheetPreview *self, RpsSheet *sheet)
{
  g_autofree char *news = NULL;

  activate_cancel (GTK_WIDGET (self), NULL, NULL);
  self->sheet = sheet;
  self->choice = rps_columns_suggest (sheet);
  for (guint column = 0; column < sheet->n_columns; column++)
    gtk_box_append (GTK_BOX (self->columns), new_column (self, column));

  news = show_choice (self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  take_focus (self, news);
}

gboolean
rps_sheet_preview_is_waiting (RpsSheetPreview *self)
{
  return self->sheet != NULL;
}

void
rps_sheet_preview_remind (RpsSheetPreview *self)
{
  const char *reminder = _ ("Add these names first, or cancel.");

  rps_label_set_text (self->reminder, reminder);
  take_focus (self, reminder);
}
