#include "views/players/rename-view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/name-row.h"
#include "widgets/face.h"
#include "widgets/label.h"
#include "widgets/speech.h"

struct _RpsRenameView
{
  RpsView parent_instance;

  RpsFace *face;
  RpsNameRow *entry;
  RpsLabel *message;
  GtkButton *button;

  RpsStatistics *statistics;
  RpsEditor *editor;
};

G_DEFINE_FINAL_TYPE (RpsRenameView, rps_rename_view, RPS_TYPE_VIEW)

/* The edit that the entry stands for. FALSE if there is none. */
static gboolean
get_edit (RpsRenameView *self, RpsEdit *edit)
{
  RpsStatistics *statistics = self->statistics;
  const RpsPersonBrief *person = rps_statistics_get_person (statistics);
  g_autofree char *name = rps_name_clean (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  RpsPlayer typed = rps_player_person (name, 0);
  const RpsPersonBrief *holder = rps_statistics_find (statistics, &typed);

  if (person == NULL || *name == '\0')
    return FALSE;

  if (holder != NULL && holder != person)
    *edit = (RpsEdit){ RPS_EDIT_MERGE, person->player, holder->player };
  else
    *edit = (RpsEdit){ RPS_EDIT_RENAME, person->player, typed };

  return TRUE;
}

static void
refresh (RpsView *view)
{
  RpsRenameView *self = RPS_RENAME_VIEW (view);
  RpsEdit edit = { RPS_EDIT_RENAME };
  gboolean is_valid = get_edit (self, &edit);
  g_autofree char *name = rps_words_mention (&edit.person);
  g_autofree char *other = rps_words_mention (&edit.other);
  /* Translators: a button. %s is a player’s name. */
  g_autofree char *merge = g_strdup_printf (_ ("Merge into %s"), other);
  g_autofree char *message = NULL;

  if (edit.kind == RPS_EDIT_MERGE)
    /* Translators: the name that was typed, then the player who is being renamed. */
    message = g_strdup_printf (
        _ ("There is already a player called %s. If that is %s, the two can be merged. Matches between them will count for nobody."),
        other, name);
  else if (rps_name_row_was_cut (self->entry))
    message = rps_words_name_cut ();

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "default.activate", is_valid);
  gtk_button_set_label (self->button, edit.kind == RPS_EDIT_MERGE ? merge : _ ("Rename"));
  rps_label_set_text (self->message, message);
  if (rps_view_has_the_focus (self))
    rps_speech_say (self, message);
}

static void
enter (RpsView *view)
{
  const RpsPersonBrief *person = rps_statistics_get_person (RPS_RENAME_VIEW (view)->statistics);
  GtkEditable *entry = GTK_EDITABLE (RPS_RENAME_VIEW (view)->entry);

  g_object_set (view, "subtitle", rps_words_player (&person->player), NULL);
  rps_face_set_player (RPS_RENAME_VIEW (view)->face, &person->player);
  gtk_editable_set_text (entry, person->player.name);
  rps_view_focus (view);
  gtk_editable_select_region (entry, 0, -1);
}

/* Someone who types without looking is shown the offer to merge, and does not take it unawares. */
static void
on_entry_activated (RpsRenameView *self)
{
  RpsEdit edit;

  if (get_edit (self, &edit) && edit.kind == RPS_EDIT_MERGE)
    gtk_widget_grab_focus (GTK_WIDGET (self->button));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "default.activate", NULL);
}

static void
activate_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsEdit edit;

  if (get_edit (RPS_RENAME_VIEW (widget), &edit) &&
      !g_str_equal (edit.person.name, edit.other.name))
    rps_editor_apply (RPS_RENAME_VIEW (widget)->editor, edit.kind, &edit.person, &edit.other);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
rps_rename_view_class_init (RpsRenameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_rename);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/rename-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRenameView, face);
  gtk_widget_class_bind_template_child (widget_class, RpsRenameView, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsRenameView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsRenameView, button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
rps_rename_view_init (RpsRenameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_rename_view_new (RpsStatistics *statistics, RpsEditor *editor)
{
  RpsRenameView *self = g_object_new (RPS_TYPE_RENAME_VIEW, NULL);

  self->statistics = statistics;
  self->editor = editor;
  rps_view_refresh_on (self, statistics, "notify::everyone");

  return GTK_WIDGET (self);
}
