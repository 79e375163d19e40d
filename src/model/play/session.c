#include "model/play/session-private.h"

#include "model/play/turns.h"

enum
{
  PROP_MATCH = 1,
  PROP_DECISION,
  PROP_UNFINISHED,
  PROP_UNDER_WAY,
  PROP_PAUSED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint started_signal;
static guint stepped_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsSession,
                               rps_session,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return RPS_TYPE_TABLE;
}

static guint
get_n_items (GListModel *model)
{
  return RPS_SESSION (model)->tables->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model)
             ? g_object_ref (RPS_SESSION (model)->tables->pdata[position])
             : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_under_way (RpsTable *table)
{
  return !rps_table_is_over (table) && !rps_table_is_private (table);
}

static void
notify_unfinished (RpsSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNFINISHED]);
}

void
rps_session_update_under_way (RpsSession *self)
{
  if (self->is_under_way == rps_session_is_under_way (self))
    return;

  self->is_under_way = !self->is_under_way;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNDER_WAY]);
}

static void
seat_guests (RpsSession *self)
{
  for (guint i = 0; i < self->tables->len; i++)
    rps_table_seat_guests (self->tables->pdata[i], self->party);
  if (self->rumble != NULL)
    rps_rumble_game_follow (self->rumble, self->party);
  rps_session_conduct (self);
}

static void
share_keys (RpsSession *self)
{
  if (self->match != NULL)
    rps_turns_set_sharing (RPS_TABLE (self->match),
                           g_settings_get_boolean (self->settings, "both-at-once"));
}

void
rps_session_close_table (RpsSession *self, RpsTable *table)
{
  G_GNUC_UNUSED g_autoptr (RpsTable) kept = g_object_ref (table);
  gboolean is_last = table == RPS_TABLE (self->match);
  guint index;
  gboolean is_in_play = g_ptr_array_find (self->tables, table, &index);

  if (is_last)
    g_clear_object (&self->match);
  if (is_in_play)
    {
      g_ptr_array_remove_index (self->tables, index);
      g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 0);
    }
  if (is_last)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MATCH]);
  notify_unfinished (self);
  rps_session_conduct (self);
  if (is_in_play && rps_table_is_staged (table))
    g_signal_emit_by_name (self, "moved-on");
}

static void
on_stepped (RpsSession *self, RpsStep step, RpsTable *table)
{
  if (self->rumble != NULL && step & RPS_STEP_ROUND)
    rps_rumble_game_count (self->rumble, table);
  if (RPS_IS_MATCH_TABLE (table) && rps_match_table_is_void (RPS_MATCH_TABLE (table)))
    rps_session_close_table (self, table);
  if (table == RPS_TABLE (self->match) && rps_table_get_phase (table) != RPS_PHASE_SHAKING &&
      (step & (RPS_STEP_PICK | RPS_STEP_NAMES) || step == RPS_STEP_OTHER))
    notify_unfinished (self);
  if (!rps_session_has_table (self, table))
    return;

  g_signal_emit (self, stepped_signal, 0, table, step);
  if (step == RPS_STEP_OTHER || step == RPS_STEP_NAMES)
    rps_table_seat_guests (table, self->party);

  /* Of many tables that open on one beat, only the last changes what is to be done. */
  if (!(step & RPS_STEP_ROUND) || !rps_session_is_shaking (self))
    rps_session_conduct (self);
}

/* A new invitation's guests are not shown a game that was over before it, and a Rumble ends with
 * its invitation. */
static void
on_address_changed (RpsSession *self)
{
  RpsTable *table = rps_session_get_table (self, 0);
  gboolean is_open = rps_party_get_address (self->party) != NULL;

  if (is_open ? !rps_session_is_under_way (self) && (table == NULL || !rps_table_is_private (table))
              : self->is_rumbling)
    rps_session_leave (self);
  if (!is_open)
    g_clear_pointer (&self->rumble, rps_rumble_game_free);
  self->has_moved = is_open;
  rps_session_conduct (self);
  g_signal_emit_by_name (self, "moved-on");
}

static void
rps_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsSession *self = RPS_SESSION (object);

  if (id == PROP_UNFINISHED)
    g_value_set_pointer (value, (gpointer) rps_session_get_unfinished (self));
  else if (id == PROP_UNDER_WAY)
    g_value_set_boolean (value, rps_session_is_under_way (self));
  else if (id == PROP_PAUSED)
    g_value_set_boolean (value, rps_session_is_paused (self));
  else
    g_value_set_object (value, id == PROP_MATCH ? (gpointer) self->match : self->decision);
}

static void
rps_session_finalize (GObject *object)
{
  RpsSession *self = RPS_SESSION (object);

  rps_session_cancel_puzzle (self);
  rps_session_stop_conducting (self);
  g_object_unref (self->countdown);
  g_clear_pointer (&self->rumble, rps_rumble_game_free);
  g_free (self->shown);
  g_strfreev (self->keys);
  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->benched);
  g_clear_object (&self->match);
  g_clear_object (&self->decision);
  g_object_unref (self->pacer);

  G_OBJECT_CLASS (rps_session_parent_class)->finalize (object);
}

static void
rps_session_class_init (RpsSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_session_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_session_finalize;

  props[PROP_MATCH] =
      g_param_spec_object ("match", NULL, NULL, RPS_TYPE_MATCH_TABLE, G_PARAM_READABLE);
  props[PROP_DECISION] =
      g_param_spec_object ("decision", NULL, NULL, RPS_TYPE_DECISION_TABLE, G_PARAM_READABLE);
  props[PROP_UNFINISHED] = g_param_spec_pointer ("unfinished", NULL, NULL, G_PARAM_READABLE);
  props[PROP_UNDER_WAY] = g_param_spec_boolean ("under-way", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  started_signal = g_signal_new ("started", RPS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_signal_new ("moved-on", RPS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  stepped_signal = g_signal_new ("stepped", RPS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, RPS_TYPE_TABLE, G_TYPE_UINT);
}

static void
rps_session_init (RpsSession *self)
{
  self->tables = g_ptr_array_new_with_free_func (g_object_unref);
  self->benched = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
watch (RpsSession *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

RpsSession *
rps_session_new (GSettings *settings,
                 GRand *rand,
                 RpsPeople *people,
                 RpsHistory *history,
                 RpsEditor *editor,
                 RpsParty *party,
                 RpsPacer *pacer)
{
  RpsSession *self = g_object_new (RPS_TYPE_SESSION, NULL);

  self->settings = settings;
  self->rand = rand;
  self->people = people;
  self->history = history;
  self->editor = editor;
  self->party = party;
  self->pacer = g_object_ref (pacer);
  self->countdown = rps_countdown_new (rps_pacer_get_clock (pacer));
  watch (self, settings, "changed::both-at-once", G_CALLBACK (share_keys));
  watch (self, history, "notify::unfinished", G_CALLBACK (notify_unfinished));
  watch (self, history, "notify::tournament", G_CALLBACK (rps_session_conduct));
  watch (self, history, "reloaded", G_CALLBACK (rps_session_follow_reload));
  watch (self, editor, "edited", G_CALLBACK (rps_session_follow_edit));
  watch (self, editor, "caught-up", G_CALLBACK (rps_session_conduct));
  watch (self, party, "guests-changed", G_CALLBACK (seat_guests));
  watch (self, party, "notify::address", G_CALLBACK (on_address_changed));
  watch (self, party, "notify::cut-off", G_CALLBACK (rps_session_conduct));
  watch (self, settings, "changed::clock", G_CALLBACK (rps_session_conduct));
  watch (self, self->countdown, "ticked", G_CALLBACK (rps_session_conduct));

  return self;
}

void
rps_session_set_tables (RpsSession *self, GPtrArray *tables)
{
  g_autoptr (GPtrArray) before = self->tables;

  self->tables = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < tables->len; i++)
    {
      g_signal_handlers_disconnect_by_data (tables->pdata[i], self);
      rps_table_seat_guests (tables->pdata[i], self->party);
      watch (self, tables->pdata[i], "stepped", G_CALLBACK (on_stepped));
      g_ptr_array_add (self->tables, g_object_ref (tables->pdata[i]));
    }
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before->len, self->tables->len);

  /* No beat is heard for a table that is out of play. */
  for (guint i = 0; i < before->len; i++)
    if (!rps_session_has_table (self, before->pdata[i]))
      rps_table_hurry (before->pdata[i]);
  rps_session_conduct (self);
}

void
rps_session_set_game (RpsSession *self, RpsTable *table, gint64 tournament)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  g_object_freeze_notify (G_OBJECT (self));
  rps_session_stop_conducting (self);
  self->tournament = tournament;
  self->is_rumbling = FALSE;
  if (tournament != 0 || (table != NULL && !rps_table_is_private (table)))
    g_clear_pointer (&self->rumble, rps_rumble_game_free);

  if (RPS_IS_MATCH_TABLE (table) && g_set_object (&self->match, RPS_MATCH_TABLE (table)))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MATCH]);
  if (RPS_IS_DECISION_TABLE (table) && g_set_object (&self->decision, RPS_DECISION_TABLE (table)))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DECISION]);
  share_keys (self);
  if (table != NULL)
    g_ptr_array_add (tables, table);
  rps_session_set_tables (self, tables);
  notify_unfinished (self);
  g_object_thaw_notify (G_OBJECT (self));
}

void
rps_session_start_game (RpsSession *self, RpsTable *table, gint64 tournament)
{
  rps_session_cancel_puzzle (self);
  self->is_paused = FALSE;
  rps_session_set_game (self, table, tournament);
  g_signal_emit (self, started_signal, 0);
}

void
rps_session_leave (RpsSession *self)
{
  rps_session_set_game (self, NULL, 0);
}

RpsTable *
rps_session_get_table (RpsSession *self, guint index)
{
  return index < self->tables->len ? self->tables->pdata[index] : NULL;
}

gboolean
rps_session_has_table (RpsSession *self, gpointer table)
{
  return g_ptr_array_find (self->tables, table, NULL);
}

gboolean
rps_session_has_many_tables (RpsSession *self)
{
  return self->tables->len > 1;
}

RpsMatchTable *
rps_session_get_match (RpsSession *self)
{
  return self->match;
}

RpsDecisionTable *
rps_session_get_decision (RpsSession *self)
{
  return self->decision;
}

const RpsTournament *
rps_session_get_tournament (RpsSession *self)
{
  return rps_history_get_tournament_if (self->history, self->tournament);
}

const RpsRumbleGame *
rps_session_get_rumble (RpsSession *self)
{
  return self->is_rumbling ? self->rumble : NULL;
}

RpsTable *
rps_session_find_table (RpsSession *self, RpsGuest *guest)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (rps_table_find_guest (self->tables->pdata[i], guest) != RPS_NO_SEAT)
      return self->tables->pdata[i];

  return NULL;
}

gboolean
rps_session_has_game (RpsSession *self)
{
  return self->tables->len > 0 || self->is_rumbling || rps_session_get_tournament (self) != NULL;
}

gboolean
rps_session_is_under_way (RpsSession *self)
{
  if (self->is_rumbling)
    return !rps_rumble_is_over (&self->rumble->rules);

  for (guint i = 0; i < self->tables->len; i++)
    if (is_under_way (self->tables->pdata[i]))
      return TRUE;

  return rps_tournament_is_open (rps_session_get_tournament (self));
}

GHashTable *
rps_session_list_seats (RpsSession *self)
{
  GHashTable *seats = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const RpsTournament *tournament = rps_session_get_tournament (self);

  for (guint i = self->is_rumbling && rps_session_is_under_way (self)
                     ? self->rumble->rules.n_rumblers
                     : 0;
       i-- > 0;)
    {
      RpsGuest *guest = self->rumble->guests[i];

      if (rps_party_get_guest (self->party, rps_guest_get_id (guest)) != NULL)
        g_hash_table_insert (seats, g_strdup (rps_guest_get_key (guest)),
                             rps_guest_get_person (guest));
    }

  /* Whether the tournament is open would give a hidden last round away. */
  for (guint i = tournament != NULL && rps_session_is_under_way (self) ? tournament->roster.len : 0;
       i-- > 0;)
    g_hash_table_insert (seats, rps_name_fold (tournament->roster.people[i].name), NULL);

  for (guint i = 0; i < self->tables->len && !self->is_rumbling; i++)
    {
      RpsTable *table = self->tables->pdata[i];
      guint n_seats = is_under_way (table) ? rps_table_get_n_seats (table) : 0;

      for (const RpsSeat *seat = rps_table_get_seat (table, 0); n_seats-- > 0; seat++)
        if (!seat->is_vacated)
          g_hash_table_insert (seats, g_strdup (rps_person_get_key (seat->person)), seat->person);
    }

  return seats;
}

void
rps_session_take_out (RpsSession *self, RpsGuest *guest)
{
  guint seat = self->decision != NULL ? rps_table_find_guest (RPS_TABLE (self->decision), guest)
                                      : RPS_NO_SEAT;

  if (seat != RPS_NO_SEAT)
    rps_decision_table_remove (self->decision, seat);
}
