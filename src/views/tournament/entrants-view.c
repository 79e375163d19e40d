#include "views/tournament/entrants-view.h"

#include <glib/gi18n.h>

#include "text/group/entrant-words.h"
#include "text/guests/party-words.h"
#include "text/words.h"
#include "widgets/controls/figure-row.h"
#include "widgets/drawing/face.h"
#include "widgets/layout/section.h"
#include "widgets/widgets.h"

struct _RpsEntrantsView
{
  RpsView parent_instance;

  RpsSection *latecomer;
  RpsSection *entrants;
  RpsTournament tournament; /* a copy, since rows are made over several frames */

  RpsHistory *history;
  RpsEditor *editor;
  RpsParty *party;
};

G_DEFINE_FINAL_TYPE (RpsEntrantsView, rps_entrants_view, RPS_TYPE_VIEW)

static void
add_button (GtkWidget *row,
            const RpsPlayer *person,
            const char *icon,
            const char *format,
            const char *action)
{
  g_autofree char *name = rps_words_mention (person);
  g_autofree char *label = rps_words_fill (format, name);
  GtkWidget *button = rps_icon_button_new (icon, label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", person->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  rps_figure_row_append (row, button);
}

static GtkWidget *
new_row (gpointer item, gpointer data)
{
  const RpsTournament *tournament = data;
  int entrant = *(const int *) rps_item_get_value (item);
  const RpsPlayer *person = &tournament->roster.people[entrant];
  GtkWidget *row =
      rps_figure_row_new (rps_words_player (person), rps_words_entrant_state (tournament, entrant),
                          rps_face_new (person), NULL);

  if (rps_admission_can_withdraw (tournament, entrant))
    /* Translators: a button. %s is a player who is leaving a tournament. */
    add_button (row, person, "list-remove-symbolic", _ ("Withdraw %s"), "entrants.withdraw");
  if (rps_admission_can_return (tournament, entrant))
    /* Translators: a button. %s is a player who has withdrawn from a tournament. */
    add_button (row, person, "list-add-symbolic", _ ("Bring Back %s"), "entrants.readmit");

  /* Translators: a button. %s is a player’s name. */
  add_button (row, person, "document-edit-symbolic", _ ("Rename %s"), "win.name-entrant");
  gtk_widget_add_css_class (row, "entrant");

  return row;
}

static int
compare_names (gconstpointer one, gconstpointer other, gpointer data)
{
  const RpsPlayer *people = data;

  return g_utf8_collate (people[*(const int *) one].name, people[*(const int *) other].name);
}

static GListModel *
list_by_name (RpsTournament *tournament)
{
  GArray *entrants = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < (int) tournament->roster.len; i++)
    if (!rps_player_is_forgotten (&tournament->roster.people[i]) &&
        rps_tournament_find (tournament, &tournament->roster.people[i]) == i)
      g_array_append_val (entrants, i);
  g_array_sort_with_data (entrants, compare_names, tournament->roster.people);

  return rps_list_new (entrants);
}

static void
offer_guests (RpsEntrantsView *self)
{
  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);
      g_autofree char *name = rps_words_mention (rps_guest_get_player (guest));
      /* Translators: a button. %s is a player’s name. */
      g_autofree char *title = g_strdup_printf (_ ("Add %s"), name);
      GtkWidget *row;

      if (!rps_guest_is_agreed (guest) || !rps_guest_is_ready (guest) ||
          rps_roster_has (&self->tournament.roster, rps_guest_get_player (guest)))
        continue;

      row = rps_figure_row_new (title, rps_party_words_guest (guest),
                                rps_face_new (rps_guest_get_player (guest)), NULL);
      rps_figure_row_link (row, "entrants.admit", g_variant_new_uint32 (rps_guest_get_id (guest)));
      rps_section_append (self->latecomer, row);
    }
}

static void
refresh (RpsView *view)
{
  RpsEntrantsView *self = RPS_ENTRANTS_VIEW (view);
  g_autoptr (GListModel) entrants = NULL;
  g_autofree char *admission = NULL;
  GtkWidget *row;

  if (rps_history_get_tournament (self->history) == NULL)
    return;

  self->tournament = *rps_history_get_tournament (self->history);
  entrants = list_by_name (&self->tournament);
  rps_section_bind (self->entrants, entrants, new_row, &self->tournament);

  admission = rps_words_admission (&self->tournament);
  row = rps_figure_row_new (_ ("Add a Latecomer"), admission, NULL, NULL);
  rps_section_clear (self->latecomer);
  rps_section_append (self->latecomer, row);
  if (rps_admission_is_granted (rps_admission_find (&self->tournament)))
    {
      rps_figure_row_link (row, "win.name-entrant", g_variant_new_string (""));
      offer_guests (self);
    }
}

static void
enter (RpsView *view)
{
  rps_history_reload (RPS_ENTRANTS_VIEW (view)->history);
  rps_view_focus (view);
  rps_view_scroll_to (view, 0, 0);
}

/* The view is left first, since leaving it would take away the toast that tells of the edit. */
static void
leave_and_edit (GtkWidget *widget, RpsEditKind kind, RpsPlayer person)
{
  gtk_widget_activate_action (widget, "win.back", NULL);
  rps_editor_apply (RPS_ENTRANTS_VIEW (widget)->editor, kind, &person, NULL);
}

static void
activate_edit (GtkWidget *widget, const char *action, GVariant *name)
{
  leave_and_edit (widget,
                  g_str_equal (action, "entrants.withdraw") ? RPS_EDIT_WITHDRAW : RPS_EDIT_READMIT,
                  rps_player_person (g_variant_get_string (name, NULL), 0));
}

static void
activate_admit (GtkWidget *widget, const char *action, GVariant *id)
{
  RpsGuest *guest =
      rps_party_get_guest (RPS_ENTRANTS_VIEW (widget)->party, g_variant_get_uint32 (id));

  if (guest != NULL)
    leave_and_edit (widget, RPS_EDIT_ADMIT, *rps_guest_get_player (guest));
}

static void
rps_entrants_view_class_init (RpsEntrantsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "entrants.admit", "u", activate_admit);
  gtk_widget_class_install_action (widget_class, "entrants.withdraw", "s", activate_edit);
  gtk_widget_class_install_action (widget_class, "entrants.readmit", "s", activate_edit);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/entrants-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsEntrantsView, latecomer);
  gtk_widget_class_bind_template_child (widget_class, RpsEntrantsView, entrants);
}

static void
rps_entrants_view_init (RpsEntrantsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_entrants_view_new (RpsHistory *history, RpsEditor *editor, RpsParty *party)
{
  RpsEntrantsView *self = g_object_new (RPS_TYPE_ENTRANTS_VIEW, NULL);

  self->history = history;
  self->editor = editor;
  self->party = party;
  rps_view_refresh_on (self, history, "notify::tournament");
  rps_view_refresh_on (self, party, "items-changed");

  return GTK_WIDGET (self);
}
