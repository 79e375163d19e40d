project(
  'roshambo',
  'c',
  version: '2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.roshambo_game.Roshambo'
module_dir = get_option('libdir') / meson.project_name()

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that GTK gives them, and tables leave the rest zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  # The oldest versions that we support. What was deprecated after them stays quiet.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Roshambo"',
  language: 'c',
)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MODULEDIR', get_option('prefix') / module_dir)

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)
