/* The core's plain values, such as people or rounds, as a GListModel. An item is made only when it
 * is asked for, so a long list costs nothing more. */
#pragma once

#include <gio/gio.h>

#define RPS_TYPE_ITEM (rps_item_get_type ())
G_DECLARE_FINAL_TYPE (RpsItem, rps_item, RPS, ITEM, GObject)

/* The value lives as long as the item. */
gconstpointer rps_item_get_value (RpsItem *self);
guint rps_item_get_position (RpsItem *self);

/* Both take over @values, which must not change afterwards. NULL stands for none. */
GListModel *rps_list_new (GArray *values);
void rps_list_set_values (GListModel *self, GArray *values);

/* NULL past the end. The value lives until the list changes. */
gconstpointer rps_list_get_value (GListModel *self, guint position);
