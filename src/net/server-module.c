#include "net/server.h"

const RpsServerModule rps_server_module = {
  rps_server_new,  rps_server_free,   rps_server_get_address,
  rps_server_wake, rps_server_forget, rps_server_widen,
};
