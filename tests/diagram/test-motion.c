/* Nothing jumps, neither while the film plays nor when one scene blends into another. */
#include "bw-test-film.h"

#include "diagram/figures/bw-automaton-shapes.h"
#include "diagram/scene/bw-scene-blend.h"

#include <math.h>

#define FRAMES_A_STEP 400
#define LONGEST_MOVE 4.0
#define LARGEST_FADE 0.08

/* What the eye follows: a character, whichever label it is part of, or any other shape. */
typedef struct {
  guint64 identity;
  BwBox box;
  double opacity;
} Mark;

static GArray *
list_marks(const BwScene *scene)
{
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));

  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);
    Mark mark = {shape->pen.key, shape->box, shape->pen.opacity};

    if (shape->kind != BW_SHAPE_TEXT) {
      g_array_append_val(marks, mark);
      continue;
    }
    for (const char *at = shape->text; *at != '\0'; at = g_utf8_next_char(at)) {
      mark.identity = g_utf8_get_char(at);
      mark.box.left = mark.box.right = shape->box.right - bw_font_measure(shape->font, at);
      g_array_append_val(marks, mark);
    }
  }
  return marks;
}

static gboolean
all_continue_in(const GArray *marks, const GArray *others)
{
  for (guint i = 0; i < marks->len; i++) {
    const Mark *mark = &g_array_index(marks, Mark, i);
    gboolean continues = mark->opacity <= LARGEST_FADE;

    for (guint j = 0; j < others->len && !continues; j++) {
      const Mark *other = &g_array_index(others, Mark, (i + j) % others->len);

      continues = other->identity == mark->identity &&
                  fabs(other->opacity - mark->opacity) <= LARGEST_FADE &&
                  bw_test_box_distance(other->box, mark->box) <= LONGEST_MOVE;
    }
    if (!continues)
      return FALSE;
  }
  return TRUE;
}

static gboolean
look_alike(const BwScene *one, const BwScene *other)
{
  g_autoptr(GArray) first = list_marks(one);
  g_autoptr(GArray) second = list_marks(other);

  return all_continue_in(first, second) && all_continue_in(second, first);
}

static void
assert_continuous(BwSymbolKind kind, const char *const *samples, BwLearner learner)
{
  g_autoptr(BwFilm) film = bw_test_film_new(kind, samples, learner);
  g_autoptr(BwScene) before = bw_test_draw_after(film, 0);
  BwBox bounds = bw_film_get_bounds(film, 0);
  /* The names of groups are long, so everything has farther to go. */
  const guint n_frames = FRAMES_A_STEP * (learner == BW_LEARNER_GROUPS ? 3 : 1);

  for (guint frame = 1; frame <= bw_timeline_get_n_steps(film->timeline) * n_frames; frame++) {
    const double time = bw_timeline_get_time(film->timeline, (double)frame / n_frames);
    BwScene *scene = bw_film_draw(film, time, BW_FULL_VIEW);

    if (!look_alike(before, scene))
      g_error("“%s”, %s: a jump at time %g", samples[0], bw_learner_get_name(learner), time);
    g_assert_cmpfloat(bw_test_box_distance(bounds, bw_film_get_bounds(film, time)), <,
                      LONGEST_MOVE);
    bounds = bw_film_get_bounds(film, time);
    bw_scene_free(before);
    before = scene;
  }
}

static void
test_film_is_continuous(void)
{
  for (BwLearner learner = 0; learner < BW_N_TREE_LEARNERS; learner++) {
    assert_continuous(BW_SYMBOLS_CHARACTERS, BW_STRV("ababb", "aabb", "ababa", "abc"), learner);
    assert_continuous(BW_SYMBOLS_CHARACTERS,
                      BW_STRV("aabbb", "aaaa", "aaaaaa", "aaaaaaaa", "aaaaaaaaaaaa", "漢", "漢漢"),
                      learner);
    assert_continuous(BW_SYMBOLS_TOKENS, BW_STRV("row row end", "row row row row row", ""),
                      learner);
  }
}

/* Blending and the animated SVG follow shapes by their keys. */
static void
test_keys_are_unique(void)
{
  for (guint32 seed = 0; seed < 6 * BW_N_TREE_LEARNERS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);

    for (guint eighth = 0; eighth <= 8 * bw_timeline_get_n_steps(film->timeline); eighth++) {
      g_autoptr(BwScene) scene = bw_test_draw_after(film, eighth / 8.0);
      g_autoptr(GHashTable) keys = g_hash_table_new(g_int64_hash, g_int64_equal);

      for (guint i = 0; i < scene->shapes->len; i++)
        g_assert_true(g_hash_table_add(keys, &bw_scene_get_shape(scene, i)->pen.key));
    }
  }
}

static const BwShape *
find_state(const BwScene *scene, const BwFilm *film, const char *word)
{
  const BwState state = bw_test_trace(film->hypothesis, word).state;

  return bw_test_find_key(scene, bw_key_derive(film->layout->spots[state].key, BW_PART_STATE));
}

static void
test_states_glide_after_an_edit(void)
{
  g_autoptr(BwFilm) old =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV("bc", "x"), BW_LEARNER_SL);
  g_autoptr(BwFilm) new =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV("a", "bc"), BW_LEARNER_SL);
  g_autoptr(BwScene) from = bw_film_draw(old, BW_STAGE_DFA, BW_FULL_VIEW);
  g_autoptr(BwScene) to = bw_film_draw(new, BW_STAGE_DFA, BW_FULL_VIEW);
  g_autoptr(BwScene) early = bw_scene_blend(from, to, 0.25);
  g_autoptr(BwScene) late = bw_scene_blend(from, to, 0.75);
  g_autoptr(BwScene) end = bw_scene_blend(from, to, 1);
  const BwBox start = find_state(from, old, "bc")->box;
  const BwBox goal = find_state(to, new, "bc")->box;
  const BwShape *kept = find_state(early, new, "bc");
  const BwShape *leaving = find_state(early, old, "x");

  g_assert_cmpfloat(bw_test_box_distance(start, goal), >, 50);
  g_assert_cmpfloat(bw_test_box_distance(kept->box, bw_box_mix(start, goal, 0.25)), <, 1e-9);
  g_assert_cmpfloat(kept->pen.opacity, ==, 1);
  g_assert_cmpuint(kept->pen.subject.state, ==, 3);
  g_assert_cmpfloat_with_epsilon(leaving->pen.opacity, 0.5, 0.4);
  g_assert_cmpint(leaving->pen.subject.kind, ==, BW_SUBJECT_NONE);
  g_assert_null(find_state(late, old, "x"));
  g_assert_cmpfloat_with_epsilon(find_state(late, new, "a")->pen.opacity, 0.5, 0.4);
  g_assert_true(look_alike(end, to));
}

static void
test_blend_starts_at_the_old_scene(void)
{
  g_autoptr(BwFilm) old =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV("ab", "c"), BW_LEARNER_SL);
  g_autoptr(BwFilm) new =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV("ab", "c", "d"), BW_LEARNER_SL);

  for (BwStage stage = 0; stage <= BW_LAST_STAGE; stage++) {
    g_autoptr(BwScene) from = bw_film_draw(old, stage, BW_FULL_VIEW);
    g_autoptr(BwScene) to = bw_film_draw(new, stage, BW_FULL_VIEW);
    g_autoptr(BwScene) start = bw_scene_blend(from, to, 0);

    g_assert_false(look_alike(from, to));
    g_assert_true(look_alike(from, start));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/motion/film-is-continuous", test_film_is_continuous);
  g_test_add_func("/motion/keys-are-unique", test_keys_are_unique);
  g_test_add_func("/motion/states-glide-after-an-edit", test_states_glide_after_an_edit);
  g_test_add_func("/motion/blend-starts-at-the-old-scene", test_blend_starts_at_the_old_scene);
  return g_test_run();
}
