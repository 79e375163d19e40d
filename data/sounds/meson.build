# Each has its notes in make-sound.c.
sound_names = [
  'beat',
  'boost',
  'egg-hard',
  'egg-raw',
  'launch',
  'lizard',
  'lost',
  'no-win',
  'paper',
  'pick',
  'rock',
  'scissors',
  'spock',
  'tick',
  'tie',
  'won',
]

make_sound = executable(
  'make-sound',
  'make-sound.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m', required: false),
  native: true,
)

sounds = []
sound_files = ''
foreach name : sound_names
  sounds += custom_target(output: name + '.raw', command: [make_sound, name], capture: true)
  sound_files += f'<file alias="@name@">@name@.raw</file>'
endforeach

sound_resources = gnome.compile_resources(
  'sound-resources',
  configure_file(
    input: 'sounds.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'FILES': sound_files},
  ),
  dependencies: sounds,
  c_name: 'rps_sounds',
)
