data_config = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: data_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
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
