/* What each lesson claims, in the window that it opens. */
#include "app/bw-driver.h"

typedef struct {
  const char *lesson;
  const char *action;     /* what the lesson tells the reader to do, or NULL */
  guint words;            /* 0 for as many as the lesson gives */
  const char *expression; /* NULL for one that is too long to quote */
  const char *shown[3];
} Claim;

static const Claim claims[] = {
    {"running-example", NULL, 0, BW_EXAMPLE_1_CSLE, {"Each sample is cut"}},
    {"long-arc", .expression = "aa⁺(λ|b)"},
    {"long-arc", .action = "win.step-forward", .shown = {"the simple looping DFA"}},
    {"wildcards", .expression = "a⁺b⁺(λ|a(λ|b⁺(λ|a))|c(λ|b⁺(λ|a)))"},
    {"wildcards", .action = "win.learner::sl", .expression = BW_EXAMPLE_1_CSLE},
    {"anbn", "win.test-word::aab", 2, "a⁺b⁺", {"Overgeneralized", "Surplus: the loop"}},
    {"anbn", NULL, 100, "a⁺b⁺", {"Unchanged since word 2.", "converges, but too far"}},
    {"anbncn", NULL, 50, "a⁺b⁺c⁺", {"Unchanged since word 2.", "Overgeneralized"}},
    {"abn",
     "win.test-word::ababababab",
     0,
     "ab(λ|ab(λ|ab(λ|ab)))",
     {"only words of the target", "never converges", "9 states"}},
    {"abn", "win.test-word::ababab", 2, "ab(λ|ab)", {"Missing: it is in the target", "5 states"}},
    {"odd-lengths", "win.test-word::aa", 2, "a⁺", {"Surplus: the loop"}},
    {"odd-lengths", "win.learner::periodic", 0, "a(a²)*", {"Identified"}},
    {"finite", "win.test-word::aaa", 0, "a⁺", {"Surplus: the loop", "all of the target’s words"}},
    {"palindromes",
     "win.test-word::aaba",
     0,
     "a⁺(λ|b⁺a⁺(λ|ba))|b⁺(λ|a⁺b⁺(λ|ab))",
     {"Surplus: the loop", "Missing:"}},
    {"order-ids",
     "win.test-word::ORD-2032-ffff",
     0,
     "\\AORD-[0-9]{4}-[0-9a-f]{4}\\z",
     {"Accepted", "Strict"}},
    {"order-ids",
     "win.learner::sl",
     0,
     NULL,
     {"Only the samples are accepted", "Find the Pattern"}},
    {"book", NULL, 0, "(paragraph,paragraph+)", {"2 sequences", "Content Model"}},
    {"book", "win.learner::plus", 0, "(paragraph+)", {"1 document"}},
    {"even-even", NULL, 0, NULL, {"Learned a DFA of 4 states"}},
    {"even-even", "win.strategy::angluin", 0, NULL, {"Learned a DFA of 4 states"}},
    {"abn-queries", NULL, 0, NULL, {"Learned a DFA of 3 states with"}},
    {"abn-queries",
     "win.commute::ab",
     0,
     NULL,
     {"Learned a DFA of 3 states for the language’s ordered strings"}},
    {"monomials", NULL, 0, NULL, {"ordered strings", "The filter answered"}},
    {"not-isolating", NULL, 0, NULL, {"Column", "Not isolating"}},
    {"not-isolating", "win.commute('')", 0, NULL, {"Learned a DFA of 3 states"}},
    {"identified", NULL, 0, "a⁺b⁺(c|dd⁺)", {"Identified", "no later word will change it"}},
};

static void
test_claims(void)
{
  for (const Claim *claim = claims; claim < claims + G_N_ELEMENTS(claims); claim++) {
    g_autofree char *action = g_strconcat("win.example::", claim->lesson, NULL);

    bw_activate(action);
    if (claim->words > 0)
      bw_feeder_give(bw_session_get_feeder(bw_session()), claim->words);
    if (claim->action != NULL)
      bw_activate(claim->action);
    bw_settle();
    if (claim->expression != NULL)
      bw_assert_expression(claim->expression);
    for (gsize i = 0; i < G_N_ELEMENTS(claim->shown) && claim->shown[i] != NULL; i++) {
      if (!bw_shows(claim->shown[i]))
        g_error("The lesson “%s” does not show “%s”", claim->lesson, claim->shown[i]);
    }
  }
}

static gboolean
has_claim(const char *lesson)
{
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    if (g_str_equal(claims[i].lesson, lesson))
      return TRUE;
  }
  return FALSE;
}

static void
assert_fits_small_screen(void)
{
  int width = 0;
  int height = 0;

  gtk_widget_measure(bw_window(), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, 1024);
  gtk_widget_measure(bw_window(), GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
  g_assert_cmpint(height, <=, 600);
}

static void
test_every_lesson(void)
{
  g_autoptr(GMenuModel) lessons = bw_load_lessons();

  for (int i = 0; i < g_menu_model_get_n_items(lessons); i++) {
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(lessons, i, G_MENU_LINK_SECTION);

    for (int item = 0; item < g_menu_model_get_n_items(section); item++) {
      g_autofree char *name = NULL;

      g_menu_model_get_item_attribute(section, item, G_MENU_ATTRIBUTE_TARGET, "s", &name);
      g_assert_true(has_claim(name));
      bw_window_show_lesson(BW_WINDOW(bw_window()), name);
      bw_settle();
      assert_fits_small_screen();
    }
  }
}

static void
test_card_goes_with_its_subject(void)
{
  bw_type("c");
  g_assert_true(bw_shows("Running Example"));
  bw_enter_samples("x");
  g_assert_false(bw_shows("Running Example"));
  bw_activate("win.example::anbn");
  g_object_set(bw_session_get_feeder(bw_session()), "target", "a^n", NULL);
  bw_settle();
  g_assert_false(bw_shows("Converges, but Too Far"));
}

static void
test_example_fits_small_screen(void)
{
  GtkScrollable *grid = GTK_SCROLLABLE(bw_find("BwGridView", NULL));

  gtk_window_set_default_size(GTK_WINDOW(bw_window()), 1024, 610);
  bw_wait_until(gtk_widget_get_height(bw_window()) <= 610);
  bw_settle();
  g_assert_cmpfloat_with_epsilon(gtk_adjustment_get_page_size(gtk_scrollable_get_vadjustment(grid)),
                                 gtk_adjustment_get_upper(gtk_scrollable_get_vadjustment(grid)),
                                 0.5);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/lessons/claims", test_claims},
                                       {"/lessons/card", test_card_goes_with_its_subject},
                                       {"/lessons/example-fits", test_example_fits_small_screen},
                                       {"/lessons/each-is-checked-and-fits", test_every_lesson}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
