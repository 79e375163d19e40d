#include "views/face-button.h"

#include <glib/gi18n.h>

#include "core/faces.h"
#include "text/face-words.h"
#include "text/words.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define N_COLUMNS 6

struct _RpsFaceButton
{
  GtkButton parent_instance;

  RpsHistory *history;
  RpsPlayer person;   /* with the face that is held for them, or 0 */
  GtkWidget *popover; /* made when it is first opened */
  GtkWidget *choices[RPS_N_LOOKS + RPS_N_FACE_COLORS];
};

G_DEFINE_FINAL_TYPE (RpsFaceButton, rps_face_button, GTK_TYPE_BUTTON)

/* The face that they would have after this @choice. */
static guint
get_outcome (guint face, guint choice)
{
  return choice < RPS_N_LOOKS ? rps_faces_make (choice, rps_faces_get_color (face))
                              : rps_faces_make (rps_faces_get_look (face), choice - RPS_N_LOOKS);
}

static void
show_choices (RpsFaceButton *self)
{
  guint face = rps_history_get_face (self->history, &self->person);

  for (guint i = 0; i < G_N_ELEMENTS (self->choices); i++)
    {
      RpsPlayer sample = { .face = get_outcome (face, i), .is_stranger = TRUE };

      rps_face_set_player (RPS_FACE (gtk_button_get_child (GTK_BUTTON (self->choices[i]))),
                           &sample);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->choices[i]), sample.face == face);
    }
}

static gboolean
is_known (RpsFaceButton *self)
{
  return rps_history_find_person (self->history, &self->person) != NULL;
}

static void
on_chosen (RpsFaceButton *self, GtkWidget *button)
{
  guint choice = 0;
  guint face;

  while (self->choices[choice] != button)
    choice++;
  face = get_outcome (rps_history_get_face (self->history, &self->person), choice);

  if (is_known (self))
    rps_history_set_face (self->history, &self->person, face);
  else
    {
      self->person.face = face;
      rps_face_set_player (RPS_FACE (gtk_button_get_child (GTK_BUTTON (self))), &self->person);
      show_choices (self);
    }
}

static GtkWidget *
new_grid (RpsFaceButton *self, const char *title, guint first, guint n_choices)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  rps_speech_set_name (grid, title);
  for (guint i = 0; i < n_choices; i++)
    {
      const char *name = rps_face_words_choice (first + i);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child",
                                        g_object_new (RPS_TYPE_FACE, NULL), "group",
                                        i > 0 ? self->choices[first] : NULL, NULL);

      rps_speech_set_name (button, name);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
      gtk_grid_attach (GTK_GRID (grid), button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
      self->choices[first + i] = button;
    }

  return grid;
}

static void
make_popover (RpsFaceButton *self)
{
  /* Translators: these two name the groups of choices for a cartoon face. */
  GtkWidget *looks = new_grid (self, C_ ("face", "Look"), 0, RPS_N_LOOKS);
  GtkWidget *colors = new_grid (self, C_ ("face", "Colour"), RPS_N_LOOKS, RPS_N_FACE_COLORS);
  GtkWidget *box = rps_box_new (GTK_ORIENTATION_VERTICAL, 6, looks,
                                gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), colors, NULL);

  self->popover = g_object_new (GTK_TYPE_POPOVER, "name", "face-choices", "child", box, NULL);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect_object (self->history, "faces-changed", G_CALLBACK (show_choices), self,
                           G_CONNECT_SWAPPED);
}

static void
rps_face_button_clicked (GtkButton *button)
{
  RpsFaceButton *self = RPS_FACE_BUTTON (button);
  guint face = rps_history_get_face (self->history, &self->person);

  g_return_if_fail (face != 0);

  if (self->popover == NULL)
    make_popover (self);
  show_choices (self);
  gtk_popover_popup (GTK_POPOVER (self->popover));
  gtk_widget_grab_focus (self->choices[rps_faces_get_look (face)]);
}

static void
rps_face_button_unmap (GtkWidget *widget)
{
  RpsFaceButton *self = RPS_FACE_BUTTON (widget);
  guint held = self->person.face;

  GTK_WIDGET_CLASS (rps_face_button_parent_class)->unmap (widget);

  self->person.face = 0;
  if (held != 0 && !is_known (self))
    rps_history_set_face (self->history, &self->person, held);
}

static void
rps_face_button_dispose (GObject *object)
{
  g_clear_pointer (&RPS_FACE_BUTTON (object)->popover, gtk_widget_unparent);

  G_OBJECT_CLASS (rps_face_button_parent_class)->dispose (object);
}

static void
rps_face_button_class_init (RpsFaceButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_face_button_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = rps_face_button_unmap;
  GTK_BUTTON_CLASS (klass)->clicked = rps_face_button_clicked;
}

static void
rps_face_button_init (RpsFaceButton *self)
{
  g_object_set (self, "child", g_object_new (RPS_TYPE_FACE, NULL), "has-frame", FALSE, "halign",
                GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Change Face"),
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "face-button");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE,
                                  -1);
}

void
rps_face_button_set_history (RpsFaceButton *self, RpsHistory *history)
{
  self->history = history;
}

void
rps_face_button_set_player (RpsFaceButton *self, const RpsPlayer *player)
{
  g_autofree char *name = rps_words_mention (player);
  /* Translators: a button that shows a cartoon face. %s is a player’s name. */
  g_autofree char *spoken = g_strdup_printf (_ ("Change the Face of %s"), name);

  if (self->popover != NULL && !rps_player_equal (player, &self->person))
    gtk_popover_popdown (GTK_POPOVER (self->popover));

  memcpy (self->person.name, player->name, sizeof player->name);
  rps_face_set_player (RPS_FACE (gtk_button_get_child (GTK_BUTTON (self))), &self->person);
  rps_speech_set_name (self, spoken);
}
