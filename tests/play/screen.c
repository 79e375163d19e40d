#include "screen.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT "/org/a11y/atspi/accessible/root"
#define ROLE_ALERT 2 /* a question, on the newest GTK */
#define ROLE_DIALOG 16
#define STATE_FOCUSABLE (1u << 11)
#define STATE_FOCUSED (1u << 12)
#define STATE_VISIBLE (1u << 30)
#define WINDOW_COORDINATES 1
#define TIMEOUT_MS 20000

/* The places of values in an entry of the cache. */
enum
{
  ENTRY_NAME = 6,
  ENTRY_ROLE,
  ENTRY_DESCRIPTION,
  ENTRY_STATES
};

/* One program's widgets. Each call may have to wait for a frame, so they are read in few calls. */
typedef struct
{
  const char *bus_name;
  GHashTable *children; /* a widget's path → its children, as a(so) */
  GHashTable *details;  /* a widget's path → its entry in the program's cache */
  guint n_pending;
} Tree;

typedef struct
{
  Tree *tree;
  char *path;
} Question;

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
call (const char *bus_name,
      const char *path,
      const char *interface,
      const char *method,
      GVariant *parameters)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      get_bus (), bus_name, path, interface, method, parameters, NULL, 0, TIMEOUT_MS, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static void ask_for_children (Tree *tree, const char *path);

static void
on_children (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autofree char *path = question->path;
  Tree *tree = question->tree;
  GVariant *children;
  GVariantIter iter;
  const char *child;

  tree->n_pending--;
  if (reply == NULL)
    return;

  children = g_variant_get_child_value (reply, 0);
  g_hash_table_insert (tree->children, g_steal_pointer (&path), children);
  g_variant_iter_init (&iter, children);
  while (g_variant_iter_next (&iter, "(&s&o)", NULL, &child))
    ask_for_children (tree, child);
}

/* The cache cannot tell this: GTK 4.8 leaves hidden widgets in it, and calls them visible. */
static void
ask_for_children (Tree *tree, const char *path)
{
  Question *question = g_new (Question, 1);

  *question = (Question){ tree, g_strdup (path) };
  tree->n_pending++;
  g_dbus_connection_call (get_bus (), tree->bus_name, path, ACCESSIBLE, "GetChildren", NULL, NULL,
                          0, TIMEOUT_MS, NULL, on_children, question);
}

/* GTK puts a widget in its cache when it is first asked for, so this comes after the children. */
static void
read_details (Tree *tree)
{
  g_autoptr (GVariant) entries =
      call (tree->bus_name, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache", "GetItems", NULL);

  for (gsize i = 0; entries != NULL && i < g_variant_n_children (entries); i++)
    {
      GVariant *entry = g_variant_get_child_value (entries, i);
      char *path;

      g_variant_get_child (entry, 0, "(&so)", NULL, &path);
      g_hash_table_insert (tree->details, path, entry);
    }
}

static void
screen_item_free (gpointer data)
{
  ScreenItem *item = data;

  g_free (item->bus_name);
  g_free (item->path);
  g_free (item->name);
  g_free (item->description);
  g_free (item);
}

/* NULL if the widget is gone or hidden. @frame is NULL for a window. */
static ScreenItem *
screen_item_new (const Tree *tree, const char *path, const ScreenItem *frame)
{
  GVariant *entry = g_hash_table_lookup (tree->details, path);
  g_autoptr (GVariant) states = NULL;
  guint32 role, state;
  ScreenItem *item;

  if (entry == NULL)
    return NULL;

  states = g_variant_get_child_value (entry, ENTRY_STATES);
  g_variant_get_child (states, 0, "u", &state);
  if ((state & STATE_VISIBLE) == 0)
    return NULL;

  item = g_new0 (ScreenItem, 1);
  g_variant_get_child (entry, ENTRY_NAME, "s", &item->name);
  g_variant_get_child (entry, ENTRY_DESCRIPTION, "s", &item->description);
  g_variant_get_child (entry, ENTRY_ROLE, "u", &role);
  item->bus_name = g_strdup (tree->bus_name);
  item->path = g_strdup (path);
  item->frame = frame == NULL || role == ROLE_DIALOG || role == ROLE_ALERT ? item : frame;
  item->is_window = frame == NULL;
  item->focusable = (state & STATE_FOCUSABLE) != 0;
  item->focused = (state & STATE_FOCUSED) != 0;

  return item;
}

static void
add_children (GPtrArray *items, const Tree *tree, const char *parent, const ScreenItem *frame)
{
  GVariant *children = g_hash_table_lookup (tree->children, parent);

  for (gsize i = 0; children != NULL && i < g_variant_n_children (children); i++)
    {
      const char *path;
      ScreenItem *item;

      g_variant_get_child (children, i, "(&s&o)", NULL, &path);
      item = screen_item_new (tree, path, frame);
      if (item != NULL)
        {
          g_ptr_array_add (items, item);
          add_children (items, tree, path, item->frame);
        }
    }
}

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}

static void
add_program (GPtrArray *items, const char *bus_name)
{
  g_autoptr (GHashTable) children = new_table ();
  g_autoptr (GHashTable) details = new_table ();
  Tree tree = { bus_name, children, details };

  ask_for_children (&tree, ROOT);
  while (tree.n_pending > 0)
    g_main_context_iteration (NULL, TRUE);
  read_details (&tree);

  add_children (items, &tree, ROOT, NULL);
}

GPtrArray *
screen_read (void)
{
  g_autoptr (GVariant) programs =
      call ("org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren", NULL);
  GPtrArray *items = g_ptr_array_new_with_free_func (screen_item_free);

  for (gsize i = 0; programs != NULL && i < g_variant_n_children (programs); i++)
    {
      const char *bus_name;

      g_variant_get_child (programs, i, "(&s&o)", &bus_name, NULL);
      add_program (items, bus_name);
    }

  return items;
}

char *
screen_item_dup_role (const ScreenItem *item)
{
  g_autoptr (GVariant) role = call (item->bus_name, item->path, ACCESSIBLE, "GetRoleName", NULL);

  return g_strdup (role != NULL ? g_variant_get_string (role, NULL) : "");
}

gboolean
screen_item_locate (const ScreenItem *item, int *x, int *y)
{
  g_autoptr (GVariant) box = call (item->bus_name, item->path, "org.a11y.atspi.Component",
                                   "GetExtents", g_variant_new ("(u)", WINDOW_COORDINATES));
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
  GVariant *reply = call (item->bus_name, item->path, "org.a11y.atspi.Action", "DoAction",
                          g_variant_new ("(i)", 0));

  /* A button that closes the window may get no chance to answer. */
  g_clear_pointer (&reply, g_variant_unref);
}
