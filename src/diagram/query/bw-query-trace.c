/* A trace as its monomials, each a box with its formula below. Within a box the letters slide from
 * one spelling to another; those that move right pass above those that move left. */
#include "diagram/query/bw-query-film-private.h"

#include "formats/bw-dialect.h"

#include <math.h>

#define MOST_LETTERS 60U
#define LETTER_GAP 3.0
#define BOX_PADDING 5.0
#define BOX_GAP 8.0
#define HOP 13.0
#define MIDDLE (HOP + BW_CHIP_HEIGHT / 2 + 1)
#define FORMULA_FONT ((BwFont){BW_FACE_LETTERS, 14})

typedef struct {
  BwSymbol letters[MOST_LETTERS];
  guint length;
} Spelling;

static Spelling
spell_out(BwWord word)
{
  Spelling spelling = {0};

  for (gsize i = 0; i < word.n_blocks; i++) {
    for (guint32 copy = 0; copy < word.blocks[i].length; copy++)
      spelling.letters[spelling.length++] = word.blocks[i].symbol;
  }
  return spelling;
}

/* Equal letters keep their order. */
static guint
find_new_place(const Spelling *from, const Spelling *to, guint place)
{
  guint n_before = 0;
  guint found = 0;

  for (guint i = 0; i < place; i++)
    n_before += from->letters[i] == from->letters[place];
  for (; found + 1 < to->length && (to->letters[found] != from->letters[place] || n_before > 0);
       found++)
    n_before -= to->letters[found] == from->letters[place];
  return found;
}

/* a³b⁶ */
static BwLabel *
write_monomial(const BwQueryFilm *self, BwLabel *label, BwWord monomial)
{
  for (gsize i = 0; i < monomial.n_blocks; i++) {
    bw_legend_append_block(self->legend, label, (BwBlock){monomial.blocks[i].symbol, 1});
    if (monomial.blocks[i].length > 1)
      bw_append_superscript(label->text, monomial.blocks[i].length);
    bw_label_colour(label, bw_legend_get_ink(self->legend, monomial.blocks[i].symbol));
  }
  return label;
}

/* Draws the boxes, and sets where each place in them is. */
static void
draw_monomials(const BwQueryFilm *self, BwScene *scene, BwWord word, double width, double *places)
{
  g_autoptr(BwWords) monomials = bw_split_into_monomials(self->cliques, word);
  double left = 1;

  for (guint i = 0; i < bw_words_get_count(monomials); i++) {
    const BwWord monomial = bw_words_get(monomials, i);
    const guint length = (guint)bw_word_get_length(monomial);
    const BwBox box = {left, MIDDLE - BW_CHIP_HEIGHT / 2 - BOX_PADDING,
                       left + length * (width + LETTER_GAP) - LETTER_GAP + 2 * BOX_PADDING,
                       MIDDLE + BW_CHIP_HEIGHT / 2 + BOX_PADDING};

    for (guint k = 0; k < length; k++)
      *places++ = left + BOX_PADDING + k * (width + LETTER_GAP) + width / 2;
    bw_scene_set_pen(scene, BW_LAYER_STATES, BW_NO_SUBJECT, bw_key_derive(MOST_LETTERS, i), 1);
    bw_scene_add_box(scene, box,
                     (BwStyle){.stroke = BW_INK_RULE, .line_width = 1.2, .corner_radius = 9});
    bw_scene_add_label(scene, write_monomial(self, bw_scene_new_label(scene), monomial),
                       (BwPoint){bw_box_get_centre(box).x, box.bottom + FORMULA_FONT.size},
                       BW_ANCHOR_MIDDLE, FORMULA_FONT);
    left = box.right + BOX_GAP;
  }
}

/**
 * bw_query_film_draw_trace: (skip)
 *
 * Returns: (transfer full) (nullable): the word of the turn as a trace, if letters commute and it
 * is neither empty nor very long
 */
BwScene *
bw_query_film_draw_trace(const BwQueryFilm *self, double time)
{
  const BwTurn *turn = bw_query_film_peek(self, bw_query_film_get_turn(self, time));

  if (turn == NULL || bw_cliques_are_empty(self->cliques) ||
      (turn->kind != BW_TURN_QUESTION && turn->kind != BW_TURN_UNORDERED &&
       turn->kind != BW_TURN_COUNTEREXAMPLE))
    return NULL;

  const BwWord word = bw_query_film_get_word(self, turn, 0);

  if (word.n_blocks == 0 || bw_word_get_length(word) > MOST_LETTERS)
    return NULL;

  g_autoptr(GArray) ordered = bw_order_word(self->cliques, word);
  const gboolean is_respelled = turn->kind == BW_TURN_COUNTEREXAMPLE &&
                                !bw_word_equal(word, bw_query_film_get_word(self, turn, 1));
  const Spelling from = spell_out(word);
  const Spelling to =
      spell_out(is_respelled ? bw_query_film_get_word(self, turn, 1) : bw_word_of_blocks(ordered));
  const double share = bw_ease(time - bw_query_film_get_turn(self, time) + 1, 0.2, 0.85);
  BwScene *scene = bw_scene_new();
  double places[MOST_LETTERS] = {0};
  double width = 0;

  for (guint i = 0; i < from.length; i++)
    width = MAX(
        width,
        bw_legend_measure_block(self->legend, (BwBlock){from.letters[i], 1}, scene->scratch) + 12);
  draw_monomials(self, scene, word, width, places);
  for (guint i = 0; i < from.length; i++) {
    const guint place = find_new_place(&from, &to, i);

    bw_scene_set_pen(scene, BW_LAYER_MARKS, BW_NO_SUBJECT, bw_key_derive(0, i), 1);
    bw_draw_chip(scene, self->legend, (BwBlock){from.letters[i], 1},
                 (BwPoint){bw_mix(places[i], places[place], share),
                           MIDDLE + ((place < i) - (place > i)) * HOP * sin(share * G_PI)},
                 width);
  }
  return scene;
}
