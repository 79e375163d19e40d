ui_deps = [
  core_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('librsvg-2.0', version: '>= 2.52'),
]

ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'rps_ui')

ui_lib = static_library(
  'ui',
  'about.c',
  'application.c',
  'art.c',
  'caption.c',
  'code-row.c',
  'compat.c',
  'confetti.c',
  'fair-play.c',
  'game.c',
  'gauge-scale.c',
  'gauge.c',
  'hand-icon.c',
  'hands.c',
  'help.c',
  'input-guard.c',
  'key-reader.c',
  'main-menu.c',
  'match-keys.c',
  'match-view.c',
  'name-row.c',
  'narration.c',
  'options.c',
  'paths.c',
  'preferences.c',
  'remarks.c',
  'result.c',
  'round-strip.c',
  'scoreboard.c',
  'settings.c',
  'shortcuts.c',
  'stage.c',
  'start-view.c',
  'throw-button.c',
  'widgets.c',
  'window.c',
  'words.c',
  data_resources,
  ui_resources,
  dependencies: ui_deps,
)

# Whole, because nothing calls the resources: they register themselves.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
