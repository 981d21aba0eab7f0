diagram_test_dep = declare_dependency(
  link_with: static_library(
    'diagram-test-support',
    'bw-test-film.c',
    'bw-test-image.c',
    dependencies: test_support_dep,
  ),
)
