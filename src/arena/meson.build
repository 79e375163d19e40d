arena_lib = static_library(
  'arena',
  'contender.c',
  'fit.c',
  'match.c',
  'program.c',
  'progress.c',
  'protocol.c',
  'recording.c',
  'replay.c',
  'sample.c',
  'serve.c',
  dependencies: core_dep,
)
arena_dep = declare_dependency(link_with: arena_lib, dependencies: core_dep)

arena = executable('roshambo-arena', 'main.c', dependencies: arena_dep)
