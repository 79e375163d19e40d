/* A guest's phone on the bad network of wifi.h, as a plain client. Unlike net/client.h it gives up
 * on a request that takes too long, and tries again. A thread keeps its page awake. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct _Handset Handset;

Handset *handset_new (guint phone, const char *name);
void handset_free (Handset *self);

/* Opens @address, or for NULL the same one, in a browser that has no cookie. */
void handset_open (Handset *self, const char *address);

/* These try once, and may get no reply. */
gboolean handset_try_to_join (Handset *self);
void handset_try_to_throw (Handset *self, gint64 turn, const char *throw);

/* These go on until they get one. The state is borrowed, until the next look. */
void handset_join (Handset *self);
void handset_set_watching (Handset *self, gboolean watching);
JsonObject *handset_look (Handset *self);
