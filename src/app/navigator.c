#include "app/navigator.h"

#include "widgets/compat.h"

typedef struct
{
  GtkWidget *view;
  GWeakRef focus;
} Step;

struct _RpsNavigator
{
  GtkWidget parent_instance;

  RpsGameManager *manager;
  GtkWidget *view;
  GPtrArray *trail; /* of Step */
};

static guint moving_signal;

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
  g_signal_emit (self, moving_signal, 0);
  if (self->view != NULL && self->view != view)
    gtk_widget_set_visible (self->view, FALSE);
  self->view = view;
  gtk_widget_set_visible (view, TRUE);
}

static void
enter (RpsNavigator *self, GType type)
{
  RpsView *view = rps_navigator_prepare (self, type);

  show (self, GTK_WIDGET (view));
  RPS_VIEW_GET_CLASS (view)->enter (view);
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

  moving_signal = g_signal_new ("moving", RPS_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
rps_navigator_init (RpsNavigator *self)
{
  self->trail = g_ptr_array_new_with_free_func (step_free);
}

RpsNavigator *
rps_navigator_new (RpsGameManager *manager)
{
  RpsNavigator *self = g_object_new (RPS_TYPE_NAVIGATOR, NULL);

  self->manager = manager;

  return self;
}

gpointer
rps_navigator_get_view (RpsNavigator *self)
{
  return self->view;
}

gpointer
rps_navigator_prepare (RpsNavigator *self, GType type)
{
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (view != NULL && G_OBJECT_TYPE (view) != type)
    view = gtk_widget_get_next_sibling (view);
  if (view != NULL)
    return view;

  view = g_object_new (type, "manager", self->manager, NULL);
  gtk_widget_set_visible (view, FALSE);
  rps_compat_mend_names (view);
  gtk_widget_set_parent (view, GTK_WIDGET (self));

  return view;
}

void
rps_navigator_show (RpsNavigator *self, GType type)
{
  rps_navigator_forget_way_back (self);
  enter (self, type);
}

void
rps_navigator_push (RpsNavigator *self, GType type)
{
  if (self->view != NULL)
    {
      Step *here = g_new0 (Step, 1);

      here->view = self->view;
      g_weak_ref_init (&here->focus, gtk_root_get_focus (gtk_widget_get_root (self->view)));
      g_ptr_array_add (self->trail, here);
    }

  for (guint i = 0; i < self->trail->len; i++)
    if (G_OBJECT_TYPE (((Step *) self->trail->pdata[i])->view) == type)
      g_ptr_array_set_size (self->trail, i);
  enter (self, type);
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

void
rps_navigator_forget_way_back (RpsNavigator *self)
{
  g_ptr_array_set_size (self->trail, 0);
}
