store_deps = [core_dep, dependency('sqlite3', version: '>= 3.40')]

store_lib = static_library(
  'store',
  'achievements.c',
  'batch.c',
  'copy.c',
  'edit.c',
  'entry.c',
  'header.c',
  'import.c',
  'migration.c',
  'output.c',
  'queries.c',
  'reader.c',
  'register.c',
  'salvage.c',
  'schema.c',
  'sql.c',
  'store.c',
  'tournament-edit.c',
  'tournaments.c',
  'undo.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
