#include "views/tournament/entrant-name-view.h"

#include <glib/gi18n.h>

#include "text/entrant-words.h"
#include "text/words.h"
#include "views/known-people.h"
#include "views/name-row.h"
#include "widgets/face.h"
#include "widgets/label.h"
#include "widgets/speech.h"

struct _RpsEntrantNameView
{
  RpsView parent_instance;

  RpsFace *face;
  RpsNameRow *entry;
  RpsLabel *message;
  GtkButton *button;

  gboolean is_latecomer;
  RpsPlayer entrant;

  RpsHistory *history;
  RpsEditor *editor;
};

/* What the entry stands for. */
typedef struct
{
  RpsPlayer person; /* all zeros while it is blank */
  gboolean is_known;
  int holder; /* the other entrant who has that name, or RPS_NOBODY */
  gboolean is_valid;
} Typed;

G_DEFINE_FINAL_TYPE (RpsEntrantNameView, rps_entrant_name_view, RPS_TYPE_VIEW)

/* Someone whom the history knows keeps their spelling. */
static Typed
read_entry (RpsEntrantNameView *self, const RpsTournament *tournament)
{
  g_autofree char *name = rps_name_clean (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  GListModel *people = rps_history_get_people (self->history);
  Typed typed = { .holder = RPS_NOBODY };
  const RpsPlayer *known;

  if (*name == '\0')
    return typed;

  typed.person = rps_player_person (name, 0);
  if (!rps_player_equal (&typed.person, &self->entrant))
    {
      typed.holder = rps_tournament_find (tournament, &typed.person);
      for (guint i = 0; !typed.is_known && (known = rps_list_get_value (people, i)) != NULL; i++)
        if (rps_player_equal (known, &typed.person))
          typed = (Typed){ *known, TRUE, typed.holder };
    }

  typed.is_valid =
      typed.holder == RPS_NOBODY &&
      (self->is_latecomer ? rps_admission_is_granted (rps_admission_find (tournament))
                          : rps_tournament_find (tournament, &self->entrant) != RPS_NOBODY);

  return typed;
}

static char *
word_message (RpsEntrantNameView *self, const RpsTournament *tournament, const Typed *typed)
{
  g_autofree char *name = rps_words_mention (&typed->person);

  if (typed->holder != RPS_NOBODY)
    return rps_words_name_taken (tournament, typed->holder);
  if (rps_name_row_was_cut (self->entry))
    return rps_words_name_cut ();
  if (self->is_latecomer)
    return rps_words_admission (tournament);
  if (typed->is_known)
    /* Translators: %s is the name that was typed. */
    return g_strdup_printf (_ ("%s has played before, and will get this place and its matches."),
                            name);
  if (rps_player_equal (&typed->person, &self->entrant) &&
      !g_str_equal (typed->person.name, self->entrant.name))
    return g_strdup (_ ("It is the same name, so its spelling changes everywhere."));

  return g_strdup (_ ("The name changes in this tournament only."));
}

static void
refresh (RpsView *view)
{
  RpsEntrantNameView *self = RPS_ENTRANT_NAME_VIEW (view);
  const RpsTournament *tournament = rps_history_get_tournament (self->history);
  g_autofree char *message = NULL;
  Typed typed;

  if (tournament == NULL)
    return;

  typed = read_entry (self, tournament);
  message = word_message (self, tournament, &typed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "default.activate", typed.is_valid);
  rps_face_set_player (self->face, &typed.person);
  rps_label_set_text (self->message, message);
  if (rps_view_has_the_focus (self))
    rps_speech_say (self, typed.holder != RPS_NOBODY || typed.is_known ||
                                  rps_name_row_was_cut (self->entry)
                              ? message
                              : NULL);
}

static void
enter (RpsView *view)
{
  RpsEntrantNameView *self = RPS_ENTRANT_NAME_VIEW (view);

  g_object_set (self, "title", self->is_latecomer ? _ ("Add a Latecomer") : _ ("Rename"),
                "subtitle", self->is_latecomer ? "" : rps_words_player (&self->entrant), NULL);
  gtk_button_set_label (self->button, self->is_latecomer ? _ ("Add") : _ ("Rename"));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->entrant.name);
  refresh (view);
  rps_view_focus (self);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void
activate_apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsEntrantNameView *self = RPS_ENTRANT_NAME_VIEW (widget);
  Typed typed = read_entry (self, rps_history_get_tournament (self->history));
  RpsEditor *editor = self->editor;

  if (self->is_latecomer)
    rps_editor_apply (editor, RPS_EDIT_ADMIT, &typed.person, NULL);
  else if (!g_str_equal (self->entrant.name, typed.person.name))
    rps_editor_apply (editor, RPS_EDIT_RENAME_ENTRANT, &self->entrant, &typed.person);
  gtk_widget_activate_action (widget, "win.standings", NULL);
}

static void
rps_entrant_name_view_class_init (RpsEntrantNameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_apply);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/entrant-name-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsEntrantNameView, face);
  gtk_widget_class_bind_template_child (widget_class, RpsEntrantNameView, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsEntrantNameView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsEntrantNameView, button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_activate_default);
}

static void
rps_entrant_name_view_init (RpsEntrantNameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_entrant_name_view_new (RpsHistory *history, RpsEditor *editor)
{
  RpsEntrantNameView *self = g_object_new (RPS_TYPE_ENTRANT_NAME_VIEW, NULL);

  self->history = history;
  self->editor = editor;
  rps_known_people_offer (ADW_ENTRY_ROW (self->entry), rps_history_get_people (history));
  rps_view_refresh_on (self, history, "notify::tournament");

  return GTK_WIDGET (self);
}

void
rps_entrant_name_view_set_entrant (RpsEntrantNameView *self, const char *name)
{
  self->is_latecomer = *name == '\0';
  self->entrant = self->is_latecomer ? (RpsPlayer){ 0 } : rps_player_person (name, 0);
}
