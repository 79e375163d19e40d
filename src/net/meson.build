json_dep = dependency('json-glib-1.0', version: '>= 1.6')
microhttpd_dep = dependency('libmicrohttpd', version: '>= 0.9.75')

# HTTP, which knows nothing of the game but its pictures. The game loads it as a module, and tests link it.
server_deps = [core_dep, dependency('gio-2.0'), json_dep, microhttpd_dep]
server_lib = static_library(
  'server',
  'body.c',
  'daemon.c',
  'exchange.c',
  'gate.c',
  'server.c',
  include_directories: src_include,
  dependencies: server_deps,
)
server_dep = declare_dependency(link_with: server_lib, dependencies: server_deps)

# Of libmicrohttpd, these need only the names of statuses.
net_deps = [text_dep, json_dep, microhttpd_dep.partial_dependency(compile_args: true)]
net_lib = static_library(
  'net',
  'invitation.c',
  'networks.c',
  'news.c',
  'page-words.c',
  'reception.c',
  'remote.c',
  'state.c',
  dependencies: net_deps,
)
net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
