#include "model/game-manager.h"

#include "model/single-series.h"

struct _RpsGameManager
{
  GObject parent_instance;

  RpsParts parts;

  RpsSeries *series;
  RpsGame *game;
  RpsOpponentSeat *opponent;
  RpsEntry *entry; /* the game's match, as the history knows it */
  RpsBriefing *briefing;
  RpsSeries *coming_puzzle; /* until it has chosen a try */
};

enum
{
  PROP_GAME = 1,
  PROP_OPPONENT,
  PROP_UNFINISHED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint started_signal;

G_DEFINE_FINAL_TYPE (RpsGameManager, rps_game_manager, G_TYPE_OBJECT)

/* A hidden pick is never saved, so the history does not know of a match that has only that. */
static RpsEntry *
get_unfinished (RpsGameManager *self, gint64 tag)
{
  if (rps_turns_get_n_picks (self->parts.turns) > 0 && (tag == 0 || tag == self->entry->tournament))
    return self->entry;

  return rps_history_get_unfinished (self->parts.history, tag);
}

static void
notify_opponent (RpsGameManager *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OPPONENT]);
}

static void
notify_unfinished (RpsGameManager *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNFINISHED]);
}

/* A match of an earlier tournament goes on by itself, and its result still counts there. */
static RpsSeries *
make_series (RpsGameManager *self)
{
  RpsSeries *tournament = RPS_SERIES (rps_history_get_tournament (self->parts.history));
  const RpsSetup *setup = rps_match_get_setup (self->entry->match);

  if (tournament != NULL && rps_series_get_tag (tournament) == self->entry->tournament)
    return g_object_ref (tournament);
  if (rps_setup_get_puzzle (setup) != 0)
    return rps_puzzle_series_new (&setup->players[RPS_SIDE_FIRST], rps_setup_get_puzzle (setup));

  return rps_single_series_new (setup);
}

static void
update_series (RpsGameManager *self)
{
  g_clear_object (&self->series);

  if (self->game != NULL)
    {
      self->series = make_series (self);
      rps_game_allow_finish (self->game, rps_series_allows_finish (self->series));
    }
}

/* The reveal waits for each round to be saved, unless saving fails. */
static void
show_saved_rounds (RpsGameManager *self)
{
  if (self->entry != NULL)
    rps_reveal_set_saved (self->parts.reveal,
                          rps_history_file_is_failing (rps_history_get_file (self->parts.history))
                              ? G_MAXUINT
                              : self->entry->n_saved);
}

static void
save (RpsGameManager *self)
{
  rps_history_save (self->parts.history, self->entry);
}

static void
on_round_played (RpsGameManager *self)
{
  rps_series_add_result (self->series, self->entry->match);
  save (self);
}

/* Only here does it matter to the game who a player is. The caller owns the seat. */
static RpsSeat *
make_seat (RpsGameManager *self, RpsSide side)
{
  RpsEntry *entry = self->entry;
  const RpsPlayer *players = rps_match_get_setup (entry->match)->players;
  const RpsOpponentKind *kind = players[side].opponent;
  const RpsCreature *creature;

  if (players[RPS_SIDE_SECOND].opponent == NULL)
    return g_object_ref (rps_seating_add (self->parts.seating, &players[side]));
  if (kind == NULL)
    return g_object_ref (rps_turns_add_seat (self->parts.turns, side));

  self->opponent = rps_opponent_seat_new (entry->match, entry->has_habit ? &entry->habit : NULL);
  g_signal_connect_object (self->opponent, "notify::ready", G_CALLBACK (notify_opponent), self,
                           G_CONNECT_SWAPPED);
  if (rps_opponent_kind_learns (kind))
    rps_briefing_recall (self->briefing, self->opponent);

  creature = rps_opponent_seat_get_info (self->opponent)->creature;
  entry->has_habit = rps_opponent_kind_draws_habit (kind);
  if (entry->has_habit)
    entry->habit = creature->habit;

  return RPS_SEAT (g_object_ref (self->opponent));
}

static void
on_moved (RpsGameManager *self, guint side, RpsSeat *seat)
{
  rps_game_set_seat (self->game, side, seat);
}

/* Takes over @entry, which may be NULL. Nothing notifies until all of the new game is in place. */
static void
set_game (RpsGameManager *self, RpsEntry *entry)
{
  GObject *const notifiers[] = { G_OBJECT (self), G_OBJECT (self->parts.reveal),
                                 G_OBJECT (self->parts.turns) };

  for (guint i = 0; i < G_N_ELEMENTS (notifiers); i++)
    g_object_freeze_notify (notifiers[i]);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_object (&self->opponent);
  g_clear_object (&self->briefing);
  g_clear_pointer (&self->entry, rps_entry_unref);
  rps_seating_clear (self->parts.seating);

  self->entry = entry;
  self->briefing = entry != NULL ? rps_briefing_new (self->parts.history, entry) : NULL;
  if (entry != NULL)
    {
      g_autoptr (RpsSeat) first = make_seat (self, RPS_SIDE_FIRST);
      g_autoptr (RpsSeat) second = make_seat (self, RPS_SIDE_SECOND);

      self->game = rps_game_new (entry->match, first, second);

      /* Before the reveal connects, so that a round is saved before it is shown. */
      g_signal_connect_object (self->game, "notify::n-rounds", G_CALLBACK (on_round_played), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->game, "notify::phase", G_CALLBACK (save), self,
                               G_CONNECT_SWAPPED);
      save (self);
    }

  update_series (self);
  rps_reveal_set_game (self->parts.reveal, self->game);
  rps_cues_reset (self->parts.cues);
  show_saved_rounds (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  notify_opponent (self);

  for (guint i = 0; i < G_N_ELEMENTS (notifiers); i++)
    g_object_thaw_notify (notifiers[i]);
}

/* If @entry is the current match, its game is kept, with its hints and its seal. It is made anew
 * only if @entry has more rounds. */
static void
play (RpsGameManager *self, RpsEntry *entry)
{
  gboolean is_current =
      self->entry != NULL && entry->uid == self->entry->uid && entry->id == self->entry->id &&
      rps_match_get_n_rounds (entry->match) <= rps_match_get_n_rounds (self->entry->match);

  rps_game_manager_cancel_puzzle (self);
  if (!is_current)
    set_game (self, rps_entry_ref (entry));

  g_signal_emit (self, started_signal, 0);
}

/* Whether @edit may change who is to play, in the tournament of the match on screen. */
static gboolean
reschedules (RpsGameManager *self, const RpsEdit *edit)
{
  return self->entry != NULL && rps_edit_reschedules (edit) &&
         edit->tournament == self->entry->tournament;
}

static gboolean
affects_game (RpsGameManager *self, const RpsEdit *edit)
{
  const RpsPlayer *players;

  if (self->entry == NULL || (edit->tournament != 0 && edit->tournament != self->entry->tournament))
    return FALSE;

  players = rps_match_get_setup (self->entry->match)->players;

  return edit->kind == RPS_EDIT_CLEAR || reschedules (self, edit) ||
         rps_player_equal (&edit->person, &players[RPS_SIDE_FIRST]) ||
         rps_player_equal (&edit->person, &players[RPS_SIDE_SECOND]);
}

/* The game goes on if a player is only renamed. Any other edit closes it, and what is left of its
 * match can then be continued from the history. */
static void
on_editing (RpsGameManager *self, const RpsEdit *edit)
{
  const RpsSetup *setup;
  RpsSide side;
  RpsEntry *renamed = NULL;

  if (!affects_game (self, edit))
    return;

  setup = rps_match_get_setup (self->entry->match);
  side = rps_setup_find_side (setup, &edit->person);
  if (rps_edit_renames (edit) &&
      !rps_player_equal (&edit->other, &setup->players[rps_side_other (side)]))
    {
      renamed = rps_entry_copy (self->entry);
      rps_match_rename (renamed->match, side, &edit->other);
    }
  set_game (self, renamed);
}

static void
on_game_found (gpointer owner, RpsEntry *stored)
{
  RpsGameManager *self = owner;

  if (stored != NULL && self->entry != NULL && stored->uid == self->entry->uid &&
      rps_match_get_n_rounds (stored->match) > rps_match_get_n_rounds (self->entry->match))
    set_game (self, rps_entry_ref (stored));
}

/* An import may have brought more of the match on screen. A tournament's match may have been begun
 * while an edit waited for the disk. */
static void
on_edited (RpsGameManager *self, const RpsEdit *edit)
{
  if (reschedules (self, edit))
    set_game (self, NULL);
  if (self->entry == NULL)
    return;

  rps_briefing_reload (self->briefing);
  if (edit->kind == RPS_EDIT_IMPORT)
    rps_history_find (self->parts.history, self->entry->id, self, on_game_found);
}

static void
rps_game_manager_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsGameManager *self = RPS_GAME_MANAGER (object);

  if (id == PROP_GAME)
    g_value_set_object (value, self->game);
  else if (id == PROP_OPPONENT)
    g_value_set_object (value, self->opponent);
  else
    g_value_set_pointer (value, (gpointer) rps_game_manager_get_unfinished (self));
}

static void
rps_game_manager_finalize (GObject *object)
{
  RpsGameManager *self = RPS_GAME_MANAGER (object);

  g_clear_pointer (&self->entry, rps_entry_unref);
  g_clear_object (&self->opponent);
  g_clear_object (&self->briefing);
  g_clear_object (&self->game);
  g_clear_object (&self->series);
  g_clear_object (&self->coming_puzzle);
  rps_parts_clear (&self->parts);

  G_OBJECT_CLASS (rps_game_manager_parent_class)->finalize (object);
}

static void
rps_game_manager_class_init (RpsGameManagerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_game_manager_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_game_manager_finalize;

  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RPS_TYPE_GAME, G_PARAM_READABLE);
  props[PROP_OPPONENT] =
      g_param_spec_object ("opponent", NULL, NULL, RPS_TYPE_OPPONENT_SEAT, G_PARAM_READABLE);
  props[PROP_UNFINISHED] = g_param_spec_pointer ("unfinished", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  started_signal = g_signal_new ("started", RPS_TYPE_GAME_MANAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_game_manager_init (RpsGameManager *self)
{
}

RpsGameManager *
rps_game_manager_new (GSettings *settings, const char *history_path, const RpsClock *clock)
{
  RpsGameManager *self = g_object_new (RPS_TYPE_GAME_MANAGER, NULL);

  rps_parts_init (&self->parts, settings, history_path, clock);

  g_signal_connect_swapped (self->parts.seating, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_object (self->parts.history, "notify::tournament", G_CALLBACK (update_series),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts.history, "notify::unfinished",
                           G_CALLBACK (notify_unfinished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts.turns, "notify::n-picks", G_CALLBACK (notify_unfinished),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_history_get_saver (self->parts.history), "written",
                           G_CALLBACK (show_saved_rounds), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts.editor, "editing", G_CALLBACK (on_editing), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->parts.editor, "edited", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const RpsParts *
rps_game_manager_get_parts (RpsGameManager *self)
{
  return &self->parts;
}

RpsGame *
rps_game_manager_get_game (RpsGameManager *self)
{
  return self->game;
}

RpsSeries *
rps_game_manager_get_series (RpsGameManager *self)
{
  return self->series;
}

const RpsTournament *
rps_game_manager_get_tournament (RpsGameManager *self)
{
  return RPS_IS_TOURNAMENT_SERIES (self->series)
             ? rps_tournament_series_get_bracket (RPS_TOURNAMENT_SERIES (self->series))
             : NULL;
}

RpsOpponentSeat *
rps_game_manager_get_opponent (RpsGameManager *self)
{
  return self->opponent;
}

RpsBriefing *
rps_game_manager_get_briefing (RpsGameManager *self)
{
  return self->briefing;
}

const RpsMatch *
rps_game_manager_get_unfinished (RpsGameManager *self)
{
  const RpsEntry *entry = get_unfinished (self, 0);

  return entry != NULL ? entry->match : NULL;
}

static void
play_single (RpsGameManager *self, RpsSetup setup)
{
  g_autoptr (RpsSeries) series = rps_single_series_new (&setup);

  rps_game_manager_play_next (self, series);
}

void
rps_game_manager_start_match (RpsGameManager *self, const RpsRequest *request)
{
  play_single (self, rps_request_to_setup (request, self->parts.settings));
}

gboolean
rps_game_manager_draw_tournament (RpsGameManager *self, const RpsRequest *request)
{
  gint64 tag = (gint64) g_random_int_range (1, G_MAXINT32) << 32 | g_random_int ();
  g_autoptr (RpsTournamentSeries) series = NULL;
  RpsTournament tournament;

  if (request->roster.len < RPS_TOURNAMENT_LEAST || request->roster.len > RPS_TOURNAMENT_MOST)
    return FALSE;

  tournament = rps_request_to_tournament (request, self->parts.settings);
  rps_tournament_draw (&tournament, g_rand_int (self->parts.rand));

  series = rps_tournament_series_new (&tournament, tag);
  rps_history_set_tournament (self->parts.history, series);

  return TRUE;
}

void
rps_game_manager_climb (RpsGameManager *self)
{
  const RpsOpponentKind *next = rps_briefing_get_next_opponent (self->briefing);
  RpsSetup setup = *rps_match_get_setup (self->entry->match);

  g_return_if_fail (next != NULL);

  g_settings_set_string (self->parts.settings, "opponent", rps_opponent_kind_get_id (next));
  setup.players[RPS_SIDE_SECOND] = rps_player_opponent (next);
  play_single (self, setup);
}

void
rps_game_manager_start_puzzle (RpsGameManager *self,
                               const RpsRequest *request,
                               RpsDay day,
                               RpsIfDone if_done)
{
  RpsRequest whole = { RPS_COMPANY_COMPUTER, .roster = request->roster };

  rps_request_fill_in (&whole, self->parts.settings);
  rps_game_manager_cancel_puzzle (self);
  self->coming_puzzle = rps_puzzle_series_new (&whole.roster.people[0], day);
  g_signal_connect_swapped (self->coming_puzzle, "chosen", G_CALLBACK (play), self);
  rps_puzzle_series_choose_try (RPS_PUZZLE_SERIES (self->coming_puzzle), self->parts.history,
                                self->parts.clock, if_done);
}

void
rps_game_manager_cancel_puzzle (RpsGameManager *self)
{
  g_clear_object (&self->coming_puzzle);
}

void
rps_game_manager_play_next (RpsGameManager *self, RpsSeries *series)
{
  gint64 tag = rps_series_get_tag (series);
  g_autoptr (RpsEntry) entry = NULL;
  RpsSetup setup;

  if (!rps_series_get_next (series, &setup))
    return;

  /* A tournament takes one seed, for its draw. More would change the games that a --seed gives. */
  if (rps_series_needs_seeds (series))
    setup.seed = g_rand_int (self->parts.rand);

  if (tag != 0 && get_unfinished (self, tag) != NULL)
    entry = rps_entry_ref (get_unfinished (self, tag));
  else
    {
      g_autoptr (RpsMatch) match = rps_match_new (&setup);

      entry = rps_entry_new (match, rps_clock_get_seconds (self->parts.clock));
      entry->tournament = tag;
    }

  play (self, entry);
}

gboolean
rps_game_manager_resume (RpsGameManager *self, RpsEntry *entry)
{
  if (entry == NULL)
    entry = get_unfinished (self, 0);
  if (entry == NULL || rps_match_is_over (entry->match) ||
      !rps_setup_is_playable (rps_match_get_setup (entry->match)))
    return FALSE;

  play (self, entry);

  return TRUE;
}
