#include "browser.h"

#include <unistd.h>

/* The pipe ends the browser with its driver. The sandbox does not start for root. The rules leave
 * no host to reach but this one and the computer of play/wifi.h. */
#define CHROMIUM_CAPABILITIES                                                                      \
  "{'goog:loggingPrefs': {'browser': 'SEVERE'}, 'goog:chromeOptions': {"                           \
  "  'mobileEmulation': {'deviceMetrics': {'width': 320, 'height': 568, 'pixelRatio': 1}},"        \
  "  'args': ['headless', 'remote-debugging-pipe', 'no-sandbox', 'disable-gpu',"                   \
  "           'disable-dev-shm-usage', 'disable-background-networking',"                           \
  "           'disable-component-update', 'no-proxy-server',"                                      \
  "           'host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.7.*', %s]}}"

#define WEBKIT_TOOLBAR_HEIGHT 38

static const char *
get_webkit_display (void)
{
  return g_getenv ("WEBKIT_DISPLAY");
}

static WebDriver *
start_chromium (GSubprocessLauncher *launcher, BrowserSettings settings)
{
  g_autofree char *capabilities = g_strdup_printf (
      CHROMIUM_CAPABILITIES,
      settings == BROWSER_PLAIN ? "'accept-lang=en'" : "'accept-lang=de-DE', 'force-dark-mode'");

  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");

  return web_driver_new (launcher, "chromedriver", capabilities);
}

/* WebKit takes its language from the locale's name, so any locale will do under a German one. */
static void
use_german_locale (GSubprocessLauncher *launcher)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "de_DE.UTF-8", NULL);

  g_assert_no_errno (symlink ("/usr/lib/locale/C.utf8", path));
  g_subprocess_launcher_setenv (launcher, "LOCPATH", g_get_user_runtime_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "de_DE.UTF-8", TRUE);
}

static WebDriver *
start_webkit (GSubprocessLauncher *launcher, BrowserSettings settings)
{
  WebDriver *browser;

  g_subprocess_launcher_setenv (launcher, "DISPLAY", get_webkit_display (), TRUE);

  /* It needs GL to show a page, but crashes Mesa's software renderer if it paints with it. */
  g_subprocess_launcher_unsetenv (launcher, "__EGL_VENDOR_LIBRARY_FILENAMES");
  g_subprocess_launcher_setenv (launcher, "WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1", TRUE);

  if (settings == BROWSER_GERMAN_AND_DARK)
    {
      use_german_locale (launcher);
      g_subprocess_launcher_setenv (launcher, "GTK_THEME", "Adwaita:dark", TRUE);
    }

  browser = web_driver_new (launcher, "WebKitWebDriver", "{'proxy': {'proxyType': 'direct'}}");

  /* Its toolbar keeps it wider than this. */
  web_driver_post (browser, "/window/rect", "{'width': 320, 'height': %d}",
                   568 + WEBKIT_TOOLBAR_HEIGHT);

  return browser;
}

WebDriver *
browser_new (BrowserSettings settings)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  /* The profile goes with the desktop. Off its bus, the browser is not mistaken for the game. */
  g_assert_nonnull (g_getenv ("ROSHAMBO_PRIVATE_DESKTOP"));
  g_subprocess_launcher_setenv (launcher, "TMPDIR", g_get_user_runtime_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_subprocess_launcher_setenv (launcher, "NO_AT_BRIDGE", "1", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");

  return get_webkit_display () != NULL ? start_webkit (launcher, settings)
                                       : start_chromium (launcher, settings);
}

void
browser_assert_no_errors (WebDriver *browser)
{
  JsonArray *log;

  if (get_webkit_display () != NULL)
    return;

  log = json_node_get_array (web_driver_post (browser, "/se/log", "{'type': 'browser'}"));
  for (guint i = 0; i < json_array_get_length (log); i++)
    {
      JsonObject *entry = json_array_get_object_element (log, i);

      /* The network's are refusals, and requests that come after the invitation has ended. */
      if (!g_str_equal (json_object_get_string_member (entry, "source"), "network"))
        g_error ("The page logged: %s", json_object_get_string_member (entry, "message"));
    }
}
