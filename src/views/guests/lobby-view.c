#include "views/guests/lobby-view.h"

#include <glib/gi18n.h>

#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/group/rumble-words.h"
#include "text/group/tournament-words.h"
#include "text/guests/party-words.h"
#include "text/words.h"
#include "views/group/game-picker.h"
#include "views/guests/doorway.h"
#include "views/guests/guest-chips.h"
#include "views/guests/honours-row.h"
#include "views/guests/local-picker.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* More guests get smaller chips. */
#define MOST_LARGE 10

struct _RpsLobbyView
{
  RpsView parent_instance;

  RpsDoorway *doorway;
  GtkFlowBox *claim_chips;
  RpsGamePicker *game;
  GtkWidget *rivals;
  AdwComboRow *first_row;
  AdwComboRow *second_row;
  GtkFlowBox *honours;
  RpsLabel *count;
  GtkWidget *nobody;
  RpsLabel *remote;
  GtkFlowBox *guest_chips;
  RpsLocalPicker *locals;
  RpsLabel *absent;
  RpsLabel *message;
  GtkButton *go_on_button;
  GtkWidget *start_button;
  GtkWidget *result_button;
  GtkWidget *end_button;

  gboolean goes_on; /* with a game, as the first button was last shown */
  gboolean has_chips;
  gboolean is_planned;  /* since the last game started */
  GtkWidget *warned;    /* the button that has to be pressed once more, or NULL */
  gboolean is_choosing; /* the lobby is being told of the picker's choice */
  guint last_joined;    /* the id of the guest who was announced last */

  RpsParty *party;
  RpsLobby *lobby;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsLobbyView, rps_lobby_view, RPS_TYPE_VIEW)

static char *
word_game (RpsLobbyView *self, guint n_people)
{
  RpsRequest rules = rps_lobby_get_rules (self->lobby);
  g_autofree char *count = rps_list_words_count (n_people);

  if (rps_lobby_get_game (self->lobby) == RPS_GAME_MATCH)
    return rps_words_rules (rules.mode, rules.length);
  if (rps_lobby_get_game (self->lobby) == RPS_GAME_RUMBLE)
    return rps_rumble_words_rules (rules.n_bouts);
  if (rps_lobby_get_game (self->lobby) == RPS_GAME_TOURNAMENT)
    return rps_words_system (rps_lobby_get_system (self->lobby, n_people), n_people);

  return g_strjoin (" · ", rps_decision_words_title (rules.goal), count, NULL);
}

/* NULL if there is nothing to go on with. */
static const char *
get_go_on_label (RpsLobbyView *self)
{
  RpsGame unfinished = rps_lobby_get_unfinished (self->lobby, NULL);

  if (rps_session_is_under_way (self->session) || unfinished == RPS_GAME_RUMBLE)
    return _ ("Back to the Game");
  if (unfinished == RPS_GAME_NONE)
    return NULL;

  return unfinished == RPS_GAME_TOURNAMENT ? _ ("Continue the Tournament")
         : unfinished == RPS_GAME_MATCH    ? _ ("Continue the Match")
                                           : _ ("Continue Deciding");
}

static char *
word_absent (RpsLobby *lobby)
{
  RpsRoster absent;
  g_autofree char *names = rps_lobby_get_unfinished (lobby, &absent) != RPS_GAME_NONE
                               ? rps_list_words_some (absent.people, absent.len, NULL)
                               : NULL;

  /* Translators: above “Continue”. %s is a name, several, or a number of people. */
  return names != NULL
             ? g_strdup_printf (_ ("Not here, so they would play at this screen: %s"), names)
             : NULL;
}

/* The rows are hidden unless there are more than two people to choose from. */
static void
offer_rivals (RpsLobbyView *self, const RpsRoster *people)
{
  gboolean is_wanted =
      rps_lobby_get_game (self->lobby) == RPS_GAME_MATCH && people->len > RPS_N_SIDES;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  guint rivals[RPS_N_SIDES];

  gtk_widget_set_visible (self->rivals, is_wanted);
  if (!is_wanted)
    return;

  for (guint i = 0; i < people->len; i++)
    g_strv_builder_add (builder, rps_words_player (&people->people[i]));
  names = g_strv_builder_end (builder);
  rps_lobby_get_rivals (self->lobby, rivals);
  rps_choice_offer (self->first_row, names, rivals[RPS_SIDE_FIRST], self);
  rps_choice_offer (self->second_row, names, rivals[RPS_SIDE_SECOND], self);
}

static void
announce_newcomer (RpsLobbyView *self, RpsParty *party)
{
  RpsGuest *last =
      rps_party_count (party) > 0 ? rps_party_get (party, rps_party_count (party) - 1) : NULL;
  g_autofree char *name = NULL;
  g_autofree char *news = NULL;

  if (last == NULL || rps_guest_get_id (last) <= self->last_joined || rps_guest_is_outside (last))
    return;

  self->last_joined = rps_guest_get_id (last);
  name = rps_words_mention (rps_guest_get_player (last));
  /* Translators: %s is a player’s name. */
  news = rps_guest_get_claim (last) == RPS_CLAIM_NONE ? g_strdup_printf (_ ("%s has joined"), name)
                                                      : rps_party_words_claims (party);
  rps_speech_say (self, news);
}

/* Enter, pressed by habit, does not end a game. */
static void
show_buttons (RpsLobbyView *self)
{
  const char *go_on = get_go_on_label (self);
  GtkWidget *first = go_on != NULL ? GTK_WIDGET (self->go_on_button) : self->start_button;
  GtkWidget *other = go_on != NULL ? self->start_button : GTK_WIDGET (self->go_on_button);
  gboolean moves_focus = gtk_widget_is_focus (other) && (go_on != NULL) != self->goes_on;

  gtk_button_set_label (self->go_on_button, go_on != NULL ? go_on : "");
  gtk_widget_set_visible (GTK_WIDGET (self->go_on_button), go_on != NULL);
  rps_widget_set_class (self->start_button, "suggested-action", go_on == NULL);
  gtk_widget_set_visible (self->result_button,
                          go_on == NULL && rps_session_has_game (self->session));
  gtk_widget_set_visible (self->end_button, rps_party_get_address (self->party) != NULL);

  self->goes_on = go_on != NULL;
  g_object_set (self, "resting-focus", first, NULL);
  if (moves_focus)
    gtk_widget_grab_focus (first);
}

static void
refresh (RpsView *view)
{
  RpsLobbyView *self = RPS_LOBBY_VIEW (view);
  RpsRoster people;
  guint n_people = rps_lobby_get_people (self->lobby, &people);
  g_autofree char *game = word_game (self, n_people);
  guint n_guests = 0;

  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      n_guests += rps_guest_is_ready (guest) && rps_guest_get_claim (guest) == RPS_CLAIM_NONE;
    }
  if (!self->has_chips)
    rps_guest_chips_bind (self->guest_chips, self->party, FALSE);
  self->has_chips = TRUE;

  g_object_set (self, "subtitle", game, NULL);
  rps_game_picker_set_size (self->game, n_people);
  offer_rivals (self, &people);
  rps_local_picker_update (self->locals);
  gtk_widget_set_visible (GTK_WIDGET (self->locals),
                          rps_lobby_get_game (self->lobby) != RPS_GAME_RUMBLE);
  gtk_widget_set_visible (self->nobody, !rps_party_has_guests (self->party));
  rps_label_take_text (self->count, n_guests > 0 ? rps_party_words_count (n_guests) : NULL);
  rps_label_take_text (self->remote,
                       n_guests > RPS_N_SIDES || rps_party_get_remote (self->party) != NULL
                           ? rps_party_words_remote (self->party)
                           : NULL);
  rps_widget_set_class (self, "crowd", rps_party_count (self->party) > MOST_LARGE);
  rps_label_take_text (self->absent, word_absent (self->lobby));
  show_buttons (self);
  rps_label_set_text (self->message, NULL);
  self->warned = NULL;
  announce_newcomer (self, self->party);
}

static void
on_planned (RpsLobbyView *self)
{
  RpsRequest rules = rps_lobby_get_rules (self->lobby);

  self->is_planned = TRUE;
  if (!self->is_choosing)
    rps_game_picker_load (self->game, rps_lobby_get_game (self->lobby), &rules);
}

static void
on_started (RpsLobbyView *self)
{
  self->is_planned = FALSE;
}

static void
on_game_chosen (RpsLobbyView *self)
{
  RpsRequest rules;
  RpsGame game = rps_game_picker_get_game (self->game, &rules);

  self->is_choosing = TRUE;
  rps_lobby_set_game (self->lobby, game, &rules);
  self->is_choosing = FALSE;
}

static void
enter (RpsView *view)
{
  g_autofree char *speech = rps_doorway_dup_speech (RPS_LOBBY_VIEW (view)->doorway);

  rps_view_focus (view);
  rps_view_scroll_to (view, 0, 0);
  rps_speech_say_soon (view, speech);
}

static void
explain_refusal (RpsLobbyView *self)
{
  gboolean is_tournament = rps_lobby_get_game (self->lobby) == RPS_GAME_TOURNAMENT;
  RpsRoster people;
  guint n_people = rps_lobby_get_people (self->lobby, &people);
  g_autofree char *size = n_people < RPS_N_SIDES && !is_tournament
                              ? g_strdup (_ ("It takes two. Wait for a guest to join."))
                              : rps_list_words_wrong_size (n_people, is_tournament);

  rps_label_announce (self->message,
                      rps_lobby_get_game (self->lobby) == RPS_GAME_RUMBLE
                          ? _ ("A Rumble takes three phones. Wait for more guests to join.")
                          : size);
}

/* For what cannot be undone. It is FALSE the first time. */
static gboolean
is_meant (RpsLobbyView *self, GtkWidget *button, const char *warning)
{
  if (self->warned == button)
    return TRUE;

  self->warned = button;
  rps_label_announce (self->message, warning);

  return FALSE;
}

static void
on_start_clicked (RpsLobbyView *self)
{
  gboolean is_under_way = rps_session_is_under_way (self->session);
  gboolean ends_rumble = (is_under_way && rps_session_get_rumble (self->session) != NULL) ||
                         rps_session_can_resume_rumble (self->session);

  /* Choosing another game is warning enough, except that a Rumble is not kept. */
  if ((ends_rumble || (is_under_way && !self->is_planned)) &&
      !is_meant (self, self->start_button,
                 _ ("That ends the game under way. To do it, press once more.")))
    return;
  if ((gtk_widget_get_visible (GTK_WIDGET (self->locals)) &&
       !rps_local_picker_commit (self->locals)) ||
      !rps_game_picker_commit (self->game))
    return;

  on_game_chosen (self);
  if (!rps_lobby_start (self->lobby))
    explain_refusal (self);
}

static void
activate_main (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsLobbyView *self = RPS_LOBBY_VIEW (widget);

  if (rps_session_is_under_way (self->session))
    gtk_widget_activate_action (widget, "win.back-to-game", NULL);
  else if (rps_lobby_get_unfinished (self->lobby, NULL) != RPS_GAME_NONE)
    rps_lobby_continue (self->lobby);
  else
    on_start_clicked (self);
}

/* A press that comes as the game ends is not for the next one. */
static void
on_go_on_clicked (RpsLobbyView *self)
{
  if (get_go_on_label (self) != NULL)
    activate_main (GTK_WIDGET (self), NULL, NULL);
}

static void
activate_remove_guest (GtkWidget *widget, const char *action, GVariant *id)
{
  RpsParty *party = RPS_LOBBY_VIEW (widget)->party;
  RpsGuest *guest = rps_party_get_guest (party, g_variant_get_uint32 (id));

  if (guest != NULL)
    rps_lobby_remove (RPS_LOBBY_VIEW (widget)->lobby, guest);
}

static void
activate_remote (GtkWidget *widget, const char *action, GVariant *id)
{
  RpsParty *party = RPS_LOBBY_VIEW (widget)->party;
  RpsGuest *guest = rps_party_get_guest (party, g_variant_get_uint32 (id));

  if (guest != NULL)
    rps_party_give_remote (party, rps_guest_has_remote (guest) ? NULL : guest);
}

static void
on_end_clicked (RpsLobbyView *self)
{
  if (!rps_party_has_guests (self->party) ||
      is_meant (self, self->end_button,
                _ ("That sends every guest away. To do it, press once more.")))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.end-invitation", NULL);
}

static void
on_rival_chosen (RpsLobbyView *self, GParamSpec *spec, AdwComboRow *row)
{
  rps_lobby_choose (self->lobby, row == self->first_row ? RPS_SIDE_FIRST : RPS_SIDE_SECOND,
                    adw_combo_row_get_selected (row));
}

/* A crowd's chips take as much memory as its cards, so they are freed for the game. */
static void
rps_lobby_view_hide (GtkWidget *widget)
{
  RpsLobbyView *self = RPS_LOBBY_VIEW (widget);

  GTK_WIDGET_CLASS (rps_lobby_view_parent_class)->hide (widget);
  if (rps_party_count (self->party) > MOST_LARGE)
    {
      gtk_flow_box_bind_model (self->guest_chips, NULL, NULL, NULL, NULL);
      self->has_chips = FALSE;
    }
  rps_view_refresh (self);
}

static void
rps_lobby_view_class_init (RpsLobbyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->hide = rps_lobby_view_hide;
  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_main);
  gtk_widget_class_install_action (widget_class, "lobby.remove", "u", activate_remove_guest);
  gtk_widget_class_install_action (widget_class, "lobby.remote", "u", activate_remote);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/guests/lobby-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, doorway);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, claim_chips);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, absent);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, game);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, rivals);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, first_row);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, second_row);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, count);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, honours);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, nobody);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, remote);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, guest_chips);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, locals);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, go_on_button);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, start_button);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, result_button);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, end_button);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_go_on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_end_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_rival_chosen);
}

static void
rps_lobby_view_init (RpsLobbyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_as_title (self->first_row, _ ("Player 1"));
  rps_choice_show_as_title (self->second_row, _ ("Player 2"));
}

GtkWidget *
rps_lobby_view_new (GSettings *settings,
                    RpsHistory *history,
                    RpsParty *party,
                    RpsLobby *lobby,
                    RpsSession *session,
                    RpsInvitation *invitation)
{
  RpsLobbyView *self = g_object_new (RPS_TYPE_LOBBY_VIEW, NULL);

  self->party = party;
  self->lobby = lobby;
  self->session = session;
  rps_doorway_watch (self->doorway, invitation, party);
  rps_guest_chips_bind (self->claim_chips, party, TRUE);
  rps_honours_row_bind (self->honours, rps_lobby_get_honours (lobby));
  rps_game_picker_set_up (self->game, settings, TRUE);
  rps_local_picker_set_up (self->locals, settings, history, lobby);
  on_planned (self);
  g_signal_connect_object (lobby, "planned", G_CALLBACK (on_planned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  rps_view_refresh_on (self, lobby, "changed");
  rps_view_refresh_on (self, party, "notify::address");

  return GTK_WIDGET (self);
}
