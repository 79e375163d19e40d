#include "monkey.h"

#include "model/history/export.h"
#include "widgets/compat.h"

#define PICK(monkey, array) ((array)[g_rand_int_range ((monkey)->rand, 0, G_N_ELEMENTS (array))])

static guint
roll (Monkey *monkey, guint n)
{
  return g_rand_int_range (monkey->rand, 0, n);
}

static GtkWidget *
find_menu (GtkWidget *widget)
{
  GtkWidget *menu = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && menu == NULL;
       child = gtk_widget_get_next_sibling (child))
    menu = find_menu (child);

  return menu;
}

/* What a person can touch: an open menu, or else a dialog, or else the window. */
static GtkWidget *
get_reach (Monkey *monkey)
{
  GtkWidget *dialog = rig_get_dialog (&monkey->rig);
  GtkWidget *top = dialog != NULL ? dialog : GTK_WIDGET (monkey->rig.window);
  GtkWidget *menu = find_menu (top);

  return menu != NULL ? menu : top;
}

static GtkWidget *
get_toast (Monkey *monkey)
{
  return gtk_widget_get_last_child (rig_find (&monkey->rig, "toasts"));
}

/* But not those that open the file chooser, which is GTK's own and could write anywhere. */
static gboolean
is_menu_item (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (g_str_equal (gtk_widget_get_css_name (widget), "modelbutton"))
    g_object_get (widget, "text", &text, NULL);

  return text != NULL && !g_str_has_suffix (text, "…");
}

static gboolean
is_backup_button (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) &&
         g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), "_Back Up and Clear…") == 0;
}

/* These would close the window, open the file chooser, or listen outside loopback. */
static gboolean
is_forbidden (GtkWidget *widget)
{
  return GTK_IS_WINDOW_CONTROLS (widget) || is_backup_button (widget) ||
         g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), "network_row") == 0;
}

static void
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || is_forbidden (widget))
    return;

  if (GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget) || GTK_IS_EDITABLE (widget) ||
      GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_CHECK_BUTTON (widget) || is_menu_item (widget))
    g_ptr_array_add (controls, g_object_ref (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_controls (child, controls);
}

static void
go_back (Monkey *monkey)
{
  g_autoptr (GtkWidget) reach = g_object_ref (get_reach (monkey));

  if (GTK_IS_POPOVER (reach))
    gtk_popover_popdown (GTK_POPOVER (reach));
  else if (!RPS_IS_WINDOW (reach))
    rps_compat_close (reach);
  else
    gtk_widget_activate_action (reach, "win.back", NULL);
}

/* No pointer can reach a button that is scrolled away or not laid out yet, and GTK 4.8 would find
 * no monitor for its menu. */
static gboolean
has_a_menu_out_of_sight (GtkWidget *control)
{
  GtkWidget *parent = gtk_widget_get_parent (control);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (control));
  graphene_rect_t bounds;

  if (!GTK_IS_MENU_BUTTON (parent) && !GTK_IS_DROP_DOWN (parent))
    return FALSE;

  rig_wait (50);

  return !gtk_widget_get_mapped (control) ||
         !gtk_widget_compute_bounds (control, window, &bounds) ||
         !gtk_widget_contains (window, bounds.origin.x, bounds.origin.y);
}

static void
use_a_control_in (Monkey *monkey, GtkWidget *place)
{
  static const char *const texts[] = { "",
                                       "Ann",
                                       "bob",
                                       "A, B; C\nD",
                                       "<b>&%s_",
                                       MONKEY_ARABIC,
                                       "1",
                                       "3",
                                       "30",
                                       "-1",
                                       "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW" };
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_object_unref);
  gpointer control;

  collect_controls (place, controls);
  if (controls->len == 0)
    return;

  control = controls->pdata[roll (monkey, controls->len)];
  if (has_a_menu_out_of_sight (control))
    return;

  monkey->n_in_menus += GTK_IS_POPOVER (place);
  monkey->n_in_dialogs += place == rig_get_dialog (&monkey->rig);
  monkey->n_in_toasts += place == get_toast (monkey);

  if (ADW_IS_COMBO_ROW (control))
    adw_combo_row_set_selected (
        control, roll (monkey, g_list_model_get_n_items (adw_combo_row_get_model (control))));
  else if (GTK_IS_EDITABLE (control))
    gtk_editable_set_text (control, PICK (monkey, texts));
  else if (GTK_IS_BUTTON (control) || is_menu_item (control))
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
}

static void
use_a_control (Monkey *monkey)
{
  GtkWidget *reach = get_reach (monkey);
  gboolean has_toast = RPS_IS_WINDOW (reach) && gtk_widget_get_visible (get_toast (monkey));

  /* In libadwaita 1.2, turning its pages leaks what they drew. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (reach), "AdwAboutWindow"))
    go_back (monkey);
  else
    use_a_control_in (monkey, has_toast && roll (monkey, 2) ? get_toast (monkey) : reach);
}

static void
move_the_focus (Monkey *monkey)
{
  gtk_widget_child_focus (get_reach (monkey), roll (monkey, 2));
}

/* GTK lets no program make key events, so this calls what they would. */
static void
press_a_key (Monkey *monkey)
{
  static const guint keys[][2] = { { 'r', 27 },
                                   { 'p', 33 },
                                   { 's', 39 },
                                   { 'l', 46 },
                                   { 'k', 45 },
                                   { '1', 10 },
                                   { '2', 11 },
                                   { '3', 12 },
                                   { '8', 17 },
                                   { '9', 18 },
                                   { '0', 19 },
                                   { 'q', 24 },
                                   { 'x', 53 },
                                   { GDK_KEY_BackSpace, 22 },
                                   { GDK_KEY_Return, 36 },
                                   { GDK_KEY_Return, 36 } };
  const guint *key = PICK (monkey, keys);
  g_autoptr (GListModel) controllers = NULL;
  gboolean handled;

  fake_clock_advance (roll (monkey, 1000));

  controllers = gtk_widget_observe_controllers (rig_get_view (&monkey->rig));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key[0], key[1], 0, &handled);
    }
}

static void
use_a_shortcut (Monkey *monkey)
{
  static const char *const actions[] = { "win.new-match",  "win.continue",   "win.continue",
                                         "win.statistics", "win.tournament", "win.tournament",
                                         "win.eggs",       "win.race",       "win.back",
                                         "win.undo",       "win.puzzle",     "win.group",
                                         "win.invite",     "win.ladder",     "win.calendar" };

  gtk_widget_activate_action (GTK_WIDGET (monkey->rig.window), PICK (monkey, actions), NULL);
}

static void
launch_again (Monkey *monkey)
{
  static const char *const opponents[] = {
    NULL, NULL, NULL, "rock", "lucky", "habit", "mind-reader"
  };
  RpsMode mode = roll (monkey, RPS_N_MODES);
  RpsOptions options = { .destination = RPS_DESTINATION_MATCH,
                         .request = request_for (mode, rps_mode_has_length (mode) ? 3 : 0,
                                                 PICK (monkey, opponents)) };

  if (roll (monkey, 6) == 0)
    {
      options =
          (RpsOptions){ .destination = RPS_DESTINATION_NEW_TOURNAMENT,
                        .request = { RPS_COMPANY_GROUP, .has_mode = TRUE, RPS_MODE_ROUNDS, 1 } };
      for (guint n = roll (monkey, 6); n > 0; n--)
        rps_roster_add (&options.request.roster, "");
    }
  else if (roll (monkey, 5) == 0)
    {
      options = (RpsOptions){ .destination = RPS_DESTINATION_DECISION,
                              .request.goal = roll (monkey, RPS_N_GOALS) };
      for (guint n = roll (monkey, 5); n > 0; n--)
        rps_roster_add (&options.request.roster, "");
    }
  options.request.n_throws = 3 + 2 * roll (monkey, 2);
  rps_launch_follow (monkey->rig.model.all, monkey->rig.window, &options);
}

/* Random clicks seldom get as far as this. */
static void
edit_a_person (Monkey *monkey)
{
  static const char *const actions[] = { "win.rename", "win.merge", "win.matches", "win.throws",
                                         "person.forget" };
  GListModel *people = rps_history_get_people (monkey->rig.model.history);
  const RpsPlayer *person =
      rps_list_get_value (people, roll (monkey, 1 + g_list_model_get_n_items (people)));
  g_autofree char *name = g_strdup (person != NULL ? person->name : "");

  gtk_widget_activate_action (rig_get_view (&monkey->rig), "win.statistics", NULL);
  fixture_settle (&monkey->rig.model);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), "win.person", "s", name);
  fixture_settle (&monkey->rig.model);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), PICK (monkey, actions), NULL);
}

/* The same for the pages around a tournament. */
static void
edit_a_tournament (Monkey *monkey)
{
  static const char *const actions[] = { "win.standings", "win.entrants", "win.tournaments" };

  gtk_widget_activate_action (rig_get_view (&monkey->rig), "win.standings", NULL);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), PICK (monkey, actions), NULL);
}

/* On loopback, where every later invitation of this window then is too. */
static void
invite (Monkey *monkey)
{
  static const RpsDestination games[] = { RPS_DESTINATION_MATCH, RPS_DESTINATION_DECISION,
                                          RPS_DESTINATION_NEW_TOURNAMENT, RPS_DESTINATION_RUMBLE };

  rig_invite (&monkey->rig, PICK (monkey, games), roll (monkey, 2) ? "Ann" : "Ann Bob");
}

static void
put_phones_away (Monkey *monkey)
{
  for (guint i = 0; i < MONKEY_N_PHONES; i++)
    g_clear_pointer (&monkey->phones[i], client_free);
  g_clear_pointer (&monkey->address, g_free);
}

/* Does what the page offers. */
static void
tap (Monkey *monkey, Client *phone)
{
  static const char *const names[] = { "Ann", "bob", "Player 2", "<b>&%s_", MONKEY_ARABIC, "Cy" };
  static const char *const changes[] = { "{\"name\": \"ann\"}", "{\"name\": \"Dee\", \"face\": 7}",
                                         "{\"watching\": true}", "{\"watching\": false}",
                                         "{\"watching\": false, \"face\": 99}" };
  static const char *const presses[] = { "{\"press\": \"start\"}", "{\"press\": \"rumble\"}",
                                         "{\"press\": \"tournament\"}", "{\"press\": \"pause\"}",
                                         "{\"press\": \"resume\"}" };
  JsonObject *state = client_get_json (phone);
  g_autofree char *body = NULL;

  if (g_str_equal (json_object_get_string_member (state, "phase"), "join"))
    client_join (phone, PICK (monkey, names));
  else if (json_object_has_member (state, "remote") && roll (monkey, 2) == 0)
    client_post (phone, "remote", PICK (monkey, presses));
  else if (json_object_has_member (state, "turn"))
    {
      int turn = (int) json_object_get_int_member (state, "turn");

      body = g_strdup_printf ("{\"turn\": %d, \"throw\": \"%s\"}", turn,
                              rps_throw_get_id (roll (monkey, RPS_N_THROWS)));
      client_post (phone, "throw", body);

      /* It counted if that turn is no longer offered. */
      monkey->n_guest_throws +=
          client_get (phone, "state") == 200 &&
          json_object_get_int_member_with_default (client_get_json (phone), "turn", -1) != turn;
    }
  else if (json_object_has_member (state, "call"))
    {
      JsonObject *call = json_object_get_object_member (state, "call");

      body = g_strdup_printf ("{\"match\": %d, \"side\": %u}",
                              (int) json_object_get_int_member (call, "match"), roll (monkey, 2));
      client_post (phone, "call", body);
    }
  else if (roll (monkey, 4) == 0)
    client_post (phone, roll (monkey, 5) == 0 ? "leave" : "me", PICK (monkey, changes));
}

static void
be_a_guest (Monkey *monkey)
{
  const char *address = rps_party_get_address (monkey->rig.model.party);
  Client **phone = &monkey->phones[roll (monkey, MONKEY_N_PHONES)];

  if (g_strcmp0 (address, monkey->address) != 0)
    {
      put_phones_away (monkey);
      monkey->address = g_strdup (address);
    }

  if (address == NULL)
    return;
  g_assert_true (g_str_has_prefix (address, "http://127."));

  if (*phone == NULL)
    *phone = client_new (address);

  if (roll (monkey, 20) == 0)
    {
      /* They leave in the midst of waiting for news, and will come back as a stranger. */
      client_begin_poll (*phone);
      g_clear_pointer (phone, client_free);
    }
  else if (client_get (*phone, "state") == 200)
    tap (monkey, *phone);
}

static void
let_guests_in (Monkey *monkey)
{
  rps_party_agree (monkey->rig.model.party);
}

/* Random clicks seldom get as far as this either. */
static void
start_with_guests (Monkey *monkey)
{
  invite (monkey);
  for (guint n = 0; n < 3; n++)
    be_a_guest (monkey);
  let_guests_in (monkey);
  gtk_widget_activate_action (rig_get_view (&monkey->rig), "default.activate", NULL);
}

static void
let_guests_drift_away (Monkey *monkey)
{
  fake_clock_advance (RPS_GUEST_AWAY_SECONDS * 1000);
}

/* As the menu does once a file is chosen. The history has most of it already. */
static void
back_up_or_import (Monkey *monkey)
{
  Fixture *model = &monkey->rig.model;
  g_autofree char *path = g_strconcat (model->path, ".backup", NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || roll (monkey, 3) == 0)
    rps_export_save (model->history, RPS_OUTPUT_BACKUP, path, NULL, NULL);
  else if (!rps_editor_is_importing (model->editor))
    rps_editor_import (model->editor, path);
}

static void
change_a_setting (Monkey *monkey)
{
  static const char *const keys[] = { "five-throws", "both-at-once", "show-gauge", "league",
                                      "third-place" };

  g_settings_set_boolean (monkey->rig.model.settings, PICK (monkey, keys), roll (monkey, 2));

  rig_set_animations (roll (monkey, 2));
}

static void
resize (Monkey *monkey)
{
  gtk_window_set_default_size (GTK_WINDOW (monkey->rig.window), 360 + roll (monkey, 500),
                               400 + roll (monkey, 400));
}

static void
open_a_dialog (Monkey *monkey)
{
  static const char *const actions[] = { "win.help",  "win.preferences", "win.shortcuts",
                                         "win.about", "win.rounds",      "win.fair-play",
                                         "win.coach" };

  gtk_widget_activate_action (GTK_WIDGET (monkey->rig.window), PICK (monkey, actions), NULL);
}

static void
wait_a_moment (Monkey *monkey)
{
  rig_wait (roll (monkey, 60));
}

/* GTK 4.8 warns if its timer for a tooltip outlives the window, and nothing tells whether it runs.
 */
static void
outwait_tooltip (Monkey *monkey)
{
  gtk_widget_set_visible (GTK_WIDGET (monkey->rig.window), FALSE);
  rig_wait (600);
}

static void
restart (Monkey *monkey)
{
  if (!monkey->may_restart)
    return;

  outwait_tooltip (monkey);
  rig_reopen (&monkey->rig);
  invite (monkey);
}

Monkey
monkey_open (guint32 seed, gboolean may_restart)
{
  Monkey monkey = { rig_open (), g_rand_new_with_seed (seed), may_restart };

  rps_launch_follow (monkey.rig.model.all, monkey.rig.window, &(RpsOptions){ TRUE, seed });
  invite (&monkey);

  return monkey;
}

void
monkey_close (Monkey *monkey)
{
  put_phones_away (monkey);
  g_rand_free (monkey->rand);
  outwait_tooltip (monkey);
  rig_close (&monkey->rig);
}

void
monkey_act (Monkey *monkey)
{
  /* How often each is done in the bare window, and under a menu or a dialog. */
  static const struct
  {
    void (*act) (Monkey *monkey);
    guint weights[2];
  } deeds[] = {
    { press_a_key, { 290, 0 } },
    { use_a_control, { 330, 450 } },
    { move_the_focus, { 30, 100 } },
    { go_back, { 10, 250 } },
    { open_a_dialog, { 3, 0 } },
    { use_a_shortcut, { 55, 20 } },
    { edit_a_person, { 10, 0 } },
    { edit_a_tournament, { 15, 0 } },
    { back_up_or_import, { 3, 0 } },
    { invite, { 5, 10 } },
    { start_with_guests, { 17, 0 } },
    { be_a_guest, { 130, 80 } },
    { let_guests_in, { 15, 0 } },
    { let_guests_drift_away, { 5, 5 } },
    { launch_again, { 40, 30 } },
    { change_a_setting, { 20, 20 } },
    { resize, { 10, 15 } },
    { wait_a_moment, { 10, 15 } },
    { restart, { 2, 5 } },
  };
  gboolean is_covered = !RPS_IS_WINDOW (get_reach (monkey));
  guint luck = roll (monkey, 1000);
  guint i = 0;

  while (luck >= deeds[i].weights[is_covered])
    luck -= deeds[i++].weights[is_covered];
  deeds[i].act (monkey);

  for (guint n = 0; n < 3; n++)
    g_main_context_iteration (NULL, FALSE);
  fixture_settle (&monkey->rig.model);
}
