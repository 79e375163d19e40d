text_deps = [model_dep, dependency('pango')]

text_lib = static_library(
  'text',
  'face-words.c',
  'group/decision-words.c',
  'group/entrant-words.c',
  'group/group-caption.c',
  'group/list-words.c',
  'group/rumble-words.c',
  'group/tournament-words.c',
  'guests/party-words.c',
  'guests/role.c',
  'guests/rumble-role.c',
  'guests/scene.c',
  'guests/stage-caption.c',
  'guests/tournament-role.c',
  'history/history-words.c',
  'history/record-words.c',
  'language.c',
  'match/caption.c',
  'match/characters.c',
  'match/narration.c',
  'match/puzzle-words.c',
  'match/rebus.c',
  'match/remarks.c',
  'shorten.c',
  'side-game-words.c',
  'turn-words.c',
  'words.c',
  dependencies: text_deps,
)

text_dep = declare_dependency(link_with: text_lib, dependencies: text_deps)
