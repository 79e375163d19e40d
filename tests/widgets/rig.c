#include "rig.h"

#include "app/navigator.h"
#include "widgets/compat.h"

#define TIMEOUT_MS 10000
#define FRAME_WIDTH 10 /* where there is no compositor, a window's size includes a border */

typedef gboolean (*Matcher) (GtkWidget *widget, const char *text);

static GtkApplication *application;

static GtkWidget *
search (GtkWidget *widget, Matcher matches, const char *text)
{
  GtkWidget *found = matches (widget, text) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, text);

  return found;
}

static gboolean
has_id (GtkWidget *widget, const char *id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static gboolean
shows_text (GtkWidget *widget, const char *text)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget) &&
         g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

static void
open_window (Rig *rig)
{
  rig->window = rps_window_new (application, rig->model.all);
  gtk_window_present (GTK_WINDOW (rig->window));
  fixture_settle (&rig->model);
  while (gtk_widget_get_width (GTK_WIDGET (rig->window)) == 0)
    rig_wait (10);
}

static void
close_window (Rig *rig)
{
  g_object_add_weak_pointer (G_OBJECT (rig->window), (gpointer *) &rig->window);
  gtk_window_destroy (GTK_WINDOW (rig->window));
  for (guint waited = 0; rig->window != NULL && waited < TIMEOUT_MS; waited += 10)
    rig_wait (10);

  g_assert_null (rig->window);
}

void
rig_init (void)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);

  application = g_object_new (ADW_TYPE_APPLICATION, "flags", G_APPLICATION_NON_UNIQUE, NULL);
  g_application_set_resource_base_path (G_APPLICATION (application), "/roshambo");
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

Rig
rig_open (void)
{
  Rig rig = { fixture_open () };

  rig_set_animations (FALSE);
  open_window (&rig);

  return rig;
}

void
rig_close (Rig *rig)
{
  close_window (rig);
  fixture_close (&rig->model);
}

void
rig_reopen (Rig *rig)
{
  close_window (rig);
  fixture_restart (&rig->model);
  open_window (rig);
}

void
rig_resize (Rig *rig, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (rig->window);

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  for (guint waited = 0; ABS (gtk_widget_get_width (window) - width) > FRAME_WIDTH ||
                         ABS (gtk_widget_get_height (window) - height) > FRAME_WIDTH;
       waited += 10)
    {
      if (waited > TIMEOUT_MS)
        g_error ("The window stayed %d×%d", gtk_widget_get_width (window),
                 gtk_widget_get_height (window));
      rig_wait (10);
    }

  /* The style follows in the next frame. */
  gtk_test_widget_wait_for_draw (window);
  gtk_test_widget_wait_for_draw (window);
}

void
rig_start (Rig *rig, RpsMode mode, guint length, const char *opponent)
{
  fixture_start (&rig->model, mode, length, opponent);
}

const RpsMatch *
rig_get_match (Rig *rig)
{
  return fixture_get_match (&rig->model);
}

void
rig_invite (Rig *rig, RpsDestination destination, const char *names)
{
  RpsOptions options = { .destination = destination,
                         .request.roster = roster_of (names),
                         .host = "127.0.0.1" };
  const char *trouble = NULL;

  if (destination == RPS_DESTINATION_NEW_TOURNAMENT)
    options.request.company = RPS_COMPANY_GROUP;
  rps_launch_invite (rig->model.all, rig->window, &options, &trouble);
  g_assert_cmpstr (trouble, ==, NULL);
  fixture_settle (&rig->model);
}

void
rig_do (Rig *rig, const char *action)
{
  g_assert_true (
      gtk_widget_activate_action (gtk_root_get_focus (GTK_ROOT (rig->window)), action, NULL));
  fixture_settle (&rig->model);
}

void
rig_activate (Rig *rig, const char *text)
{
  GtkWidget *label = search (GTK_WIDGET (rig->window), shows_text, text);
  GtkWidget *button = gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON);

  /* A menu's item is no GtkButton, but is clicked like one. */
  if (gtk_widget_get_ancestor (label, GTK_TYPE_POPOVER_MENU) != NULL)
    button = gtk_widget_get_parent (label);

  if (gtk_widget_get_ancestor (label, GTK_TYPE_CHECK_BUTTON) != NULL)
    gtk_widget_activate (gtk_widget_get_ancestor (label, GTK_TYPE_CHECK_BUTTON));
  else if (button != NULL)
    g_signal_emit_by_name (button, "clicked");
  else
    g_assert_true (gtk_widget_activate (gtk_widget_get_ancestor (label, GTK_TYPE_LIST_BOX_ROW)));

  fixture_settle (&rig->model);
}

void
rig_throw (Rig *rig, const char *letters)
{
  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      if (*letter == '>')
        rig_do (rig, "match.pass");
      else
        gtk_widget_activate_action (rig_find (rig, "ring"), "match.throw", "u",
                                    throw_from_letter (*letter));

      fixture_settle (&rig->model);
    }
}

GtkWidget *
rig_get_dialog (Rig *rig)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *dialog = NULL;

  for (GList *each = windows; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == GTK_WINDOW (rig->window))
      return each->data;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (rig->window), "visible-dialog") != NULL)
    g_object_get (rig->window, "visible-dialog", &dialog, NULL);
  if (dialog != NULL)
    g_object_unref (dialog); /* the window has it */

  return dialog;
}

void
rig_close_dialogs (Rig *rig)
{
  for (GtkWidget *dialog; (dialog = rig_get_dialog (rig)) != NULL; rig_wait (10))
    {
      G_GNUC_UNUSED g_autoptr (GtkWidget) kept = g_object_ref (dialog);

      rig_wait (30);
      rps_compat_close (dialog);
    }
}

gpointer
rig_get_view (Rig *rig)
{
  return rps_navigator_get_view (
      RPS_NAVIGATOR (gtk_widget_get_first_child (rig_find (rig, "toasts"))));
}

gpointer
rig_find (Rig *rig, const char *id)
{
  GtkWidget *widget = g_str_equal (id, "toasts") ? NULL : search (rig_get_view (rig), has_id, id);

  if (widget == NULL)
    widget = search (GTK_WIDGET (rig->window), has_id, id);

  g_assert_nonnull (widget);

  return widget;
}

gpointer
rig_find_in (gpointer widget, const char *id)
{
  GtkWidget *found = search (widget, has_id, id);

  g_assert_nonnull (found);

  return found;
}

gboolean
rig_shows (Rig *rig, const char *text)
{
  return search (GTK_WIDGET (rig->window), shows_text, text) != NULL;
}

void
rig_wait_for (Rig *rig, const char *text)
{
  for (guint waited = 0; !rig_shows (rig, text); waited += 10)
    {
      if (waited > TIMEOUT_MS)
        g_error ("The window never showed “%s”", text);
      rig_wait (10);
    }
}

void
rig_wait (guint milliseconds)
{
  gint64 start = g_get_monotonic_time ();

  for (guint waited = 0; waited < milliseconds;)
    {
      guint step = MIN (milliseconds, (g_get_monotonic_time () - start) / 1000) - waited;

      fake_clock_advance (step);
      waited += step;
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (1000);
    }
}

void
rig_set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}
