/* Threads that pester a server as fast as they can, from one address. */
#pragma once

#include <glib.h>

typedef struct _Flood Flood;

/* One sends requests, one sends junk, and one only connects. @source is such as "127.0.0.2". */
Flood *flood_start (const char *address, const char *source);
void flood_stop (Flood *self);

/* The connections that they have made so far. */
guint flood_count (Flood *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Flood, flood_stop)
