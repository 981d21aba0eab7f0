#include "core/target/bw-lattice.h"

#include "core/bw-interrupt.h"

/* Of the given words with @n_blocks or more, the first with the fewest. */
static BwWord
choose_base(const BwWords *words, guint n_given, gsize n_blocks)
{
  BwWord base = {NULL, 0};

  for (guint i = 0; i < n_given; i++) {
    const BwWord word = bw_words_get(words, i);

    if (word.n_blocks >= n_blocks && (base.n_blocks == 0 || word.n_blocks < base.n_blocks))
      base = word;
  }
  return base;
}

static gboolean
has_same_letters(BwWord a, BwWord b)
{
  if (a.n_blocks != b.n_blocks)
    return FALSE;
  for (gsize i = 0; i < a.n_blocks; i++) {
    if (a.blocks[i].symbol != b.blocks[i].symbol)
      return FALSE;
  }
  return TRUE;
}

/* Whether two blocks change their lengths in @words, which have the same letters, but never their
 * ratio. */
static gboolean
vary_together(const GArray *words, gsize one, gsize other)
{
  const BwBlock *first = g_array_index(words, BwWord, 0).blocks;
  gboolean vary = FALSE;

  for (guint i = 1; i < words->len; i++) {
    const BwBlock *blocks = g_array_index(words, BwWord, i).blocks;

    if ((guint64)blocks[one].length * first[other].length !=
        (guint64)blocks[other].length * first[one].length)
      return FALSE;
    vary |= blocks[one].length != first[one].length;
  }
  return vary;
}

/* Where the axes vary together, the given words lie on a line, which a third block that stood still
 * would cut down to a point. Elsewhere it must stand still: aⁱbʲcⁱ would hide the surplus of
 * aⁿbᵐcⁿ. */
static void
tie_blocks(BwLattice *self, const BwWords *words, guint n_given)
{
  g_autoptr(GArray) alike = g_array_new(FALSE, FALSE, sizeof(BwWord));

  self->factors[self->axes.up] = 1;
  for (guint i = 0; i < n_given; i++) {
    const BwWord word = bw_words_get(words, i);

    if (has_same_letters(word, self->base))
      g_array_append_val(alike, word);
  }
  if (!vary_together(alike, self->axes.across, self->axes.up))
    return;
  for (gsize i = 0; i < self->base.n_blocks; i++) {
    const guint32 unit = self->base.blocks[self->axes.up].length;
    const guint32 length = self->base.blocks[i].length;

    if (length % unit == 0 && vary_together(alike, i, self->axes.up))
      self->factors[i] = length / unit;
  }
}

/**
 * bw_lattice_spell:
 *
 * Returns: (transfer full) (element-type BwBlock): the word at a point
 */
GArray *
bw_lattice_spell(const BwLattice *self, guint across, guint up)
{
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  for (gsize i = 0; i < self->base.n_blocks; i++) {
    const BwBlock block = self->base.blocks[i];
    const guint32 other = self->factors[i] > 0 ? self->factors[i] * up : block.length;

    bw_blocks_append(blocks, block.symbol, i == self->axes.across ? across : other);
  }
  return blocks;
}

static BwLatticePoint
judge(const BwCourse *course, guint n_given, BwHypothesis hypothesis, BwWord word)
{
  const gboolean accepted = bw_hypothesis_accepts(hypothesis, word);
  guint index = 0;

  if (accepted && bw_words_find(course->words, word, &index))
    return index < n_given ? BW_POINT_GIVEN : BW_POINT_RIGHT;
  switch (bw_target_contains(course->target, word)) {
  case BW_ANSWER_YES:
    return accepted ? BW_POINT_RIGHT : BW_POINT_MISSING;
  case BW_ANSWER_NO:
    return accepted ? BW_POINT_SURPLUS : BW_POINT_NEITHER;
  case BW_ANSWER_UNKNOWN:
  default:
    return BW_POINT_NEITHER;
  }
}

/**
 * bw_lattice_new:
 * @axes: moved to blocks that a given word has, and apart
 *
 * Returns: (transfer full) (nullable): the lattice, unless only the empty word was given; free it
 *   with g_free()
 */
BwLattice *
bw_lattice_new(const BwCourse *course, guint n_given, BwHypothesis hypothesis, BwAxes axes)
{
  gsize most_blocks = 0;

  for (guint i = 0; i < n_given; i++)
    most_blocks = MAX(most_blocks, bw_words_get(course->words, i).n_blocks);
  if (most_blocks == 0)
    return NULL;

  axes = (BwAxes){(guint)MIN(axes.across, most_blocks - 1), (guint)MIN(axes.up, most_blocks - 1)};
  if (axes.across == axes.up && most_blocks > 1)
    axes = axes.up > 0 ? (BwAxes){axes.up - 1, axes.up} : (BwAxes){0, 1};

  const BwWord base = choose_base(course->words, n_given, MAX(axes.across, axes.up) + 1);
  BwLattice *self = g_malloc0(sizeof(BwLattice) + base.n_blocks * sizeof(guint32));

  self->axes = axes;
  self->most_blocks = most_blocks;
  self->base = base;
  self->n_rows = most_blocks > 1 ? BW_LATTICE_SIDE : 1;
  tie_blocks(self, course->words, n_given);
  for (guint across = 0; across < BW_LATTICE_SIDE && !bw_is_interrupted(NULL); across++) {
    for (guint up = 0; up < self->n_rows; up++) {
      g_autoptr(GArray) blocks = bw_lattice_spell(self, across, up);

      self->points[across][up] = judge(course, n_given, hypothesis, bw_word_of_blocks(blocks));
    }
  }
  return self;
}
