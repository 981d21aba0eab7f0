/* The shared library, through its public header. The command line is its oracle. */
#include "support/bw-test.h"

#include <blockwise.h>
#include <gio/gio.h>

#define EXAMPLE_1 BW_STRV("ababb", "aabb", "ababa", "abc")

static void
assert_expression(BwInference *inference, const char *dialect, const char *expected)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *actual = bw_inference_dup_expression(inference, dialect, &error);

  g_assert_no_error(error);
  g_assert_cmpstr(actual, ==, expected);
}

static void
assert_refusal(gboolean succeeded, GError **error, BwError code, const char *part)
{
  g_assert_false(succeeded);
  g_assert_error(*error, BW_ERROR, (int)code);
  bw_assert_contains((*error)->message, part);
  g_clear_error(error);
}

static void
test_example(void)
{
  g_autoptr(BwInference) inference = g_object_new(BW_TYPE_INFERENCE, NULL);

  bw_assert_string_property(inference, "learner", "sl");
  g_assert_false(bw_inference_accepts(inference, "ab"));
  g_assert_true(bw_inference_learn(inference, EXAMPLE_1, NULL));
  assert_expression(inference, "csle", BW_EXAMPLE_1_CSLE);
  g_assert_true(bw_inference_accepts(inference, "aaabbbc"));
  g_assert_false(bw_inference_accepts(inference, "abcc"));
  g_assert_false(bw_inference_accepts(inference, "ab\xff"));
  g_assert_true(bw_inference_learn(inference, BW_STRV("", "x"), NULL));
  assert_expression(inference, "csle", "λ|x");
}

static void
test_like_command_line(gconstpointer learner)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, "samples", "ab-1\naaab-12\r\n\nac-7\nbc-333\n");
  const char *figure = bw_test_folder_path(folder, "figure.svg");
  g_autoptr(BwInference) inference = bw_inference_new(learner);
  g_autoptr(BwTestRun) learned =
      bw_test_run_cli("", BW_STRV("learn", "-l", learner, "-f", "pcre", path));
  g_autoptr(BwTestRun) drawn = bw_test_run_cli("", BW_STRV("draw", "-l", learner, "-o", "-", path));

  g_assert_true(bw_inference_learn_file(inference, path, NULL));
  assert_expression(inference, "pcre", g_strchomp(learned->out));
  g_assert_true(bw_inference_accepts(inference, "aaab-12"));
  g_assert_false(bw_inference_accepts(inference, "ab+1"));
  g_assert_true(bw_inference_write_figure(inference, "dfa", figure, NULL));
  bw_assert_file(figure, drawn->out);
}

static void
test_options(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwInference) tokens =
      g_object_new(BW_TYPE_INFERENCE, "tokens", TRUE, "encoding", "latin1", NULL);
  g_autoptr(BwInference) groups =
      g_object_new(BW_TYPE_INFERENCE, "learner", "groups", "groups", "[0-9a-f]", NULL);

  g_assert_true(bw_inference_learn_file(
      tokens, bw_test_folder_write(folder, "samples", "th\xe9 go\nth\xe9 go go\n"), NULL));
  g_assert_true(bw_inference_accepts(tokens, "thé  go go go"));
  g_assert_false(bw_inference_accepts(tokens, "thé stop"));
  g_assert_true(bw_inference_learn(groups, BW_STRV("a1", "2f"), NULL));
  assert_expression(groups, "ere", "^[0-9a-f]{2}$");
}

static void
test_bad_options(void)
{
  g_autoptr(BwInference) unknown = bw_inference_new("best");
  g_autoptr(BwInference) tokens =
      g_object_new(BW_TYPE_INFERENCE, "learner", "auto", "tokens", TRUE, NULL);
  g_autoptr(BwInference) groups =
      g_object_new(BW_TYPE_INFERENCE, "learner", "groups", "groups", "[a-", NULL);
  g_autoptr(GError) error = NULL;

  assert_refusal(bw_inference_learn(unknown, EXAMPLE_1, &error), &error, BW_ERROR_INPUT, "best");
  assert_refusal(bw_inference_learn(tokens, EXAMPLE_1, &error), &error, BW_ERROR_INPUT, "tokens");
  assert_refusal(bw_inference_learn(groups, EXAMPLE_1, &error), &error, BW_ERROR_INPUT, "");
}

static void
test_bad_calls(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *pdf = bw_test_folder_path(folder, "figure.pdf");
  g_autoptr(BwInference) self = bw_inference_new("sl");
  g_autoptr(GError) error = NULL;

  g_assert_true(bw_inference_learn(self, EXAMPLE_1, NULL));
  assert_refusal(bw_inference_dup_expression(self, "lisp", &error) != NULL, &error, BW_ERROR_OUTPUT,
                 "lisp");
  assert_refusal(bw_inference_write_figure(self, "frame", pdf, &error), &error, BW_ERROR_OUTPUT,
                 "frame");
  assert_refusal(bw_inference_write_figure(self, "animation", pdf, &error), &error, BW_ERROR_OUTPUT,
                 "SVG");
  assert_refusal(bw_inference_learn(self, BW_STRV("a", "b\nc"), &error), &error, BW_ERROR_INPUT,
                 "Sample 2");
  assert_refusal(bw_inference_learn(self, BW_STRV("\xff"), &error), &error, BW_ERROR_ENCODING,
                 "UTF-8");
  assert_refusal(bw_inference_learn(self, BW_STRV(NULL), &error), &error, BW_ERROR_INPUT,
                 "no samples");
  assert_refusal(bw_inference_write_figure(self, "dfa", pdf, &error), &error, BW_ERROR_INPUT,
                 "Nothing");
  g_assert_cmpuint(bw_test_folder_count_files(folder), ==, 0);
  g_assert_false(bw_inference_learn_file(self, pdf, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/inference/example", test_example);
  for (BwLearner learner = 0; learner < BW_N_LEARNERS; learner++) {
    const char *name = bw_learner_get_name(learner);
    g_autofree char *path = g_strconcat("/inference/like-command-line/", name, NULL);

    g_test_add_data_func(path, name, test_like_command_line);
  }
  g_test_add_func("/inference/options", test_options);
  g_test_add_func("/inference/bad-options", test_bad_options);
  g_test_add_func("/inference/bad-calls", test_bad_calls);
  return g_test_run();
}
