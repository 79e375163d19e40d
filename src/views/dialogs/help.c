#include "views/dialogs/help.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/compat.h"

#include "widgets/hand-icon.h"
#include "widgets/widgets.h"

#define HEIGHT 620

static void
add_row (GtkBuilder *builder, const char *group, GtkWidget *row)
{
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, group)), row);
}

static GtkWidget *
new_rule_row (RpsThrow winner, RpsThrow loser)
{
  GtkWidget *row = rps_text_row_new (rps_words_beats (winner, loser), NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                             rps_hand_icon_new_pair ((RpsRound){ { winner, loser } }));

  return row;
}

GtkWidget *
rps_help_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/roshambo/views/dialogs/help.ui");

  for (guint place = 0; place < RPS_MAX_THROWS; place++)
    for (RpsThrow loser = 0; loser < RPS_MAX_THROWS; loser++)
      {
        RpsThrow winner = rps_throw_at_place (place);

        if (rps_throw_beats (winner, loser))
          add_row (builder, MAX (winner, loser) < RPS_N_THROWS ? "rules" : "more_rules",
                   new_rule_row (winner, loser));
      }

  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    add_row (builder, "modes",
             rps_text_row_new (rps_words_mode (mode), rps_words_mode_about (mode)));

  for (guint i = 0; i < rps_opponent_kind_count (); i++)
    {
      const RpsOpponentKind *kind = rps_opponent_kind_at (i);

      add_row (builder, "opponents",
               rps_text_row_new (rps_words_opponent (kind), rps_words_opponent_about (kind)));
    }

  return rps_compat_dialog_new (_ ("How to Play"),
                                GTK_WIDGET (gtk_builder_get_object (builder, "page")), HEIGHT);
}
