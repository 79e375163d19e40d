#include "ui/navigator.h"

#include "ui/widgets.h"

typedef struct
{
  GtkWidget *view;
  GWeakRef focus;
} Step;

struct _RpsNavigator
{
  AdwBin parent_instance;

  GtkStack *stack;
  GPtrArray *trail; /* of Step */
};

G_DEFINE_FINAL_TYPE (RpsNavigator, rps_navigator, ADW_TYPE_BIN)

static void
step_free (gpointer data)
{
  Step *step = data;

  g_weak_ref_clear (&step->focus);
  g_free (step);
}

static void
show (RpsNavigator *self, GtkWidget *view)
{
  if (gtk_widget_get_parent (view) == NULL)
    gtk_stack_add_child (self->stack, view);
  rps_stack_show (self->stack, view);
}

static void
rps_navigator_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_NAVIGATOR (object)->trail);

  G_OBJECT_CLASS (rps_navigator_parent_class)->finalize (object);
}

static gboolean
rps_navigator_grab_focus (GtkWidget *widget)
{
  gpointer view = rps_navigator_get_view (RPS_NAVIGATOR (widget));

  /* A side game leaves the focus to its frame. */
  return gtk_widget_grab_focus (view) || gtk_widget_grab_focus (adw_bin_get_child (view));
}

static void
rps_navigator_class_init (RpsNavigatorClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = rps_navigator_grab_focus;
  G_OBJECT_CLASS (klass)->finalize = rps_navigator_finalize;
}

static void
rps_navigator_init (RpsNavigator *self)
{
  self->trail = g_ptr_array_new_with_free_func (step_free);
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

gpointer
rps_navigator_get_view (RpsNavigator *self)
{
  g_return_val_if_fail (RPS_IS_NAVIGATOR (self), NULL);

  return gtk_stack_get_visible_child (self->stack);
}

void
rps_navigator_show (RpsNavigator *self, gpointer view)
{
  g_return_if_fail (RPS_IS_NAVIGATOR (self));

  g_ptr_array_set_size (self->trail, 0);
  show (self, view);
}

void
rps_navigator_push (RpsNavigator *self, gpointer view)
{
  Step *here;

  if (rps_navigator_get_view (self) == NULL)
    {
      show (self, view);
      return;
    }

  here = g_new0 (Step, 1);

  here->view = rps_navigator_get_view (self);
  g_weak_ref_init (&here->focus, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  g_ptr_array_add (self->trail, here);

  for (guint i = 0; i < self->trail->len; i++)
    if (((Step *) self->trail->pdata[i])->view == view)
      g_ptr_array_set_size (self->trail, i);

  show (self, view);
}

gboolean
rps_navigator_pop (RpsNavigator *self)
{
  g_autoptr (GtkWidget) focus = NULL;
  Step *step;

  if (self->trail->len == 0)
    return FALSE;

  step = g_ptr_array_steal_index (self->trail, self->trail->len - 1);
  focus = g_weak_ref_get (&step->focus);
  show (self, step->view);
  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_grab_focus (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  step_free (step);

  return TRUE;
}
