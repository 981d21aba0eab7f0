/* The dialogs for the characteristic sample and for analyzing an expression. */
#include "app/bw-driver.h"
#include "app/dialogs/bw-analysis-dialog.h"
#include "app/dialogs/bw-characteristic-dialog.h"

static GtkWidget *
find(const char *type_name, const char *name)
{
  GtkWidget *dialog = bw_find_window(BW_TYPE_ANALYSIS_DIALOG);

  if (dialog == NULL)
    dialog = bw_find_window(BW_TYPE_CHARACTERISTIC_DIALOG);
  return dialog != NULL ? bw_find_in(dialog, type_name, name) : NULL;
}

static void
await_label(const char *text)
{
  bw_wait_until(find("GtkLabel", text) != NULL);
}

static void
run_action(const char *name)
{
  g_assert_true(gtk_widget_activate_action(bw_find_window(BW_TYPE_ANALYSIS_DIALOG), name, NULL));
}

static void
await_closing(void)
{
  bw_wait_until(find(NULL, NULL) == NULL);
  bw_settle();
}

static void
test_characteristic_sample(void)
{
  bw_enter_samples("aaab\nabbbb");
  bw_activate("win.characteristic");
  await_label("Path to final state 2");
  await_label("Loop of state 1: a");
  g_signal_emit_by_name(gtk_widget_get_parent(find("GtkLabel", "Replace the Samples")), "clicked");
  bw_answer("Save", "Discard");
  await_closing();
  bw_assert_text(bw_session(), "ab\naab\nabb\n");
  bw_assert_expression("a⁺b⁺");
}

static void
test_hull(void)
{
  bw_activate("win.example::anbn");
  bw_activate("win.learner::plus");
  bw_activate("win.analyze");
  await_label("Its Glushkov automaton is deterministic.");
  bw_assert_string_property(find("GtkEntry", NULL), "text", "ab");
  gtk_editable_set_text(GTK_EDITABLE(find("GtkEntry", NULL)), "λ|aa(aa)*");
  await_label("From all its words, “sl” learns λ|aa⁺, which adds aaa.");
  run_action("analysis.open-hull");
  await_closing();
  bw_assert_text(bw_session(), "aa\naaa\n");
  bw_assert_expression("λ|aa⁺");
}

static void
test_intersection(void)
{
  const char *figure = bw_test_folder_path(bw_home(), "positions.svg");

  bw_activate("win.analyze");
  bw_wait_until(find("GtkEntry", NULL) != NULL);
  gtk_editable_set_text(GTK_EDITABLE(find("GtkEntry", NULL)), "a³b⁺)");
  bw_wait_until(gtk_widget_has_css_class(find("GtkEntry", NULL), "error"));
  gtk_editable_set_text(GTK_EDITABLE(find("GtkEntry", NULL)), "a³b⁺");
  await_label("a³b⁺");
  run_action("analysis.export");
  bw_choose(figure);
  bw_wait_until(bw_shows("Exported"));

  g_autofree char *svg = bw_test_read_file(figure);

  bw_assert_contains(svg, "Glushkov automaton");
  gtk_editable_set_text(GTK_EDITABLE(find("GtkEntry", "Second expression")), "aa⁺b");
  await_label("a³b");
  run_action("analysis.open-intersection");
  await_closing();
  bw_assert_expression("a³b");
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/analysis/characteristic-sample", test_characteristic_sample},
      {"/analysis/hull", test_hull},
      {"/analysis/intersection", test_intersection},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
