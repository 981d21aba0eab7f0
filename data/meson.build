desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data(
  'icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps',
)

# The project has no host yet. Screenshots are expected there under their paths in the source.
website = 'https://blockwise.example'

metainfo = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: {'APP_ID': app_id, 'WEBSITE': website},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
# For the program in the build folder, and the tests.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

install_man('man/blockwise.1', 'man/blockwise-cli.1')
install_data(
  'completion/blockwise',
  'completion/blockwise-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)
