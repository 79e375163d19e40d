app_lib = static_library(
  'app',
  'application.c',
  'export.c',
  'given.c',
  'navigator.c',
  'options.c',
  'window-views.c',
  'window.c',
  gnome.compile_resources('resources', 'app.gresource.xml', c_name: 'rps_app'),
  dependencies: views_dep,
)

# Whole, because no code calls the resources, or a type that only a template uses.
app_dep = declare_dependency(link_whole: [app_lib, views_lib, widgets_lib], dependencies: views_dep)
