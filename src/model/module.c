#include "model/module.h"

#include "config.h"
#include "model/paths.h"

gconstpointer
rps_module_load (const char *name, const char *symbol, GError **error)
{
  g_autofree char *file = g_strconcat ("roshambo-", name, "." G_MODULE_SUFFIX, NULL);
  g_autofree char *build_folder = rps_paths_beside_program ("../src");
  g_autofree char *uninstalled = g_build_filename (build_folder, file, NULL);
  g_autofree char *installed = g_build_filename (MODULEDIR, file, NULL);
  GModule *module =
      g_module_open_full (g_file_test (uninstalled, G_FILE_TEST_EXISTS) ? uninstalled : installed,
                          G_MODULE_BIND_LOCAL, error);
  gpointer table = NULL;

  if (module != NULL && !g_module_symbol (module, symbol, &table))
    g_set_error_literal (error, G_MODULE_ERROR, G_MODULE_ERROR_FAILED, g_module_error ());

  return table;
}
