/* The learner `auto` in the window, and what comes with it. */
#include "app/bw-driver.h"

#define DATES "2031-04-17\n1987-11-02\n2004-09-30\n1962-01-25\n2018-06-08\n1999-12-13\n1875-03-29"

static const BwFilm *
get_film(void)
{
  return bw_session_get_result(bw_session())->film;
}

static void
enter_dates(void)
{
  bw_enter_samples(DATES);
  bw_activate("win.learner::auto");
  bw_activate("win.dialect::pcre");
}

static char *
dup_expression(void)
{
  return bw_dup_name(bw_find("BwFormulaView", NULL));
}

static void
test_offer(void)
{
  bw_enter_samples("ababb\naabb\nababa\nabc");
  g_assert_false(bw_shows("Find the Pattern"));
  bw_enter_samples(DATES);
  g_assert_false(bw_shows("Strict"));
  bw_click("Only Memorized? Find the Pattern");
  g_assert_cmpint(bw_film_get_learner(get_film()), ==, BW_LEARNER_AUTO);
  g_assert_false(bw_shows("Find the Pattern"));
  g_assert_true(bw_shows("Strict"));
  g_assert_true(bw_shows("each arc reads a whole part"));
}

static void
test_words(void)
{
  enter_dates();
  bw_activate("win.test-word::1984-06-12");
  g_assert_true(bw_shows("Accepted"));
  bw_activate("win.test-word::1984/06/12");
  g_assert_true(bw_shows("Rejected at character 5"));
  bw_activate("win.test-word::1984-");
  g_assert_true(bw_shows("Rejected at its end"));
}

/* The last part reads the day, and no other block. */
static void
test_counterparts(void)
{
  enter_dates();

  const BwFilm *film = get_film();
  const BwSubject part = bw_subject_of_part(film->parts->expression->nodes->len - 1);
  g_autofree char *evidence = bw_part_map_explain(film->parts, part.block);
  g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);
  const guint n_shapes = scene->shapes->len;

  g_assert_cmpstr(evidence, !=, "");
  for (guint block = 0; block < 5; block++) {
    const BwSubject cell = {BW_SUBJECT_BLOCK, block + 1, 0, block};

    g_assert_cmpint(bw_film_lights(film, part, cell), ==, block == 4);
    g_assert_cmpint(bw_film_lights(film, bw_subject_of_state(block + 1), part), ==, block == 4);
  }
  bw_film_highlight(film, scene, part, BW_INK_HIGHLIGHT);
  g_assert_cmpuint(scene->shapes->len, >, n_shapes);
  bw_focus_select(bw_session_get_focus(bw_session()), part);
  bw_settle();
}

static void
test_generality(void)
{
  enter_dates();
  bw_activate("win.generality(uint32 0)");

  g_autofree char *strict = dup_expression();

  gtk_range_set_value(GTK_RANGE(bw_find("GtkScale", "Generality")), BW_N_GENERALITIES - 1);
  bw_settle();

  g_autofree char *general = dup_expression();

  g_assert_cmpstr(strict, !=, general);
  bw_quit();
  bw_start();
  bw_assert_expression(general);
}

static void
test_rejects(void)
{
  bw_enter_samples("ab\naab");
  bw_activate("win.rejects::ba\n\naaab\r\naaaab");
  g_assert_true(bw_shows("2 accepted"));
  enter_dates();
  bw_activate("win.rejects::1984-06-12");
  bw_activate("win.test-word::1984-06-12");
  g_assert_true(bw_shows("Rejected"));
}

/* Even beside samples that need no saving. */
static void
test_rejects_are_kept(void)
{
  g_autofree char *rejects = NULL;

  bw_activate("win.rejects::ba");
  bw_activate("win.example::running-example");
  bw_activate("app.new-window");
  bw_quit();
  bw_start();
  g_object_get(bw_session(), "rejects", &rejects, NULL);
  g_assert_cmpstr(rejects, ==, "ba");
}

static void
test_likely_typo(void)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (int i = 0; i < 30; i++)
    g_string_append(text, "yes\nno\n");
  bw_enter_samples(g_string_append(text, "yse")->str);
  bw_click("1 Likely Typo");
  g_assert_true(bw_shows("Likely a typo in sample 61"));
  g_assert_false(bw_shows("Leave These Out"));
  gtk_widget_activate(GTK_WIDGET(
      gtk_list_box_get_row_at_index(GTK_LIST_BOX(bw_find("GtkListBox", "Branches")), 0)));
  g_assert_cmpuint(bw_focus_get_selected(bw_session_get_focus(bw_session())).sample, ==, 60);
}

/* Both typos take the same branch, and one of them twice. */
static void
test_leaving_out(void)
{
  g_autoptr(GString) text = g_string_new("INV_10001\nINV_20002\nINV_10001\n");
  g_autofree char *rejects = NULL;

  for (int i = 0; i < 90; i++)
    g_string_append_printf(text, "INV-%05d\n", i * 7919 % 100000);
  bw_activate("win.learner::auto");
  bw_activate("win.dialect::ere");
  bw_activate("win.rejects::none");
  bw_enter_samples(text->str);
  bw_click("1 Likely Typo");
  bw_click("Leave These Out");
  g_object_get(bw_session(), "rejects", &rejects, NULL);
  g_assert_cmpstr(rejects, ==, "none\nINV_10001\nINV_20002\n");
  bw_assert_expression("^INV-[0-9]{5}$");
}

static void
test_nested_branches(void)
{
  static const guint depths[] = {0, 0, 1, 1, 0};

  bw_enter_samples("ababb\naabb\nababa\nabc");

  const GArray *branches = bw_session_get_result(bw_session())->branches;

  g_assert_cmpuint(branches->len, ==, G_N_ELEMENTS(depths));
  for (guint i = 0; i < G_N_ELEMENTS(depths); i++)
    g_assert_cmpuint(g_array_index(branches, BwListedBranch, i).branch.depth, ==, depths[i]);
}

static void
test_style(void)
{
  bw_enter_samples("ab\nAAB");
  bw_activate("win.ignore-case");
  bw_assert_expression("a⁺b");
  g_assert_true(bw_shows("Only a regex can ignore case"));
  bw_activate("win.test-word::aAaB");
  g_assert_true(bw_shows("Accepted"));
  bw_activate("win.dialect::python");
  bw_activate("win.no-anchors");
  bw_assert_expression("(?i)a+b");
  bw_activate("win.verbose");

  g_autofree char *verbose = dup_expression();

  g_assert_true(g_str_has_prefix(verbose, "(?ix)\n"));
}

static char *
dup_clipboard(void)
{
  GdkContentProvider *content = gdk_clipboard_get_content(gtk_widget_get_clipboard(bw_window()));
  g_auto(GValue) text = G_VALUE_INIT;

  gdk_content_provider_get_value(content, g_value_init(&text, G_TYPE_STRING), NULL);
  return g_value_dup_string(&text);
}

static void
test_line_of_code(void)
{
  bw_enter_samples("ab\naab");
  bw_activate("win.copy-line::grep");
  bw_wait_until(bw_shows("Expression copied"));

  g_autofree char *line = dup_clipboard();

  g_assert_cmpstr(line, ==, "grep -E -e '^a+b$'");
}

static void
test_only_for_characters(void)
{
  enter_dates();
  bw_activate("win.tokens");
  g_assert_cmpint(bw_film_get_learner(get_film()), ==, BW_LEARNER_SL);
}

static void
test_figures(void)
{
  enter_dates();
  for (BwFigure figure = 0; figure <= BW_FIGURE_FRAME; figure++) {
    const BwFigureRequest request = {figure, BW_IMAGE_SVG, .time = 2.5, .view = BW_FULL_VIEW};
    g_autoptr(GBytes) svg = bw_figure_render(get_film(), &request, NULL, NULL);

    g_assert_cmpint(svg == NULL, ==, figure == BW_FIGURE_SPELLED);
  }
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/guess/offer", test_offer},
      {"/guess/words", test_words},
      {"/guess/counterparts", test_counterparts},
      {"/guess/generality", test_generality},
      {"/guess/rejects", test_rejects},
      {"/guess/rejects-are-kept", test_rejects_are_kept},
      {"/guess/likely-typo", test_likely_typo},
      {"/guess/leaving-out", test_leaving_out},
      {"/guess/nested-branches", test_nested_branches},
      {"/guess/style", test_style},
      {"/guess/line-of-code", test_line_of_code},
      {"/guess/only-for-characters", test_only_for_characters},
      {"/guess/figures", test_figures},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
