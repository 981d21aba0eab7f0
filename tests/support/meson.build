races_dep = []
if get_option('b_sanitize') == 'thread'
  wrapping = []
  foreach name : [
    'async_queue_pop',
    'async_queue_push',
    'atomic_rc_box_release_full',
    'mutex_lock',
    'mutex_unlock',
    'task_new',
    'task_run_in_thread',
    'thread_pool_free',
    'thread_pool_new',
    'thread_pool_push',
  ]
    wrapping += '-Wl,--wrap=g_' + name
  endforeach
  races_dep = declare_dependency(sources: files('bw-test-races.c'), link_args: wrapping)
endif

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
  dependencies: [engine_dep, races_dep],
  include_directories: '..',
)
