#include "views/tournament/roster-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/known-people.h"
#include "views/mode-picker.h"
#include "widgets/compat.h"
#include "widgets/label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsRosterView
{
  RpsView parent_instance;

  GtkEditable *entry;
  RpsLabel *message;
  GtkLabel *count;
  GtkListBox *names;
  RpsModePicker *modes;

  RpsRoster roster;
  guint n_throws; /* or 0, for as many as the settings say */
};

G_DEFINE_FINAL_TYPE (RpsRosterView, rps_roster_view, RPS_TYPE_VIEW)

static GtkWidget *
new_name_row (gpointer item, gpointer data)
{
  const RpsPlayer *person = rps_item_get_value (item);
  GtkWidget *row = rps_text_row_new (rps_words_player (person), NULL);
  g_autofree char *name = rps_words_mention (person);
  /* Translators: a button. %s is a player’s name. */
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), name);
  GtkWidget *button = rps_icon_button_new ("list-remove-symbolic", remove);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", rps_item_get_position (item));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "roster.remove");
  gtk_widget_set_focusable (row, FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);

  rps_compat_mend_names (row);

  return row;
}

/* @trouble may be NULL. */
static void
show_roster (RpsRosterView *self, const char *trouble)
{
  g_autoptr (GListModel) people = rps_list_new (g_array_append_vals (
      g_array_new (FALSE, FALSE, sizeof (RpsPlayer)), self->roster.people, self->roster.len));
  /* Translators: %u is how many people have entered. */
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u Player", "%u Players", self->roster.len), self->roster.len);

  gtk_list_box_bind_model (self->names, people, new_name_row, NULL, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->names), self->roster.len > 0);
  gtk_label_set_text (self->count, count);
  rps_label_set_text (self->message, trouble);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    rps_speech_say (self, trouble != NULL ? trouble : count);
}

/* The names that are refused stay in the entry. Returns whether there were none. */
static gboolean
add_list (RpsRosterView *self, const char *list)
{
  g_auto (GStrv) names = rps_roster_split (list);
  g_autoptr (GString) left = g_string_new (NULL);
  g_autoptr (GString) trouble = g_string_new (NULL);
  gboolean told[RPS_REFUSAL_FULL + 1] = { FALSE };

  for (guint i = 0; names[i] != NULL; i++)
    {
      RpsRefusal refusal = rps_roster_add (&self->roster, names[i]);

      if (refusal == RPS_REFUSAL_NONE)
        continue;

      if (!told[refusal])
        {
          g_autofree char *reason = rps_words_refusal (refusal, names[i]);

          g_string_append_printf (trouble, "%s\n", reason);
          told[refusal] = TRUE;
        }
      g_string_append_printf (left, "%s%s", left->len > 0 ? ", " : "", names[i]);
    }

  gtk_editable_set_text (self->entry, left->str);
  gtk_editable_set_position (self->entry, -1);
  g_string_append (trouble, _ ("Change or delete what is left in the entry."));
  show_roster (self, left->len > 0 ? trouble->str : NULL);

  return left->len == 0;
}

static void
on_add (RpsRosterView *self)
{
  add_list (self, gtk_editable_get_text (self->entry));
}

/* A list is taken as soon as it is pasted, since an entry cannot show lines. */
static void
on_text_changed (RpsRosterView *self, GParamSpec *spec)
{
  if (strpbrk (gtk_editable_get_text (self->entry), "\r\n") != NULL)
    on_add (self);
}

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsRosterView *self = RPS_ROSTER_VIEW (widget);
  const char *name = g_variant_get_string (parameter, NULL);
  RpsRefusal refusal = rps_roster_add (&self->roster, name);
  g_autofree char *trouble = refusal != RPS_REFUSAL_NONE ? rps_words_refusal (refusal, name) : NULL;

  show_roster (self, trouble);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsRosterView *self = RPS_ROSTER_VIEW (widget);

  rps_view_focus (widget);
  rps_roster_remove (&self->roster, g_variant_get_uint32 (parameter));
  show_roster (self, NULL);
}

static void
activate_draw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsRosterView *self = RPS_ROSTER_VIEW (widget);
  /* Translators: %d is the fewest players that a tournament can have. */
  g_autofree char *too_few =
      g_strdup_printf (ngettext ("A tournament needs at least %d player.",
                                 "A tournament needs at least %d players.", RPS_TOURNAMENT_LEAST),
                       RPS_TOURNAMENT_LEAST);
  RpsRequest request = { RPS_COMPANY_TOURNAMENT, .n_throws = self->n_throws };

  rps_view_focus (self);
  if (!add_list (self, gtk_editable_get_text (self->entry)))
    return;

  request.roster = self->roster;
  if (!rps_mode_picker_commit (self->modes, &request))
    return;

  if (rps_game_manager_draw_tournament (rps_view_get_manager (self), &request))
    gtk_widget_activate_action (widget, "win.standings", NULL);
  else
    show_roster (self, too_few);
}

static void
on_throws_changed (RpsRosterView *self)
{
  self->n_throws = 0;
}

/* Or drawing would bring the old name back. */
static void
on_editing (RpsRosterView *self, const RpsEdit *edit)
{
  RpsRoster old = self->roster;

  self->roster.len = 0;
  for (guint i = 0; i < old.len && edit->kind != RPS_EDIT_CLEAR; i++)
    {
      const RpsPlayer *person =
          rps_player_equal (&old.people[i], &edit->person) ? &edit->other : &old.people[i];

      if (!rps_player_is_forgotten (person))
        rps_roster_add (&self->roster, person->name);
    }

  show_roster (self, NULL);
}

static void
enter (RpsView *view)
{
  rps_history_reload (rps_view_get_history (view));
  rps_view_focus (view);
  show_roster (RPS_ROSTER_VIEW (view), NULL);
}

static void
rps_roster_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (rps_roster_view_parent_class)->constructed (object);

  rps_known_people_offer (ADW_ENTRY_ROW (RPS_ROSTER_VIEW (object)->entry),
                          rps_history_get_people (rps_view_get_history (object)));
  g_signal_connect_object (rps_view_get_editor (object), "editing", G_CALLBACK (on_editing), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_view_get_settings (object), "changed::five-throws",
                           G_CALLBACK (on_throws_changed), object, G_CONNECT_SWAPPED);
}

static void
rps_roster_view_class_init (RpsRosterViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rps_roster_view_constructed;
  RPS_VIEW_CLASS (klass)->enter = enter;
  gtk_widget_class_install_action (widget_class, "roster.remove", "u", activate_remove);
  gtk_widget_class_install_action (widget_class, "people.pick", "s", activate_pick);
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_draw);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/roster-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRosterView, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsRosterView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsRosterView, count);
  gtk_widget_class_bind_template_child (widget_class, RpsRosterView, names);
  gtk_widget_class_bind_template_child (widget_class, RpsRosterView, modes);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
rps_roster_view_init (RpsRosterView *self)
{
  GtkWidget *add = rps_icon_button_new ("list-add-symbolic", _ ("Add"));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_focus_on_click (add, FALSE);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self->entry), add);
}

void
rps_roster_view_load (RpsRosterView *self, const RpsRequest *request)
{
  RpsRequest whole = *request;

  rps_request_fill_in (&whole, rps_view_get_settings (self));
  rps_mode_picker_load (self->modes, rps_view_get_settings (self), &whole);
  self->n_throws = request->n_throws;
  if (request->roster.len > 0)
    self->roster = request->roster;
}
