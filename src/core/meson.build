core_deps = [dependency('glib-2.0', version: '>= 2.74'), cc.find_library('m', required: false)]

core_lib = static_library(
  'core',
  'evidence.c',
  'habit.c',
  'match.c',
  'mind/contexts.c',
  'mind/counts.c',
  'mind/mind.c',
  'mind/mixer.c',
  'mind/prior.c',
  'mind/recent.c',
  'mind/second-guess.c',
  'mind/situations.c',
  'mode.c',
  'name.c',
  'opponent.c',
  'opponents/creature.c',
  'opponents/mind-reader.c',
  'opponents/random.c',
  'opponents/rock.c',
  'opponents/table.c',
  'player.c',
  'record.c',
  'round.c',
  'seal.c',
  'tell.c',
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
