#include "widgets/charts/podium.h"

#include "text/words.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/face.h"
#include "widgets/layout/column.h"
#include "widgets/widgets.h"

#define MOST_FACES 2

static GtkWidget *
new_step (const RpsRoster *people, const RpsStanding *standings, guint rank)
{
  static const char *const metals[RPS_PODIUM_STEPS] = { "gold", "silver", "bronze" };
  g_autofree char *number = g_strdup_printf ("%u", rank);
  GtkWidget *faces = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *step = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, faces, NULL);
  guint n_people = 0;

  for (guint i = 0; i < people->len; i++)
    {
      const RpsPlayer *person = &people->people[standings[i].entrant];

      if (standings[i].rank != rank || standings[i].has_left)
        continue;

      if (n_people++ < MOST_FACES)
        {
          GtkWidget *face = rps_face_new (person);

          rps_face_set_mood (RPS_FACE (face), rank == 1 ? RPS_PART_WINNING : RPS_PART_WAITING);
          gtk_box_append (GTK_BOX (faces), face);
        }
      gtk_box_append (GTK_BOX (step),
                      rps_wrapping_label_new (rps_words_player (person), "name", TRUE));
    }

  if (rank == 1)
    gtk_box_prepend (GTK_BOX (step), rps_canvas_new_art ("crown"));
  gtk_box_append (GTK_BOX (step), rps_wrapping_label_new (number, "step", TRUE));
  gtk_widget_add_css_class (step, metals[rank - 1]);
  rps_widget_set_class (faces, "shared", n_people > 1);
  gtk_widget_set_valign (step, GTK_ALIGN_END);

  /* A step that nobody is on keeps its room, so that the champion stays in the middle. */
  gtk_widget_set_visible (step, n_people > 0);

  return g_object_new (RPS_TYPE_COLUMN, "child", step, NULL);
}

GtkWidget *
rps_podium_new (const RpsRoster *people, const RpsStanding *standings)
{
  static const guint ranks[RPS_PODIUM_STEPS] = { 2, 1, 3 };
  GtkWidget *self = g_object_new (GTK_TYPE_BOX, "css-name", "podium", "homogeneous", TRUE, NULL);

  for (guint i = 0; i < RPS_PODIUM_STEPS; i++)
    gtk_box_append (GTK_BOX (self), new_step (people, standings, ranks[i]));

  return self;
}
