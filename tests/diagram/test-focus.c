/* Pointing at things, and what lights up. */
#include "bw-test-film.h"

#include "core/learn/bw-csle.h"
#include "diagram/figures/bw-formula.h"
#include "diagram/figures/bw-grid.h"
#include "diagram/figures/bw-word-test.h"
#include "diagram/scene/bw-scene-focus.h"

#define TOLERANCE 4.0

static void
assert_picks(const BwScene *scene, BwPoint point, BwSubject subject)
{
  g_assert_true(bw_subject_equal(bw_scene_pick(scene, point, TOLERANCE), subject));
}

static void
test_pick_in_automaton(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);

  for (BwState state = 1; state < film->hypothesis.tree->n_states; state++) {
    const BwPoint centre = bw_tree_layout_get_centre(film->layout, state);
    const double label_x = film->layout->columns[film->layout->spots[state].depth].label_x;

    assert_picks(scene, centre, bw_subject_of_state(state));
    assert_picks(scene, (BwPoint){label_x, centre.y - 15}, bw_subject_of_state(state));
    assert_picks(scene, (BwPoint){label_x, centre.y + TOLERANCE - 1}, bw_subject_of_state(state));
    assert_picks(scene, (BwPoint){label_x, centre.y + TOLERANCE + 1}, BW_NO_SUBJECT);
  }
}

static void
test_pick_in_grid(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwGrid) grid = bw_grid_new(film);
  g_autoptr(BwScene) scene = bw_grid_draw(grid, BW_WHOLE_PLANE);

  assert_picks(scene, bw_box_get_centre(bw_grid_get_cell(grid, 3, 2)),
               (BwSubject){BW_SUBJECT_BLOCK, 6, 3, 2});
  assert_picks(scene, bw_box_get_centre(bw_grid_get_cell(grid, 1, 4)),
               (BwSubject){BW_SUBJECT_SAMPLE, 2, 1});
  assert_picks(scene, (BwPoint){100, 5}, BW_NO_SUBJECT);
}

static void
test_pick_in_formula(void)
{
  const char *states = "1122.2.344.4.5..6."; /* of a⁺b⁺(λ|ab⁺(λ|a)|c) */
  const double advance = bw_font_measure((BwFont){BW_FACE_LETTERS, 20}, "a");
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwExpression) csle = bw_csle_new(film->hypothesis);
  g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(csle, BW_DIALECT_CSLE, 1000);
  g_autoptr(BwScene) scene = bw_draw_formula(excerpt, film->legend, 20, 1000);

  for (int i = 0; states[i] != '\0'; i++) {
    if (states[i] != '.')
      assert_picks(scene, (BwPoint){(i + 0.5) * advance, 10}, bw_subject_of_state(states[i] - '0'));
  }
}

static gboolean
glows_at(const BwScene *scene, BwPoint point, BwInk ink)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->pen.layer == BW_LAYER_HIGHLIGHTS &&
        (shape->style.fill == ink || shape->style.stroke == ink) &&
        bw_boxes_touch(shape->box, bw_box_around(point, 0, 0)))
      return TRUE;
  }
  return FALSE;
}

static void
test_sample_lights_its_own_alternative(void)
{
  static const struct {
    BwDialect dialect;
    guint depth;
    BwSubject focus;
    const char *lit;
  } cases[] = {
      {BW_DIALECT_CSLE, BW_ANY_DEPTH, {BW_SUBJECT_SAMPLE, 6, 3}, "a⁺b⁺............c."},
      {BW_DIALECT_CSLE, BW_ANY_DEPTH, {BW_SUBJECT_SAMPLE, 2, 1}, "a⁺b⁺.λ............"},
      {BW_DIALECT_CSLE, BW_ANY_DEPTH, {BW_SUBJECT_SAMPLE, 4, 0}, "a⁺b⁺...ab⁺.λ......"},
      {BW_DIALECT_CSLE, 1, {BW_SUBJECT_SAMPLE, 5, 2}, ".....a⁺b⁺ab⁺...a......."},
      {BW_DIALECT_SLE, 0, {BW_SUBJECT_SAMPLE, 6, 3}, "......................a⁺b⁺c"},
      {BW_DIALECT_SLE, 0, {BW_SUBJECT_SAMPLE, 2, 1}, "a⁺b⁺......................."},
      {BW_DIALECT_SLE, 0, {BW_SUBJECT_SAMPLE, 4, 0}, ".....a⁺b⁺ab⁺..............."},
      {BW_DIALECT_SLE, 0, {BW_SUBJECT_STATE, 1}, "a⁺...a⁺......a⁺.......a⁺..."},
  };
  const double advance = bw_font_measure((BwFont){BW_FACE_LETTERS, 20}, "a");
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwExpression) csle = bw_csle_new(film->hypothesis);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwExcerpt) excerpt =
        bw_excerpt_new_for_form(&(BwForm){csle, cases[i].dialect, cases[i].depth}, 1000);
    g_autoptr(BwScene) scene = bw_film_draw_formula(film, excerpt, 20, 1000);
    g_autoptr(GString) lit = g_string_new(NULL);
    BwPoint middle = {advance / 2, 10};

    bw_film_highlight(film, scene, cases[i].focus, BW_INK_HIGHLIGHT);
    for (const char *at = excerpt->text; *at != '\0'; at = g_utf8_next_char(at)) {
      g_string_append_unichar(lit, glows_at(scene, middle, BW_INK_HIGHLIGHT) ? g_utf8_get_char(at)
                                                                             : '.');
      middle.x += advance;
    }
    g_assert_cmpstr(lit->str, ==, cases[i].lit);
  }
}

static void
assert_glowing_states(const BwFilm *film, const BwScene *scene, BwInk ink, const char *expected)
{
  g_autoptr(GString) glowing = g_string_new(NULL);

  for (BwState state = 0; state < film->hypothesis.tree->n_states; state++) {
    if (glows_at(scene, bw_tree_layout_get_centre(film->layout, state), ink))
      g_string_append_printf(glowing, "%u", state);
  }
  g_assert_cmpstr(glowing->str, ==, expected);
}

static void
test_highlight_in_automaton(void)
{
  static const struct {
    BwSubject focus;
    const char *states;
  } cases[] = {
      {{BW_SUBJECT_NONE}, ""},
      {{BW_SUBJECT_STATE, 3}, "3"},
      {{BW_SUBJECT_BLOCK, 2, 1, 1}, "2"},
      {{BW_SUBJECT_SAMPLE, 6, 3}, "0126"},
  };
  g_autoptr(BwFilm) film = bw_test_example_film();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);

    bw_scene_highlight(scene, cases[i].focus, film->hypothesis.tree, BW_INK_HIGHLIGHT);
    assert_glowing_states(film, scene, BW_INK_HIGHLIGHT, cases[i].states);
  }
}

static void
test_state_lights_its_blocks_and_samples(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwGrid) grid = bw_grid_new(film);
  g_autoptr(BwScene) scene = bw_grid_draw(grid, BW_WHOLE_PLANE);

  bw_scene_highlight(scene, bw_subject_of_state(3), film->hypothesis.tree, BW_INK_HIGHLIGHT);
  for (guint row = 0; row < 4; row++) {
    const gboolean passes = row == 0 || row == 2;

    for (guint column = 0; column < 5; column++) {
      const BwPoint cell = bw_box_get_centre(bw_grid_get_cell(grid, row, column));

      g_assert_cmpint(glows_at(scene, cell, BW_INK_ROW), ==, passes);
      g_assert_cmpint(glows_at(scene, cell, BW_INK_HIGHLIGHT), ==, passes && column == 2);
    }
  }
}

static void
test_trace(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwScene) accepted = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);
  g_autoptr(BwScene) rejected = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);

  g_autoptr(BwWordTest) aaabc =
      bw_word_test_new(film, "aaabc", (BwTestSetting){.time = BW_STAGE_DFA});
  g_autoptr(BwWordTest) abac =
      bw_word_test_new(film, "abac", (BwTestSetting){.time = BW_STAGE_DFA});

  bw_film_draw_test(film, accepted, BW_STAGE_DFA, aaabc);
  bw_film_draw_test(film, rejected, BW_STAGE_DFA, abac);
  for (BwState state = 1; state <= 2; state++) {
    const BwPoint centre = bw_tree_layout_get_centre(film->layout, state);

    /* Only the loop that the word takes. */
    g_assert_cmpint(glows_at(accepted, (BwPoint){centre.x, centre.y - 45}, BW_INK_GOOD_GLOW), ==,
                    state == 1);
  }
  assert_glowing_states(film, accepted, BW_INK_GOOD_GLOW, "0126");
  assert_glowing_states(film, rejected, BW_INK_BAD_GLOW, "0123");
}

static void
test_word_before_loops(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwWordTest) looped =
      bw_word_test_new(film, "abbb", (BwTestSetting){.time = BW_STAGE_NFA});
  g_autoptr(BwWordTest) mixed =
      bw_word_test_new(film, "aab", (BwTestSetting){.time = BW_STAGE_NFA});
  g_autoptr(BwScene) rows = bw_film_draw(film, BW_STAGE_ALIGNMENT, BW_FULL_VIEW);
  const guint n_shapes = rows->shapes->len;

  g_assert_cmpint(looped->fate, ==, BW_FATE_REJECTED);
  bw_assert_contains(looped->message, "NFA rejects it at block 2");
  g_assert_cmpint(mixed->fate, ==, BW_FATE_ACCEPTED);
  bw_film_draw_test(film, rows, BW_STAGE_ALIGNMENT, mixed);
  g_assert_cmpuint(rows->shapes->len, ==, n_shapes);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/focus/pick-in-automaton", test_pick_in_automaton);
  g_test_add_func("/focus/pick-in-grid", test_pick_in_grid);
  g_test_add_func("/focus/pick-in-formula", test_pick_in_formula);
  g_test_add_func("/focus/highlight-in-automaton", test_highlight_in_automaton);
  g_test_add_func("/focus/state-lights-its-blocks-and-samples",
                  test_state_lights_its_blocks_and_samples);
  g_test_add_func("/focus/sample-lights-its-own-alternative",
                  test_sample_lights_its_own_alternative);
  g_test_add_func("/focus/trace", test_trace);
  g_test_add_func("/focus/word-before-loops", test_word_before_loops);
  return g_test_run();
}
