configure_file(output: 'config.h', configuration: config)
src_include = include_directories('.')

subdir('core')
subdir('arena')
subdir('store')
subdir('system')
subdir('model')
subdir('text')
subdir('net')
subdir('widgets')
subdir('views')
subdir('app')

roshambo = executable('roshambo', 'main.c', dependencies: app_dep, install: true)

# See system/module.h.
as_module = {'name_prefix': '', 'install': true, 'install_dir': module_dir}
modules = [
  shared_module(
    'roshambo-pulse',
    'app/pulse.c',
    dependencies: [dependency('libpulse'), dependency('libpulse-mainloop-glib')],
    kwargs: as_module,
  ),
  shared_module('roshambo-server', 'net/server-module.c', dependencies: server_dep, kwargs: as_module),
]

layers = custom_target(
  'layers',
  command: [find_program('../build-aux/check-layers'), meson.current_source_dir()],
  output: 'layers-checked',
  build_always_stale: true,
  build_by_default: true,
)

# All that build-aux/run needs.
alias_target('game', roshambo, modules, layers, compiled_schema, translations)
