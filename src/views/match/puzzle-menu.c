#include "views/match/puzzle-menu.h"

#include <glib/gi18n.h>

#include "text/puzzle-words.h"
#include "widgets/menu-button.h"

#define N_DAYS 8

static const RpsSetup *
get_setup (RpsGameManager *manager)
{
  RpsGame *game = rps_game_manager_get_game (manager);

  return game != NULL ? rps_match_get_setup (rps_game_get_match (game)) : NULL;
}

static void
activate_day (GSimpleAction *action, GVariant *day, gpointer manager)
{
  RpsRequest request = { .roster = { 1, { get_setup (manager)->players[RPS_SIDE_FIRST] } } };

  rps_game_manager_start_puzzle (manager, &request, g_variant_get_uint32 (day), RPS_IF_DONE_SHOW);
}

/* Each time that it opens, since midnight may have passed. */
static void
fill (GtkMenuButton *button, gpointer manager)
{
  g_autoptr (GMenu) first_menu = g_menu_new ();
  GMenu *menu;
  RpsDay today = rps_clock_get_today (rps_game_manager_get_parts (manager)->clock);

  rps_menu_button_ensure_menu (button, first_menu);
  menu = G_MENU (gtk_menu_button_get_menu_model (button));
  g_menu_remove_all (menu);
  for (int i = 0; i < N_DAYS; i++)
    {
      RpsDay day = rps_day_add (today, -i);
      g_autofree char *label = i == 0 ? g_strdup (_ ("Today")) : rps_words_day (day, today);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "puzzles.day", "u", day);
      g_menu_append_item (menu, item);
    }
}

static void
update (RpsGameManager *manager, GParamSpec *spec, GtkWidget *button)
{
  const RpsSetup *setup = get_setup (manager);

  gtk_widget_set_visible (button, setup != NULL && rps_setup_get_puzzle (setup) != 0);
}

void
rps_puzzle_menu_attach (GtkMenuButton *button, RpsGameManager *manager)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                   &(GActionEntry){ "day", activate_day, "u" }, 1, manager);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "puzzles", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (button, fill, manager, NULL);
  g_signal_connect_object (manager, "notify::game", G_CALLBACK (update), button, 0);
  update (manager, NULL, GTK_WIDGET (button));
}
