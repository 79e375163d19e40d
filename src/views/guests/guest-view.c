#include "views/guests/guest-view.h"

#include <glib/gi18n.h>

#include "text/party-words.h"
#include "text/words.h"
#include "views/name-row.h"
#include "widgets/face.h"
#include "widgets/label.h"

struct _RpsGuestView
{
  RpsView parent_instance;

  RpsFace *face;
  RpsLabel *status;
  GtkWidget *renaming;
  GtkEditable *entry;
  RpsLabel *message;
  GtkWidget *agree_button;
  GtkWidget *move_button;

  guint id;

  RpsParty *party;
  RpsLobby *lobby;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsGuestView, rps_guest_view, RPS_TYPE_VIEW)

static RpsGuest *
get_guest (RpsGuestView *self)
{
  return rps_party_get_guest (self->party, self->id);
}

/* The window leaves this view if the guest has gone. */
static void
refresh (RpsView *view)
{
  RpsGuestView *self = RPS_GUEST_VIEW (view);
  RpsGuest *guest = get_guest (self);
  gboolean is_playing;

  if (guest == NULL)
    return;

  is_playing = rps_session_is_playing (self->session, guest);
  rps_face_set_player (self->face, rps_guest_get_player (guest));
  rps_label_take_text (
      self->status,
      rps_words_join (2, rps_party_words_guest (guest, rps_lobby_get_claim (self->lobby, guest)),
                      is_playing ? _ ("They can be renamed here once the game is over.") : NULL));
  gtk_widget_set_visible (self->renaming, !is_playing);
  gtk_widget_set_visible (self->agree_button, !rps_guest_is_agreed (guest));
  gtk_widget_set_visible (self->move_button, rps_guest_is_agreed (guest));
  g_object_set (self, "title", rps_words_player (rps_guest_get_player (guest)), "resting-focus",
                is_playing ? self->move_button : GTK_WIDGET (self->entry), NULL);
}

static void
enter (RpsView *view)
{
  refresh (view);
  rps_view_focus (view);
}

static void
on_edited (RpsGuestView *self)
{
  g_autofree char *message =
      rps_name_row_was_cut (RPS_NAME_ROW (self->entry)) ? rps_words_name_cut () : NULL;

  rps_label_announce (self->message, message);
}

static void
on_rename (RpsGuestView *self)
{
  const char *name = gtk_editable_get_text (self->entry);
  RpsDenial denial = rps_lobby_rename (self->lobby, get_guest (self), name);
  g_autofree char *message =
      denial != RPS_DENIAL_NONE ? rps_party_words_denial (denial, name) : NULL;

  if (message != NULL)
    rps_label_announce (self->message, message);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
on_agree_clicked (RpsGuestView *self)
{
  rps_party_agree_to (self->party, get_guest (self), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
on_move_clicked (RpsGuestView *self)
{
  rps_lobby_move_here (self->lobby, get_guest (self));
}

static void
rps_guest_view_class_init (RpsGuestViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/guests/guest-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, face);
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, status);
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, renaming);
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, move_button);
  gtk_widget_class_bind_template_child (widget_class, RpsGuestView, agree_button);
  gtk_widget_class_bind_template_callback (widget_class, on_agree_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_move_clicked);
}

static void
rps_guest_view_init (RpsGuestView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_guest_view_new (RpsParty *party, RpsLobby *lobby, RpsSession *session)
{
  RpsGuestView *self = g_object_new (RPS_TYPE_GUEST_VIEW, NULL);

  self->party = party;
  self->lobby = lobby;
  self->session = session;
  rps_view_refresh_on (self, party, "guests-changed");
  rps_view_refresh_on (self, lobby, "notify::plan");

  return GTK_WIDGET (self);
}

void
rps_guest_view_set_guest (RpsGuestView *self, RpsGuest *guest)
{
  self->id = rps_guest_get_id (guest);
  gtk_editable_set_text (self->entry, rps_guest_get_player (guest)->name);
}
