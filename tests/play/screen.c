#include "screen.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define STATE_FOCUSABLE (1u << 11)
#define STATE_FOCUSED (1u << 12)
#define STATE_VISIBLE (1u << 30)
#define WINDOW_COORDINATES 1
#define TIMEOUT_MS 5000

static GDBusConnection *
get_bus (void)
{
  static GDBusConnection *bus;

  if (bus == NULL)
    {
      g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
      g_autoptr (GVariant) reply =
          g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                       "GetAddress", NULL, NULL, 0, -1, NULL, NULL);
      const char *address;

      g_variant_get (reply, "(&s)", &address);
      bus = g_dbus_connection_new_for_address_sync (
          address,
          G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
              G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
          NULL, NULL, NULL);
    }

  return bus;
}

/* Widgets may go away at any time. That is no error: the first value of the reply is then NULL. */
static GVariant *
call (const ScreenItem *item, const char *interface, const char *method, GVariant *parameters)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (get_bus (), item->bus_name, item->path, interface, method,
                                   parameters, NULL, 0, TIMEOUT_MS, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static char *
dup_property (const ScreenItem *item, const char *name)
{
  g_autoptr (GVariant) boxed = call (item, "org.freedesktop.DBus.Properties", "Get",
                                     g_variant_new ("(ss)", ACCESSIBLE, name));
  g_autoptr (GVariant) value = boxed != NULL ? g_variant_get_variant (boxed) : NULL;

  return g_strdup (value != NULL ? g_variant_get_string (value, NULL) : "");
}

static void
screen_item_free (gpointer data)
{
  ScreenItem *item = data;

  g_free (item->bus_name);
  g_free (item->path);
  g_free (item->name);
  g_free (item->description);
  g_free (item->role);
  g_free (item);
}

static gboolean
add_if_visible (GPtrArray *items, const ScreenItem *place)
{
  g_autoptr (GVariant) states = call (place, ACCESSIBLE, "GetState", NULL);
  g_autoptr (GVariant) role = NULL;
  guint32 state = 0;
  ScreenItem *item;

  if (states != NULL)
    g_variant_get_child (states, 0, "u", &state);
  if ((state & STATE_VISIBLE) == 0)
    return FALSE;

  role = call (place, ACCESSIBLE, "GetRoleName", NULL);
  item = g_new0 (ScreenItem, 1);
  item->bus_name = g_strdup (place->bus_name);
  item->path = g_strdup (place->path);
  item->name = dup_property (place, "Name");
  item->description = dup_property (place, "Description");
  item->role = g_strdup (role != NULL ? g_variant_get_string (role, NULL) : "");
  item->focusable = (state & STATE_FOCUSABLE) != 0;
  item->focused = (state & STATE_FOCUSED) != 0;
  g_ptr_array_add (items, item);

  return TRUE;
}

static void
add_children (GPtrArray *items, const ScreenItem *parent, gboolean are_programs)
{
  g_autoptr (GVariant) children = call (parent, ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = 0; children != NULL && i < g_variant_n_children (children); i++)
    {
      ScreenItem child = { 0 };

      g_variant_get_child (children, i, "(&s&o)", &child.bus_name, &child.path);
      if (are_programs || add_if_visible (items, &child))
        add_children (items, &child, FALSE);
    }
}

GPtrArray *
screen_read (void)
{
  const ScreenItem desktop = { (char *) "org.a11y.atspi.Registry",
                               (char *) "/org/a11y/atspi/accessible/root" };
  GPtrArray *items = g_ptr_array_new_with_free_func (screen_item_free);

  add_children (items, &desktop, TRUE);

  return items;
}

gboolean
screen_item_locate (const ScreenItem *item, int *x, int *y)
{
  g_autoptr (GVariant) box = call (item, "org.a11y.atspi.Component", "GetExtents",
                                   g_variant_new ("(u)", WINDOW_COORDINATES));
  int width, height;

  if (box == NULL)
    return FALSE;

  g_variant_get (box, "(iiii)", x, y, &width, &height);
  *x += width / 2;
  *y += height / 2;

  return width > 0;
}

void
screen_item_activate (const ScreenItem *item)
{
  GVariant *reply = call (item, "org.a11y.atspi.Action", "DoAction", g_variant_new ("(i)", 0));

  /* A button that closes the window may get no chance to answer. */
  g_clear_pointer (&reply, g_variant_unref);
}
