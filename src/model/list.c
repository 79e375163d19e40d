#include "model/list.h"

struct _RpsItem
{
  GObject parent_instance;

  GArray *values;
  guint position;
};

G_DEFINE_FINAL_TYPE (RpsItem, rps_item, G_TYPE_OBJECT)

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

GListModel *
rps_list_new (GArray *values)
{
  GListModel *self = G_LIST_MODEL (g_list_store_new (RPS_TYPE_ITEM));

  rps_list_set_values (self, values);

  return self;
}

void
rps_list_set_values (GListModel *self, GArray *values)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; values != NULL && i < values->len; i++)
    {
      RpsItem *item = g_object_new (RPS_TYPE_ITEM, NULL);

      item->values = g_array_ref (values);
      item->position = i;
      g_ptr_array_add (items, item);
    }

  g_list_store_splice (G_LIST_STORE (self), 0, g_list_model_get_n_items (self), items->pdata,
                       items->len);
  g_clear_pointer (&values, g_array_unref);
}

gconstpointer
rps_list_get_value (GListModel *self, guint position)
{
  g_autoptr (RpsItem) item = g_list_model_get_item (self, position);

  return item != NULL ? rps_item_get_value (item) : NULL;
}
