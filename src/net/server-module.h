/* The functions of net/server.h, as the module "server" exports them. See system/module.h. */
#pragma once

#include "net/server.h"

typedef struct
{
  RpsServer *(*start) (GInetAddress *host,
                       guint16 port,
                       RpsAnswerFunc answer,
                       gpointer data,
                       GError **error);
  void (*stop) (RpsServer *server);
  const char *(*get_address) (RpsServer *server);
  void (*wake) (RpsServer *server, guint guest);
  void (*forget) (RpsServer *server, guint guest);
} RpsServerModule;

extern const RpsServerModule rps_server_module;
