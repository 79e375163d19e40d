#include "views/guests/honours-row.h"

#include "text/guests/party-words.h"
#include "text/words.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

static GtkWidget *
new_chip (const RpsHonour *honour)
{
  const RpsPlayer *person = rps_person_get_player (honour->person);
  g_autofree char *spoken = rps_words_value (rps_party_words_game (honour->game, honour->goal),
                                             rps_words_player (person));
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", rps_words_player (person), "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL);
  GtkWidget *box =
      rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                   rps_canvas_new_art (rps_party_words_art (honour->game, honour->goal)),
                   rps_face_new (person), name, NULL);
  GtkWidget *chip = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", spoken,
                                  "focusable", FALSE, NULL);

  gtk_widget_add_css_class (box, "chip");
  rps_widget_set_class (box, "won",
                        honour->game != RPS_GAME_DECISION || honour->goal != RPS_GOAL_LOSER);
  rps_speech_set_hidden (box, TRUE);
  rps_speech_set_name (chip, spoken);

  return chip;
}

static void
fill (GtkFlowBox *box, RpsHonours *honours)
{
  const RpsHonour *honour;

  rps_flow_box_clear (box);
  for (guint i = 0; (honour = rps_honours_get (honours, i)) != NULL; i++)
    if (rps_person_resolve (honour->person) != NULL)
      gtk_flow_box_append (box, new_chip (honour));
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_flow_box_get_child_at_index (box, 0) != NULL);
}

void
rps_honours_row_bind (GtkFlowBox *box, RpsHonours *honours)
{
  g_signal_connect_object (honours, "changed", G_CALLBACK (fill), box, G_CONNECT_SWAPPED);
  fill (box, honours);
}
