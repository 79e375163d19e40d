/* What is sent back. No header tells the time, so replies that say the same are the same bytes. */
#pragma once

#include <glib.h>
#include <microhttpd.h>

/* Whoever has one either sends it or clears it. */
typedef struct
{
  guint status;
  struct MHD_Response *response;
} RpsReply;

/* With no body, and nothing that shows what kind of server this is. */
RpsReply rps_reply_bare (guint status);

RpsReply rps_reply_redirect (const char *path);

/* One of the page's files, by its name below the address, or 404. */
RpsReply rps_reply_file (const char *name);

/* @json is taken. */
RpsReply rps_reply_json (guint status, char *json);

void rps_reply_add_header (RpsReply *self, const char *name, const char *value);

enum MHD_Result rps_reply_send (RpsReply *self, struct MHD_Connection *connection);
void rps_reply_clear (RpsReply *self);
