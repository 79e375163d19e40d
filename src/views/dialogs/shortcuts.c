#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/input/key-reader.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define HEIGHT 620

typedef struct
{
  const char *title;
  const char *keys;   /* alternatives are set apart by spaces */
  const char *action; /* NULL where a view handles the keys itself */
} Shortcut;

static const Shortcut in_a_match[] = {
  { N_ ("Pass to the Next Player"), "Return" },
  { N_ ("Change a Hidden Throw"), "BackSpace" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Rounds So Far"), "<Control>l" },
  { N_ ("Finish"), "x" },
  { N_ ("Rematch, or Play Again"), "<Control>r" },
  { N_ ("Back"), "Escape" },
  { NULL },
};

static const Shortcut anywhere[] = {
  { N_ ("New Match"), "<Control>n", "win.new-match" },
  { N_ ("Today’s Puzzle"), "<Control>d", "win.puzzle" },
  { N_ ("Group"), "<Control>g", "win.group" },
  { N_ ("Tournament"), "<Control>t", "win.tournament" },
  { N_ ("Invite Guests"), "<Control>j", "win.invite" },
  { N_ ("Pause a Game with Guests"), "<Control>p", "win.pause" },
  { N_ ("Players"), "<Control>i", "win.statistics" },
  { N_ ("Export History"), "<Control>e", "win.export" },
  { N_ ("Undo a Change to Players"), "<Control>z" },
  { N_ ("Full Screen"), "F11", "win.full-screen" },
  { N_ ("Mute"), "<Control>m", "app.mute" },
  { N_ ("How to Play"), "F1", "win.help" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Close the Dialog or Window"), "<Control>w", "win.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *keys)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, " ", -1);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *row = rps_text_row_new (title, NULL);
  GtkWidget *caps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  for (guint i = 0; alternatives[i] != NULL; i++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (alternatives[i], &keyval, &modifiers);
      label = gtk_accelerator_get_label (keyval, modifiers);
      gtk_box_append (GTK_BOX (caps), rps_key_cap_new (label));
      g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", label);
    }

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  rps_speech_set_description (row, spoken->str);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps);
  adw_preferences_group_add (group, row);
}

static void
add_rows (AdwPreferencesGroup *group, const Shortcut *shortcuts)
{
  for (const Shortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    add_row (group, _ (shortcut->title), shortcut->keys);
}

void
rps_shortcuts_install (GtkApplication *application)
{
  for (const Shortcut *shortcut = anywhere; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      gtk_application_set_accels_for_action (application, shortcut->action,
                                             (const char *[]){ shortcut->keys, NULL });
}

GtkWidget *
rps_shortcuts_new (guint n_throws)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *throws = rps_page_add_group (page, _ ("Throws"));
  AdwPreferencesGroup *shared = rps_page_add_group (page, _ ("Share the Keyboard: Left and Right"));

  for (guint place = 0; place < n_throws; place++)
    {
      RpsThrow each = rps_throw_at_place (place);
      g_autofree char *keys =
          g_strdup_printf ("%c %c", rps_throw_get_letter (each), rps_key_get_digit (each));
      g_autofree char *digits =
          g_strdup_printf ("%c %c", rps_key_get_shared_digit (each, RPS_SIDE_FIRST, n_throws),
                           rps_key_get_shared_digit (each, RPS_SIDE_SECOND, n_throws));

      add_row (throws, rps_words_throw (each), keys);
      add_row (shared, rps_words_throw (each), digits);
    }

  add_rows (rps_page_add_group (page, _ ("In a Match")), in_a_match);
  add_rows (rps_page_add_group (page, _ ("General")), anywhere);

  return rps_compat_dialog_new (_ ("Keyboard Shortcuts"), page, HEIGHT);
}
