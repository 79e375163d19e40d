#include "views/dialogs/fair-play.h"

#include <glib/gi18n.h>

#include "widgets/code-row.h"
#include "widgets/compat.h"

#define HEIGHT 600

static void
show_code (GtkBuilder *builder, const char *group, const char *row, const char *code)
{
  rps_code_row_set_code (RPS_CODE_ROW (gtk_builder_get_object (builder, row)), code);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, group)), TRUE);
}

void
rps_fair_play_show (GtkWidget *parent, RpsGame *game)
{
  const RpsSeal *last = rps_game_get_last_seal (game);
  g_autofree char *digest = rps_game_dup_seal_digest (game);
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (RPS_TYPE_CODE_ROW);
  builder = gtk_builder_new_from_resource ("/roshambo/views/dialogs/fair-play.ui");

  if (digest != NULL)
    show_code (builder, "this_round", "seal", digest);

  if (last != NULL)
    {
      g_autofree char *last_digest = rps_seal_dup_digest (last);
      g_autofree char *text = rps_seal_dup_text (last);
      g_autofree char *command = g_strdup_printf ("printf %%s %s | sha256sum", text);

      show_code (builder, "last_round", "last_seal", last_digest);
      show_code (builder, "last_round", "last_text", text);
      show_code (builder, "last_round", "command", command);
    }

  rps_compat_show_dialog (parent, _ ("Fair Play"),
                          GTK_WIDGET (gtk_builder_get_object (builder, "page")), HEIGHT);
}
