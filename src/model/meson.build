model_deps = [store_dep, dependency('gio-2.0')]

model_lib = static_library(
  'model',
  'game.c',
  'history-reading.c',
  'history.c',
  'host.c',
  'paths.c',
  'recorder.c',
  'settings.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
