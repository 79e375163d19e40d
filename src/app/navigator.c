#include "app/navigator.h"

#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/widgets.h"

#define FOCUS_KEY "rps-focus" /* on a view: where the focus was when it was left */
#define SLIDE_MS 220

typedef enum
{
  BACK = -1,
  ONWARDS = 1,
} Direction;

struct _RpsNavigator
{
  GtkWidget parent_instance;

  RpsModel *model;
  RpsInvitation *invitation;
  GtkWidget *views[RPS_N_PAGES];
  GtkWidget *view;
  GQueue trail; /* the views on the way here, the last one first */

  /* Only a picture of the last view slides out, so the new one works from the first moment. */
  GskRenderNode *picture; /* of the view on show, as it was last drawn */
  GskRenderNode *leaving;
  Direction direction;
  AdwAnimation *slide;
};

static guint moving_signal;
static guint moved_signal;

G_DEFINE_FINAL_TYPE (RpsNavigator, rps_navigator, GTK_TYPE_WIDGET)

gpointer
rps_navigator_find (RpsNavigator *self, RpsPage page)
{
  return self->views[page];
}

static void
slide_out (RpsNavigator *self, Direction direction)
{
  /* A view that was never drawn leaves the slide before it to go on. */
  if (self->picture == NULL)
    return;

  adw_animation_reset (self->slide);
  g_clear_pointer (&self->leaving, gsk_render_node_unref);
  self->leaving = g_steal_pointer (&self->picture);
  self->direction = direction;
  rps_compat_play (self->slide);
}

static void
on_slid (RpsNavigator *self)
{
  g_clear_pointer (&self->leaving, gsk_render_node_unref);
}

static void
show (RpsNavigator *self, GtkWidget *view, Direction direction)
{
  g_signal_emit (self, moving_signal, 0, view);
  if (self->view != NULL && self->view != view)
    {
      slide_out (self, direction);
      gtk_widget_set_visible (self->view, FALSE);
    }
  self->view = view;
  gtk_widget_set_visible (view, TRUE);
  g_signal_emit (self, moved_signal, 0);
}

static void
enter (RpsNavigator *self, RpsView *view, Direction direction)
{
  show (self, GTK_WIDGET (view), direction);
  RPS_VIEW_GET_CLASS (view)->enter (view);
}

static void
rps_navigator_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsNavigator *self = RPS_NAVIGATOR (widget);
  GtkSnapshot *view = gtk_snapshot_new ();
  int width = gtk_widget_get_width (widget);
  int span =
      (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -width : width) * self->direction;

  if (self->leaving != NULL)
    {
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT (roundf (-span * adw_animation_get_value (self->slide)), 0));
      gtk_snapshot_append_node (snapshot, self->leaving);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (span, 0));
    }

  GTK_WIDGET_CLASS (rps_navigator_parent_class)->snapshot (widget, view);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->picture = gtk_snapshot_free_to_node (view);
  if (self->picture != NULL)
    gtk_snapshot_append_node (snapshot, self->picture);
}

static void
rps_navigator_dispose (GObject *object)
{
  rps_widget_unparent_children (object);
  g_queue_clear (&RPS_NAVIGATOR (object)->trail);
  g_clear_pointer (&RPS_NAVIGATOR (object)->picture, gsk_render_node_unref);
  g_clear_pointer (&RPS_NAVIGATOR (object)->leaving, gsk_render_node_unref);
  memset (RPS_NAVIGATOR (object)->views, 0, sizeof RPS_NAVIGATOR (object)->views);
  RPS_NAVIGATOR (object)->view = NULL;

  G_OBJECT_CLASS (rps_navigator_parent_class)->dispose (object);
}

static void
rps_navigator_class_init (RpsNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_navigator_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = rps_navigator_snapshot;

  moving_signal = g_signal_new ("moving", RPS_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, RPS_TYPE_VIEW);
  moved_signal = g_signal_new ("moved", RPS_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
rps_navigator_init (RpsNavigator *self)
{
  self->slide = rps_drawing_animation_new (self, SLIDE_MS, ADW_EASE_OUT_CUBIC);
  g_signal_connect_swapped (self->slide, "done", G_CALLBACK (on_slid), self);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

RpsNavigator *
rps_navigator_new (RpsModel *model, RpsInvitation *invitation)
{
  RpsNavigator *self = g_object_new (RPS_TYPE_NAVIGATOR, NULL);

  self->model = model;
  self->invitation = invitation;

  return self;
}

RpsModel *
rps_navigator_get_model (RpsNavigator *self)
{
  return self->model;
}

gpointer
rps_navigator_get_view (RpsNavigator *self)
{
  return self->view;
}

gboolean
rps_navigator_shows (RpsNavigator *self, RpsPage page)
{
  return self->view != NULL && self->view == self->views[page];
}

gpointer
rps_navigator_prepare (RpsNavigator *self, RpsPage page)
{
  GtkWidget *view = rps_navigator_find (self, page);

  if (view != NULL)
    return view;

  view = self->views[page] = rps_views_make (page, self->model, self->invitation);
  rps_view_show_guests (view, self->model->party);
  gtk_widget_set_visible (view, FALSE);
  rps_compat_mend_names (view);
  gtk_widget_set_parent (view, GTK_WIDGET (self));

  return view;
}

void
rps_navigator_show (RpsNavigator *self, RpsPage page)
{
  g_queue_clear (&self->trail);
  enter (self, rps_navigator_prepare (self, page), ONWARDS);
}

void
rps_navigator_return (RpsNavigator *self, RpsPage page)
{
  g_queue_clear (&self->trail);
  enter (self, rps_navigator_prepare (self, page), BACK);
}

void
rps_navigator_push (RpsNavigator *self, RpsPage page)
{
  RpsView *view = rps_navigator_prepare (self, page);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->view != NULL)
    g_queue_push_head (&self->trail, self->view);
  if (self->view != NULL && focus != NULL)
    g_object_set_data_full (G_OBJECT (self->view), FOCUS_KEY, g_object_ref (focus), g_object_unref);

  while (g_queue_find (&self->trail, view) != NULL)
    g_queue_pop_head (&self->trail);

  enter (self, view, ONWARDS);
}

gboolean
rps_navigator_pop (RpsNavigator *self)
{
  GtkWidget *view = g_queue_pop_head (&self->trail);
  g_autoptr (GtkWidget) focus =
      view != NULL ? g_object_steal_data (G_OBJECT (view), FOCUS_KEY) : NULL;

  if (view == NULL)
    return FALSE;

  show (self, view, BACK);
  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_grab_focus (focus))
    rps_view_focus (view);
  gtk_widget_activate_action (view, "view.reclaim-focus", NULL);

  return TRUE;
}

void
rps_navigator_drop (RpsNavigator *self, RpsPage page)
{
  g_queue_remove (&self->trail, rps_navigator_find (self, page));

  if (rps_navigator_shows (self, page))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}
