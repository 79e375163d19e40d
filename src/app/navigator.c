#include "app/navigator.h"

#include "widgets/compat.h"
#include "widgets/widgets.h"

typedef struct
{
  GtkWidget *view;
  GWeakRef focus;
} Step;

struct _RpsNavigator
{
  GtkWidget parent_instance;

  GtkWidget *view;
  GPtrArray *trail; /* of Step */
};

G_DEFINE_FINAL_TYPE (RpsNavigator, rps_navigator, GTK_TYPE_WIDGET)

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
  if (self->view != NULL && self->view != view)
    gtk_widget_set_visible (self->view, FALSE);

  if (gtk_widget_get_parent (view) == NULL)
    {
      rps_compat_mend_names (view);
      gtk_widget_set_parent (view, GTK_WIDGET (self));
    }

  self->view = view;
  gtk_widget_set_visible (view, TRUE);
}

static void
rps_navigator_dispose (GObject *object)
{
  for (GtkWidget *view; (view = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (view);

  G_OBJECT_CLASS (rps_navigator_parent_class)->dispose (object);
}

static void
rps_navigator_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_NAVIGATOR (object)->trail);

  G_OBJECT_CLASS (rps_navigator_parent_class)->finalize (object);
}

static void
rps_navigator_class_init (RpsNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_navigator_dispose;
  G_OBJECT_CLASS (klass)->finalize = rps_navigator_finalize;

  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
rps_navigator_init (RpsNavigator *self)
{
  self->trail = g_ptr_array_new_with_free_func (step_free);
}

gpointer
rps_navigator_get_view (RpsNavigator *self)
{
  g_return_val_if_fail (RPS_IS_NAVIGATOR (self), NULL);

  return self->view;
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
    rps_view_focus (step->view);
  step_free (step);

  return TRUE;
}
