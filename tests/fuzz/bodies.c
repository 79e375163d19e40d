/* The members of a guest's JSON. This is far quicker than sending them, as guests.c does. */

#include "fuzz.h"
#include "net/body.h"

static void
check_member (JsonObject *object, const char *name, JsonNode *node, gpointer data)
{
  g_assert_true (g_utf8_validate (name, -1, NULL));
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    g_assert_true (g_utf8_validate (json_node_get_string (node), -1, NULL));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *members = g_strndup ((const char *) data, size);
  g_autofree char *text = g_strconcat ("{", members, "}", NULL);
  g_autoptr (JsonObject) body = rps_body_parse (text, strlen (text));

  if (body != NULL)
    json_object_foreach_member (body, check_member, NULL);

  return 0;
}
