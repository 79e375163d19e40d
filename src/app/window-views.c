/* The ways from one view to another. */

#include "app/window-private.h"
#include "model/settings.h"
#include "views/statistics/undo.h"
#include "widgets/widgets.h"

static void
on_play (RpsWindow *self)
{
  rps_window_start_match (self, rps_start_view_get_setup (self->start_view));
}

static void
on_rematch (RpsWindow *self)
{
  rps_window_start_match (self, *rps_game_get_setup (rps_window_get_game (self)));
}

static gboolean
has_unfinished_tournament (RpsWindow *self)
{
  const RpsTournament *tournament = rps_host_get_tournament (self->host);

  return tournament != NULL && rps_tournament_get_next (tournament) != 0;
}

void
rps_window_show_start_view (RpsWindow *self)
{
  g_autoptr (RpsMatch) unfinished = rps_recorder_dup_unfinished (self->recorder);
  g_autoptr (GArray) people = rps_history_list_people (self->history);

  if (self->start_view == NULL)
    {
      self->start_view = rps_start_view_new (self->settings);
      g_signal_connect_object (self->start_view, "play", G_CALLBACK (on_play), self,
                               G_CONNECT_SWAPPED);
    }

  rps_navigator_show (self->navigator, self->start_view);
  rps_start_view_present (self->start_view, unfinished, has_unfinished_tournament (self), people);
}

static void
show_game (RpsWindow *self)
{
  if (self->match_view == NULL)
    {
      self->match_view = rps_match_view_new (self->settings, self->history);
      g_signal_connect_object (self->match_view, "rematch", G_CALLBACK (on_rematch), self,
                               G_CONNECT_SWAPPED);
    }

  rps_navigator_show (self->navigator, self->match_view);
  rps_match_view_set_game (self->match_view, rps_window_get_game (self));
}

static void
show_standings (RpsWindow *self)
{
  const RpsTournament *tournament = rps_host_get_tournament (self->host);

  if (tournament == NULL)
    {
      rps_window_show_start_view (self);
      return;
    }

  if (self->standings_view == NULL)
    self->standings_view = g_object_new (RPS_TYPE_STANDINGS_VIEW, NULL);

  rps_navigator_show (self->navigator, self->standings_view);
  rps_standings_view_present (self->standings_view, tournament);
}

static void
begin_tournament (RpsWindow *self, RpsTournament tournament)
{
  rps_host_begin (self->host, &tournament, g_rand_int (self->seeds));
  show_standings (self);
}

static void
on_draw (RpsWindow *self)
{
  begin_tournament (self, rps_roster_view_get_tournament (self->roster_view));
}

static void
show_roster (RpsWindow *self, const RpsTournament *preset)
{
  g_autoptr (GArray) people = rps_history_list_people (self->history);

  if (self->roster_view == NULL)
    {
      self->roster_view = rps_roster_view_new (self->settings);
      g_signal_connect_object (self->roster_view, "draw", G_CALLBACK (on_draw), self,
                               G_CONNECT_SWAPPED);
    }

  rps_navigator_push (self->navigator, self->roster_view);
  rps_roster_view_present (self->roster_view, people, preset);
}

/* The same people may well want another. */
static void
show_next_roster (RpsWindow *self)
{
  const RpsTournament *last = rps_host_get_tournament (self->host);
  RpsTournament preset = last != NULL ? *last : (RpsTournament){ 0 };

  preset.n_throws = rps_settings_get_n_throws (self->settings);
  show_roster (self, last != NULL ? &preset : NULL);
}

static void
show_tournament (RpsWindow *self)
{
  if (rps_host_get_tournament (self->host) != NULL)
    show_standings (self);
  else
    show_roster (self, NULL);
}

static void
play_next_match (RpsWindow *self)
{
  if (rps_host_play_next (self->host))
    show_game (self);
}

static void
show_side_game (RpsWindow *self, gpointer view)
{
  rps_navigator_push (self->navigator, view);
  rps_view_focus (view);
}

static void
show_eggs (RpsWindow *self)
{
  if (self->eggs_view == NULL)
    self->eggs_view = rps_eggs_view_new (self->seeds);
  show_side_game (self, self->eggs_view);
}

static void
show_race (RpsWindow *self)
{
  if (self->race_view == NULL)
    self->race_view = rps_race_view_new (self->seeds);
  show_side_game (self, self->race_view);
}

static void
on_forgot (RpsWindow *self, const char *text)
{
  /* The way back may lead to a match or a tournament that is gone. */
  rps_navigator_show (self->navigator, self->statistics_view);
  rps_host_reload (self->host);
  rps_undo_offer (self->toasts, self->history, text);
}

static void
undo (RpsWindow *self)
{
  gpointer view = rps_navigator_get_view (self->navigator);

  if (!rps_history_undo_forgetting (self->history))
    return;

  rps_host_reload (self->host);
  if (view == self->statistics_view)
    rps_statistics_view_present (view, NULL, 0);
  else if (view == self->start_view)
    rps_window_show_start_view (self);
}

static void
show_statistics (RpsWindow *self)
{
  RpsSetup setup = { 0 };

  if (rps_navigator_get_view (self->navigator) == self->start_view)
    setup = rps_start_view_get_setup (self->start_view);
  else if (rps_window_get_game (self) != NULL)
    setup = *rps_game_get_setup (rps_window_get_game (self));

  if (self->statistics_view == NULL)
    {
      self->statistics_view = rps_statistics_view_new (self->history, self->recorder);
      g_signal_connect_object (self->statistics_view, "forgot", G_CALLBACK (on_forgot), self,
                               G_CONNECT_SWAPPED);
    }

  rps_navigator_push (self->navigator, self->statistics_view);
  rps_statistics_view_present (self->statistics_view, &setup.players[RPS_SIDE_FIRST],
                               setup.n_throws);
}

static void
open_match (RpsWindow *self, GVariant *id)
{
  g_autoptr (RpsEntry) entry =
      rps_history_find (self->history, (RpsQuery){ .id = g_variant_get_int64 (id) });

  if (entry == NULL)
    return;

  if (self->past_match_view == NULL)
    self->past_match_view = g_object_new (RPS_TYPE_PAST_MATCH_VIEW, NULL);

  rps_navigator_push (self->navigator, self->past_match_view);
  rps_past_match_view_present (self->past_match_view, entry);
}

/* With no @id, the one played last. */
static void
resume (RpsWindow *self, GVariant *id)
{
  if (rps_recorder_resume (self->recorder, id != NULL ? g_variant_get_int64 (id) : 0, 0))
    show_game (self);
  else
    rps_window_show_start_view (self);
}

static void
go_back (RpsWindow *self)
{
  if (!rps_navigator_pop (self->navigator))
    rps_window_show_start_view (self);
}

static void
focus_view (RpsWindow *self)
{
  rps_view_focus (rps_navigator_get_view (self->navigator));
}

void
rps_window_add_view_actions (RpsWindow *self)
{
  /* Each handler gets the window, and then the action's parameter. */
  const struct
  {
    const char *name;
    GCallback handler;
    const GVariantType *type;
  } actions[] = {
    { "new-match", G_CALLBACK (rps_window_show_start_view) },
    { "continue", G_CALLBACK (resume) },
    { "resume", G_CALLBACK (resume), G_VARIANT_TYPE_INT64 },
    { "back", G_CALLBACK (go_back) },
    { "focus-view", G_CALLBACK (focus_view) },
    { "statistics", G_CALLBACK (show_statistics) },
    { "open-match", G_CALLBACK (open_match), G_VARIANT_TYPE_INT64 },
    { "undo", G_CALLBACK (undo) },
    { "tournament", G_CALLBACK (show_tournament) },
    { "new-tournament", G_CALLBACK (show_next_roster) },
    { "standings", G_CALLBACK (show_standings) },
    { "next-match", G_CALLBACK (play_next_match) },
    { "eggs", G_CALLBACK (show_eggs) },
    { "race", G_CALLBACK (show_race) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, actions[i].type);

      g_signal_connect_object (action, "activate", actions[i].handler, self, G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

void
rps_window_start_match (RpsWindow *self, RpsSetup setup)
{
  g_return_if_fail (RPS_IS_WINDOW (self));

  setup.seed = g_rand_int (self->seeds);
  rps_recorder_start (self->recorder, &setup, 0);
  show_game (self);
}

void
rps_window_follow (RpsWindow *self, const RpsOptions *options)
{
  g_return_if_fail (RPS_IS_WINDOW (self));

  if (options->has_seed)
    g_rand_set_seed (self->seeds, options->seed);

  switch (options->destination)
    {
    case RPS_DESTINATION_MATCH:
      rps_window_start_match (self, options->setup);
      break;
    case RPS_DESTINATION_TOURNAMENT:
      show_tournament (self);
      break;
    case RPS_DESTINATION_NEW_TOURNAMENT:
      if (options->tournament.roster.len >= RPS_ROSTER_LEAST)
        begin_tournament (self, options->tournament);
      else
        show_roster (self, &options->tournament);
      break;
    case RPS_DESTINATION_EGGS:
      show_eggs (self);
      break;
    case RPS_DESTINATION_RACE:
      show_race (self);
      rps_race_view_name_ships (self->race_view, &options->tournament.roster);
      break;
    case RPS_DESTINATION_ANY:
      break;
    }
}
