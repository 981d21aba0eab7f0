/* Thousands of actions in a seeded random order, mostly without waiting for the last. Warnings are
 * fatal, and whenever the window has come to rest it must show what a fresh session would learn. */
#include "app/bw-driver.h"

#include "model/bw-settings.h"

#define N_ACTIONS 3000
#define ACTIONS_BETWEEN_CHECKS 100

static const char *const commands[] = {
    "source::text",
    "source::text",
    "source::target",
    "learner::sl",
    "learner::periodic",
    "learner::plus",
    "learner::wildcard",
    "learner::groups",
    "learner::auto",
    "dialect::csle",
    "dialect::pcre",
    "dialect::sle",
    "dialect::finite",
    "dialect::latex",
    "tokens",
    "empty-word",
    "trap",
    "node-labels",
    "ignore-case",
    "capture",
    "verbose",
    "playing",
    "feeding",
    "shuffled",
    "step-back",
    "step-forward",
    "zoom-in",
    "zoom-out",
    "zoom-fit",
    "cancel",
    "relearn",
    "test-word::ab",
    "test-word::aab a",
    "test-word::",
    "example::anbn",
    "example::palindromes",
    "example::abn",
    "grouped",
    "folded",
    "counted",
    "example::book",
    "copy-expression",
    "copy-figure",
    "page::queries",
    "page::samples",
    "page::samples",
    "example::even-even",
    "example::monomials",
    "strategy::angluin",
    "strategy::rivest-schapire",
};

static const char *const targets[] = {"a^n b^n", "(a|b)*c", "S -> aSb | SS | λ", "a^(2^n)",
                                      "(",       "∅",       "[a-z]{3}",          "λ"};

static void
activate(const char *command)
{
  g_auto(GStrv) parts = g_strsplit(command, "::", 2);

  if (g_action_group_get_action_enabled(G_ACTION_GROUP(bw_window()), parts[0]))
    g_action_group_activate_action(G_ACTION_GROUP(bw_window()), parts[0],
                                   parts[1] != NULL ? g_variant_new_string(parts[1]) : NULL);
}

static void
edit(GRand *random)
{
  static const char *const pieces[] = {"a", "b", "aa", "\n", "\n", " ",
                                       "7", "-", "<&", "é",  "𝄞",  "\t"};
  g_autofree char *text = bw_test_dup_text(bw_session());
  g_autoptr(GString) edited = g_string_new(text);
  const int choice = g_rand_int_range(random, 0, 200);

  if (choice < 8 || edited->len > 400)
    g_string_truncate(edited, 0);
  for (int i = g_rand_int_range(random, 0, 6); i > 0; i--)
    g_string_append(edited, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);

  g_autofree char *many = choice == 0 ? bw_test_numbered_lines(700) : NULL;

  bw_test_set_text(bw_session(), many != NULL ? many : edited->str);
}

static void
point(GRand *random)
{
  const BwResult *result = bw_session_get_result(bw_session());
  BwFocus *focus = bw_session_get_focus(bw_session());

  if (result == NULL)
    return;
  bw_focus_select(
      focus, bw_result_get_sample_subject(
                 result, g_rand_int(random) % bw_words_get_count(bw_result_get_samples(result))));
  if (g_rand_boolean(random))
    bw_focus_select(
        focus, bw_subject_of_state(g_rand_int(random) % result->film->hypothesis.tree->n_states));
}

static void
on_exported(GObject *session, GAsyncResult *result, gpointer n_running)
{
  g_autoptr(GError) error = NULL;

  g_assert_true(bw_export_finish(result, &error) || *error->message != '\0');
  --*(guint *)n_running;
}

static void
act(GRand *random, guint *n_exports)
{
  const int choice = g_rand_int_range(random, 0, 100);

  if (choice < 25) {
    edit(random);
  } else if (choice < 35) {
    bw_player_seek(bw_session_get_player(bw_session()),
                   g_rand_double_range(random, 0, BW_LAST_STAGE));
  } else if (choice < 42) {
    point(random);
  } else if (choice < 47) {
    g_object_set(bw_session_get_feeder(bw_session()), "target",
                 targets[g_rand_int_range(random, 0, G_N_ELEMENTS(targets))], "words",
                 g_rand_int_range(random, 1, 30), NULL);
  } else if (choice < 49 && *n_exports < 2) {
    ++*n_exports;
    bw_session_export_async(bw_session(), g_rand_int_range(random, 0, BW_N_FIGURES), BW_THEME_LIGHT,
                            bw_test_folder_path(bw_home(), "figure.svg"), NULL, on_exported,
                            n_exports);
  } else {
    activate(commands[g_rand_int_range(random, 0, G_N_ELEMENTS(commands))]);
  }
}

static void
assert_up_to_date(void)
{
  g_autoptr(BwSession) fresh = bw_session_new();
  g_auto(GVariantDict) dictionary = G_VARIANT_DICT_INIT(NULL);
  g_autofree char *expected = NULL;

  bw_feeder_set_feeding(bw_session_get_feeder(bw_session()), FALSE);
  activate("page::samples");
  bw_settle();
  /* With a mistake in the target, the last good result stays by design. */
  if (bw_session_get_status(bw_session()) != BW_STATUS_READY ||
      bw_session_get_source(bw_session()) == BW_SOURCE_XML ||
      bw_feeder_get_mistake(bw_session_get_feeder(bw_session())) != NULL)
    return;
  bw_session_save_settings(bw_session(), &dictionary);

  g_autoptr(GVariant) settings = g_variant_ref_sink(g_variant_dict_end(&dictionary));

  bw_session_load_settings(fresh, settings);
  bw_session_set_text(fresh, bw_session_get_text(bw_session()));
  bw_wait_until(!bw_session_is_busy(fresh));
  g_object_get(fresh, "expression", &expected, NULL);
  bw_assert_expression(expected);
}

static void
test_random_actions(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(g_test_thorough() ? g_test_rand_int() : 1);
  guint n_exports = 0;

  for (int i = 1; i <= N_ACTIONS; i++) {
    act(random, &n_exports);
    if (g_rand_int_range(random, 0, 20) == 0)
      bw_settle();
    else
      g_main_context_iteration(NULL, FALSE);
    if (i % ACTIONS_BETWEEN_CHECKS == 0)
      assert_up_to_date();
    if (i % 700 == 0) {
      edit(random);
      g_main_context_iteration(NULL, FALSE);

      g_autofree char *typed = bw_test_dup_text(bw_session());

      bw_quit();
      bw_start();
      bw_assert_text(bw_session(), typed);
      g_object_set(gtk_settings_get_default(), "gtk-enable-animations", i % 1400 != 0, NULL);
    }
  }
  bw_wait_until(n_exports == 0);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/random/actions", test_random_actions}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
