driver_dep = declare_dependency(
  link_with: static_library(
    'test-driver',
    'bw-driver-dialogs.c',
    'bw-driver-display.c',
    'bw-driver-input.c',
    'bw-driver-widgets.c',
    'bw-driver.c',
    dependencies: [test_support_dep, adwaita_dep],
  ),
  dependencies: app_dep,
)
