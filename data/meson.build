datadir = get_option('datadir')
data_config = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'BINDIR': get_option('prefix') / get_option('bindir'),
}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: data_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the tests, and for running the game from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

data_resources = gnome.compile_resources(
  'data-resources',
  configure_file(input: 'data.gresource.xml.in', output: '@BASENAME@', configuration: data_config),
  c_name: 'rps_data',
)

subdir('sounds')

desktop_entry = i18n.merge_file(
  input: configure_file(
    input: 'app.desktop.in',
    output: app_id + '.desktop.in',
    configuration: data_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: data_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'app.service.in',
  output: app_id + '.service',
  configuration: data_config,
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data(
  'icons/app.svg',
  'icons/app-symbolic.svg',
  rename: [f'scalable/apps/@app_id@.svg', f'symbolic/apps/@app_id@-symbolic.svg'],
  install_dir: datadir / 'icons' / 'hicolor',
)
install_data('../LICENSE', install_dir: datadir / 'licenses' / app_id)
install_man('roshambo.6')
