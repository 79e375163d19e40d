translations = i18n.gettext(meson.project_name(), preset: 'glib', args: ['--no-location', '--keyword=NN_:1,2'])[0]

# For src/text/language.c: the languages, and how each chooses a plural form.
fs = import('fs')
linguas = fs.read('LINGUAS').split()
plural_rules = []
foreach language : linguas
  plural_rules += fs.read(language + '.po').replace('"\n"', '').split('plural=')[1].split(';')[0]
endforeach
config.set('TRANSLATIONS', '"@0@"'.format('", "'.join(linguas)))
config.set('PLURAL_RULES', ', '.join(plural_rules))
