#include "views/group/group-view.h"

#include <glib/gi18n.h>

#include "text/group/list-words.h"
#include "views/group/game-picker.h"
#include "views/group/name-picker.h"

struct _RpsGroupView
{
  RpsView parent_instance;

  RpsGamePicker *game;
  RpsNamePicker *names;
  GtkButton *main_button;
  GtkWidget *invite_button;
  GtkButton *other_button;

  RpsRoster earlier; /* the list as it was loaded, or last played with */

  GSettings *settings;
  RpsHistory *history;
  RpsParty *party;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsGroupView, rps_group_view, RPS_TYPE_VIEW)

static RpsGame
get_game (RpsGroupView *self)
{
  RpsRequest rules;

  return rps_game_picker_get_game (self->game, &rules);
}

static gboolean
is_tournament (RpsGroupView *self)
{
  return get_game (self) == RPS_GAME_TOURNAMENT;
}

/* The decision that was left before its end, or NULL. */
static const RpsDecision *
get_unfinished (RpsGroupView *self)
{
  RpsDecisionTable *table = rps_session_get_decision (self->session);
  const RpsDecision *decision = table != NULL ? rps_decision_table_get_decision (table) : NULL;

  return decision != NULL && !rps_decision_is_over (decision) ? decision : NULL;
}

/* Whether the game and the people on show are those of the unfinished decision. The main button
 * then continues it, so that pressing it by habit loses nobody's pick. */
static gboolean
shows_unfinished (RpsGroupView *self)
{
  const RpsDecision *decision = get_unfinished (self);
  RpsRequest rules;

  return decision != NULL && rps_game_picker_get_game (self->game, &rules) == RPS_GAME_DECISION &&
         decision->goal == rules.goal &&
         rps_roster_equal (&decision->roster, rps_name_picker_get_roster (self->names));
}

/* NULL if there is no other button. */
static const char *
get_other_label (RpsGroupView *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->history);

  if (get_game (self) == RPS_GAME_DECISION && get_unfinished (self) != NULL)
    return shows_unfinished (self) ? _ ("Start Anew") : _ ("Continue Deciding");
  if (is_tournament (self) && last != NULL)
    return rps_tournament_is_open (last) ? _ ("Continue the Tournament") : _ ("Last Tournament");

  return NULL;
}

static void
refresh (RpsView *view)
{
  RpsGroupView *self = RPS_GROUP_VIEW (view);
  guint n_people = rps_name_picker_get_roster (self->names)->len;
  gboolean is_knockout = is_tournament (self) &&
                         rps_settings_get_system (self->settings, n_people) != RPS_SYSTEM_LEAGUE;
  const char *play =
      is_knockout && !rps_party_has_guests (self->party) ? _ ("Draw the Bracket") : _ ("Play");
  const char *other = get_other_label (self);
  gboolean is_rumble = get_game (self) == RPS_GAME_RUMBLE;

  /* It is played on phones, so it needs no names. */
  gtk_widget_set_visible (GTK_WIDGET (self->names), !is_rumble);
  gtk_widget_set_visible (self->invite_button, !is_rumble);
  g_object_set (
      self, "resting-focus",
      is_rumble ? GTK_WIDGET (self->main_button) : rps_name_picker_get_entry (self->names), NULL);
  rps_game_picker_set_size (self->game, n_people);
  gtk_button_set_label (self->main_button, shows_unfinished (self) ? _ ("Continue Deciding")
                                           : is_rumble             ? _ ("Invite")
                                                                   : play);
  gtk_button_set_label (self->other_button, other != NULL ? other : "");
  gtk_widget_set_visible (GTK_WIDGET (self->other_button), other != NULL);
}

/* Fills in @request, or else shows what must be put right first. */
static RpsGame
commit (RpsGroupView *self, RpsRequest *request)
{
  RpsGame game = rps_game_picker_get_game (self->game, request);

  if ((game != RPS_GAME_RUMBLE && !rps_name_picker_commit (self->names)) ||
      !rps_game_picker_commit (self->game))
    return RPS_GAME_NONE;

  request->roster = *rps_name_picker_get_roster (self->names);

  return game;
}

static void
start (RpsGroupView *self)
{
  g_autofree char *trouble = NULL;
  RpsRequest request;

  /* Guests play too, and the lobby is where they are seen. */
  if (rps_party_has_guests (self->party) || get_game (self) == RPS_GAME_RUMBLE)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.invite", NULL);
      return;
    }

  if (commit (self, &request) == RPS_GAME_NONE)
    return;

  trouble = rps_list_words_wrong_size (request.roster.len, is_tournament (self));
  if (trouble != NULL)
    {
      rps_name_picker_complain (self->names, trouble);
      return;
    }

  self->earlier = request.roster;
  if (!is_tournament (self))
    rps_session_decide (self->session, &request);
  else
    rps_session_start_tournament (self->session, &request);
}

static void
activate_main (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (shows_unfinished (RPS_GROUP_VIEW (widget)))
    gtk_widget_activate_action (widget, "win.decision", NULL);
  else
    start (RPS_GROUP_VIEW (widget));
}

static void
on_other_clicked (RpsGroupView *self)
{
  if (shows_unfinished (self))
    start (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self),
                                is_tournament (self) ? "win.standings" : "win.decision", NULL);
}

/* Ctrl+V and Ctrl+Z are for the list, wherever the focus is. */
static gboolean
paste_names (GtkWidget *widget, GVariant *args, gpointer data)
{
  GtkWidget *entry = rps_name_picker_get_entry (RPS_GROUP_VIEW (widget)->names);

  if (!gtk_widget_get_mapped (entry))
    return FALSE;

  gtk_widget_grab_focus (entry);

  return gtk_widget_activate_action (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry))),
                                     "clipboard.paste", NULL);
}

static gboolean
undo_removal (GtkWidget *widget, GVariant *args, gpointer data)
{
  return gtk_widget_activate_action (GTK_WIDGET (RPS_GROUP_VIEW (widget)->names), "names.undo",
                                     NULL);
}

/* With enough names the focus starts on the main button, so that Enter plays. */
static void
enter (RpsView *view)
{
  RpsGroupView *self = RPS_GROUP_VIEW (view);
  g_autofree char *trouble = rps_list_words_wrong_size (
      rps_name_picker_get_roster (self->names)->len, is_tournament (self));

  rps_history_reload (RPS_GROUP_VIEW (view)->history);
  refresh (view);
  if (trouble == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->main_button));
  else
    rps_view_focus (view);
}

static void
rps_group_view_class_init (RpsGroupViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_main);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, paste_names, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, undo_removal, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/group/group-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, game);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, names);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, main_button);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, invite_button);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, other_button);
  gtk_widget_class_bind_template_callback (widget_class, on_other_clicked);
}

static void
rps_group_view_init (RpsGroupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_group_view_new (GSettings *settings,
                    RpsHistory *history,
                    RpsEditor *editor,
                    RpsParty *party,
                    RpsSession *session)
{
  RpsGroupView *self = g_object_new (RPS_TYPE_GROUP_VIEW, NULL);

  self->settings = settings;
  self->history = history;
  self->party = party;
  self->session = session;
  rps_game_picker_set_up (self->game, settings, FALSE);
  rps_name_picker_watch (self->names, settings, history, editor);
  rps_view_refresh_on (self, self->game, "changed");
  rps_view_refresh_on (self, self->names, "roster-changed");
  rps_view_refresh_on (self, party, "guests-changed");
  rps_view_refresh_on (self, history, "notify::tournament");
  rps_view_refresh_on (self, session, "notify::decision");
  rps_view_refresh_on (self, session, "notify::under-way");

  return GTK_WIDGET (self);
}

void
rps_group_view_load (RpsGroupView *self, RpsGame game, const RpsRequest *request)
{
  self->earlier = rps_settings_get_group (self->settings);
  rps_name_picker_load (self->names, request->roster.len > 0 ? &request->roster : &self->earlier);

  /* So many are the last tournament's, since those of a command line would have begun to play. */
  if (request->roster.len >= RPS_TOURNAMENT_LEAST)
    self->earlier = request->roster;
  rps_game_picker_load (self->game, game, request);
}

gboolean
rps_group_view_plan (RpsGroupView *self, RpsLobby *lobby)
{
  RpsRequest request;
  RpsGame game = commit (self, &request);

  if (game == RPS_GAME_NONE)
    return FALSE;

  for (guint i = request.roster.len; i-- > 0;)
    if (rps_roster_has (&self->earlier, &request.roster.people[i]))
      rps_roster_remove (&request.roster, i);
  rps_lobby_plan (lobby, game, &request);

  return TRUE;
}
