#include "system/paths.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

char *
rps_paths_beside_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  return g_canonicalize_filename (relative, folder);
}

void
rps_paths_set_up_translations (void)
{
  g_autofree char *uninstalled = rps_paths_beside_program ("../po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE,
                  g_file_test (uninstalled, G_FILE_TEST_IS_DIR) ? uninstalled : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
