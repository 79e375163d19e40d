system_deps = [core_dep, dependency('gio-2.0'), dependency('gmodule-no-export-2.0')]

system_lib = static_library('system', 'hours.c', 'module.c', 'paths.c', dependencies: system_deps)

system_dep = declare_dependency(link_with: system_lib, dependencies: system_deps)
