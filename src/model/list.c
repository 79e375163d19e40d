#include "model/list.h"

struct _RpsItem
{
  GObject parent_instance;

  GArray *values;
  guint position;
};

G_DECLARE_FINAL_TYPE (RpsList, rps_list, RPS, LIST, GObject)

struct _RpsList
{
  GObject parent_instance;

  GArray *values; /* or NULL */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (RpsItem, rps_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (RpsList,
                               rps_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gconstpointer
get_value (GArray *values, guint position)
{
  return values->data + (gsize) position * g_array_get_element_size (values);
}

static void
rps_item_finalize (GObject *object)
{
  g_array_unref (RPS_ITEM (object)->values);

  G_OBJECT_CLASS (rps_item_parent_class)->finalize (object);
}

static void
rps_item_class_init (RpsItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_item_finalize;
}

static void
rps_item_init (RpsItem *self)
{
}

gconstpointer
rps_item_get_value (RpsItem *self)
{
  return get_value (self->values, self->position);
}

guint
rps_item_get_position (RpsItem *self)
{
  return self->position;
}

static GType
get_item_type (GListModel *model)
{
  return RPS_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return RPS_LIST (model)->values != NULL ? RPS_LIST (model)->values->len : 0;
}

static gpointer
get_item (GListModel *model, guint position)
{
  RpsItem *item;

  if (position >= get_n_items (model))
    return NULL;

  item = g_object_new (RPS_TYPE_ITEM, NULL);
  item->values = g_array_ref (RPS_LIST (model)->values);
  item->position = position;

  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
rps_list_finalize (GObject *object)
{
  g_clear_pointer (&RPS_LIST (object)->values, g_array_unref);

  G_OBJECT_CLASS (rps_list_parent_class)->finalize (object);
}

static void
rps_list_class_init (RpsListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_list_finalize;
}

static void
rps_list_init (RpsList *self)
{
}

GListModel *
rps_list_new (GArray *values)
{
  RpsList *self = g_object_new (rps_list_get_type (), NULL);

  self->values = values;

  return G_LIST_MODEL (self);
}

void
rps_list_set_values (GListModel *self, GArray *values)
{
  guint n_removed = get_n_items (self);

  g_clear_pointer (&RPS_LIST (self)->values, g_array_unref);
  RPS_LIST (self)->values = values;
  g_list_model_items_changed (self, 0, n_removed, get_n_items (self));
}

gconstpointer
rps_list_get_value (GListModel *self, guint position)
{
  return position < get_n_items (self) ? get_value (RPS_LIST (self)->values, position) : NULL;
}
