/* The Queries page, with an exact teacher and with the user as the teacher. */
#include "app/bw-driver.h"

static BwQueries *
get_queries(void)
{
  return bw_session_get_queries(bw_session());
}

static void
type_into(const char *field, const char *text)
{
  gtk_widget_grab_focus(bw_find("GtkEntry", field));
  bw_press("ctrl+a");
  bw_type(text);
}

static void
begin_teaching(void)
{
  bw_click("Queries");
  bw_click("I Teach");
}

/* Saying yes to all but aa gives a cycle of three states. */
static void
test_person(void)
{
  bw_activate("win.page::queries");
  bw_activate("win.teacher::me");
  type_into("Letters", "a");
  g_assert_true(bw_shows("Is λ in the language?"));
  bw_click("Yes");
  bw_press("y");
  g_assert_true(bw_shows("is its DFA of 1 state right?"));

  bw_press("n");
  bw_type("a");
  bw_click("Should Reject");
  g_assert_true(bw_shows("That contradicts answer 2, that a is in the language"));
  g_assert_nonnull(bw_find("GtkLabel", "2"));
  type_into("Counterexample", "aa");
  bw_click("Should Accept");
  g_assert_true(bw_shows("is no counterexample"));
  bw_click("Should Reject");
  g_assert_false(bw_shows("is no counterexample"));
  while (!bw_queries_get_film(get_queries())->dialogue->is_finished)
    bw_press("y");
  g_assert_true(bw_shows("Learned a DFA of 3 states"));

  bw_click("Take Back");
  g_assert_true(bw_shows("is its DFA of 3 states right?"));
}

static void
test_answers_are_kept(void)
{
  begin_teaching();
  bw_press("n");
  bw_press("y");
  bw_activate("win.strategy::angluin");
  g_assert_true(bw_shows("Is λ in the language?"));
  bw_activate("win.strategy::rivest-schapire");
  bw_quit();
  bw_start();
  g_assert_true(bw_shows("λ? No."));
  g_assert_true(bw_shows("a? Yes."));
}

static void
test_player(void)
{
  bw_click("Queries");
  g_assert_true(bw_shows("Learned a DFA of 3 states"));
  bw_click("λ? No.");
  g_assert_true(bw_shows("Is λ in the language? No."));
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(bw_window()), "export"));
  bw_press("alt+Right");
  g_assert_cmpuint(bw_queries_get_turn(get_queries()), ==, 1);
  g_assert_cmpfloat(bw_player_get_time(bw_session_get_player(bw_session())), ==, BW_STAGE_DFA);

  type_into("Teacher’s language", "ab)");
  g_assert_true(bw_shows("Column 3"));
  g_assert_false(bw_shows("Learned"));
}

static void
export_to(const char *action, const char *path)
{
  bw_activate(action);
  bw_choose(path);
  bw_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void
test_export_and_open(void)
{
  g_autofree char *table = g_build_filename(g_get_home_dir(), "table.svg", NULL);
  g_autofree char *dot = g_build_filename(g_get_home_dir(), "dfa.dot", NULL);
  g_autofree char *svg = NULL;

  bw_activate("win.example::even-even");
  export_to("win.export-table::table", table);
  g_assert_true(g_file_get_contents(table, &svg, NULL, NULL));
  g_assert_nonnull(strstr(svg, "Observation table"));
  export_to("win.export-automaton::dot", dot);
  bw_activate("win.teacher::me");

  g_autoptr(GFile) file = g_file_new_for_path(dot);

  bw_window_open(BW_WINDOW(bw_window()), file);
  bw_settle();
  g_assert_cmpstr(bw_queries_get_inputs(get_queries())->target, ==, dot);
  g_assert_true(bw_shows("Learned a DFA of 4 states"));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/queries/person", test_person},
                                       {"/queries/answers-are-kept", test_answers_are_kept},
                                       {"/queries/player", test_player},
                                       {"/queries/export-and-open", test_export_and_open}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
