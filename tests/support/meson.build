test_support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    'bw-test-folder.c',
    'bw-test-learn.c',
    'bw-test-oracle.c',
    'bw-test-process.c',
    'bw-test-session.c',
    'bw-test-words.c',
    dependencies: engine_dep,
    include_directories: '..',
  ),
  dependencies: engine_dep,
  include_directories: '..',
)
