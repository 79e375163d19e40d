core_deps = [dependency('glib-2.0', version: '>= 2.74')]

core_lib = static_library(
  'core',
  'match.c',
  'mode.c',
  'name.c',
  'opponent.c',
  'opponents/random.c',
  'opponents/rock.c',
  'opponents/table.c',
  'player.c',
  'round.c',
  'throw.c',
  c_args: ['-include', meson.current_source_dir() / 'no-gobject.h'],
  include_directories: src_include,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: core_deps,
)
