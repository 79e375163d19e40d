configure_file(output: 'config.h', configuration: config)
src_include = include_directories('.')

subdir('core')
subdir('arena')
subdir('store')
subdir('model')
subdir('text')
subdir('net')
subdir('widgets')
subdir('views')
subdir('app')

roshambo = executable('roshambo', 'main.c', dependencies: app_dep, install: true)

layers = custom_target(
  'layers',
  command: [find_program('../build-aux/check-layers'), meson.current_source_dir()],
  output: 'layers-checked',
  build_always_stale: true,
  build_by_default: true,
)

# All that build-aux/run needs.
alias_target('game', roshambo, layers, compiled_schema, translations)
