app_lib = static_library(
  'app',
  'application.c',
  'commands.c',
  'game-pages.c',
  'guest-pages.c',
  'history-bar.c',
  'launch.c',
  'navigator.c',
  'options.c',
  'pages.c',
  'party-bar.c',
  'speaker.c',
  'stage-lights.c',
  'transfer.c',
  'views.c',
  'window-dialogs.c',
  'window.c',
  'zoom.c',
  gnome.compile_resources('resources', 'app.gresource.xml', c_name: 'rps_app'),
  sound_resources,
  dependencies: views_dep,
)

# Whole, because no code calls the resources, or a type that only a template uses. GtkBuilder finds
# such a type among the exported symbols.
app_dep = declare_dependency(
  link_whole: [app_lib, views_lib, widgets_lib],
  link_args: '-Wl,--export-dynamic',
  dependencies: views_dep,
)
