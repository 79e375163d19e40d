#include "net/news.h"

#include "model/room/backing.h"

/* News that can wait is gathered for so long, or a crowd's picks would each be told to all. */
#define GATHER_MS 100

struct _RpsNews
{
  GObject parent_instance;

  RpsParty *party;
  RpsSession *session;

  /* Who is to be told: everyone, or those who see these tables, which may be gone. */
  gboolean is_for_all;
  GHashTable *tables;
  gboolean is_urgent;
  guint source; /* 0 unless there is any */
};

static guint changed_signal;
static guint due_signal;

G_DEFINE_FINAL_TYPE (RpsNews, rps_news, G_TYPE_OBJECT)

static void
tell (RpsNews *self)
{
  g_autoptr (GHashTable) tables = self->tables;
  gboolean is_for_all = self->is_for_all;

  g_clear_handle_id (&self->source, g_source_remove);
  self->tables = g_hash_table_new (NULL, NULL);
  self->is_for_all = self->is_urgent = FALSE;
  if (is_for_all)
    g_signal_emit (self, due_signal, 0, 0);

  for (guint i = 0; !is_for_all && i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      if (g_hash_table_contains (tables, rps_backing_get_table (self->session, guest)))
        g_signal_emit (self, due_signal, 0, rps_guest_get_id (guest));
    }
}

static gboolean
on_due (gpointer self)
{
  tell (self);

  return G_SOURCE_REMOVE;
}

static void
tell_table_soon (RpsNews *self, RpsTable *table)
{
  g_signal_emit (self, changed_signal, 0);
  if (rps_party_get_address (self->party) == NULL)
    return;

  self->is_for_all |= table == NULL || !rps_session_has_many_tables (self->session);
  g_hash_table_add (self->tables, table);
  if (self->source == 0)
    self->source = g_timeout_add (GATHER_MS, on_due, self);
}

static void
tell_soon (RpsNews *self)
{
  tell_table_soon (self, NULL);
}

/* Many tables step one after another, and are told of together, before the window draws. */
static void
tell_at_once (RpsNews *self)
{
  tell_soon (self);
  if (self->source == 0 || self->is_urgent)
    return;

  self->is_urgent = TRUE;
  g_source_remove (self->source);
  self->source = g_idle_add_full (G_PRIORITY_HIGH, on_due, self, NULL);
}

/* Without animation, a lone table's shake would be over by the time of that. */
static void
on_stepped (RpsNews *self, RpsTable *table, RpsStep step)
{
  if (step & (RPS_STEP_SHAKE | RPS_STEP_ROUND | RPS_STEP_RESULT) ||
      (step == RPS_STEP_OTHER && rps_table_is_staged (table)))
    tell_at_once (self);
  else
    tell_table_soon (self, table);

  if (step & RPS_STEP_SHAKE && !rps_session_has_many_tables (self->session))
    tell (self);
}

/* Everyone is told who holds them up. */
static void
on_ticked (RpsNews *self, RpsTable *table, RpsCountdown *countdown)
{
  tell_table_soon (self, rps_countdown_is_last_call (countdown, table) ? NULL : table);
}

static void
rps_news_finalize (GObject *object)
{
  g_clear_handle_id (&RPS_NEWS (object)->source, g_source_remove);
  g_hash_table_unref (RPS_NEWS (object)->tables);

  G_OBJECT_CLASS (rps_news_parent_class)->finalize (object);
}

static void
rps_news_class_init (RpsNewsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_news_finalize;

  changed_signal = g_signal_new ("changed", RPS_TYPE_NEWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  due_signal = g_signal_new ("due", RPS_TYPE_NEWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rps_news_init (RpsNews *self)
{
  self->tables = g_hash_table_new (NULL, NULL);
}

static void
watch (RpsNews *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

RpsNews *
rps_news_new (RpsParty *party, RpsLobby *lobby, RpsSession *session, RpsHistory *history)
{
  RpsNews *self = g_object_new (RPS_TYPE_NEWS, NULL);

  self->party = party;
  self->session = session;
  watch (self, session, "stepped", G_CALLBACK (on_stepped));
  watch (self, session, "items-changed", G_CALLBACK (tell_at_once));
  watch (self, session, "notify::paused", G_CALLBACK (tell_at_once));
  watch (self, session, "moved-on", G_CALLBACK (tell_soon));
  watch (self, rps_session_get_countdown (session), "ticked", G_CALLBACK (on_ticked));
  watch (self, history, "notify::tournament", G_CALLBACK (tell_soon));
  watch (self, history, "faces-changed", G_CALLBACK (tell_soon));
  watch (self, party, "notify", G_CALLBACK (tell_soon));
  watch (self, lobby, "changed", G_CALLBACK (tell_soon));

  return self;
}
