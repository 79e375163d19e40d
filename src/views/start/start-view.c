#include "views/start/start-view.h"

#include <glib/gi18n.h>

#include "model/settings.h"
#include "text/words.h"
#include "views/main-menu.h"
#include "views/mode-picker.h"
#include "views/name-row.h"
#include "widgets/choice.h"
#include "widgets/column.h"
#include "widgets/hand-icon.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsStartView
{
  AdwBin parent_instance;

  GtkLabel *welcome;
  GtkBox *rules;
  GtkToggleButton *friend_button;
  GtkEditable *first_name;
  GtkEditable *second_name;
  GtkLabel *name_message;
  AdwComboRow *opponent_row;
  RpsModePicker *modes;
  GtkWidget *play_button;
  GtkWidget *continue_button;
  GtkWidget *tournament_button;

  GSettings *settings;
  gboolean name_was_cut;
};

static guint play_signal;

G_DEFINE_FINAL_TYPE (RpsStartView, rps_start_view, ADW_TYPE_BIN)

static gboolean
is_friend (RpsStartView *self)
{
  return gtk_toggle_button_get_active (self->friend_button);
}

static const RpsOpponentKind *
get_opponent (RpsStartView *self)
{
  return rps_opponent_kind_at (adw_combo_row_get_selected (self->opponent_row));
}

static RpsPlayer
get_player (RpsStartView *self, RpsSide side)
{
  if (side == RPS_SIDE_SECOND && !is_friend (self))
    return rps_player_opponent (get_opponent (self));

  return rps_player_person (
      gtk_editable_get_text (side == RPS_SIDE_FIRST ? self->first_name : self->second_name), side);
}

/* Shows what there is to say about the names, and tells whether they will do. */
static gboolean
check_names (RpsStartView *self)
{
  RpsPlayer first = get_player (self, RPS_SIDE_FIRST);
  RpsPlayer second = get_player (self, RPS_SIDE_SECOND);
  gboolean same = rps_player_equal (&first, &second);
  g_autofree char *message = NULL;

  if (same)
    message = g_strdup (_ ("Both players have the same name. Change one of them."));
  else if (self->name_was_cut)
    message = rps_words_name_cut ();

  rps_label_set_or_hide (self->name_message, message);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rps_speech_say (self, message);

  return !same;
}

static void
on_name_changed (RpsStartView *self, GtkEditable *row)
{
  const char *name = gtk_editable_get_text (row);

  rps_settings_set_name (self->settings, row == self->first_name ? RPS_SIDE_FIRST : RPS_SIDE_SECOND,
                         name);

  if (g_utf8_strlen (name, -1) < RPS_NAME_MAX_CHARS)
    self->name_was_cut = FALSE;
  check_names (self);
}

static void
on_name_cut (RpsStartView *self)
{
  self->name_was_cut = TRUE;
  check_names (self);
}

static void
on_opponent_changed (RpsStartView *self)
{
  rps_settings_set_opponent (self->settings, get_opponent (self));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->opponent_row),
                               rps_words_opponent_about (get_opponent (self)));
}

static void
on_friend_toggled (RpsStartView *self)
{
  rps_mode_picker_load (self->modes, self->settings,
                        is_friend (self) ? RPS_COMPANY_FRIEND : RPS_COMPANY_COMPUTER);
  check_names (self);
}

static void
activate_play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStartView *self = RPS_START_VIEW (widget);

  if (!rps_mode_picker_commit (self->modes))
    return;

  if (check_names (self))
    g_signal_emit (self, play_signal, 0);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
}

static void
on_entry_activated (RpsStartView *self, gpointer row)
{
  if (row == self->first_name && is_friend (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "start.play", NULL);
}

/* Five hands have room only for their names. How to Play has what beats what. */
static void
show_welcome (RpsStartView *self)
{
  guint n_throws = rps_settings_get_n_throws (self->settings);
  gboolean five = n_throws == RPS_MAX_THROWS;

  gtk_label_set_text (self->welcome, five ? _ ("Rock, paper, scissors, lizard, Spock!")
                                          : _ ("Rock, paper, scissors!"));
  rps_widget_set_class (self->rules, "five", five);
  rps_box_clear (self->rules);

  for (guint place = 0; place < n_throws; place++)
    {
      RpsThrow thrown = rps_throw_at_place (place);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      const char *caption = five ? rps_words_throw (thrown)
                                 : rps_words_beats (thrown, rps_throw_step (thrown, -1, n_throws));

      gtk_box_append (GTK_BOX (box), rps_hand_icon_new (thrown, RPS_SIDE_FIRST));
      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
      gtk_box_append (self->rules, g_object_new (RPS_TYPE_COLUMN, "child", box, NULL));
    }
}

static void
load (RpsStartView *self)
{
  g_autoptr (GtkStringList) opponents = gtk_string_list_new (NULL);
  g_autofree char *first_name = rps_settings_dup_name (self->settings, RPS_SIDE_FIRST);
  g_autofree char *second_name = rps_settings_dup_name (self->settings, RPS_SIDE_SECOND);
  guint chosen = 0;

  for (guint i = 0; i < rps_opponent_kind_count (); i++)
    {
      gtk_string_list_append (opponents, rps_words_opponent (rps_opponent_kind_at (i)));
      if (rps_opponent_kind_at (i) == rps_settings_get_opponent (self->settings))
        chosen = i;
    }

  gtk_editable_set_text (self->first_name, first_name);
  gtk_editable_set_text (self->second_name, second_name);
  adw_combo_row_set_model (self->opponent_row, G_LIST_MODEL (opponents));
  adw_combo_row_set_selected (self->opponent_row, chosen);
  g_settings_bind (self->settings, "play-friend", self->friend_button, "active",
                   G_SETTINGS_BIND_DEFAULT);

  on_friend_toggled (self);
  on_opponent_changed (self);
  show_welcome (self);
}

/* After loading, which must not be taken for the user's choice. */
static void
listen (RpsStartView *self)
{
  const struct
  {
    gpointer source;
    const char *signal;
    GCallback handler;
  } connections[] = {
    { self->friend_button, "toggled", G_CALLBACK (on_friend_toggled) },
    { self->first_name, "changed", G_CALLBACK (on_name_changed) },
    { self->second_name, "changed", G_CALLBACK (on_name_changed) },
    { self->opponent_row, "notify::selected", G_CALLBACK (on_opponent_changed) },
    { self->settings, "changed::five-throws", G_CALLBACK (show_welcome) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (connections); i++)
    g_signal_connect_object (connections[i].source, connections[i].signal, connections[i].handler,
                             self, G_CONNECT_SWAPPED);
}

static void
rps_start_view_finalize (GObject *object)
{
  g_clear_object (&RPS_START_VIEW (object)->settings);

  G_OBJECT_CLASS (rps_start_view_parent_class)->finalize (object);
}

static void
activate_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (RPS_START_VIEW (widget)->play_button);
}

static void
rps_start_view_class_init (RpsStartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_start_view_finalize;

  play_signal = g_signal_new ("play", RPS_TYPE_START_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "view.focus", NULL, activate_focus);
  gtk_widget_class_install_action (widget_class, "start.play", NULL, activate_play);

  g_type_ensure (RPS_TYPE_COLUMN);
  g_type_ensure (RPS_TYPE_MAIN_MENU);
  g_type_ensure (RPS_TYPE_MODE_PICKER);
  g_type_ensure (RPS_TYPE_NAME_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/start/start-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, rules);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, friend_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, name_message);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, opponent_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, modes);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, welcome);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, tournament_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, play_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, continue_button);
  gtk_widget_class_bind_template_callback (widget_class, on_name_cut);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
rps_start_view_init (RpsStartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_whole (self->opponent_row);
}

RpsStartView *
rps_start_view_new (GSettings *settings)
{
  RpsStartView *self = g_object_new (RPS_TYPE_START_VIEW, NULL);

  self->settings = g_object_ref (settings);
  load (self);
  listen (self);

  return self;
}

RpsSetup
rps_start_view_get_setup (RpsStartView *self)
{
  return (RpsSetup){
    .mode = rps_mode_picker_get_mode (self->modes),
    .length = rps_mode_picker_get_length (self->modes),
    .n_throws = rps_settings_get_n_throws (self->settings),
    .players = { get_player (self, RPS_SIDE_FIRST), get_player (self, RPS_SIDE_SECOND) },
  };
}

void
rps_start_view_present (RpsStartView *self,
                        const RpsMatch *unfinished,
                        gboolean in_tournament,
                        const GArray *people)
{
  g_return_if_fail (RPS_IS_START_VIEW (self));

  gtk_widget_grab_focus (self->play_button);
  gtk_widget_set_visible (self->continue_button, unfinished != NULL);
  gtk_widget_set_visible (self->tournament_button, in_tournament);
  rps_name_row_offer (RPS_NAME_ROW (self->first_name), people);
  rps_name_row_offer (RPS_NAME_ROW (self->second_name), people);

  if (unfinished != NULL)
    {
      const RpsPlayer *players = rps_match_get_setup (unfinished)->players;
      RpsTally tally = rps_match_get_tally (unfinished);
      g_autofree char *first = rps_words_mention_briefly (&players[RPS_SIDE_FIRST]);
      g_autofree char *second = rps_words_mention_briefly (&players[RPS_SIDE_SECOND]);
      /* Translators: a button. A name and that player’s wins, twice. */
      g_autofree char *label =
          g_strdup_printf (_ ("Continue: %s %u, %s %u"), first, tally.wins[RPS_SIDE_FIRST], second,
                           tally.wins[RPS_SIDE_SECOND]);

      gtk_button_set_label (GTK_BUTTON (self->continue_button), label);
    }
}
