resources = gnome.compile_resources(
  'bw-resources',
  'blockwise.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'bw',
)
