/* Samples and options in, results out, and never a stale one. */
#include "model/bw-word-list.h"
#include "support/bw-test.h"

#define MANY_LINES 50000

static void
assert_word(GListModel *words, guint position, const char *expected)
{
  g_autoptr(BwWordItem) item = g_list_model_get_item(words, position);

  bw_assert_string_property(item, "text", expected);
}

static void
assert_learns(BwSession *session, const char *expression)
{
  bw_wait_until(!bw_session_is_busy(session));
  g_assert_cmpint(bw_session_get_status(session), ==, BW_STATUS_READY);
  bw_assert_string_property(session, "expression", expression);
}

static void
assert_no_result(BwSession *session, BwStatus status)
{
  g_assert_false(bw_session_is_busy(session));
  g_assert_cmpint(bw_session_get_status(session), ==, status);
  g_assert_null(bw_session_get_result(session));
  bw_assert_string_property(session, "expression", "");
  g_assert_cmpuint(g_list_model_get_n_items(bw_session_get_words(session, BW_WORDS_SAMPLES)), ==,
                   0);
  g_assert_cmpuint(g_list_model_get_n_items(bw_session_get_words(session, BW_WORDS_NEW)), ==, 0);
}

/* One turn of the loop hands the job to a thread, and it cannot report back before the next. */
static void
start_long_job(BwSession *session)
{
  g_autofree char *text = bw_test_numbered_lines(MANY_LINES);

  bw_test_set_text(session, text);
  g_main_context_iteration(NULL, TRUE);
  g_assert_true(bw_session_is_busy(session));
}

static void
test_outputs(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);

  assert_learns(session, BW_EXAMPLE_1_CSLE);
  g_assert_cmpuint(g_list_model_get_n_items(bw_session_get_words(session, BW_WORDS_SAMPLES)), ==,
                   4);
  assert_word(bw_session_get_words(session, BW_WORDS_SAMPLES), 1, "aabb");
  g_assert_null(g_list_model_get_item(bw_session_get_words(session, BW_WORDS_SAMPLES), 4));
  assert_word(bw_session_get_words(session, BW_WORDS_NEW), 0, "ab");
}

static void
test_no_samples(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);

  bw_test_set_text(session, "\n\r\n");
  bw_wait_until(!bw_session_is_busy(session));
  assert_no_result(session, BW_STATUS_EMPTY);
  g_object_set(session, "text", NULL, NULL);
  bw_assert_text(session, "");
}

static void
test_options(void)
{
  g_autoptr(BwSession) session = bw_test_session_new("xxx\nxxxxx\n");

  g_object_set(session, "dialect", BW_DIALECT_ERE, "learner", BW_LEARNER_PLUS, NULL);
  assert_learns(session, "^x+$");
  g_object_set(session, "learner", BW_LEARNER_PERIODIC, NULL);
  assert_learns(session, "^x{3}(x{2})*$");
  g_object_set(session, "dialect", BW_DIALECT_CSLE, "tokens", TRUE, NULL);
  assert_learns(session, "xxx|xxxxx");
  g_object_set(session, "empty-word", TRUE, NULL);
  assert_learns(session, "λ|xxx|xxxxx");
}

static void
test_item_outlives_session(void)
{
  BwSession *session = bw_test_session_new(BW_EXAMPLE_1);
  g_autoptr(BwWordItem) item =
      g_list_model_get_item(bw_session_get_words(session, BW_WORDS_SAMPLES), 3);

  g_object_unref(session);
  bw_assert_string_property(item, "text", "abc");
}

static void
test_same_inputs_are_silent(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);
  guint notifications = 0;

  bw_test_count_signal(session, "notify", &notifications);
  bw_test_set_text(session, BW_EXAMPLE_1);
  g_object_set(session, "learner", BW_LEARNER_SL, "tokens", FALSE, "empty-word", FALSE, "dialect",
               BW_DIALECT_CSLE, "test-word", "", "test-word", NULL, NULL);
  bw_session_cancel(session);
  g_assert_cmpuint(notifications, ==, 0);
}

static void
test_same_outputs_are_silent(void)
{
  g_autoptr(BwSession) session = bw_session_new();
  guint expressions = 0, messages = 0;

  bw_test_count_signal(session, "notify::expression", &expressions);
  bw_test_count_signal(session, "notify::test-message", &messages);
  g_object_set(session, "dialect", BW_DIALECT_PCRE, "test-word", "b", NULL);
  g_assert_cmpuint(expressions + messages, ==, 0);

  bw_test_set_text(session, "a\n");
  bw_wait_until(!bw_session_is_busy(session));
  g_assert_cmpuint(expressions, ==, 1);
  g_assert_cmpuint(messages, ==, 1);
  bw_session_set_test_word(session, "c");
  g_assert_cmpuint(messages, ==, 1);

  guint withdrawals = 0;

  /* On a slow machine the old result is withdrawn first, which is a real change. */
  bw_test_count_signal(session, "notify::status", &withdrawals);
  bw_test_set_text(session, "a\na\n");
  bw_wait_until(!bw_session_is_busy(session));
  g_assert_cmpuint(expressions, ==, 1 + withdrawals);
  g_assert_cmpuint(messages, ==, 1 + withdrawals);
}

static void
assert_result_is_current(BwSession *session)
{
  g_autofree char *text = bw_test_dup_text(session);

  if (bw_session_get_result(session) != NULL)
    assert_word(bw_session_get_words(session, BW_WORDS_SAMPLES), 0, text);
}

static void
test_rapid_changes(void)
{
  g_autoptr(BwSession) session = bw_session_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  g_signal_connect(session, "notify::result", G_CALLBACK(assert_result_is_current), NULL);
  start_long_job(session);
  for (guint i = 0; i < 400; i++) {
    g_autofree char *text = g_strdup_printf("w%u", i);

    bw_test_set_text(session, text);
    /* Meets jobs that are queued, running, finished but unreported, and published. */
    for (int turns = g_rand_int_range(random, 0, 4); turns > 0; turns--) {
      g_main_context_iteration(NULL, FALSE);
      g_usleep((gulong)g_rand_int_range(random, 0, 2000));
    }
  }
  bw_test_set_text(session, "z");
  assert_learns(session, "z");
}

static void
test_cancel(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);
  guint results = 0;

  start_long_job(session);
  bw_session_cancel(session);
  assert_no_result(session, BW_STATUS_CANCELLED);

  bw_test_count_signal(session, "notify::result", &results);
  bw_session_relearn(session);
  bw_wait_until(!bw_session_is_busy(session));
  g_assert_cmpuint(results, ==, 1);
  g_assert_cmpuint(g_list_model_get_n_items(bw_session_get_words(session, BW_WORDS_SAMPLES)), ==,
                   MANY_LINES);
}

static void
test_failure(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);

  bw_test_set_text(session, "a\nb\xff\n");
  bw_wait_until(!bw_session_is_busy(session));
  assert_no_result(session, BW_STATUS_FAILED);
  bw_assert_contains(bw_session_get_error(session), "2");

  bw_test_set_text(session, "a");
  assert_learns(session, "a");
  g_assert_null(bw_session_get_error(session));
}

static void
set_flag(gpointer flag)
{
  g_atomic_int_set((int *)flag, TRUE);
}

static void
test_dropped_during_work(void)
{
  BwSession *session = bw_session_new();
  g_autofree char *text = bw_test_numbered_lines(MANY_LINES);
  int released = FALSE;
  GBytes *bytes = g_bytes_new_with_free_func(text, strlen(text), set_flag, &released);

  bw_session_set_text(session, bytes);
  g_bytes_unref(bytes);
  g_main_context_iteration(NULL, TRUE);
  g_assert_finalize_object(session);
  bw_wait_until(g_atomic_int_get(&released));
}

static void
test_words(void)
{
  static const struct {
    const char *word, *message;
    gsize fault_start, fault_end;
  } cases[] = {
      {"éébb", "Accepted: it is sample 1", 0, 0},
      {"éééébb", "Accepted, though not a sample", 0, 0},
      {"ééxx", "Rejected at block 2: state 1 has no arc for its letter", 4, 6},
      {"ébb", "Rejected at block 1: the arc into state 1 needs 2 letters", 0, 2},
      {"éébbb", "Rejected at block 2: it is too long, and state 2 has no loop", 4, 7},
      {"éé", "Rejected at its end: state 1 is not final", 0, 0},
  };
  g_autoptr(BwSession) session = bw_test_session_new("éébb\nééébb\n");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    bw_session_set_test_word(session, cases[i].word);
    bw_assert_string_property(session, "test-message", cases[i].message);
    g_assert_cmpuint(bw_session_get_word_test(session)->fault_start, ==, cases[i].fault_start);
    g_assert_cmpuint(bw_session_get_word_test(session)->fault_end, ==, cases[i].fault_end);
  }
  bw_test_set_text(session, "éé");
  bw_wait_until(!bw_session_is_busy(session));
  bw_assert_string_property(session, "test-message", "Accepted: it is sample 1");
  bw_session_set_test_word(session, "");
  g_assert_null(bw_session_get_word_test(session));
}

static void
test_new_result_clears_focus(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);
  BwFocus *focus = bw_session_get_focus(session);

  bw_focus_select(focus, bw_subject_of_state(5));
  bw_focus_point_at(focus, bw_subject_of_state(4));
  g_assert_cmpuint(bw_focus_get_subject(focus).state, ==, 4);
  bw_focus_point_at(focus, BW_NO_SUBJECT);
  g_assert_cmpuint(bw_focus_get_subject(focus).state, ==, 5);
  bw_test_set_text(session, "a");
  assert_learns(session, "a");
  g_assert_cmpint(bw_focus_get_subject(focus).kind, ==, BW_SUBJECT_NONE);
}

/* Wildcards over so many lines take seconds. */
static void
test_first_lines_stand_in(void)
{
  g_autoptr(BwSession) session = bw_session_new();
  g_autofree char *lines = bw_test_numbered_lines(400000);
  g_autoptr(GAsyncResult) result = NULL;

  g_object_set(session, "learner", BW_LEARNER_WILDCARD, NULL);
  bw_test_set_text(session, lines);
  bw_wait_until(bw_session_get_result(session) != NULL || !bw_session_is_busy(session));
  g_assert_cmpint(bw_session_get_status(session), ==, BW_STATUS_LEARNING);
  g_assert_cmpuint(g_list_model_get_n_items(bw_session_get_words(session, BW_WORDS_SAMPLES)), <,
                   400000);
  bw_assert_contains(bw_session_get_caveat(session), "first lines only");
  bw_session_print_async(session, BW_SNIPPET_NONE, NULL, bw_test_keep_result, &result);
  bw_wait_until(result != NULL);
  g_assert_null(bw_session_print_finish(session, result, NULL));
  bw_session_cancel(session);
  g_assert_null(bw_session_get_result(session));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/session/outputs", test_outputs);
  g_test_add_func("/session/no-samples", test_no_samples);
  g_test_add_func("/session/options", test_options);
  g_test_add_func("/session/item-outlives-session", test_item_outlives_session);
  g_test_add_func("/session/same-inputs-are-silent", test_same_inputs_are_silent);
  g_test_add_func("/session/same-outputs-are-silent", test_same_outputs_are_silent);
  g_test_add_func("/session/rapid-changes", test_rapid_changes);
  g_test_add_func("/session/cancel", test_cancel);
  g_test_add_func("/session/failure", test_failure);
  g_test_add_func("/session/dropped-during-work", test_dropped_during_work);
  g_test_add_func("/session/words", test_words);
  g_test_add_func("/session/new-result-clears-focus", test_new_result_clears_focus);
  g_test_add_func("/session/first-lines-stand-in", test_first_lines_stand_in);
  return g_test_run();
}
