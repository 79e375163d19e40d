#include "model/play/session-private.h"

#include "core/tournament/scores.h"
#include "model/history/lookup.h"
#include "model/play/turns.h"

enum
{
  PROP_MATCH = 1,
  PROP_DECISION,
  PROP_UNFINISHED,
  PROP_UNDER_WAY,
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

static void
update_under_way (RpsSession *self)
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
}

static void
share_keys (RpsSession *self)
{
  if (self->match != NULL)
    rps_turns_set_sharing (RPS_TABLE (self->match),
                           g_settings_get_boolean (self->settings, "both-at-once"));
}

/* What is left of its match can then be continued from the history. */
static void
close_table (RpsSession *self, RpsTable *table)
{
  G_GNUC_UNUSED g_autoptr (RpsTable) kept = g_object_ref (table);
  gboolean is_last = table == RPS_TABLE (self->match);
  guint index;

  if (is_last)
    g_clear_object (&self->match);
  if (g_ptr_array_find (self->tables, table, &index))
    {
      g_ptr_array_remove_index (self->tables, index);
      g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 0);
    }
  if (is_last)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MATCH]);
  notify_unfinished (self);
  update_under_way (self);
}

static void
on_stepped (RpsSession *self, RpsStep step, RpsTable *table)
{
  if (RPS_IS_MATCH_TABLE (table) && rps_match_table_is_void (RPS_MATCH_TABLE (table)))
    close_table (self, table);
  if (table == RPS_TABLE (self->match) && rps_table_get_phase (table) != RPS_PHASE_SHAKING &&
      (step & (RPS_STEP_PICK | RPS_STEP_NAMES) || step == RPS_STEP_OTHER))
    notify_unfinished (self);
  if (!rps_session_has_table (self, table))
    return;

  g_signal_emit (self, stepped_signal, 0, table, step);
  if (step == RPS_STEP_OTHER || step == RPS_STEP_NAMES)
    rps_table_seat_guests (table, self->party);
  update_under_way (self);
}

/* An import may have brought more of the last match, and an Undo may have given it back to someone
 * else. */
static void
on_match_found (gpointer owner, gpointer answer)
{
  RpsSession *self = owner;
  g_autoptr (RpsEntry) stored = answer;
  const RpsEntry *entry = self->match != NULL ? rps_match_table_get_entry (self->match) : NULL;
  gboolean is_theirs;

  if (stored == NULL || entry == NULL || stored->uid != entry->uid)
    return;

  is_theirs = rps_setup_is_between (rps_match_get_setup (stored->match),
                                    rps_match_get_setup (entry->match)->players);
  if (is_theirs && rps_match_get_n_rounds (stored->match) <= rps_match_get_n_rounds (entry->match))
    return;

  if (is_theirs && rps_session_has_table (self, self->match))
    {
      g_autoptr (RpsTable) table = rps_session_lay_table (self, stored);

      rps_session_set_game (self, table, self->tournament);
    }
  else
    close_table (self, RPS_TABLE (self->match));
}

/* An edit of its tournament can change who is to play, so that closes a match. After a rename it
 * goes on. */
static void
on_edited (RpsSession *self, const RpsEdit *edit, gboolean undone)
{
  const RpsEntry *entry = self->match != NULL ? rps_match_table_get_entry (self->match) : NULL;

  if (entry != NULL && edit->tournament == 0)
    {
      rps_briefing_reload (rps_match_table_get_briefing (self->match));
      if (edit->kind == RPS_EDIT_IMPORT || (undone && edit->kind == RPS_EDIT_MERGE))
        rps_look_up (self->history, &rps_lookup_match, (RpsAbout){ entry->id }, self,
                     on_match_found);
    }
  else if (entry != NULL && edit->tournament == entry->tournament)
    {
      gboolean is_in_play = rps_session_has_table (self, self->match);

      if (is_in_play && rps_edit_renames (edit) && !rps_match_is_over (entry->match))
        {
          g_clear_object (&self->match);
          rps_session_start_next_match (self);
        }
      else if (is_in_play)
        rps_session_start_game (self, NULL, self->tournament);
      if (self->match != NULL && !rps_session_has_table (self, self->match))
        close_table (self, RPS_TABLE (self->match));
    }
}

/* Another instance of the game may have played the same pairing, or an import brought its result.
 */
static void
on_reloaded (RpsSession *self)
{
  const RpsTournament *tournament =
      self->match != NULL ? rps_match_table_get_tournament (self->match) : NULL;
  const RpsEntry *entry = tournament != NULL ? rps_match_table_get_entry (self->match) : NULL;

  if (entry == NULL || rps_scores_agree (tournament, entry->match, entry->uid))
    return;

  if (rps_session_has_table (self, self->match))
    {
      rps_session_start_game (self, NULL, tournament->tag);
      rps_history_file_report_overtaken (rps_history_get_file (self->history));
    }

  if (self->match != NULL)
    close_table (self, RPS_TABLE (self->match));
}

/* A new invitation's guests are not shown a game that was over before it. */
static void
on_invited (RpsSession *self)
{
  RpsTable *table = rps_session_get_table (self, 0);

  if (rps_party_get_address (self->party) != NULL && !rps_session_is_under_way (self) &&
      (table == NULL || !rps_table_is_private (table)))
    rps_session_leave (self);
}

static void
rps_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsSession *self = RPS_SESSION (object);

  if (id == PROP_UNFINISHED)
    g_value_set_pointer (value, (gpointer) rps_session_get_unfinished (self));
  else if (id == PROP_UNDER_WAY)
    g_value_set_boolean (value, rps_session_is_under_way (self));
  else
    g_value_set_object (value, id == PROP_MATCH ? (gpointer) self->match : self->decision);
}

static void
rps_session_finalize (GObject *object)
{
  RpsSession *self = RPS_SESSION (object);

  rps_session_cancel_puzzle (self);
  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->benched);
  g_clear_object (&self->match);
  g_clear_object (&self->decision);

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
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  started_signal = g_signal_new ("started", RPS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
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
  self->party = party;
  self->pacer = pacer;
  watch (self, settings, "changed::both-at-once", G_CALLBACK (share_keys));
  watch (self, history, "notify::unfinished", G_CALLBACK (notify_unfinished));
  watch (self, history, "notify::tournament", G_CALLBACK (update_under_way));
  watch (self, history, "reloaded", G_CALLBACK (on_reloaded));
  watch (self, editor, "edited", G_CALLBACK (on_edited));
  watch (self, party, "guests-changed", G_CALLBACK (seat_guests));
  watch (self, party, "notify::address", G_CALLBACK (on_invited));

  return self;
}

RpsTable *
rps_session_lay_table (RpsSession *self, RpsEntry *entry)
{
  const RpsPlayer *players = rps_match_get_setup (entry->match)->players;
  g_autoptr (RpsPerson) first = rps_people_meet (self->people, &players[RPS_SIDE_FIRST]);
  g_autoptr (RpsPerson) second = players[RPS_SIDE_SECOND].opponent == NULL
                                     ? rps_people_meet (self->people, &players[RPS_SIDE_SECOND])
                                     : NULL;

  return RPS_TABLE (
      rps_match_table_new (self->pacer, self->history, entry, (RpsPerson *[]){ first, second }));
}

static void
take_table (RpsSession *self, RpsTable *table)
{
  g_signal_handlers_disconnect_by_data (table, self);
  rps_table_seat_guests (table, self->party);
  watch (self, table, "stepped", G_CALLBACK (on_stepped));
  g_ptr_array_add (self->tables, g_object_ref (table));
}

void
rps_session_add_table (RpsSession *self, RpsTable *table)
{
  take_table (self, table);
  g_list_model_items_changed (G_LIST_MODEL (self), self->tables->len - 1, 0, 1);
  update_under_way (self);
}

void
rps_session_set_game (RpsSession *self, RpsTable *table, gint64 tournament)
{
  g_autoptr (GPtrArray) before = self->tables;

  g_object_freeze_notify (G_OBJECT (self));
  self->tables = g_ptr_array_new_with_free_func (g_object_unref);
  self->tournament = tournament;
  if (RPS_IS_MATCH_TABLE (table) && g_set_object (&self->match, RPS_MATCH_TABLE (table)))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MATCH]);
  if (RPS_IS_DECISION_TABLE (table) && g_set_object (&self->decision, RPS_DECISION_TABLE (table)))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DECISION]);
  share_keys (self);
  if (table != NULL)
    take_table (self, table);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before->len, self->tables->len);

  /* No beat is heard for a table that is out of play. */
  for (guint i = 0; i < before->len; i++)
    if (before->pdata[i] != table)
      rps_table_hurry (before->pdata[i]);
  notify_unfinished (self);
  update_under_way (self);
  g_object_thaw_notify (G_OBJECT (self));
}

void
rps_session_start_game (RpsSession *self, RpsTable *table, gint64 tournament)
{
  rps_session_cancel_puzzle (self);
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

RpsTable *
rps_session_get_table_for (RpsSession *self, RpsGuest *guest)
{
  RpsTable *first = rps_session_get_table (self, 0);

  for (guint i = 0; i < self->tables->len; i++)
    if (rps_table_find_guest (self->tables->pdata[i], guest) != RPS_NO_SEAT)
      return self->tables->pdata[i];

  return first != NULL && !rps_table_is_private (first) ? first : NULL;
}

gboolean
rps_session_has_game (RpsSession *self)
{
  return self->tables->len > 0 || rps_session_get_tournament (self) != NULL;
}

gboolean
rps_session_is_under_way (RpsSession *self)
{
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

  /* Whether the tournament is open would give a hidden last round away. */
  for (guint i = tournament != NULL && rps_session_is_under_way (self) ? tournament->roster.len : 0;
       i-- > 0;)
    g_hash_table_insert (seats, rps_name_fold (tournament->roster.people[i].name), NULL);

  for (guint i = 0; i < self->tables->len; i++)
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
