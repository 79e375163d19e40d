#include "store/error.h"

GQuark
rps_store_error_quark (void)
{
  return g_quark_from_static_string ("rps-store-error");
}

gboolean
rps_store_fail_with_errno (int number, GError **error)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));

  return FALSE;
}
