model_deps = [store_dep, dependency('gio-2.0')]

model_lib = static_library(
  'model',
  'game-manager.c',
  'game.c',
  'history-file.c',
  'history.c',
  'list.c',
  'opponent-seat.c',
  'paths.c',
  'request.c',
  'reveal.c',
  'seat.c',
  'series.c',
  'settings.c',
  'single-series.c',
  'statistics.c',
  'tournament-series.c',
  'turns.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
