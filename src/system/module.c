#include "system/module.h"

#include "config.h"
#include "system/paths.h"

gconstpointer
rps_module_load (const char *name, const char *symbol, GError **error)
{
  g_autofree char *file = g_strconcat ("roshambo-", name, "." G_MODULE_SUFFIX, NULL);
  g_autofree char *build_file = rps_paths_beside_program ("../build.ninja");
  g_autofree char *folder = g_file_test (build_file, G_FILE_TEST_EXISTS)
                                ? rps_paths_beside_program ("../src")
                                : g_strdup (MODULEDIR);
  g_autofree char *path = g_build_filename (folder, file, NULL);
  GModule *module = g_module_open_full (path, G_MODULE_BIND_LOCAL, error);
  gpointer table = NULL;

  if (module != NULL && !g_module_symbol (module, symbol, &table))
    g_set_error_literal (error, G_MODULE_ERROR, G_MODULE_ERROR_FAILED, g_module_error ());

  return table;
}
