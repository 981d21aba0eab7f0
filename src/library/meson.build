api_version = '0'
library_name = 'blockwise-' + api_version
public_headers = files('blockwise.h', '../core/bw-error.h')
public_includes = include_directories('.', '../core')
documented_sources = files('bw-inference-work.c', 'bw-inference.c')

library = shared_library(
  'blockwise',
  documented_sources,
  'bw-sample-source.c',
  dependencies: engine_dep,
  include_directories: public_includes,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'blockwise.map',
  link_depends: 'blockwise.map',
  soversion: api_version,
  install: true,
)
library_dep = declare_dependency(
  link_with: library,
  dependencies: gio_dep,
  include_directories: public_includes,
)

install_headers(public_headers, subdir: library_name)

import('pkgconfig').generate(
  library,
  name: 'Blockwise',
  description: 'Learns regular expressions from samples, and draws how',
  filebase: library_name,
  subdirs: library_name,
  requires: 'gobject-2.0',
)

# The scanner loads the library into a program of its own, which has no sanitizer's runtime.
introspection = get_option('introspection').require(get_option('b_sanitize') == 'none')
typelib = []
if dependency('gobject-introspection-1.0', required: introspection).found()
  typelib = gnome.generate_gir(
    library,
    sources: public_headers + documented_sources,
    namespace: 'Blockwise',
    nsversion: api_version,
    identifier_prefix: 'Bw',
    symbol_prefix: 'bw',
    includes: 'GObject-2.0',
    header: 'blockwise.h',
    export_packages: library_name,
    extra_args: '--quiet',
    fatal_warnings: true,
    install: true,
  )[1]
endif
