#include "widgets/speech.h"

#include "widgets/compat.h"

#define LASTING_KEY "rps-lasting-description"
#define SOON_MS 1000
#define REFOCUS_MS 500

/* The last news is the description of the speaker. It is set on the carrier, which is the speaker
 * or the first leaf under it. */
static GtkWidget *speaker;
static GtkWidget *carrier;
static gboolean is_fleeting; /* it ends when the focus leaves the speaker */

/* News that waits. A reference would keep a view alive after its window, so the pointer is weak. */
static GtkWidget *soon_widget;
static char *soon_text;
static guint soon_timer;

static void
set_description (gpointer widget, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  else
    gtk_accessible_reset_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
withdraw (void)
{
  /* While it has the focus, its lasting description would be taken for news. */
  if (carrier != NULL)
    set_description (carrier, gtk_widget_is_focus (carrier)
                                  ? NULL
                                  : g_object_get_data (G_OBJECT (carrier), LASTING_KEY));

  if (speaker != NULL && speaker != carrier)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  else if (speaker != NULL)
    rps_compat_repeat_news (speaker, "");

  g_clear_weak_pointer (&speaker);
  g_clear_weak_pointer (&carrier);
}

/* News is withdrawn when the focus leaves, or it would be said again when the focus came back. */
static void
on_focus_moved (GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (is_fleeting && speaker != NULL && focus != NULL && focus != speaker &&
      !gtk_widget_is_ancestor (focus, speaker))
    withdraw ();
}

/* Orca 48 says only what differs from the last time, so every other repeat gets a space. */
static const char *
make_distinct (const char *text)
{
  static char *last;
  char *next = g_strconcat (text, g_strcmp0 (text, last) == 0 ? " " : "", NULL);

  g_free (last);
  last = next;

  return last;
}

static void
describe (GtkWidget *widget, GtkWidget *through, const char *text)
{
  g_clear_handle_id (&soon_timer, g_source_remove);
  g_set_weak_pointer (&speaker, widget);
  g_set_weak_pointer (&carrier, through);
  is_fleeting =
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) != GTK_ACCESSIBLE_ROLE_REGION;
  set_description (carrier, text);
}

void
rps_speech_say (gpointer widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* Screen readers know a spin button, and not the text inside it. */
  if (GTK_IS_TEXT (focus) && GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
    focus = gtk_widget_get_parent (focus);

  withdraw ();
  if (focus != NULL && text != NULL)
    {
      text = make_distinct (text);
      describe (focus, focus, text);
      rps_compat_repeat_news (focus, text);
      g_signal_handlers_disconnect_by_func (root, on_focus_moved, NULL);
      g_signal_connect (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
    }
}

static void
say_now (gpointer data)
{
  soon_timer = 0;
  if (soon_widget != NULL && gtk_widget_get_mapped (soon_widget))
    {
      rps_speech_say (soon_widget, soon_text);
      is_fleeting = TRUE;
    }
}

void
rps_speech_say_soon (gpointer widget, const char *text)
{
  g_set_weak_pointer (&soon_widget, widget);
  g_free (soon_text);
  soon_text = g_strdup (text);

  g_clear_handle_id (&soon_timer, g_source_remove);
  soon_timer = g_timeout_add_once (SOON_MS, say_now, NULL);
}

void
rps_speech_focus_and_say (gpointer widget, const char *text)
{
  /* Leaving a view ends its animation too, and then the focus is the next view's. */
  if (!gtk_widget_is_visible (widget) &&
      gtk_widget_get_realized (GTK_WIDGET (gtk_widget_get_root (widget))))
    return;

  if (gtk_widget_is_focus (widget))
    {
      rps_speech_say (widget, text);
      return;
    }

  /* A change to the widget's own description would be said a second time, if Orca 43 came to it
   * after the focus. Through a child there is no such change. */
  withdraw ();
  if (text != NULL)
    {
      GtkWidget *leaf = widget;

      while (gtk_widget_get_first_child (leaf) != NULL)
        leaf = gtk_widget_get_first_child (leaf);
      describe (widget, leaf, make_distinct (text));
      gtk_accessible_update_relation (widget, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, carrier, NULL,
                                      -1);
    }
  gtk_widget_grab_focus (widget);
}

static gboolean
focus_again (gpointer data)
{
  g_autoptr (GtkWindow) window = g_weak_ref_get (data);
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;

  /* Text would be selected, and a menu closed. */
  if (focus != NULL && (!GTK_IS_TEXT (focus) || gtk_text_get_text_length (GTK_TEXT (focus)) == 0) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (window))
    {
      gtk_window_set_focus (window, NULL);
      gtk_widget_grab_focus (focus);
    }

  g_weak_ref_clear (data);

  return G_SOURCE_REMOVE;
}

void
rps_speech_repeat_first_focus (GtkWindow *window)
{
  GWeakRef *ref = g_new0 (GWeakRef, 1);

  g_weak_ref_init (ref, window);
  g_timeout_add_full (G_PRIORITY_LOW, REFOCUS_MS, focus_again, ref, g_free);
}

/* GTK holds back a widget's name, description and state until just after its first focus, when Orca
 * takes them for news. A change to "focusable" sends them sooner. */
static gboolean
on_state_changed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if ((gtk_widget_get_state_flags (widget) & ~g_value_get_flags (values + 1) &
       GTK_STATE_FLAG_FOCUSED) != 0 &&
      gtk_widget_get_focusable (widget))
    {
      gtk_widget_set_focusable (widget, FALSE);
      gtk_widget_set_focusable (widget, TRUE);
    }

  return TRUE;
}

void
rps_speech_init (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("state-flags-changed", GTK_TYPE_WIDGET), 0,
                              on_state_changed, NULL, NULL);
}

void
rps_speech_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
rps_speech_set_description (gpointer widget, const char *description)
{
  g_object_set_data_full (widget, LASTING_KEY, g_strdup (description), g_free);
  set_description (widget, description);
}

void
rps_speech_set_hidden (gpointer widget, gboolean hidden)
{
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}
