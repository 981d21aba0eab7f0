/* Under each state, as in Fernau's Figure 1: its name I₊ᵃᵇ, and what is left of the samples after
 * the blocks that lead there, apart from the empty word. A long name or set is cut short. */
#include "diagram/figures/bw-node-labels.h"

#define MOST_WORDS 4U
#define MOST_BLOCKS 6U
#define MOST_LETTERS 8U
#define NAME_FONT ((BwFont){BW_FACE_LETTERS, 15})
#define INDEX_FONT ((BwFont){BW_FACE_LETTERS, 10})
#define SET_FONT ((BwFont){BW_FACE_LETTERS, 12})
#define NAME_DROP (BW_STATE_RADIUS + 17)
#define SET_DROP (BW_STATE_RADIUS + 38)
#define LABEL_DEPTH (SET_DROP + 8 - BW_STATE_RADIUS)
#define ROW_STRETCH 1.75 /* of the closest rows, it leaves room for LABEL_DEPTH */
#define LABEL_PART 1000

typedef struct {
  BwWord words[MOST_WORDS + 1]; /* the first distinct ones; one more stands for an ellipsis */
  guint n_words;
} Remainders;

struct BwNodeLabels {
  const BwStartTree *tree;
  const BwLegend *legend;
  Remainders *sets;
};

static void
add_remainder(Remainders *set, BwWord word)
{
  if (set->n_words > MOST_WORDS)
    return;
  for (guint i = 0; i < set->n_words; i++) {
    if (bw_word_equal(set->words[i], word))
      return;
  }
  set->words[set->n_words++] = word;
}

/**
 * bw_node_labels_new:
 *
 * Returns: (transfer full): the labels, which borrow from both arguments
 */
BwNodeLabels *
bw_node_labels_new(BwAlignment *alignment, BwLegend *legend)
{
  const BwWords *samples = bw_alignment_get_samples(alignment);
  BwNodeLabels *self = g_new0(BwNodeLabels, 1);

  self->tree = bw_alignment_get_tree(alignment);
  self->legend = legend;
  self->sets = g_new0(Remainders, self->tree->n_states);
  for (guint sample = 0; sample < bw_words_get_count(samples); sample++) {
    const BwWord word = bw_words_get(samples, sample);

    for (gsize done = 0; done < word.n_blocks; done++)
      add_remainder(&self->sets[done > 0 ? bw_start_tree_get_shown(
                                               self->tree,
                                               bw_alignment_get_state(alignment, sample, done - 1))
                                         : BW_ROOT],
                    (BwWord){word.blocks + done, word.n_blocks - done});
  }
  return self;
}

void
bw_node_labels_free(BwNodeLabels *self)
{
  g_free(self->sets);
  g_free(self);
}

static BwLabel *
spell_set(const BwNodeLabels *self, BwState state, BwLabel *label)
{
  const Remainders *set = &self->sets[state];

  if (set->n_words == 0)
    return bw_label_append(label, "∅", BW_INK_DIM);
  for (guint i = 0; i < MIN(set->n_words, MOST_WORDS); i++)
    bw_legend_append_word(self->legend, bw_label_append(label, i > 0 ? "," : "{", BW_INK_DIM),
                          set->words[i], MOST_BLOCKS);
  return bw_label_append(label, set->n_words > MOST_WORDS ? ",…}" : "}", BW_INK_DIM);
}

static BwLabel *
spell_path(const BwNodeLabels *self, BwState state, BwLabel *label)
{
  BwBlock path[MOST_LETTERS];
  guint first = MOST_LETTERS;

  for (; state != BW_ROOT && first > 0; state = self->tree->nodes[state].parent)
    path[--first] = (BwBlock){self->tree->nodes[state].symbol, 1};
  if (state != BW_ROOT)
    bw_label_append(label, "…", BW_INK_DIM);
  return first < MOST_LETTERS
             ? bw_legend_append_word(self->legend, label,
                                     (BwWord){path + first, MOST_LETTERS - first}, MOST_LETTERS)
             : label;
}

static double
measure_name(const BwLabel *path)
{
  return bw_font_measure(NAME_FONT, "I") +
         MAX(bw_font_measure(INDEX_FONT, path->text->str), bw_font_measure(INDEX_FONT, "+"));
}

/* Moves the rows apart, and widens each column for its widest label. */
void
bw_node_labels_make_room(const BwNodeLabels *self, BwTreeLayout *layout)
{
  g_autofree double *reaches = g_new0(double, layout->n_columns);
  g_autoptr(BwLabel) label = bw_label_new();
  double shift = 0;
  double highest = 0;

  for (BwState state = 0; state < self->tree->n_states; state++) {
    BwSpot *spot = &layout->spots[state];
    const double name = measure_name(spell_path(self, state, bw_label_reset(label)));
    const double set =
        bw_font_measure(SET_FONT, spell_set(self, state, bw_label_reset(label))->text->str);

    reaches[spot->depth] = MAX(reaches[spot->depth], MAX(name, set) / 2 - BW_STATE_RADIUS + 6);
    spot->y *= ROW_STRETCH;
    highest = MIN(highest, spot->y);
    /* Whatever its height, the state that is outermost lies a bit inside the old extent. */
    spot->top = (spot->top + BW_ARC_LABEL_RISE) * ROW_STRETCH - BW_ARC_LABEL_RISE;
    spot->bottom = (spot->bottom - BW_STATE_RADIUS) * ROW_STRETCH + BW_STATE_RADIUS + LABEL_DEPTH;
  }
  for (guint32 depth = 1; depth < layout->n_columns; depth++) {
    BwColumn *column = &layout->columns[depth];

    shift += reaches[depth - 1];
    column->bend_start += shift;
    column->bend_end += shift;
    column->label_x += shift;
    shift += MAX(0, reaches[depth] - column->label_width);
    column->state_x += shift;
  }
  layout->bounds = (BwBox){
      MIN(layout->bounds.left, -BW_STATE_RADIUS - reaches[0]), layout->spots[BW_ROOT].top,
      layout->bounds.right + shift + reaches[layout->n_columns - 1], layout->spots[BW_ROOT].bottom};
  /* The labels are small print, for which a closer view is worth a move of the camera. */
  layout->loop_room = highest - BW_ARC_LABEL_RISE - BW_LABEL_HALF_HEIGHT - layout->bounds.top;
}

void
bw_node_labels_draw(const BwNodeLabels *self, BwScene *scene, BwState state, BwPlace place,
                    double opacity)
{
  const BwLabel *path = spell_path(self, state, bw_scene_new_label(scene));
  const BwPoint index = {place.centre.x - measure_name(path) / 2 + bw_font_measure(NAME_FONT, "I"),
                         place.centre.y + NAME_DROP};

  bw_scene_set_pen_for(scene, BW_LAYER_MARKS, place, LABEL_PART, opacity);
  bw_scene_add_label(scene, path, (BwPoint){index.x, index.y - 6}, BW_ANCHOR_START, INDEX_FONT);
  bw_scene_add_text(scene, "+", BW_INK_TEXT, (BwPoint){index.x, index.y + 5}, BW_ANCHOR_START,
                    INDEX_FONT);
  bw_scene_add_text(scene, "I", BW_INK_TEXT, index, BW_ANCHOR_END, NAME_FONT);
  bw_scene_add_label(scene, spell_set(self, state, bw_scene_new_label(scene)),
                     (BwPoint){place.centre.x, place.centre.y + SET_DROP}, BW_ANCHOR_MIDDLE,
                     SET_FONT);
}
