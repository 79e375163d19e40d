#include "views/match/match-keys.h"

#include "widgets/key-reader.h"

#define DATA_KEY "rps-match-keys"

typedef struct
{
  GtkWidget *view;
  GtkWidget *stage;
  RpsKeyReader reader;
} MatchKeys;

static gboolean
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static gboolean
on_key_pressed (MatchKeys *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->view));
  RpsGameManager *manager = rps_view_get_manager (self->view);
  RpsGame *game = rps_game_manager_get_game (manager);
  RpsKey key;

  /* An open menu is a child of the view, but its keys are its own. */
  if (focus == NULL || gtk_widget_get_native (focus) != gtk_widget_get_native (self->view))
    return GDK_EVENT_PROPAGATE;

  self->reader.n_throws = rps_match_get_setup (rps_game_get_match (game))->n_throws;
  self->reader.is_shared = rps_turns_is_sharing (rps_game_manager_get_turns (manager));
  self->reader.cannot_finish = !rps_series_allows_finish (rps_game_manager_get_series (manager));
  key = rps_key_reader_read (&self->reader, keyval, keycode, state);

  if (key.meaning == RPS_KEY_THROW && self->reader.is_shared)
    gtk_widget_activate_action (self->view, "match.throw-for", "(uu)", key.side, key.throw);
  else if (key.meaning == RPS_KEY_THROW)
    gtk_widget_activate_action (self->view, "match.throw", "u", key.throw);
  else if (key.meaning == RPS_KEY_FINISH)
    gtk_widget_activate_action (self->view, "match.finish", NULL);
  else if (key.meaning == RPS_KEY_UNKNOWN)
    gtk_widget_activate_action (self->view, "match.show-keys", NULL);
  else if (is_enter (keyval) && focus == self->stage)
    gtk_widget_activate_action (self->view, "match.pass", NULL);
  else if (key.meaning == RPS_KEY_OTHER)
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

void
rps_match_keys_forget (GtkWidget *view)
{
  MatchKeys *self = g_object_get_data (G_OBJECT (view), DATA_KEY);

  self->reader.unspelt = NULL;
}

void
rps_match_keys_attach (RpsView *view, GtkWidget *stage)
{
  MatchKeys *self = g_new0 (MatchKeys, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->view = GTK_WIDGET (view);
  self->stage = stage;
  g_object_set_data_full (G_OBJECT (view), DATA_KEY, self, g_free);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->view, keys);

  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (rps_match_keys_forget), view);
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->view, clicks);
}
