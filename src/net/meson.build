net_deps = [
  text_dep,
  dependency('json-glib-1.0', version: '>= 1.6'),
  dependency('libmicrohttpd', version: '>= 0.9.75'),
]

net_lib = static_library(
  'net',
  'body.c',
  'daemon.c',
  'exchange.c',
  'invitation.c',
  'keys.c',
  'listener.c',
  'networks.c',
  'peers.c',
  'reception.c',
  'reply.c',
  'server.c',
  'state.c',
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
