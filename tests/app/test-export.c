/* Figures through the file chooser. */
#include "app/bw-driver.h"

/* Answers the open chooser with @name, and returns what appears at @written_name. */
static char *
export_as(const char *name, const char *written_name)
{
  const char *path = bw_test_folder_path(bw_home(), written_name);

  bw_choose(bw_test_folder_path(bw_home(), name));
  bw_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
  return bw_test_read_file(path);
}

static void
test_formats(void)
{
  static const char *const cases[][3] = {
      {"a.svg", "a.svg", "<text"},
      {"a.pdf", "a.pdf", "%PDF"},
      {"a.png", "a.png", "\x89PNG"},
      {"bare", "bare.png", "\x89PNG"}, /* the last format is kept */
      {"a.tex", "a.tex", "[state, initial]"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    bw_press("ctrl+e");

    g_autofree char *contents = export_as(cases[i][0], cases[i][1]);

    bw_assert_contains(contents, cases[i][2]);
  }
  bw_wait_until(bw_shows("Exported"));
}

static void
test_type_changes_name(void)
{
  bw_activate("win.export-poster::poster");

  GtkFileChooser *chooser = bw_await_chooser();
  g_autoptr(GListModel) filters = gtk_file_chooser_get_filters(chooser);
  g_autoptr(GtkFileFilter) pdf = g_list_model_get_item(filters, BW_IMAGE_PDF);

  gtk_file_chooser_set_filter(chooser, pdf);

  g_autofree char *name = gtk_file_chooser_get_current_name(chooser);
  g_autofree char *contents = export_as("bare", "bare.pdf");

  g_assert_cmpstr(name, ==, "poster.pdf");
  bw_assert_contains(contents, "%PDF");
}

static gboolean
has_colour(const char *svg)
{
  return g_regex_match_simple("[\":]#(?!(..)\\1\\1)[0-9a-f]{6}\\b", svg, 0, 0);
}

static void
test_black_and_white(void)
{
  bw_activate("win.export::dfa");

  g_autofree char *coloured = export_as("1.svg", "1.svg");

  bw_activate("win.export::dfa");
  bw_click_at(bw_find_in(GTK_WIDGET(bw_await_chooser()), NULL, "Black and white"), (BwPoint){8, 8});

  g_autofree char *plain = export_as("2.svg", "2.svg");

  bw_activate("win.export::dfa");

  g_autofree char *remembered = export_as("3.svg", "3.svg");

  g_assert_true(has_colour(coloured));
  g_assert_false(has_colour(plain));
  g_assert_false(has_colour(remembered));
}

static void
test_frame(void)
{
  bw_activate("win.step-back");
  bw_activate("win.step-back");
  bw_activate("win.export::frame");

  g_autofree char *frame = export_as("frame.svg", "frame.svg");

  /* One arc still has its set of blocks. */
  bw_assert_contains(frame, "{");
  bw_activate("win.step-forward");
  bw_activate("win.export::frame");

  g_autofree char *later = export_as("later.svg", "later.svg");

  g_assert_cmpstr(frame, !=, later);
}

static void
test_automata(void)
{
  bw_enter_samples("ab\ncb");
  bw_activate("win.export-automaton::dot");

  g_autofree char *spelled = export_as("bare", "bare.dot");

  bw_player_seek(bw_session_get_player(bw_session()), BW_STAGE_MINIMAL);
  bw_activate("win.export-automaton::json");

  g_autofree char *minimal = export_as("a.json", "a.json");

  bw_activate("win.trap");
  bw_activate("win.export-automaton::jff");

  g_autofree char *complete = export_as("a.jff", "a.jff");

  bw_assert_contains(spelled, "s3 -> s4 [label=\"b\"]");
  bw_assert_contains(minimal, "\"states\" : 3,");
  bw_assert_contains(complete, "\"q3\"");
  g_assert_null(strstr(complete, "\"q4\""));
}

static void
test_automaton_as_target(void)
{
  const char *path = bw_test_folder_write(
      bw_home(), "a.dot", "digraph { __start0 -> p; p -> q [label=a]; q [shape=doublecircle] }");

  bw_drop_file(path, bw_find("BwAutomatonPane", NULL));
  bw_assert_expression("a");
  g_assert_cmpstr(bw_feeder_get_feed(bw_session_get_feeder(bw_session()))->target, ==, path);
  bw_test_folder_write(bw_home(), "a.dot",
                       "digraph { __start0 -> p; p -> p [label=b]; p [shape=doublecircle] }");
  bw_drop_file(path, bw_find("BwAutomatonPane", NULL));
  bw_assert_expression("λ|b⁺");
  bw_drop_file(bw_test_folder_write(bw_home(), "b.jff", "<structure><type>pda</type></structure>"),
               bw_find("BwAutomatonPane", NULL));
  bw_wait_until(bw_shows("only finite automata"));
}

static void
test_failure(void)
{
  const char *path = bw_test_folder_path(bw_home(), "film.pdf");

  bw_activate("win.export::animation");
  bw_choose(path);
  bw_answer("Could Not Export", "Close");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/export/formats", test_formats},
      {"/export/type-changes-name", test_type_changes_name},
      {"/export/black-and-white", test_black_and_white},
      {"/export/frame", test_frame},
      {"/export/automata", test_automata},
      {"/export/automaton-as-target", test_automaton_as_target},
      {"/export/failure", test_failure},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
