store_deps = [core_dep, dependency('sqlite3', version: '>= 3.40')]

store_lib = static_library(
  'store',
  'csv.c',
  'entry.c',
  'error.c',
  'people.c',
  'queries.c',
  'reader.c',
  'schema.c',
  'sql.c',
  'store.c',
  'tournaments.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
