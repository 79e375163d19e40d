#include "views/game-view.h"

#include <glib/gi18n.h>

#include "widgets/controls/label.h"
#include "widgets/input/input-guard.h"

#define TIP_MS 4000

typedef struct
{
  RpsTable *table;
  RpsLabel *tip;
  guint tip_timer;
} RpsGameViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RpsGameView, rps_game_view, RPS_TYPE_VIEW)

static void
activate_throw (GtkWidget *widget, const char *action, GVariant *throw)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (RPS_GAME_VIEW (widget));
  gboolean by_pointer = rps_input_guard_last_was_click (widget);

  if (by_pointer && rps_turns_needs_key (priv->table))
    rps_game_view_show_tip (
        widget, _ ("Guests can see the pointer. Throw with a key, or wait for their throws."));
  else
    rps_turns_throw (priv->table, g_variant_get_uint32 (throw), by_pointer);
}

static void
activate_pass (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsGameView *self = RPS_GAME_VIEW (widget);
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (self);

  if (!rps_turns_pass (priv->table, rps_input_guard_last_was_click (widget)))
    {
      rps_game_view_show_tip (widget, _ ("Click to pass, so that the pointer gives nothing away"));
      return;
    }

  /* Which letters go on spelling the last throw would tell the next player what it is. */
  rps_input_guard_get_key_reader (widget)->rest_of_name = NULL;
}

static void
activate_take_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (RPS_GAME_VIEW (widget));

  rps_turns_take_back (priv->table);
}

/* A toast would lie over the result's buttons. */
static void
activate_copy (GtkWidget *widget, const char *action, GVariant *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_variant_get_string (text, NULL));
  rps_game_view_show_tip (widget, _ ("Copied. Paste it to a friend!"));
}

static void
activate_reclaim_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_view_focus (widget);
}

static void
on_stepped (RpsGameView *self, RpsStep step)
{
  RPS_GAME_VIEW_GET_CLASS (self)->step (self, step);
}

static void
rps_game_view_dispose (GObject *object)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (RPS_GAME_VIEW (object));

  g_clear_handle_id (&priv->tip_timer, g_source_remove);

  G_OBJECT_CLASS (rps_game_view_parent_class)->dispose (object);
}

static void
rps_game_view_finalize (GObject *object)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (RPS_GAME_VIEW (object));

  g_clear_object (&priv->table);

  G_OBJECT_CLASS (rps_game_view_parent_class)->finalize (object);
}

static void
rps_game_view_class_init (RpsGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_game_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = rps_game_view_finalize;

  gtk_widget_class_install_action (widget_class, "match.throw", "u", activate_throw);
  gtk_widget_class_install_action (widget_class, "match.pass", NULL, activate_pass);
  gtk_widget_class_install_action (widget_class, "match.take-back", NULL, activate_take_back);
  gtk_widget_class_install_action (widget_class, "view.copy", "s", activate_copy);
  gtk_widget_class_install_action (widget_class, "view.reclaim-focus", NULL,
                                   activate_reclaim_focus);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "match.take-back", NULL);
}

static void
rps_game_view_init (RpsGameView *self)
{
}

GtkWidget *
rps_game_view_make_tip (gpointer self)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (self);

  priv->tip = g_object_new (RPS_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                            "css-classes", (const char *[]){ "tip", "osd", NULL }, NULL);

  return g_object_new (ADW_TYPE_BIN, "child", priv->tip, "can-target", FALSE, NULL);
}

void
rps_game_view_show_tip (gpointer self, const char *text)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (self);

  rps_game_view_hide_tip (self);
  priv->tip_timer = g_timeout_add_once (TIP_MS, rps_game_view_hide_tip, self);
  rps_label_announce (priv->tip, text);
}

void
rps_game_view_hide_tip (gpointer self)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (self);

  g_clear_handle_id (&priv->tip_timer, g_source_remove);
  rps_label_set_text (priv->tip, NULL);
}

void
rps_game_view_set_table (gpointer self, gpointer table)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (self);

  if (table == priv->table)
    return;

  if (priv->table != NULL)
    g_signal_handlers_disconnect_by_data (priv->table, self);
  g_set_object (&priv->table, table);
  g_signal_connect_object (table, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  on_stepped (self, RPS_STEP_NAMES);
}

gpointer
rps_game_view_get_table (gpointer self)
{
  return ((RpsGameViewPrivate *) rps_game_view_get_instance_private (self))->table;
}

gboolean
rps_game_view_press_key (gpointer self,
                         gboolean can_finish,
                         guint keyval,
                         guint keycode,
                         GdkModifierType state)
{
  RpsGameViewPrivate *priv = rps_game_view_get_instance_private (self);
  RpsKeyReader *reader = rps_input_guard_get_key_reader (self);
  RpsKey key;

  reader->n_throws = rps_table_get_n_throws (priv->table);
  reader->is_shared = rps_turns_is_sharing (priv->table);
  reader->cannot_finish = !can_finish;
  key = rps_key_reader_read (reader, keyval, keycode, state);

  if (key.meaning == RPS_KEY_THROW && reader->is_shared)
    rps_turns_throw_for (priv->table, key.side, key.throw);
  else if (key.meaning == RPS_KEY_THROW)
    gtk_widget_activate_action (self, "match.throw", "u", key.throw);
  else if (key.meaning == RPS_KEY_FINISH)
    gtk_widget_activate_action (self, "match.finish", NULL);
  /* During the pass, which letters are absorbed and which are unknown depends on the pick. */
  else if (key.meaning == RPS_KEY_UNKNOWN && !rps_turns_is_passing (priv->table))
    gtk_widget_activate_action (self, "match.show-keys", NULL);

  return key.meaning != RPS_KEY_OTHER;
}
