arena_lib = static_library(
  'arena',
  'fit.c',
  'ladder.c',
  'match.c',
  'program.c',
  'protocol.c',
  'recording.c',
  'replay.c',
  'sample.c',
  'training.c',
  dependencies: core_dep,
)
arena_dep = declare_dependency(link_with: arena_lib, dependencies: core_dep)

arena = executable('roshambo-arena', 'main.c', dependencies: arena_dep)
