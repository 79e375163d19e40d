model_deps = [store_dep, dependency('gio-2.0')]

model_lib = static_library(
  'model',
  'achievements-job.c',
  'briefing.c',
  'clock.c',
  'cues.c',
  'editor.c',
  'export.c',
  'game-manager.c',
  'game.c',
  'group-game.c',
  'history-file.c',
  'history.c',
  'list.c',
  'opponent-seat.c',
  'paths.c',
  'puzzle-series.c',
  'request.c',
  'reveal.c',
  'saver.c',
  'seat.c',
  'series.c',
  'settings.c',
  'single-series.c',
  'statistics.c',
  'tournament-series.c',
  'trophies.c',
  'turns.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
