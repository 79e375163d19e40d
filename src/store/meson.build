store_deps = [core_dep, dependency('sqlite3', version: '>= 3.40')]

store_lib = static_library(
  'store',
  'achievements.c',
  'batch.c',
  'branches.c',
  'edits/edit.c',
  'edits/tournament-edit.c',
  'edits/undo.c',
  'entry.c',
  'header.c',
  'journal.c',
  'old/migration.c',
  'old/old-tournaments.c',
  'queries.c',
  'reader.c',
  'register.c',
  'schema.c',
  'sql.c',
  'store.c',
  'tournaments.c',
  'transfer/copy.c',
  'transfer/import-people.c',
  'transfer/import-tournaments.c',
  'transfer/import.c',
  'transfer/output.c',
  'transfer/salvage.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
