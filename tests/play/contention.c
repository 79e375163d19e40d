/* A library for LD_PRELOAD, which makes a rare race happen every time.
 *
 * GLib makes its C locale when it first reads a number, under a lock that other threads use too.
 * If it has to wait for the lock, that can leave EAGAIN in errno, and GLib 2.74 then refuses the
 * number. This leaves it there whenever another thread could have held the lock. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <locale.h>
#include <sys/single_threaded.h>

locale_t
newlocale (int category_mask, const char *locale, locale_t base)
{
  locale_t (*real) (int, const char *, locale_t) = dlsym (RTLD_NEXT, "newlocale");
  locale_t result = real (category_mask, locale, base);

  if (result != (locale_t) 0 && !__libc_single_threaded)
    errno = EAGAIN;

  return result;
}
