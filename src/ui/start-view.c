#include "ui/start-view.h"

#include <glib/gi18n.h>

#include "ui/column.h"
#include "ui/compat.h"
#include "ui/hand-icon.h"
#include "ui/main-menu.h"
#include "ui/name-row.h"
#include "ui/settings.h"
#include "ui/widgets.h"
#include "ui/words.h"

struct _RpsStartView
{
  AdwBin parent_instance;

  GtkBox *rules;
  GtkToggleButton *friend_button;
  GtkEditable *first_name;
  GtkEditable *second_name;
  GtkLabel *name_message;
  AdwComboRow *opponent_row;
  AdwComboRow *mode_row;
  AdwActionRow *length_row;
  GtkSpinButton *length;
  GtkWidget *play_button;
  GtkWidget *continue_button;
  GtkLabel *continue_label;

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

static RpsMode
get_mode (RpsStartView *self)
{
  return adw_combo_row_get_selected (self->mode_row);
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
    /* Translators: %d is the most characters that a name can have. */
    message = g_strdup_printf (ngettext ("A name can have %d character. The rest was left out.",
                                         "A name can have %d characters. The rest was left out.",
                                         RPS_NAME_MAX_CHARS),
                               RPS_NAME_MAX_CHARS);

  rps_label_set_or_hide (self->name_message, message);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rps_compat_announce (GTK_WIDGET (self), message);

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
on_length_changed (RpsStartView *self)
{
  rps_settings_set_length (self->settings, get_mode (self),
                           gtk_spin_button_get_value_as_int (self->length));
}

static void
on_mode_changed (RpsStartView *self)
{
  RpsMode mode = get_mode (self);
  RpsLengths lengths = rps_mode_get_lengths (mode);
  g_autofree char *range = rps_words_lengths (mode);

  rps_settings_set_mode (self->settings, is_friend (self), mode);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->mode_row), rps_words_mode_about (mode));
  gtk_widget_set_visible (GTK_WIDGET (self->length_row), rps_mode_has_length (mode));
  if (!rps_mode_has_length (mode))
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->length_row), rps_words_length (mode));
  adw_action_row_set_subtitle (self->length_row, range);
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->length),
                            rps_settings_get_length (self->settings, mode), 1, lengths.max,
                            lengths.step, 10, 0);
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
  adw_combo_row_set_selected (self->mode_row,
                              rps_settings_get_mode (self->settings, is_friend (self)));
  check_names (self);
}

static void
activate_play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStartView *self = RPS_START_VIEW (widget);

  gtk_spin_button_update (self->length);

  if (check_names (self))
    g_signal_emit (self, play_signal, 0);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
}

static void
on_entry_activated (RpsStartView *self, GtkEditable *row)
{
  if (row == self->first_name && is_friend (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "start.play", NULL);
}

static void
add_rule (RpsStartView *self, RpsThrow winner, RpsThrow loser)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), rps_hand_icon_new (winner, RPS_SIDE_FIRST));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", rps_words_beats (winner, loser), "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                GTK_JUSTIFY_CENTER, NULL));
  gtk_box_append (self->rules, box);
}

static void
load (RpsStartView *self)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) opponents = gtk_string_list_new (NULL);
  g_autofree char *first_name = rps_settings_dup_name (self->settings, RPS_SIDE_FIRST);
  g_autofree char *second_name = rps_settings_dup_name (self->settings, RPS_SIDE_SECOND);
  guint chosen = 0;

  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    gtk_string_list_append (modes, rps_words_mode (mode));

  for (guint i = 0; i < rps_opponent_kind_count (); i++)
    {
      gtk_string_list_append (opponents, rps_words_opponent (rps_opponent_kind_at (i)));
      if (rps_opponent_kind_at (i) == rps_settings_get_opponent (self->settings))
        chosen = i;
    }

  gtk_editable_set_text (self->first_name, first_name);
  gtk_editable_set_text (self->second_name, second_name);
  adw_combo_row_set_model (self->mode_row, G_LIST_MODEL (modes));
  adw_combo_row_set_model (self->opponent_row, G_LIST_MODEL (opponents));
  adw_combo_row_set_selected (self->opponent_row, chosen);
  g_settings_bind (self->settings, "play-friend", self->friend_button, "active",
                   G_SETTINGS_BIND_DEFAULT);

  on_friend_toggled (self);
  on_opponent_changed (self);
  on_mode_changed (self);
}

/* After loading, which must not be taken for the user's choice. */
static void
listen (RpsStartView *self)
{
  const struct
  {
    gpointer widget;
    const char *signal;
    GCallback handler;
  } connections[] = {
    { self->friend_button, "toggled", G_CALLBACK (on_friend_toggled) },
    { self->first_name, "changed", G_CALLBACK (on_name_changed) },
    { self->second_name, "changed", G_CALLBACK (on_name_changed) },
    { self->opponent_row, "notify::selected", G_CALLBACK (on_opponent_changed) },
    { self->mode_row, "notify::selected", G_CALLBACK (on_mode_changed) },
    { self->length, "value-changed", G_CALLBACK (on_length_changed) },
    { gtk_editable_get_delegate (GTK_EDITABLE (self->length)), "activate",
      G_CALLBACK (on_entry_activated) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (connections); i++)
    g_signal_connect_object (connections[i].widget, connections[i].signal, connections[i].handler,
                             self, G_CONNECT_SWAPPED);
}

static void
rps_start_view_finalize (GObject *object)
{
  g_clear_object (&RPS_START_VIEW (object)->settings);

  G_OBJECT_CLASS (rps_start_view_parent_class)->finalize (object);
}

static gboolean
rps_start_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RPS_START_VIEW (widget)->play_button);
}

static void
rps_start_view_class_init (RpsStartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_start_view_finalize;
  widget_class->grab_focus = rps_start_view_grab_focus;

  play_signal = g_signal_new ("play", RPS_TYPE_START_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "start.play", NULL, activate_play);

  g_type_ensure (RPS_TYPE_COLUMN);
  g_type_ensure (RPS_TYPE_MAIN_MENU);
  g_type_ensure (RPS_TYPE_NAME_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/ui/start-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, rules);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, friend_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, name_message);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, opponent_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, mode_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, length_row);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, length);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, play_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, continue_label);
  gtk_widget_class_bind_template_callback (widget_class, on_name_cut);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
rps_start_view_init (RpsStartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  add_rule (self, RPS_THROW_ROCK, RPS_THROW_SCISSORS);
  add_rule (self, RPS_THROW_PAPER, RPS_THROW_ROCK);
  add_rule (self, RPS_THROW_SCISSORS, RPS_THROW_PAPER);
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
  RpsMode mode = get_mode (self);

  return (RpsSetup){
    .mode = mode,
    .length = rps_mode_has_length (mode) ? gtk_spin_button_get_value_as_int (self->length) : 0,
    .n_throws = RPS_N_THROWS,
    .players = { get_player (self, RPS_SIDE_FIRST), get_player (self, RPS_SIDE_SECOND) },
  };
}

void
rps_start_view_present (RpsStartView *self, const RpsMatch *unfinished, const GArray *people)
{
  g_return_if_fail (RPS_IS_START_VIEW (self));

  gtk_widget_grab_focus (self->play_button);
  gtk_widget_set_visible (self->continue_button, unfinished != NULL);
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

      gtk_label_set_text (self->continue_label, label);
      rps_widget_set_spoken_name (self->continue_button, label);
    }
}
