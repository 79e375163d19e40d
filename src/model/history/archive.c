#include "model/history/archive.h"

typedef struct
{
  RpsListedFunc listed;
  GArray *briefs;
} Listing;

typedef struct
{
  RpsLoadedFunc loaded;
  gint64 tag;
  gboolean is_found;
  RpsTournament tournament;
} Loading;

static void
list (RpsStore *store, gpointer listing)
{
  ((Listing *) listing)->briefs = rps_tournaments_list (store, NULL);
}

static void
on_listed (gpointer owner, gpointer data, gboolean succeeded)
{
  Listing *listing = data;
  g_autoptr (GListModel) briefs = rps_list_new (g_steal_pointer (&listing->briefs));

  listing->listed (owner, briefs);
}

static void
listing_free (gpointer listing)
{
  g_clear_pointer (&((Listing *) listing)->briefs, g_array_unref);
  g_free (listing);
}

void
rps_archive_list (RpsHistory *history, gpointer owner, RpsListedFunc listed)
{
  static const RpsJob job = { RPS_ACCESS_READ, list, on_listed, listing_free };

  rps_history_run (history, &job, owner, g_memdup2 (&(Listing){ listed }, sizeof (Listing)));
}

static void
load (RpsStore *store, gpointer data)
{
  Loading *loading = data;

  loading->is_found = rps_tournaments_load (store, loading->tag, &loading->tournament);
}

static void
on_loaded (gpointer owner, gpointer data, gboolean succeeded)
{
  Loading *loading = data;

  if (loading->is_found)
    loading->loaded (owner, &loading->tournament);
}

void
rps_archive_load (RpsHistory *history, gint64 tag, gpointer owner, RpsLoadedFunc loaded)
{
  static const RpsJob job = { RPS_ACCESS_READ, load, on_loaded, g_free };

  rps_history_run (history, &job, owner, g_memdup2 (&(Loading){ loaded, tag }, sizeof (Loading)));
}

static void
resume (RpsStore *store, gpointer tag)
{
  rps_tournaments_resume (store, *(gint64 *) tag);
}

void
rps_archive_resume (RpsHistory *history, gint64 tag)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, resume, NULL, g_free };

  rps_history_run (history, &job, NULL, g_memdup2 (&tag, sizeof tag));
  rps_history_invalidate (history);
}
