#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "widgets/compat.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define HEIGHT 600

static void
on_copy (GtkButton *button, GtkLabel *code)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (code)), gtk_label_get_text (code));
  gtk_button_set_icon_name (button, "object-select-symbolic");
  rps_speech_say (button, _ ("Copied"));
}

/* A row with a long code in full, and a button that copies it. */
static void
add_code (AdwPreferencesGroup *group, const char *title, const char *text)
{
  /* A hyphen at the end of a line would look like a part of the code. */
  g_autoptr (PangoAttrList) no_hyphens = pango_attr_list_from_string ("0 -1 insert-hyphens 0");
  GtkWidget *heading = rps_wrapping_label_new (title, "caption quiet", FALSE);
  GtkWidget *code = rps_wrapping_label_new (text, "monospace", FALSE);
  GtkWidget *texts = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, heading, code, NULL);
  GtkWidget *button = rps_icon_button_new ("edit-copy-symbolic", _ ("Copy"));
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "focusable", FALSE, "child",
                    rps_box_new (GTK_ORIENTATION_HORIZONTAL, 6, texts, button, NULL), NULL);

  g_object_set (code, "wrap-mode", PANGO_WRAP_CHAR, "attributes", no_hyphens, "hexpand", TRUE,
                "selectable", TRUE, "can-focus", FALSE, NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (on_copy), code);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  heading, NULL, -1);
  gtk_widget_add_css_class (row, "code");
  rps_speech_set_name (row, title);
  adw_preferences_group_add (group, row);
}

GtkWidget *
rps_fair_play_new (RpsMatchTable *table)
{
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (table);
  g_autofree char *digest = rps_opponent_seat_dup_digest (opponent);
  GtkWidget *page = adw_preferences_page_new ();
  const char *about = _ (
      "Before each round, the computer writes its throw in a secret note and shows the note’s fingerprint, called a seal. Afterwards it shows the note, and if it had changed its throw, the fingerprint would not match.");

  adw_preferences_group_add (rps_page_add_group (page, ""),
                             rps_wrapping_label_new (about, "", FALSE));
  if (!rps_match_is_over (rps_match_table_get_moment (table)->match))
    add_code (rps_page_add_group (page, _ ("This Round")), _ ("Seal"), digest);

  if (opponent->has_last_seal)
    {
      g_autofree char *last_digest = rps_seal_dup_digest (&opponent->last_seal);
      g_autofree char *text = rps_seal_dup_text (&opponent->last_seal);
      g_autofree char *command = g_strdup_printf ("printf %%s %s | sha256sum", text);
      AdwPreferencesGroup *group = rps_page_add_group (page, _ ("Last Round"));

      add_code (group, _ ("Seal"), last_digest);
      add_code (group, _ ("The note that it held"), text);
      add_code (group, _ ("In a terminal, this gives the same seal"), command);
    }

  return rps_compat_dialog_new (_ ("Fair Play"), page, HEIGHT);
}
