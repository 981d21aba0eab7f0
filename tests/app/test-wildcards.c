/* The learner with wildcards in the window. */
#include "app/bw-driver.h"

static void
test_running_example(void)
{
  bw_enter_samples("ababb\naabb\nababa\nabc");
  bw_activate("win.learner::wildcard");
  bw_assert_expression("a⁺b⁺(λ|a(λ|b⁺(λ|a))|c(λ|b⁺(λ|a)))");
  bw_activate("win.test-word::abcb");
  g_assert_true(bw_shows("Accepted, though not a sample"));
  bw_activate("win.test-word::abcbc");
  g_assert_true(bw_shows("state 4 has no arc"));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/wildcards/running-example", test_running_example},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
