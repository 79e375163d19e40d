#include "net/listener.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <netinet/in.h>
#include <unistd.h>

/* If it fails, errno says why. GSocket would not tell a foreign address from other failures. */
static int
listen_on (GInetAddress *host, guint16 port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (host, port);
  struct sockaddr_storage native;
  const int yes = 1;
  int fd, cause;

  g_socket_address_to_native (address, &native, sizeof native, NULL);
  fd = socket (native.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (fd < 0)
    return -1;

  /* The last invitation's connections linger for a minute, and must not keep the port. */
  setsockopt (fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);

  /* Otherwise ::ffff:0.0.0.0 would stand for every address. */
  if (native.ss_family == AF_INET6)
    setsockopt (fd, IPPROTO_IPV6, IPV6_V6ONLY, &yes, sizeof yes);

  if (bind (fd, (struct sockaddr *) &native, g_socket_address_get_native_size (address)) == 0 &&
      listen (fd, SOMAXCONN) == 0)
    return fd;

  cause = errno;
  close (fd);
  errno = cause;

  return -1;
}

static guint16
get_port (int fd)
{
  struct sockaddr_storage native;
  socklen_t length = sizeof native;
  g_autoptr (GSocketAddress) address = NULL;

  getsockname (fd, (struct sockaddr *) &native, &length);
  address = g_socket_address_new_from_native (&native, length);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
}

static void
set_error (GError **error, GInetAddress *host, int cause)
{
  g_autofree char *name = g_inet_address_to_string (host);

  if (cause == EADDRNOTAVAIL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: %s is a network address, such as 192.168.1.23. */
                 _ ("%s is not an address of this computer."), name);
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
                 /* Translators: the first %s is a network address, and the second the system's
                  * reason. */
                 _ ("Guests cannot be invited to %s: %s"), name, g_strerror (cause));
}

int
rps_listener_open (GInetAddress *host, guint16 *port, GError **error)
{
  int fd;

  /* The kernel would bind these, but neither is one address of this computer. */
  if (g_inet_address_get_is_any (host) || g_inet_address_get_is_multicast (host))
    {
      set_error (error, host, EADDRNOTAVAIL);
      return -1;
    }

  fd = listen_on (host, *port);
  if (fd < 0)
    fd = listen_on (host, 0);

  if (fd < 0)
    set_error (error, host, errno);
  else
    *port = get_port (fd);

  return fd;
}
