#include "views/guests/lobby-view.h"

#include <glib/gi18n.h>

#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/guests/party-words.h"
#include "text/words.h"
#include "views/group/name-chips.h"
#include "views/guests/doorway.h"
#include "views/guests/guest-chips.h"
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
  GtkWidget *claims;
  GtkFlowBox *claim_chips;
  GtkWidget *rivals;
  AdwComboRow *first_row;
  AdwComboRow *second_row;
  RpsLabel *count;
  GtkWidget *nobody;
  GtkFlowBox *guest_chips;
  GtkFlowBox *local_chips;
  RpsLabel *message;
  GtkButton *main_button;
  GtkWidget *game_button;
  GtkWidget *end_button;

  gboolean leads_back; /* to a game that was under way when the view was last refreshed */
  gboolean has_chips;
  gboolean has_warned; /* of what ending the invitation does */
  RpsRoster locals;    /* as they are shown */
  guint last_joined;   /* the id of the guest who was announced last */

  RpsParty *party;
  RpsLobby *lobby;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsLobbyView, rps_lobby_view, RPS_TYPE_VIEW)

static char *
word_game (RpsLobby *lobby)
{
  RpsRequest rules = rps_lobby_get_rules (lobby);

  if (rps_lobby_get_game (lobby) == RPS_GAME_MATCH)
    return rps_words_title (rules.mode, rules.length);
  if (rps_lobby_get_game (lobby) == RPS_GAME_TOURNAMENT)
    return g_strdup (_ ("Tournament"));

  return g_strdup (*rules.question.text != '\0' ? rules.question.text
                                                : rps_decision_words_title (rules.goal));
}

/* The rows are hidden unless there are more than two people to choose from. */
static void
offer_rivals (RpsLobbyView *self, gboolean is_wanted)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  guint rivals[RPS_N_SIDES];
  RpsRoster people;

  is_wanted &= rps_lobby_get_people (self->lobby, &people) > RPS_N_SIDES;
  gtk_widget_set_visible (self->rivals, is_wanted);
  if (!is_wanted)
    return;

  for (guint i = 0; i < people.len; i++)
    g_strv_builder_add (builder, rps_words_player (&people.people[i]));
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

  if (last == NULL || rps_guest_get_id (last) <= self->last_joined)
    return;

  self->last_joined = rps_guest_get_id (last);
  name = rps_words_mention (rps_guest_get_player (last));
  /* Translators: %s is a player’s name. */
  news = rps_guest_is_agreed (last) ? g_strdup_printf (_ ("%s has joined"), name)
                                    : rps_party_words_claims (party);
  rps_speech_say (self, news);
}

static void
refresh (RpsView *view)
{
  RpsLobbyView *self = RPS_LOBBY_VIEW (view);
  RpsParty *party = self->party;
  RpsRoster locals = rps_lobby_get_locals (self->lobby);
  gboolean is_under_way = self->leads_back = !rps_lobby_is_ready (self->lobby);
  guint n_guests = 0;
  g_autofree char *game = is_under_way ? g_strdup ("") : word_game (self->lobby);

  for (guint i = 0; i < rps_party_count (party); i++)
    n_guests += rps_guest_is_agreed (rps_party_get (party, i));
  if (!self->has_chips)
    rps_guest_chips_bind (self->guest_chips, party, self->lobby, TRUE);
  self->has_chips = TRUE;

  /* The list is for the next game, and says nothing of who sits here in this one. */
  if (is_under_way)
    locals.len = 0;
  if (!rps_roster_equal (&locals, &self->locals))
    rps_name_chips_show (self->local_chips, &locals);
  self->locals = locals;

  gtk_widget_set_visible (self->claims, n_guests < rps_party_count (party));
  gtk_widget_set_visible (self->nobody, rps_party_count (party) == 0);
  rps_label_take_text (self->count, n_guests > 0 ? rps_party_words_count (n_guests) : NULL);
  offer_rivals (self, !is_under_way && rps_lobby_get_game (self->lobby) == RPS_GAME_MATCH);

  g_object_set (self, "subtitle", game, NULL);
  gtk_button_set_label (self->main_button, is_under_way ? _ ("Back to the Game") : _ ("Start"));
  rps_widget_set_class (self->main_button, "suggested-action", n_guests == rps_party_count (party));
  rps_widget_set_class (self, "crowd", rps_party_count (party) > MOST_LARGE);
  gtk_widget_set_visible (self->game_button, !is_under_way && rps_session_has_game (self->session));

  /* Enter, pressed by habit, does not end a game. */
  g_object_set (self, "resting-focus",
                !is_under_way && rps_session_is_under_way (self->session)
                    ? self->game_button
                    : GTK_WIDGET (self->main_button),
                NULL);
  gtk_widget_set_visible (self->end_button, rps_party_get_address (party) != NULL);
  rps_label_set_text (self->message, NULL);
  self->has_warned = FALSE;
  announce_newcomer (self, party);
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
  g_autofree char *claims = rps_party_words_claims (self->party);
  g_autofree char *trouble =
      rps_words_join (2, claims != NULL && n_people < RPS_N_SIDES ? NULL : size, claims);

  rps_label_announce (self->message, trouble);
}

static void
activate_main (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsLobbyView *self = RPS_LOBBY_VIEW (widget);

  if (self->leads_back)
    gtk_widget_activate_action (widget, "win.back-to-game", NULL);
  else if (!rps_lobby_start (self->lobby))
    explain_refusal (self);
}

static void
activate_agree (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_party_agree (RPS_LOBBY_VIEW (widget)->party);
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
activate_remove_local (GtkWidget *widget, const char *action, GVariant *index)
{
  RpsLobbyView *self = RPS_LOBBY_VIEW (widget);

  if (g_variant_get_uint32 (index) < self->locals.len)
    rps_lobby_remove_local (self->lobby, &self->locals.people[g_variant_get_uint32 (index)]);
}

/* It cannot be undone: everyone would have to join again. */
static void
on_end_clicked (RpsLobbyView *self)
{
  const char *warning = _ ("That sends every guest away. To do it, press once more.");

  if (self->has_warned || rps_party_count (self->party) == 0)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.end-invitation", NULL);
      return;
    }

  self->has_warned = TRUE;
  rps_label_announce (self->message, warning);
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
  gtk_widget_class_install_action (widget_class, "lobby.agree", NULL, activate_agree);
  gtk_widget_class_install_action (widget_class, "lobby.remove", "u", activate_remove_guest);
  gtk_widget_class_install_action (widget_class, "names.remove", "u", activate_remove_local);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/guests/lobby-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, doorway);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, claims);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, claim_chips);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, rivals);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, first_row);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, second_row);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, count);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, nobody);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, guest_chips);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, local_chips);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, main_button);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, game_button);
  gtk_widget_class_bind_template_child (widget_class, RpsLobbyView, end_button);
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
rps_lobby_view_new (RpsParty *party,
                    RpsLobby *lobby,
                    RpsSession *session,
                    RpsInvitation *invitation)
{
  RpsLobbyView *self = g_object_new (RPS_TYPE_LOBBY_VIEW, NULL);

  self->party = party;
  self->lobby = lobby;
  self->session = session;
  rps_doorway_watch (self->doorway, invitation, party);
  rps_guest_chips_bind (self->claim_chips, party, lobby, FALSE);
  rps_view_refresh_on (self, lobby, "notify::plan");
  rps_view_refresh_on (self, party, "notify::address");
  rps_view_refresh_on (self, party, "guests-changed");

  return GTK_WIDGET (self);
}
