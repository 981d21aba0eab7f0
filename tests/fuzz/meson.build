harness_sources = files('bw-fuzz-files.c', 'bw-fuzz-languages.c', 'bw-fuzz.c')

if get_option('fuzzers')
  fuzzed = static_library(
    'blockwise-fuzzed',
    core_sources + formats_sources,
    c_args: '-fsanitize=fuzzer-no-link',
    dependencies: engine_deps,
    include_directories: '../../src',
  )
  executable(
    'fuzzer',
    'libfuzzer.c',
    harness_sources,
    dependencies: engine_deps,
    include_directories: ['..', '../../src'],
    link_args: '-fsanitize=fuzzer',
    link_with: fuzzed,
  )
endif
