#include "views/statistics/undo.h"

#include <glib/gi18n.h>

#include "widgets/toast.h"

#define SECONDS 15

static void
on_undo_gone (AdwToast *toast, GParamSpec *spec, RpsHistory *history)
{
  g_signal_handlers_disconnect_by_data (history, toast);
  if (g_signal_handlers_disconnect_by_data (toast, history) > 0)
    adw_toast_dismiss (toast);
}

static void
on_dismissed (AdwToast *toast, RpsHistory *history)
{
  g_signal_handlers_disconnect_by_data (toast, history);
  rps_history_commit (history);
}

void
rps_undo_offer (GtkWidget *view, RpsHistory *history, const char *text)
{
  AdwToast *toast = rps_toast_new (text);

  g_object_set (toast, "button-label", _ ("_Undo"), "action-name", "win.undo", "timeout", SECONDS,
                NULL);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), history,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (history, "notify::can-undo", G_CALLBACK (on_undo_gone), toast,
                           G_CONNECT_SWAPPED);
  rps_toast_show (view, toast);
}
