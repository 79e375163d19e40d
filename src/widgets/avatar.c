#include "widgets/avatar.h"

#include "text/words.h"
#include "widgets/art.h"
#include "widgets/canvas.h"
#include "widgets/speech.h"

GtkWidget *
rps_avatar_new (const RpsPlayer *player, int size)
{
  gboolean has_name = player->opponent == NULL && !rps_player_is_forgotten (player);
  GtkWidget *avatar = g_object_new (
      ADW_TYPE_AVATAR, "size", size, "text", rps_words_player (player), "show-initials", has_name,
      "icon-name", player->opponent != NULL ? "computer-symbolic" : NULL, "valign",
      GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  rps_speech_set_hidden (avatar, TRUE);

  return avatar;
}

void
rps_crown_draw (GtkWidget *canvas, GtkSnapshot *snapshot)
{
  float height = gtk_widget_get_height (canvas);

  rps_art_draw_at (snapshot, "crown", gtk_widget_get_width (canvas) / 2.0f, height / 2, height);
}

GtkWidget *
rps_crown_new (void)
{
  GtkWidget *crown = rps_canvas_new_decoration ("crown");

  gtk_widget_add_css_class (crown, "small");
  gtk_widget_set_valign (crown, GTK_ALIGN_CENTER);
  g_signal_connect (crown, "draw", G_CALLBACK (rps_crown_draw), NULL);

  return crown;
}
