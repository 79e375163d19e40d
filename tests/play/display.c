#include "display.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#define MAX_WINDOWS 100

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display = XOpenDisplay (NULL);
  g_assert_nonnull (display);

  return display;
}

static GArray *
list_windows (const char *property)
{
  Display *display = get_display ();
  GArray *windows = g_array_new (FALSE, FALSE, sizeof (WindowId));
  unsigned long length = 0, rest;
  unsigned char *data = NULL;
  Atom type;
  int format;

  XGetWindowProperty (display, DefaultRootWindow (display), XInternAtom (display, property, False),
                      0, MAX_WINDOWS, False, XA_WINDOW, &type, &format, &length, &rest, &data);
  g_array_append_vals (windows, data, length);
  g_clear_pointer (&data, XFree);

  return windows;
}

guint
display_count_windows (void)
{
  g_autoptr (GArray) windows = list_windows ("_NET_CLIENT_LIST");

  return windows->len;
}

WindowId
display_get_oldest_window (void)
{
  g_autoptr (GArray) windows = list_windows ("_NET_CLIENT_LIST");

  return windows->len > 0 ? g_array_index (windows, WindowId, 0) : 0;
}

WindowId
display_get_newest_window (void)
{
  g_autoptr (GArray) windows = list_windows ("_NET_CLIENT_LIST");

  return windows->len > 0 ? g_array_index (windows, WindowId, windows->len - 1) : 0;
}

WindowId
display_get_active_window (void)
{
  g_autoptr (GArray) windows = list_windows ("_NET_ACTIVE_WINDOW");

  return windows->len > 0 ? g_array_index (windows, WindowId, 0) : 0;
}

Area
display_get_area (WindowId window)
{
  XWindowAttributes attributes;

  XGetWindowAttributes (get_display (), window, &attributes);

  return (Area){ 0, 0, attributes.width, attributes.height };
}

static void
free_image (gpointer image)
{
  XDestroyImage ((XImage *) image);
}

GBytes *
display_copy_pixels (WindowId window, Area area)
{
  XImage *image = XGetImage (get_display (), window, area.x, area.y, area.width, area.height,
                             AllPlanes, ZPixmap);

  return g_bytes_new_with_free_func (image->data, (gsize) image->bytes_per_line * image->height,
                                     free_image, image);
}
