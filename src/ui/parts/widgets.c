#include "ui/parts/widgets.h"

#include "ui/compat.h"

#define SHAPE_KEY "rps-shape"
#define NARROWEST_SHAPE 280

void
rps_widget_set_spoken_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
rps_view_focus (gpointer view)
{
  /* The action is the view's own, or that of the frame that fills it. */
  gtk_widget_activate_action (adw_bin_get_child (view), "view.focus", NULL);
}

void
rps_box_clear (gpointer box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box)) != NULL;)
    gtk_box_remove (box, child);
}

void
rps_list_clear (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
rps_widget_set_unspoken (gpointer widget, gboolean unspoken)
{
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_HIDDEN, unspoken, -1);
}

void
rps_widget_set_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
rps_label_set_or_hide (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

GdkRGBA
rps_widget_lookup_color (gpointer widget, const char *name)
{
  GdkRGBA color;

  if (!gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color))
    return rps_widget_get_ink (widget, 1);

  return color;
}

GdkRGBA
rps_widget_get_ink (gpointer widget, float alpha)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  color.alpha *= alpha;

  return color;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_shape (GtkWidget *widget,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  const float *share = g_object_get_data (G_OBJECT (widget), SHAPE_KEY);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? MAX (for_size, NARROWEST_SHAPE) * *share
                            : NARROWEST_SHAPE;
}

static void
allocate_nothing (GtkWidget *widget, int width, int height, int baseline)
{
}

void
rps_widget_set_shape (gpointer widget, float share)
{
  g_object_set_data_full (widget, SHAPE_KEY, g_memdup2 (&share, sizeof share), g_free);
  gtk_widget_set_layout_manager (
      widget, gtk_custom_layout_new (get_request_mode, measure_shape, allocate_nothing));
}

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
rps_widget_animation_new (gpointer widget, guint milliseconds, AdwEasing easing)
{
  AdwAnimationTarget *target = adw_callback_animation_target_new (redraw, widget, NULL);
  AdwAnimation *animation = adw_timed_animation_new (widget, 0, 1, milliseconds, target);

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), easing);

  g_signal_connect_swapped (widget, "destroy", G_CALLBACK (g_object_unref), animation);

  return animation;
}

/* When a submenu is open, GTK 4.8 leaves the focus in the closed menu, and no key works any more.
 */
static void
on_menu_closed (GtkWidget *popover, GtkWidget *button)
{
  GtkRoot *root = gtk_widget_get_root (button);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, popover))
    gtk_widget_grab_focus (gtk_widget_get_first_child (button));
}

static void
create_popup (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, menu);
  g_signal_connect_after (gtk_menu_button_get_popover (button), "unmap",
                          G_CALLBACK (on_menu_closed), button);
}

void
rps_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_popup, g_object_ref (menu), g_object_unref);
}

gboolean
rps_list_leave (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;

  return gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (widget)),
                                 direction == GTK_DIR_UP ? GTK_DIR_TAB_BACKWARD
                                                         : GTK_DIR_TAB_FORWARD);
}

GtkWidget *
rps_text_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);

  return row;
}

AdwToast *
rps_toast_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0f, NULL);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                       NULL);
}

void
rps_toast_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  rps_compat_announce (GTK_WIDGET (overlay),
                       gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
  adw_toast_overlay_add_toast (overlay, toast);
}
