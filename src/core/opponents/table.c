/* The list of kinds, and the functions of core/opponent.h that look into it. */

#include "core/opponent.h"
#include "core/opponents/kind.h"

/* In the order that menus show them. */
static const RpsOpponentKind *const kinds[] = {
  &rps_opponent_rock,
  &rps_opponent_random,
  &rps_opponent_habit,
  &rps_opponent_mind_reader,
};

guint
rps_opponent_kind_count (void)
{
  return G_N_ELEMENTS (kinds);
}

const RpsOpponentKind *
rps_opponent_kind_at (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (kinds), NULL);

  return kinds[index];
}

const RpsOpponentKind *
rps_opponent_kind_from_id (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      if (g_strcmp0 (id, kinds[i]->id) == 0)
        return kinds[i];
    }

  return NULL;
}

const char *
rps_opponent_kind_get_id (const RpsOpponentKind *kind)
{
  return kind->id;
}

char *
rps_opponent_kind_list_ids (void)
{
  GString *list = g_string_new (kinds[0]->id);

  for (guint i = 1; i < G_N_ELEMENTS (kinds); i++)
    g_string_append_printf (list, ", %s", kinds[i]->id);

  return g_string_free (list, FALSE);
}

gboolean
rps_opponent_kind_learns (const RpsOpponentKind *kind)
{
  return kind != NULL && kind->new_match != NULL;
}
