/* Classes may overlap, but the letters of an automaton may not. So the characters are first sorted
 * into parts that no symbol of the expression tells apart, and each symbol becomes a choice of its
 * parts. The minimal DFA of that is copied into a flat table for ASCII: one look-up a byte. */
#include "core/automata/bw-matcher.h"

#include "core/automata/bw-operations.h"
#include "core/automata/bw-parts.h"

#define N_ASCII 128U

struct BwMatcher {
  BwParts *parts;
  BwAutomaton *dfa;
  guint8 columns[N_ASCII];
  guint32 width;
  guint32 *table; /* a row for each state, with the offsets of rows, or BW_NO_STATE */
};

static void
fill_table(BwMatcher *self)
{
  const guint32 n_states = bw_automaton_get_n_states(self->dfa);
  BwSymbol letters[N_ASCII + 1] = {BW_NO_SYMBOL};

  self->width = 1;
  for (gunichar character = 0; character < N_ASCII; character++) {
    guint8 column = 0;

    letters[self->width] = bw_parts_find(self->parts, character);
    while (letters[column] != letters[self->width])
      column++;
    self->columns[character] = column;
    self->width += column == self->width;
  }
  self->table = g_new(guint32, (gsize)n_states * self->width);
  for (BwState state = 0; state < n_states; state++) {
    for (guint32 column = 0; column < self->width; column++) {
      const BwState next =
          column == 0 ? BW_NO_STATE : bw_dfa_step(self->dfa, state, letters[column]);

      self->table[state * self->width + column] = next == BW_NO_STATE ? next : next * self->width;
    }
  }
}

/**
 * bw_matcher_new:
 *
 * Returns: (transfer full) (nullable): a matcher, which does not need @expression any more
 */
BwMatcher *
bw_matcher_new(const BwExpression *expression, GError **error)
{
  g_autoptr(BwMatcher) self = g_new0(BwMatcher, 1);

  self->parts = bw_parts_new(expression);

  g_autoptr(BwExpression) split = bw_parts_rewrite(self->parts, expression);

  self->dfa = bw_minimal_dfa_of_expression(split, error);
  if (self->dfa == NULL)
    return NULL;
  fill_table(self);
  return g_steal_pointer(&self);
}

void
bw_matcher_free(BwMatcher *self)
{
  bw_parts_free(self->parts);
  g_clear_pointer(&self->dfa, bw_automaton_unref);
  g_free(self->table);
  g_free(self);
}

/* Where @character leads in the minimal DFA, or BW_NO_STATE. */
static BwState
step(const BwMatcher *self, BwState state, gunichar character)
{
  const BwSymbol letter = bw_parts_find(self->parts, character);

  return letter == BW_NO_SYMBOL ? BW_NO_STATE : bw_dfa_step(self->dfa, state, letter);
}

/* Whether all of @text, which is @length bytes of valid UTF-8, matches. */
gboolean
bw_matcher_accepts(const BwMatcher *self, const char *text, gsize length)
{
  guint32 row = 0;

  for (const char *end = text + length; text < end && row != BW_NO_STATE;) {
    if ((guchar)*text < N_ASCII) {
      row = self->table[row + self->columns[(guchar)*text++]];
    } else {
      const BwState next = step(self, row / self->width, g_utf8_get_char(text));

      row = next == BW_NO_STATE ? next : next * self->width;
      text = g_utf8_next_char(text);
    }
  }
  return row != BW_NO_STATE && bw_automaton_is_final(self->dfa, row / self->width);
}

/**
 * bw_minimal_dfa_of_classes:
 *
 * Returns: (transfer full) (nullable): the matcher's DFA; tokens, which never overlap, are kept
 */
BwAutomaton *
bw_minimal_dfa_of_classes(const BwExpression *expression, GError **error)
{
  if (bw_alphabet_has_tokens(expression->alphabet))
    return bw_minimal_dfa_of_expression(expression, error);

  g_autoptr(BwMatcher) matcher = bw_matcher_new(expression, error);

  return matcher != NULL ? bw_automaton_ref(matcher->dfa) : NULL;
}
