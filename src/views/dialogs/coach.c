#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "model/history/lookup.h"
#include "views/coach-card.h"
#include "widgets/compat.h"

#define HEIGHT 680

static void
on_read (gpointer card, gpointer answer)
{
  g_autofree RpsReading *reading = answer;
  const RpsForesight *in_match = g_object_get_data (card, "foresight");

  rps_coach_card_fill (card, reading,
                       in_match->out_of >= RPS_MIN_THROWS_TO_READ ? *in_match : reading->lately);
  gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

GtkWidget *
rps_coach_new (RpsMatchTable *table, RpsHistory *history)
{
  RpsEntry *entry = rps_match_table_get_entry (table);
  RpsForesight foresight = rps_foresight_of_match (entry->match);
  GtkWidget *card =
      g_object_new (RPS_TYPE_SECTION, "label", _ ("Readability"), "valign", GTK_ALIGN_START,
                    "css-classes", (const char *[]){ "margins", "content", NULL }, NULL);
  GtkWidget *scrolled = gtk_scrolled_window_new ();

  g_object_set_data_full (G_OBJECT (card), "foresight", g_memdup2 (&foresight, sizeof foresight),
                          g_free);
  g_object_set (scrolled, "child", card, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (card)), TRUE);
  rps_look_up (history, &rps_lookup_reading, (RpsAbout){ .entry = entry }, card, on_read);

  return rps_compat_dialog_new (_ ("Readability"),
                                g_object_new (ADW_TYPE_BIN, "child", scrolled, NULL), HEIGHT);
}
