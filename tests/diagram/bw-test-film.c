#include "bw-test-film.h"

#include <math.h>

BwFilm *
bw_test_film_new(BwSymbolKind kind, const char *const *samples, BwLearner learner)
{
  g_autoptr(BwAlignment) alignment = bw_test_align_for(kind, samples, learner);
  const BwStartTree *tree = bw_alignment_get_tree(alignment);
  g_autoptr(BwLegend) legend = bw_legend_new(tree->alphabet, tree->letters);

  return bw_film_new(alignment, learner, legend);
}

BwFilm *
bw_test_example_film(void)
{
  return bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV("ababb", "aabb", "ababa", "abc"),
                          BW_LEARNER_SL);
}

/* Any 6 × BW_N_TREE_LEARNERS seeds in a row give each kind of samples to each learner. */
BwFilm *
bw_test_random_film(guint32 seed)
{
  const BwTestShape shapes[] = {
      {BW_STRV("a", "b", "c"), BW_SYMBOLS_CHARACTERS, 12, 5, 3},
      {BW_STRV("a", "b"), BW_SYMBOLS_CHARACTERS, 10, 3, 150},
      {BW_STRV("a", "b"), BW_SYMBOLS_CHARACTERS, 3, 30, 2},
      {BW_STRV("漢", "😀", " ", "\t", "\x01", "\xcc\x81", "א", ","), BW_SYMBOLS_CHARACTERS, 14, 3,
       4},
      {BW_STRV("p", "title", "a-token-too-long-to-be-shown-whole"), BW_SYMBOLS_TOKENS, 10, 4, 3},
      {BW_STRV("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p"),
       BW_SYMBOLS_CHARACTERS, 40, 2, 2},
  };
  const BwTestShape *shape = &shapes[seed / BW_N_TREE_LEARNERS % G_N_ELEMENTS(shapes)];
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(BwTestWords) words = bw_test_random_words(random, shape);

  return bw_test_film_new(shape->kind, bw_test_strv(words), seed % BW_N_TREE_LEARNERS);
}

BwScene *
bw_test_draw_after(const BwFilm *film, double steps)
{
  return bw_film_draw(film, bw_timeline_get_time(film->timeline, steps), BW_FULL_VIEW);
}

/* The first shape with @text, or NULL. */
const BwShape *
bw_test_find_text(const BwScene *scene, const char *text)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    if (g_strcmp0(bw_scene_get_shape(scene, i)->text, text) == 0)
      return bw_scene_get_shape(scene, i);
  }
  return NULL;
}

/* The first shape with @key, or NULL. */
const BwShape *
bw_test_find_key(const BwScene *scene, guint64 key)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    if (bw_scene_get_shape(scene, i)->pen.key == key)
      return bw_scene_get_shape(scene, i);
  }
  return NULL;
}

/* How far apart the two boxes' most different edges are. */
double
bw_test_box_distance(BwBox a, BwBox b)
{
  return fmax(fmax(fabs(a.left - b.left), fabs(a.top - b.top)),
              fmax(fabs(a.right - b.right), fabs(a.bottom - b.bottom)));
}
