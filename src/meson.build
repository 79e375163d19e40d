configure_file(output: 'config.h', configuration: config)
src_include = include_directories('.')

subdir('core')
subdir('arena')
subdir('store')
subdir('model')
subdir('text')
subdir('widgets')
subdir('views')
subdir('app')

roshambo = executable('roshambo', 'main.c', dependencies: app_dep, install: true)

# All that build-aux/run needs.
alias_target('game', roshambo, compiled_schema, translations)
