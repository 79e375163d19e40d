#include "system/hours.h"

#include <gio/gio.h>

#define DESKTOP_SCHEMA "org.gnome.desktop.interface"
#define CLOCK_KEY "clock-format"
#define PORTAL_TIMEOUT_MS 200

/* A sandbox has settings of its own, and gets the desktop's through the portal. */
static GVariant *
ask_portal (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariant) boxed = NULL;

  if (bus != NULL)
    reply = g_dbus_connection_call_sync (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings", "Read",
        g_variant_new ("(ss)", DESKTOP_SCHEMA, CLOCK_KEY), G_VARIANT_TYPE ("(v)"),
        G_DBUS_CALL_FLAGS_NO_AUTO_START, PORTAL_TIMEOUT_MS, NULL, NULL);
  if (reply == NULL)
    return NULL;

  g_variant_get (reply, "(v)", &boxed);

  return g_variant_get_variant (boxed);
}

RpsHours
rps_hours_ask_desktop (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, DESKTOP_SCHEMA, TRUE) : NULL;
  g_autoptr (GSettings) settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
  g_autoptr (GVariant) value =
      settings != NULL ? g_settings_get_user_value (settings, CLOCK_KEY) : NULL;
  const char *desktop = g_getenv ("XDG_CURRENT_DESKTOP");

  /* Elsewhere than on GNOME, the default is not what the desktop's clock shows. */
  if (value == NULL && desktop != NULL && strstr (desktop, "GNOME") != NULL)
    {
      value = ask_portal ();
      if (value == NULL && settings != NULL)
        value = g_settings_get_value (settings, CLOCK_KEY);
    }

  if (value == NULL)
    return RPS_HOURS_BY_LOCALE;

  return g_strcmp0 (g_variant_get_string (value, NULL), "12h") == 0 ? RPS_HOURS_12 : RPS_HOURS_24;
}
