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

GtkWidget *
rps_fair_play_new (RpsGameManager *manager)
{
  RpsOpponentSeat *seat = rps_game_manager_get_opponent (manager);
  const RpsOpponentInfo *opponent = rps_opponent_seat_get_info (seat);
  g_autofree char *digest = rps_opponent_seat_dup_digest (seat);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/roshambo/views/dialogs/fair-play.ui");

  if (rps_game_get_phase (rps_game_manager_get_game (manager)) == RPS_PHASE_PICKING)
    show_code (builder, "this_round", "seal", digest);

  if (opponent->has_last_seal)
    {
      g_autofree char *last_digest = rps_seal_dup_digest (&opponent->last_seal);
      g_autofree char *text = rps_seal_dup_text (&opponent->last_seal);
      g_autofree char *command = g_strdup_printf ("printf %%s %s | sha256sum", text);

      show_code (builder, "last_round", "last_seal", last_digest);
      show_code (builder, "last_round", "last_text", text);
      show_code (builder, "last_round", "command", command);
    }

  return rps_compat_dialog_new (_ ("Fair Play"),
                                GTK_WIDGET (gtk_builder_get_object (builder, "page")), HEIGHT);
}
