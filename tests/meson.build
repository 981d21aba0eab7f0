subdir('support')
subdir('diagram')
subdir('app')
subdir('fuzz')

window_test = {'dependencies': driver_dep, 'timeout': 300}
installed_test = {
  'depends': [app, catalogues, library, typelib],
  'env': {'BLOCKWISE_LIBDIR': get_option('prefix') / get_option('libdir')},
}
german_test = {
  'depends': catalogues,
  'env': {'BLOCKWISE_LOCALE_DIR': meson.project_build_root() / 'po'},
}
traces_test = {'sources': files('core/bw-test-traces.c')}
target_test = {'sources': files('core/bw-test-target.c')}

# One line a test program: 'core/oracle' is built from core/test-oracle.c. Its options:
#   sources, dependencies  more to compile and link
#   depends                more to build first
#   env                    more variables, as a dictionary
#   wrapper                a command that runs the program, given as its last argument
#   timeout                in seconds
tests = {
  'app/access': window_test,
  'app/analysis': window_test,
  'app/atspi': window_test + {'depends': app},
  'app/closing': window_test + {'depends': app},
  'app/contrast': window_test,
  'app/direction': window_test,
  'app/editing': window_test,
  'app/export': window_test,
  'app/files': window_test,
  'app/focus': window_test,
  'app/guess': window_test,
  'app/groups': window_test,
  'app/habits': window_test,
  'app/large': window_test,
  'app/lessons': window_test,
  'app/player': window_test,
  'app/random': window_test,
  'app/queries': window_test,
  'app/target': window_test,
  'app/wildcards': window_test,
  'app/xml': window_test,
  'cli/compare': {},
  'cli/dtd': {},
  'cli/files': {},
  'cli/german': german_test,
  'cli/groups': {},
  'cli/languages': {},
  'cli/learn': {},
  'cli/query': {},
  'cli/limits': {},
  'cli/regexes': {},
  'cli/schemas': {'timeout': 300},
  'cli/terminal': {},
  'cli/usage': {},
  'core/automata': {},
  'core/classes': target_test,
  'core/comparison': {},
  'core/content': {},
  'core/cutter': {},
  'core/depth': {'dependencies': dependency('threads')},
  'core/dialogue': traces_test,
  'core/examples': {},
  'core/guess': {},
  'core/groups': {},
  'core/oracle': {},
  'core/parser': {},
  'core/properties': {},
  'core/target': target_test,
  'core/target-oracle': target_test,
  'core/traces': traces_test,
  'core/tree': {},
  'core/wildcards': {},
  'diagram/animation': {'dependencies': diagram_test_dep},
  'diagram/draw': {},
  'diagram/export': {'dependencies': diagram_test_dep},
  'diagram/focus': {'dependencies': diagram_test_dep},
  'diagram/folding': {'dependencies': diagram_test_dep},
  'diagram/layout': {'dependencies': diagram_test_dep},
  'diagram/letters': {'dependencies': diagram_test_dep},
  'diagram/minimal': {'dependencies': diagram_test_dep},
  'diagram/motion': {'dependencies': diagram_test_dep},
  'diagram/overlaps': {'dependencies': diagram_test_dep},
  'diagram/plots': {'dependencies': diagram_test_dep},
  'diagram/query': {'dependencies': diagram_test_dep},
  'diagram/theme': {},
  'diagram/tikz': {},
  'diagram/timeline': {'dependencies': diagram_test_dep},
  'diagram/wildcards': {'dependencies': diagram_test_dep},
  'docs/commands': {},
  'formats/classes': {},
  'formats/dtd-checker': {},
  'formats/engines': {},
  'formats/forms': {},
  'formats/export': {},
  'formats/import': {},
  'formats/printer': {},
  'formats/sample-reader': {},
  'fuzz/seeds': {'sources': harness_sources},
  'install/help': {'depends': app},
  'install/tree': {
    'depends': [app, catalogues, library, typelib, desktop_file, metainfo],
    'env': {'PREFIX': get_option('prefix')},
  },
  'library/inference': {'dependencies': library_dep},
  'library/installed': installed_test,
  'model/document': {},
  'model/draft': {},
  'model/export': {},
  'model/player': {},
  'model/session': {},
}

test_environment = {
  'BLOCKWISE_CLI': cli.full_path(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
}

foreach name, options : tests
  program = executable(
    name.replace('/', '-'),
    name.replace('/', '/test-') + '.c',
    options.get('sources', []),
    dependencies: [test_support_dep, options.get('dependencies', [])],
  )
  command = options.get('wrapper', []) + [program]
  arguments = []
  foreach index : range(1, command.length())
    arguments += command[index]
  endforeach
  test(
    name,
    command[0],
    args: arguments,
    depends: [cli, options.get('depends', [])],
    env: test_environment + options.get('env', {}),
    protocol: 'tap',
    timeout: options.get('timeout', 120),
  )
endforeach

# For ./run bench.
executable('bench-bare-window', 'bench/bare-window.c', dependencies: adwaita_dep)
executable('bench-window', 'bench/window.c', dependencies: [test_support_dep, driver_dep])
executable('bench-library', 'bench/library.c', dependencies: library_dep)
