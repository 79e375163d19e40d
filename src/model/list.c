#include "model/list.h"

struct _RpsItem
{
  GObject parent_instance;

  GArray *values;
  guint position;
};

struct _RpsList
{
  GObject parent_instance;

  GArray *values;
  GHashTable *items; /* by position */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (RpsItem, rps_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (RpsList,
                               rps_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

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
  return self->values->data + (gsize) self->position * g_array_get_element_size (self->values);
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
  return RPS_LIST (model)->values->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  RpsList *self = RPS_LIST (model);
  RpsItem *item = g_hash_table_lookup (self->items, GUINT_TO_POINTER (position));

  if (position >= self->values->len)
    return NULL;

  if (item == NULL)
    {
      item = g_object_new (RPS_TYPE_ITEM, NULL);
      item->values = g_array_ref (self->values);
      item->position = position;
      g_hash_table_insert (self->items, GUINT_TO_POINTER (position), item);
    }

  return g_object_ref (item);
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
  g_array_unref (RPS_LIST (object)->values);
  g_hash_table_unref (RPS_LIST (object)->items);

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
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

GListModel *
rps_list_new (GArray *values)
{
  RpsList *self = g_object_new (RPS_TYPE_LIST, NULL);

  self->values = values;

  return G_LIST_MODEL (self);
}

void
rps_list_set_values (RpsList *self, GArray *values)
{
  g_autoptr (GArray) old = self->values;

  self->values = values;
  g_hash_table_remove_all (self->items);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, old->len, values->len);
}

gconstpointer
rps_list_get_value (GListModel *self, guint position)
{
  GArray *values = RPS_LIST (self)->values;

  return position < values->len
             ? values->data + (gsize) position * g_array_get_element_size (values)
             : NULL;
}
