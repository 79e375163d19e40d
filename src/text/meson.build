text_deps = [model_dep, dependency('pango')]

text_lib = static_library(
  'text',
  'caption.c',
  'characters.c',
  'decision-words.c',
  'entrant-words.c',
  'group-caption.c',
  'history-words.c',
  'language.c',
  'list-words.c',
  'narration.c',
  'party-words.c',
  'puzzle-words.c',
  'record-words.c',
  'remarks.c',
  'role.c',
  'scene.c',
  'shorten.c',
  'side-game-words.c',
  'tournament-words.c',
  'turn-words.c',
  'words.c',
  dependencies: text_deps,
)

text_dep = declare_dependency(link_with: text_lib, dependencies: text_deps)
