/* The window with the keyboard alone, and what a screen reader is told. */
#include "app/bw-driver.h"
#include "app/views/bw-cursor-view.h"

static void
assert_says(GtkWidget *view, const char *part)
{
  /* As in bw_dup_name(). */
  g_autofree char *said = gtk_test_accessible_check_property(
      GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");

  if (said == NULL || strstr(said, part) == NULL)
    g_error("“%s” is not in “%s”", part, said != NULL ? said : "");
}

static void
assert_leads_to(GtkWidget *view, const char *key, const char *part)
{
  gtk_widget_grab_focus(view);
  bw_press(key);
  assert_says(view, part);
}

/* Typing selects the block at the caret, where the cursor would then start. */
static void
enter_samples(const char *text)
{
  bw_enter_samples(text);
  bw_focus_clear(bw_session_get_focus(bw_session()));
  bw_settle();
}

static void
seek(double time)
{
  bw_player_seek(bw_session_get_player(bw_session()), time);
  bw_settle();
}

static void
test_tree(void)
{
  enter_samples("ababb\naabb\nababa\nabc");

  GtkWidget *canvas = bw_find("BwCanvas", "Automaton");
  g_autofree char *caption =
      bw_film_get_caption(bw_session_get_result(bw_session())->film, BW_STAGE_DFA);

  assert_says(canvas, caption);
  assert_leads_to(canvas, "Left", "State 0. Arc a to state 1.");
  assert_leads_to(canvas, "Right", "State 1. Loop a. Arc b to state 2.");
  assert_leads_to(canvas, "Right", "State 2, final. Loop b. Arc a to state 3. Arc c to state 6.");
  assert_leads_to(canvas, "Right", "State 3.");
  assert_leads_to(canvas, "Down", "State 6, final.");
  assert_says(bw_find("BwGridView", NULL), "Sample 4, block 3 of 3: c, into state 6.");
  assert_leads_to(canvas, "Down", "State 6, final.");
  assert_leads_to(canvas, "Up", "State 3.");
  assert_leads_to(canvas, "Left", "State 2,");
  seek(BW_STAGE_NFA);
  assert_leads_to(canvas, "Left", "State 1. Arc {b,");
  seek(BW_STAGE_MINIMAL);
  bw_wait_until(bw_film_get_finale(bw_session_get_result(bw_session())->film) != NULL);
  assert_leads_to(canvas, "Right", "State 1. Loop a. Arc b to state 2.");
}

static void
test_folds(void)
{
  enter_samples("abc\nabd");
  g_object_set(bw_session_get_explorer(bw_session()), "folded", TRUE, NULL);
  bw_settle();

  GtkWidget *canvas = bw_find("BwCanvas", "Automaton");

  assert_leads_to(canvas, "Right", "State 1. Arc b to state 2.");
  assert_leads_to(canvas, "Return", "State 1. Enter opens");
  assert_leads_to(canvas, "Return", "State 1. Arc b to state 2.");
}

static void
test_grid(void)
{
  enter_samples("ababb\naabb");

  GtkWidget *grid = bw_find("BwGridView", "Aligned blocks");

  assert_leads_to(grid, "Left", "Sample 2, block 1 of 2");
  assert_leads_to(grid, "Up", "Sample 1, block 1 of 4: a, into state 1.");
  assert_leads_to(grid, "Right", "block 2 of 4: b");
  assert_leads_to(grid, "Right", "block 3 of 4: a");
  assert_leads_to(grid, "Down", "Sample 2, block 2 of 2");
  assert_leads_to(grid, "Down", "Sample 2, block 2 of 2");
  assert_says(bw_find("BwCanvas", NULL), "State 2, final.");
  bw_press("Tab");
  g_assert_false(gtk_widget_is_focus(grid));
}

static void
test_lattice(void)
{
  bw_activate("win.source::target");
  gtk_widget_grab_focus(bw_find("GtkTextView", "Target language"));
  bw_press("ctrl+a");
  bw_type("a^n b^n");
  bw_feeder_give(bw_session_get_feeder(bw_session()), 4);
  bw_settle();

  GtkWidget *lattice = bw_find("BwPlotView", "Lattice of words");

  assert_leads_to(lattice, "Right", "a: rightly rejected");
  assert_leads_to(lattice, "Up", "ab: given");
  assert_leads_to(lattice, "Up", ": surplus");
  bw_press("Return");
  g_assert_nonnull(bw_session_get_word_test(bw_session()));
}

static void
test_queries(void)
{
  bw_activate("win.page::queries");
  g_object_set(bw_session_get_queries(bw_session()), "query-target", "(aa)*", NULL);
  bw_settle();
  bw_player_seek(bw_queries_get_player(bw_session_get_queries(bw_session())), G_MAXINT);
  bw_settle();
  assert_leads_to(bw_find("BwCanvas", "Hypothesis"), "Left", "State 0, final. Arc a to state 1.");
  assert_leads_to(bw_find("BwCanvas", "Hypothesis"), "Right", "State 1. Arc a to state 0.");
  assert_leads_to(bw_find("BwTableView", NULL), "Up", "Row λ, column λ: in the language.");
  assert_leads_to(bw_find("BwTableView", NULL), "Down", "Row a, column λ: not in the language.");
}

static void
test_tab(void)
{
  GtkWidget *reached[2] = {NULL};

  enter_samples("ab");
  for (guint i = 0; i < 60 && reached[1] == NULL; i++) {
    g_signal_emit_by_name(bw_window(), "move-focus", GTK_DIR_TAB_FORWARD);

    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(bw_window()));

    if (focus != NULL && BW_IS_CURSOR_VIEW(focus))
      reached[reached[0] != NULL] = focus;
  }
  g_assert_true(reached[0] == bw_find("BwGridView", NULL));
  g_assert_true(reached[1] == bw_find("BwCanvas", NULL));
}

static gboolean
has_name(GtkWidget *widget)
{
  g_autofree char *name = bw_dup_name(widget);

  if (GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_label(GTK_MENU_BUTTON(widget)) != NULL)
    return TRUE;
  return *name != '\0' || gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* GTK builds these of parts, of which a screen reader sees only the whole. */
static GtkWidget *
get_control(GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  return GTK_IS_MENU_BUTTON(parent) || GTK_IS_DROP_DOWN(parent) || GTK_IS_SPIN_BUTTON(parent) ||
                 GTK_IS_TEXT(widget)
             ? parent
             : widget;
}

static gboolean
is_control(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_TEXT(widget) ||
         GTK_IS_TEXT_VIEW(widget) || GTK_IS_SCALE(widget) || GTK_IS_SWITCH(widget) ||
         GTK_IS_LIST_VIEW(widget) ||
         gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_IMG;
}

/* Hidden controls count too. A button may be named by the label in it. */
static guint
check_names(void)
{
  g_autoptr(GPtrArray) widgets = g_ptr_array_new();
  guint n_controls = 0;

  g_ptr_array_add(widgets, bw_window());
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = g_ptr_array_index(widgets, i);

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
      if (!GTK_IS_IMAGE(child) && !GTK_IS_POPOVER_MENU(child))
        g_ptr_array_add(widgets, child);
    }
    if (!is_control(widget))
      continue;
    n_controls++;
    if (!has_name(get_control(widget)) && !has_name(widget) &&
        !(GTK_IS_BUTTON(widget) && bw_find_in(widget, "GtkLabel", NULL) != NULL)) {
      g_test_message("No name: %s %s in %s", G_OBJECT_TYPE_NAME(get_control(widget)),
                     gtk_buildable_get_buildable_id(GTK_BUILDABLE(get_control(widget))),
                     G_OBJECT_TYPE_NAME(gtk_widget_get_parent(get_control(widget))));
      g_test_fail();
    }
  }
  return n_controls;
}

static void
test_names(void)
{
  static const char *const actions[] = {"win.learner::auto", "win.source::target",
                                        "win.example::book", "win.page::queries",
                                        "win.teacher::me"};

  enter_samples("ab\naab");
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    bw_activate(actions[i]);
    g_assert_cmpuint(check_names(), >, 50);
  }
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/access/tree", test_tree},       {"/access/folds", test_folds},
      {"/access/grid", test_grid},       {"/access/lattice", test_lattice},
      {"/access/queries", test_queries}, {"/access/tab", test_tab},
      {"/access/names", test_names},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
