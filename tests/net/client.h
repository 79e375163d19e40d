/* A guest's browser, as far as tests need one: one connection, and a cookie. It runs the main loop
 * while it waits, so the server may be in the same process or in another. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct _Client Client;

/* @address is the one that the lobby shows. */
Client *client_new (const char *address);

/* The same from another of this computer's addresses, such as "127.0.0.2". */
Client *client_new_from (const char *address, const char *source);

/* Another connection, with the cookie and the tag that @other has now. */
Client *client_new_tab (Client *other);

void client_free (Client *self);

/* Adds a line to the head of every request: "Accept-Language: de". */
void client_add_header (Client *self, const char *line);

/* Asking. A path is below the address, unless it starts with "/". Each returns the reply's status,
 * or 0 if the connection was refused or closed without one. */

guint client_get (Client *self, const char *path);
guint client_post (Client *self, const char *path, const char *body);
guint client_join (Client *self, const char *name);

/* Asking without waiting */

/* A GET if @body is NULL, and otherwise a POST. */
void client_begin (Client *self, const char *path, const char *body);

/* For the state, with the last tag as the one that was seen. */
void client_begin_poll (Client *self);

/* Any bytes at all. A @length of -1 means up to the first 0. */
void client_send (Client *self, const char *bytes, gssize length);

/* Whether the reply, or the connection's end, has come. This does not run the main loop. */
gboolean client_has_reply (Client *self);
guint client_wait (Client *self);

/* The main loop calls @function once that would not wait. @self must last until then. */
void client_call_on_reply (Client *self, GSourceOnceFunc function, gpointer data);

/* The last reply. All of it is borrowed, until the next. */

/* Head and body, as they came. */
const char *client_get_reply (Client *self);
const char *client_get_body (Client *self);
JsonObject *client_get_json (Client *self);

/* NULL if it has none. */
char *client_dup_header (Client *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Client, client_free)
