/* The learner groups in the window. */
#include "app/bw-driver.h"

static void
learn_groups(const char *samples)
{
  bw_enter_samples(samples);
  bw_activate("win.learner::groups");
}

static void
test_words(void)
{
  learn_groups("a-12\nb-345");
  bw_assert_expression("[a-z]-[0-9]{2,}");
  bw_click("a-0000");
  g_assert_true(bw_shows("Accepted, though not a sample"));
  bw_activate("win.test-word::q-99");
  g_assert_true(bw_shows("it has the blocks of sample 1"));
  bw_activate("win.test-word::Q-99");
  g_assert_true(bw_shows("Rejected at block 1"));
}

static void
test_own_groups(void)
{
  learn_groups("f0a1\n12bc");

  bw_click("Your Own Groups");

  GtkEditable *entry = GTK_EDITABLE(bw_find_in(bw_find("BwGroupsButton", NULL), "GtkEntry", NULL));

  gtk_editable_set_text(entry, "[0-9a-f]");
  bw_settle();
  bw_assert_expression("[0-9a-f]⁴");
  gtk_editable_insert_text(entry, " [x", -1, &(int){8});
  bw_settle();
  g_assert_true(bw_shows("Column 10: This “[” is never closed"));
  bw_assert_expression("[0-9a-f]⁴");
  bw_quit();
  bw_start();
  bw_assert_expression("[0-9a-f]⁴");
}

static void
test_refusals(void)
{
  learn_groups("up down");
  bw_activate("win.tokens");
  g_assert_cmpint(bw_session_get_learner(bw_session()), ==, BW_LEARNER_SL);
  bw_activate("win.example::anbn");
  bw_activate("win.learner::groups");
  g_assert_cmpint(bw_session_get_learner(bw_session()), ==, BW_LEARNER_SL);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/groups/words", test_words},
      {"/groups/own", test_own_groups},
      {"/groups/refusals", test_refusals},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
