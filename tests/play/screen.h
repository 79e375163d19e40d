/* What is on screen, as the accessibility bus tells it. This speaks D-Bus itself, because libatspi
 * can deadlock when widgets appear while it is asking about others. */
#pragma once

#include <gio/gio.h>

typedef struct _ScreenItem ScreenItem;

struct _ScreenItem
{
  char *bus_name;
  char *path;
  char *name;
  char *description;
  const ScreenItem *frame; /* the window or dialog that it is in, or is */
  gboolean is_window;
  gboolean focusable;
  gboolean focused;
};

/* The ScreenItems that a screen reader can reach, in its order. */
GPtrArray *screen_read (void);

/* Such as "label". It is empty if @item is gone. */
char *screen_item_dup_role (const ScreenItem *item);

/* The middle of @item in its window. FALSE if it has no place yet, or is gone. */
gboolean screen_item_locate (const ScreenItem *item, int *x, int *y);

void screen_item_activate (const ScreenItem *item);
