#include "views/name-view.h"

#include <glib/gi18n.h>

#include "text/group/entrant-words.h"
#include "text/guests/party-words.h"
#include "text/words.h"
#include "views/known-people.h"
#include "views/name-row.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsNameView
{
  RpsView parent_instance;

  RpsFace *face;
  RpsLabel *status;
  GtkWidget *agree_button;
  GtkWidget *section;
  GtkEditable *entry;
  RpsLabel *message;
  GtkWidget *button;
  GtkWidget *move_button;

  RpsNaming naming;
  RpsPlayer person;
  guint guest;

  /* What the entry stands for. */
  RpsPlayer typed;
  gboolean is_known; /* as someone else, whose spelling it then has */

  RpsHistory *history;
  RpsEditor *editor;
  RpsParty *party;
  RpsLobby *lobby;
};

G_DEFINE_FINAL_TYPE (RpsNameView, rps_name_view, RPS_TYPE_VIEW)

static RpsGuest *
get_guest (RpsNameView *self)
{
  return rps_party_get_guest (self->party, self->guest);
}

static gboolean
is_merge (RpsNameView *self)
{
  return self->naming == RPS_NAMING_PLAYER && self->is_known;
}

/* FALSE while it is blank. */
static gboolean
read_entry (RpsNameView *self)
{
  g_autofree char *name = rps_name_clean (gtk_editable_get_text (self->entry));
  g_autofree char *key = rps_name_fold (name);
  RpsGuest *guest = self->naming == RPS_NAMING_LATECOMER ? rps_party_find (self->party, key) : NULL;
  const RpsPlayer *known = NULL;

  self->typed = *name != '\0' ? rps_player_person (name, 0) : (RpsPlayer){ 0 };
  if (*name != '\0' && self->guest == 0 && !rps_player_equal (&self->typed, &self->person))
    known = rps_history_find_person (self->history, &self->typed);
  self->is_known = known != NULL;
  if (known != NULL || guest != NULL)
    self->typed = known != NULL ? *known : *rps_guest_get_player (guest);

  return *name != '\0';
}

/* Why the name cannot be had, or NULL. */
static char *
word_refusal (RpsNameView *self, const RpsTournament *tournament)
{
  int holder = RPS_NOBODY;

  if (self->naming == RPS_NAMING_GUEST)
    return g_str_equal (self->typed.name, self->person.name)
               ? NULL
               : rps_party_words_denial (
                     rps_party_check_name (self->party, self->typed.name, get_guest (self)),
                     self->typed.name);

  if (self->naming != RPS_NAMING_PLAYER && !rps_player_equal (&self->typed, &self->person))
    holder = rps_tournament_find (tournament, &self->typed);

  return holder != RPS_NOBODY ? rps_words_name_taken (tournament, holder) : NULL;
}

/* What would come of it, or NULL if that goes without saying. */
static char *
word_outcome (RpsNameView *self, const RpsTournament *tournament)
{
  g_autofree char *name = rps_words_mention (&self->person);
  g_autofree char *typed = rps_words_mention (&self->typed);

  if (is_merge (self))
    /* Translators: the name that was typed, then the player who is being renamed. */
    return g_strdup_printf (
        _ ("There is already a player called %s. If that is %s, the two can be merged. Matches between them will count for nobody."),
        typed, name);
  if (rps_name_row_was_cut (RPS_NAME_ROW (self->entry)))
    return rps_words_name_cut ();
  if (self->naming != RPS_NAMING_ENTRANT)
    return self->naming == RPS_NAMING_LATECOMER ? rps_words_admission (tournament) : NULL;
  if (self->is_known)
    /* Translators: %s is the name that was typed. */
    return g_strdup_printf (_ ("%s has played before, and will get this place and its matches."),
                            typed);
  if (rps_player_equal (&self->typed, &self->person) &&
      !g_str_equal (self->typed.name, self->person.name))
    return g_strdup (_ ("It is the same name, so its spelling changes everywhere."));

  return g_strdup (_ ("The name changes in this tournament only."));
}

/* @guest is NULL for the other namings. */
static void
show_guest (RpsNameView *self, RpsGuest *guest)
{
  gboolean is_playing = guest != NULL && rps_guest_is_playing (guest);

  rps_label_take_text (
      self->status,
      guest == NULL
          ? NULL
          : rps_words_join (2, rps_party_words_guest (guest),
                            is_playing ? _ ("They can be renamed here once the game is over.")
                                       : NULL));
  gtk_widget_set_visible (self->section, !is_playing);
  gtk_widget_set_visible (self->button, !is_playing);
  gtk_widget_set_visible (self->agree_button,
                          guest != NULL && rps_guest_get_claim (guest) != RPS_CLAIM_NONE);
  gtk_widget_set_visible (self->move_button,
                          guest != NULL &&
                              (is_playing || rps_guest_get_claim (guest) == RPS_CLAIM_NONE));
  rps_widget_set_class (self->button, "suggested-action", guest == NULL);
  g_object_set (self, "resting-focus", is_playing ? self->move_button : GTK_WIDGET (self->entry),
                NULL);
}

/* Returns the message under the entry, if it is worth saying. */
static char *
update (RpsNameView *self)
{
  const RpsTournament *tournament = rps_history_get_tournament (self->history);
  gboolean is_latecomer = self->naming == RPS_NAMING_LATECOMER;
  gboolean is_valid = read_entry (self);
  g_autofree char *typed = rps_words_mention (&self->typed);
  /* Translators: a button. %s is a player’s name. */
  g_autofree char *merge = g_strdup_printf (_ ("Merge into %s"), typed);
  const char *verb = is_latecomer ? _ ("Add") : _ ("Rename");
  g_autofree char *message = NULL;
  gboolean is_news;

  if (rps_name_view_is_void (self))
    return NULL;

  message = is_valid ? word_refusal (self, tournament) : NULL;
  is_news = message != NULL || self->is_known || rps_name_row_was_cut (RPS_NAME_ROW (self->entry));
  is_valid &= message == NULL &&
              (!is_latecomer || rps_admission_is_granted (rps_admission_find (tournament)));
  if (message == NULL)
    message = word_outcome (self, tournament);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "default.activate", is_valid);
  gtk_button_set_label (GTK_BUTTON (self->button), is_merge (self) ? merge : verb);
  rps_face_set_player (self->face, is_latecomer ? &self->typed : &self->person);
  rps_label_set_text (self->message, message);
  show_guest (self, get_guest (self));

  return is_news ? g_steal_pointer (&message) : NULL;
}

static void
refresh (RpsView *view)
{
  g_free (update (RPS_NAME_VIEW (view)));
}

/* Only typing is answered aloud: a name that has just been applied is taken, which is no news. */
static void
on_typed (RpsNameView *self)
{
  g_autofree char *news = update (self);

  if (news != NULL && rps_view_has_the_focus (self))
    rps_speech_say (self, news);
}

static void
enter (RpsView *view)
{
  RpsNameView *self = RPS_NAME_VIEW (view);
  const char *name = rps_words_player (&self->person);

  if (self->naming == RPS_NAMING_LATECOMER || self->naming == RPS_NAMING_GUEST)
    g_object_set (self, "title", self->guest != 0 ? name : _ ("Add a Latecomer"), "subtitle", "",
                  NULL);
  else
    g_object_set (self, "title", _ ("Rename"), "subtitle", name, NULL);
  g_object_set (self->entry, "title",
                self->naming == RPS_NAMING_PLAYER ? _ ("New Name") : _ ("Name"), NULL);
  rps_speech_set_name (gtk_editable_get_delegate (self->entry),
                       adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->entry)));
  gtk_editable_set_text (self->entry, self->person.name);
  rps_history_reload (self->history);
  refresh (view);
  rps_view_focus (self);
  gtk_editable_select_region (self->entry, 0, -1);
}

static void
activate_apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsNameView *self = RPS_NAME_VIEW (widget);
  RpsPlayer typed = self->typed;
  RpsEditKind kind = is_merge (self) ? RPS_EDIT_MERGE : RPS_EDIT_RENAME;
  gboolean is_in_tournament =
      self->naming == RPS_NAMING_ENTRANT || self->naming == RPS_NAMING_LATECOMER;

  /* First, since leaving would take away the toast that tells of the edit. */
  gtk_widget_activate_action (widget, is_in_tournament ? "win.standings" : "win.back", NULL);

  if (self->naming == RPS_NAMING_GUEST)
    rps_lobby_rename (self->lobby, get_guest (self), typed.name);
  else if (self->naming == RPS_NAMING_LATECOMER)
    rps_editor_apply (self->editor, RPS_EDIT_ADMIT, &typed, NULL);
  else if (!g_str_equal (self->person.name, typed.name))
    rps_editor_apply (self->editor, is_in_tournament ? RPS_EDIT_RENAME_ENTRANT : kind,
                      &self->person, &typed);
}

/* Someone who types without looking is shown the offer to merge, and does not take it unawares. */
static void
on_entry_activated (RpsNameView *self)
{
  if (is_merge (self))
    gtk_widget_grab_focus (self->button);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "default.activate", NULL);
}

static void
on_agree_clicked (RpsNameView *self)
{
  rps_party_agree_to (self->party, get_guest (self), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
on_move_clicked (RpsNameView *self)
{
  rps_lobby_move_here (self->lobby, get_guest (self));
}

static void
rps_name_view_class_init (RpsNameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_apply);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/name-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, face);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, status);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, agree_button);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, section);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, button);
  gtk_widget_class_bind_template_child (widget_class, RpsNameView, move_button);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_agree_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_move_clicked);
}

static void
rps_name_view_init (RpsNameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_name_view_new (RpsHistory *history, RpsEditor *editor, RpsParty *party, RpsLobby *lobby)
{
  RpsNameView *self = g_object_new (RPS_TYPE_NAME_VIEW, NULL);

  self->history = history;
  self->editor = editor;
  self->party = party;
  self->lobby = lobby;
  rps_known_people_offer (ADW_ENTRY_ROW (self->entry), rps_history_get_people (history));
  rps_view_refresh_on (self, history, "reloaded");
  rps_view_refresh_on (self, lobby, "changed");

  return GTK_WIDGET (self);
}

void
rps_name_view_ask (RpsNameView *self, RpsNaming naming, RpsPlayer person, guint guest)
{
  self->naming = naming;
  self->person = person;
  self->guest = guest;
}

gboolean
rps_name_view_is_void (RpsNameView *self)
{
  if (self->naming == RPS_NAMING_GUEST)
    return get_guest (self) == NULL;

  return self->naming != RPS_NAMING_PLAYER && rps_history_get_tournament (self->history) == NULL;
}
