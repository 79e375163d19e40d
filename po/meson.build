translations = i18n.gettext(meson.project_name(), preset: 'glib', args: ['--no-location', '--keyword=NN_:1,2'])[0]
