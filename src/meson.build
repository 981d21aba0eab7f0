config = configuration_data()
config.set_quoted('BW_APP_ID', app_id)
config.set_quoted('BW_VERSION', meson.project_version())
config.set_quoted('BW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'bw-config.h', configuration: config)

subdir('core')
subdir('formats')
subdir('diagram')
subdir('model')
subdir('cli')
subdir('app')

# Everything that needs no display.
engine_deps = [gio_dep, json_dep, xml_dep, graphviz_dep, pango_dep, math_dep]
engine_dep = declare_dependency(
  link_with: static_library(
    'blockwise-engine',
    core_sources + formats_sources + diagram_sources + model_sources,
    dependencies: engine_deps,
  ),
  dependencies: engine_deps,
  include_directories: '.',
)

subdir('library')

cli = executable('blockwise-cli', 'cli/main.c', cli_sources, dependencies: engine_dep, install: true)

# The window without its main(), so that tests can run it too.
app_dep = declare_dependency(
  link_whole: static_library(
    'blockwise-app',
    app_sources,
    resources,
    schemas,
    dependencies: [engine_dep, adwaita_dep],
  ),
  dependencies: [engine_dep, adwaita_dep],
)

app = executable('blockwise', 'app/main.c', dependencies: app_dep, install: true)
