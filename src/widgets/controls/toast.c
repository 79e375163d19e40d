#include "widgets/controls/toast.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define SHOW_MS 5000
#define UNDO_MS 8000

struct _RpsToastOverlay
{
  GtkWidget parent_instance;

  GtkWidget *toast;
  GtkLabel *label;
  GtkWidget *undo_button;

  gboolean is_shown;
  gboolean offers_undo;
  guint timer; /* or 0, as for a lasting toast */
};

static GParamSpec *undo_property;

G_DEFINE_FINAL_TYPE (RpsToastOverlay, rps_toast_overlay, GTK_TYPE_WIDGET)

static void
offer_undo (RpsToastOverlay *self, gboolean offers_undo)
{
  if (self->offers_undo == offers_undo)
    return;

  self->offers_undo = offers_undo;
  gtk_widget_set_visible (self->undo_button, offers_undo);
  g_object_notify_by_pspec (G_OBJECT (self), undo_property);
}

static void
dismiss (RpsToastOverlay *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->toast)
    gtk_widget_activate_action (self->toast, "win.focus-view", NULL);
  self->is_shown = FALSE;
  gtk_widget_set_visible (self->toast, FALSE);
  offer_undo (self, FALSE);
}

/* Someone who has tabbed to it gets more time. */
static gboolean
on_timeout (gpointer data)
{
  RpsToastOverlay *self = data;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != self->toast)
    dismiss (self);

  return G_SOURCE_CONTINUE;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gboolean was_shown = RPS_TOAST_OVERLAY (widget)->is_shown;

  dismiss (RPS_TOAST_OVERLAY (widget));

  return was_shown;
}

static void
rps_toast_overlay_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, RPS_TOAST_OVERLAY (object)->offers_undo);
}

static void
rps_toast_overlay_dispose (GObject *object)
{
  g_clear_handle_id (&RPS_TOAST_OVERLAY (object)->timer, g_source_remove);
  rps_widget_unparent_children (object);

  G_OBJECT_CLASS (rps_toast_overlay_parent_class)->dispose (object);
}

static void
rps_toast_overlay_class_init (RpsToastOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = rps_toast_overlay_get_property;
  G_OBJECT_CLASS (klass)->dispose = rps_toast_overlay_dispose;
  undo_property = g_param_spec_boolean ("offers-undo", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, undo_property);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/controls/toast.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsToastOverlay, toast);
  gtk_widget_class_bind_template_child (widget_class, RpsToastOverlay, label);
  gtk_widget_class_bind_template_child (widget_class, RpsToastOverlay, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
rps_toast_overlay_init (RpsToastOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_compat_mend_names (self->toast);
}

void
rps_toast_overlay_set_child (RpsToastOverlay *self, GtkWidget *child)
{
  gtk_widget_insert_before (child, GTK_WIDGET (self), self->toast);
}

gboolean
rps_toast_overlay_offers_undo (RpsToastOverlay *self)
{
  return self->offers_undo;
}

void
rps_toast_overlay_withdraw (RpsToastOverlay *self)
{
  if (self->timer != 0)
    dismiss (self);

  offer_undo (self, FALSE);
}

void
rps_toast_show (gpointer widget, const char *text, RpsToastFlags flags)
{
  RpsToastOverlay *self =
      RPS_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, RPS_TYPE_TOAST_OVERLAY));
  g_autofree char *keys = gtk_accelerator_get_label (GDK_KEY_z, GDK_CONTROL_MASK);
  g_autofree char *undo = flags & RPS_TOAST_UNDO ? rps_words_value (_ ("Undo"), keys) : NULL;
  g_autofree char *speech = rps_words_join (2, text, undo);

  dismiss (self);
  gtk_label_set_text (self->label, text);
  offer_undo (self, (flags & RPS_TOAST_UNDO) != 0);
  self->is_shown = TRUE;
  gtk_widget_set_visible (self->toast, TRUE);
  if ((flags & RPS_TOAST_LASTING) == 0)
    self->timer = g_timeout_add (flags & RPS_TOAST_UNDO ? UNDO_MS : SHOW_MS, on_timeout, self);

  rps_speech_say_soon (self->label, speech);
}
