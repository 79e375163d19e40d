#include "store/transfer/salvage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/header.h"
#include "store/sql.h"
#include "store/transfer/copy.h"

/* The database is last. Otherwise a failure could leave its journal for a new one to pick up. */
static const char *const suffixes[] = { "-shm", "-wal", "-journal", "" };

static gboolean
is_in_use (const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *full = g_strconcat (path, suffixes[i], NULL);
      GStatBuf info;

      if (g_lstat (full, &info) == 0)
        return TRUE;
    }

  return FALSE;
}

static char *
dup_unused_path (const char *path)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *candidate = g_strdup_printf ("%s.damaged-%u", path, n);

      if (!is_in_use (candidate))
        return g_steal_pointer (&candidate);
    }
}

static gboolean
rename_all (const char *path, const char *new_path)
{
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from = g_strconcat (path, suffixes[i], NULL);
      g_autofree char *to = g_strconcat (new_path, suffixes[i], NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        return FALSE;
    }

  return TRUE;
}

/* No bytes, which is an empty history, if nothing can be read. */
static GBytes *
read_what_is_left (const char *path, guint *n_kept, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (RpsCopy) copy = rps_copy_history (path, &failure);
  g_autoptr (GBytes) bytes = copy != NULL ? rps_sql_serialize (copy->store, "main") : NULL;

  *n_kept = copy != NULL ? rps_copy_count_matches (copy) : 0;
  if (copy != NULL)
    return rps_store_check (copy->store, error) ? g_steal_pointer (&bytes) : NULL;

  if (g_error_matches (failure, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED) ||
      g_error_matches (failure, RPS_STORE_ERROR, RPS_STORE_ERROR_FOREIGN))
    return g_bytes_new_static ("", 0);

  g_propagate_error (error, g_steal_pointer (&failure));

  return NULL;
}

char *
rps_salvage_run (const char *path, guint *n_kept, GError **error)
{
  g_autofree char *real = rps_header_dup_real_path (path);
  g_autoptr (GBytes) remains = read_what_is_left (real, n_kept, error);
  g_autofree char *aside = dup_unused_path (real);
  g_autofree char *draft = g_strconcat (real, ".new", NULL);

  if (remains == NULL)
    return NULL;

  /* The new file is whole before the damaged one moves. */
  if (!g_file_set_contents_full (draft, g_bytes_get_data (remains, NULL),
                                 g_bytes_get_size (remains), G_FILE_SET_CONTENTS_DURABLE, 0600,
                                 NULL))
    g_set_error_literal (error, RPS_STORE_ERROR, RPS_STORE_ERROR_FAILED,
                         _ ("The history file is damaged, and its folder is full or read-only."));
  else if (!rename_all (real, aside) || g_rename (draft, real) != 0)
    /* Translators: %s is the system’s reason, such as “Permission denied”. */
    g_set_error (error, RPS_STORE_ERROR, RPS_STORE_ERROR_FAILED,
                 _ ("The history file is damaged, and cannot be set aside: %s."),
                 g_strerror (errno));
  else
    return g_steal_pointer (&aside);

  g_remove (draft);

  return NULL;
}
