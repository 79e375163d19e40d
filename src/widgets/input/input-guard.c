#include "widgets/input/input-guard.h"

#include "widgets/drawing/face.h"

#define DATA_KEY "rps-input-guard"
#define CLICK_GAP_MS 300
#define N_KEYCODES 1024

typedef struct
{
  GtkWidget *window;
  RpsKeyReader reader;
  guint8 held[N_KEYCODES];
  gboolean last_was_click;
  gboolean has_clicked;
  guint32 click_time; /* of the last accepted click on a button */
} InputGuard;

/* Typing and moving about go on repeating. */
static gboolean
may_repeat (InputGuard *self, guint keyval)
{
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
      (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End))
    return TRUE;

  return GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (self->window)));
}

static gboolean
on_key_pressed (InputGuard *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean fresh = !self->held[keycode % N_KEYCODES];

  self->held[keycode % N_KEYCODES] = TRUE;

  /* A click that is still down will act after this key. */
  if (fresh && (state & GDK_BUTTON1_MASK) == 0)
    self->last_was_click = FALSE;

  return fresh || may_repeat (self, keyval) ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

static void
on_key_released (InputGuard *self, guint keyval, guint keycode)
{
  self->held[keycode % N_KEYCODES] = FALSE;
}

/* A key that comes up in another window, or in a menu, comes up unseen. */
static void
on_focus_moved (InputGuard *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));

  if (!gtk_window_is_active (GTK_WINDOW (self->window)) ||
      (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self->window)))
    memset (self->held, FALSE, sizeof self->held);
}

/* Only these start the wait: a spin button is there to be clicked quickly, and text and title
 * bars to be clicked twice. The face on the hand-over card acts as a button. */
static gboolean
is_on_button (GtkWidget *target)
{
  return target != NULL &&
         (gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL ||
          gtk_widget_get_ancestor (target, RPS_TYPE_FACE) != NULL) &&
         gtk_widget_get_ancestor (target, GTK_TYPE_SPIN_BUTTON) == NULL;
}

static void
on_pressed (GtkGesture *gesture, int n_press, double x, double y, InputGuard *self)
{
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture));

  self->last_was_click = TRUE;
  self->reader.rest_of_name = NULL;

  if (self->has_clicked && time - self->click_time < CLICK_GAP_MS)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      return;
    }

  self->has_clicked = is_on_button (gtk_widget_pick (self->window, x, y, GTK_PICK_DEFAULT));
  self->click_time = time;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

void
rps_input_guard_attach (GtkWindow *window)
{
  InputGuard *self = g_new0 (InputGuard, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->window = GTK_WIDGET (window);
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, self, g_free);

  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_focus_moved), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  /* Or a dialog would keep a key's release from it. */
  gtk_event_controller_set_propagation_limit (keys, GTK_LIMIT_NONE);
  gtk_widget_add_controller (self->window, keys);

  g_signal_connect (clicks, "pressed", G_CALLBACK (on_pressed), self);
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->window, clicks);
}

static InputGuard *
get_guard (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), DATA_KEY);
}

gboolean
rps_input_guard_last_was_click (GtkWidget *widget)
{
  return get_guard (widget)->last_was_click;
}

RpsKeyReader *
rps_input_guard_get_key_reader (GtkWidget *widget)
{
  return &get_guard (widget)->reader;
}
