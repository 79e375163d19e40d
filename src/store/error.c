#include "store/error.h"

GQuark
rps_store_error_quark (void)
{
  return g_quark_from_static_string ("rps-store-error");
}
