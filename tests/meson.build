test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PULSE_SERVER': 'unix:/nonexistent',
  'ARENA': arena.full_path(),
  'ROSHAMBO': roshambo.full_path(),
  'ROSHAMBO_DATA': meson.project_build_root() / 'data',
}

script_dep = declare_dependency(
  link_with: static_library('script', 'script.c', dependencies: core_dep),
  include_directories: '.',
  dependencies: core_dep,
)

shelf_dep = declare_dependency(
  link_with: static_library('shelf', 'shelf.c', dependencies: [script_dep, store_dep]),
  dependencies: [script_dep, store_dep],
)

fixture_dep = declare_dependency(
  link_with: static_library('fixture', 'fake-clock.c', 'fixture.c', 'fixture-room.c', dependencies: [shelf_dep, text_dep]),
  dependencies: [shelf_dep, text_dep],
)

client_deps = [dependency('gio-2.0'), dependency('json-glib-1.0')]
client_dep = declare_dependency(
  link_with: static_library('client', 'net/client.c', 'net/flood.c', dependencies: client_deps),
  include_directories: '.',
  dependencies: client_deps,
)

# Whole, because no code calls the resources that hold the page.
stub_dep = declare_dependency(
  link_whole: static_library('stub', 'net/stub.c', data_resources, dependencies: net_dep),
  dependencies: [client_dep, net_dep, server_dep],
)

# Only so that they are checked with the rest. build-aux/fuzz builds them to run.
static_library(
  'fuzz',
  'fuzz/bodies.c',
  'fuzz/guests.c',
  'fuzz/names.c',
  'fuzz/protocol.c',
  'fuzz/recording.c',
  'fuzz/rows.c',
  dependencies: [fixture_dep, stub_dep],
)

# Each test is a program made of FOLDER/test-NAME.c. The folders are also Meson's suites.
suites = {
  # The rules.
  'core': {
    'deps': script_dep,
    'names': [
      'decision',
      'habit',
      'ladder',
      'leaks',
      'masters',
      'match',
      'match-properties',
      'mind-reader',
      'name',
      'name-list',
      'opponent',
      'puzzle',
      'reading',
      'record',
      'rumble',
      'sheet',
      'side-games',
      'tournament',
    ],
  },

  'arena': {'deps': arena_dep, 'names': ['commands', 'fit', 'recording']},

  'store': {'deps': shelf_dep, 'names': ['csv', 'edit', 'import', 'kill', 'migration', 'people', 'store', 'tournaments']},

  # These need no display either, and no real clock.
  'model': {'deps': fixture_dep, 'names': ['achievements', 'coming-and-going', 'continuing', 'decision-table', 'editor', 'faces', 'machines', 'moments', 'opponent-seat', 'party', 'person', 'results', 'room-clock', 'room-rumble', 'room-tournament', 'seams', 'saving', 'session', 'settings', 'table', 'tournament-edits', 'turns']},
  'text': {'deps': [fixture_dep, dependency('pangocairo')], 'names': ['caption', 'characters', 'coach-words', 'group-words', 'language', 'puzzle-words', 'shorten', 'tournament-words', 'words']},
  'app': {'deps': [script_dep, app_dep], 'names': ['act', 'bracket-layout', 'command-line', 'data-files', 'gauge-scale', 'keys', 'layers', 'options', 'sounds']},

  # The guests' server, over the loopback.
  'net': {'deps': [fixture_dep, stub_dep], 'names': ['guests', 'limits', 'networks', 'server', 'tables', 'timeouts']},
}

window_tests = get_option('window_tests')
desktop_needs = [
  find_program('Xvfb', required: window_tests),
  find_program('ip', required: window_tests),
  find_program('openbox', required: window_tests),
  find_program('dbus-run-session', required: window_tests),
  find_program('parec', required: window_tests),
  find_program('pulseaudio', required: window_tests),
  find_program('setxkbmap', required: window_tests),
  find_program('weston', required: window_tests),
  find_program('wl-copy', required: window_tests),
  find_program('xdotool', required: window_tests),
  find_program('xprop', required: window_tests),
  find_program('zbarimg', required: window_tests),
]
driver_deps = [
  dependency('x11', required: window_tests),
  dependency('gio-2.0'),
]

has_desktop = true
foreach need : desktop_needs + driver_deps
  has_desktop = has_desktop and need.found()
endforeach

if has_desktop
  desktop = find_program('../build-aux/desktop')

  suites += {
    # Real widgets, worked from inside the test.
    'widgets': {
      'deps': declare_dependency(
        link_with: static_library('rig', 'widgets/monkey.c', 'widgets/rig.c', dependencies: [client_dep, script_dep, widgets_deps]),
        dependencies: [client_dep, fixture_dep, app_dep],
      ),
      'names': ['evening', 'face-button', 'group-views', 'ladder-views', 'lobby', 'looks', 'match-view', 'monkey', 'players', 'side-game-sounds', 'stage', 'standings', 'start-view', 'tournament-views', 'window', 'zoom'],
      'env': {'SCREEN': '1920x1080'},
      'desktop': true,
    },

    # The real program, worked from outside with real key and pointer events.
    'play': {
      'deps': declare_dependency(
        link_with: static_library(
          'driver',
          'play/compositor.c',
          'play/display.c',
          'play/driver.c',
          'play/handset.c',
          'play/hosts.c',
          'play/screen.c',
          'play/sound-server.c',
          'play/wifi.c',
          include_directories: src_include,
          dependencies: [driver_deps, client_deps],
          link_depends: shared_module('contention', 'play/contention.c'),
        ),
        include_directories: src_include,
        dependencies: [driver_deps, client_dep],
      ),
      'names': [
        'by-keys',
        'by-pointer',
        'dconf',
        'dialogs',
        'eggs-and-race',
        'hidden-picks',
        'history',
        'hot-seat',
        'launch',
        'layouts',
        'mishaps',
        'names',
        'opponents',
        'puzzle-days',
        'quitting',
        'room',
        'scan',
        'sound',
        'wayland',
      ],
      # Hunting leaks makes each launch take seconds, and the widget tests do that already.
      # One test preloads a library, which then comes before the sanitizer's.
      'env': {'ASAN_OPTIONS': 'detect_leaks=0:verify_asan_link_order=0'},
      'desktop': true,
    },
  }

  # The real program again, on the files that the releases left. build-aux/test-release records more.
  release_deps = declare_dependency(include_directories: '.', dependencies: suites['play']['deps'])
  executable('record-release', 'release/record.c', dependencies: release_deps)
  suites += {'release': suites['play'] + {'deps': release_deps, 'names': ['upgrade']}}

  # The guests' page in a real browser, against the real program.
  if find_program('chromedriver', required: window_tests).found() and find_program('curl', required: window_tests).found()
    phone_deps = [suites['play']['deps'], dependency('json-glib-1.0')]
    suites += {
      'browser': suites['play'] + {
        'deps': declare_dependency(
          link_with: static_library('phone', 'browser/browser.c', 'browser/phone.c', 'browser/webdriver.c', dependencies: phone_deps),
          include_directories: '.',
          dependencies: phone_deps,
        ),
        'names': ['page-games', 'page-joining', 'page-mishaps', 'page-throws'],
      },
    }
  endif

  # build-aux/benchmark runs these.
  executable('bench-bare', 'bench/bare.c', dependencies: dependency('libadwaita-1'))
  executable('bench-bare-server', 'bench/bare-server.c', dependencies: [client_deps, dependency('libmicrohttpd')])
  executable('bench-crowd', 'bench/crowd.c', dependencies: client_dep)
  foreach name : ['fill', 'frames', 'guests', 'history', 'memory', 'room']
    executable('bench-' + name, 'bench' / name + '.c', dependencies: suites['widgets']['deps'])
  endforeach
  executable('bench-sound', 'bench/sound.c', 'play/sound-server.c', dependencies: suites['widgets']['deps'])

  # build-aux/test-speech runs this one.
  executable(
    'test-orca',
    'speech/orca.c',
    'speech/test-orca.c',
    dependencies: suites['play']['deps'],
  )

  # flatpak/check runs this one.
  executable(
    'test-installed',
    'play/test-installed.c',
    include_directories: src_include,
    dependencies: suites['play']['deps'],
  )
else
  message('The tests that open windows are left out. build-aux/test installs what they need.')
endif

# A screen at a scale of 2 needs room.
own_env = {'wayland': {'SCREEN': '1920x1600'}}

foreach suite, how : suites
  foreach name : how['names']
    program = executable('test-' + name, suite / 'test-' + name + '.c', dependencies: how['deps'])
    on_desktop = how.get('desktop', false)

    test(
      name,
      on_desktop ? desktop : program,
      args: on_desktop ? program : [],
      suite: suite,
      env: test_env + how.get('env', {}) + own_env.get(name, {}),
      depends: [arena, roshambo, modules, compiled_schema, desktop_entry, metainfo, translations],
      protocol: 'tap',
      priority: on_desktop ? 1 : 0,
      timeout: 240,
    )
  endforeach
endforeach
