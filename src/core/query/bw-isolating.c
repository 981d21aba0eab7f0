/* An expression is isolating if no operation joins two different traces where letters commute (§3).
 * A part without * or + is one finite set of traces, within which anything goes. */
#include "core/query/bw-cliques-private.h"

#include "core/bw-error.h"

#include <glib/gi18n-lib.h>

#define MOST_SPELLINGS_TRIED 100000U

/* What matters of a part's traces where they are joined to others. */
typedef struct {
  BwLetterSet leading;  /* the letters of their first monomials */
  BwLetterSet trailing; /* and of their last */
  BwLetterSet whole;    /* the cliques of those that are one monomial */
  gboolean may_be_empty;
  gboolean is_infinite;
} Ends;

typedef struct {
  const BwCliques *cliques;
  const BwExpression *expression;
  gsize *offset;
  GError **error;
} Checker;

static Ends
join(Ends a, Ends b)
{
  return (Ends){a.leading | (b.leading & (a.may_be_empty ? G_MAXUINT64 : a.whole)),
                b.trailing | (a.trailing & (b.may_be_empty ? G_MAXUINT64 : b.whole)),
                (a.whole & b.whole) | (a.may_be_empty ? b.whole : 0) |
                    (b.may_be_empty ? a.whole : 0),
                a.may_be_empty && b.may_be_empty, a.is_infinite || b.is_infinite};
}

static BwSymbol
get_letter(const Checker *self, guint place)
{
  return g_array_index(self->cliques->letters, BwSymbol, place);
}

/* Moves @pair on to the next commuting letters of the two sets; it starts at 0. */
static gboolean
next_meeting(const Checker *self, BwLetterSet trailing, BwLetterSet leading, guint *pair)
{
  while (++*pair < self->cliques->letters->len * BW_MAX_COMMUTING) {
    const guint last = *pair / BW_MAX_COMMUTING;
    const guint first = *pair % BW_MAX_COMMUTING;

    if (last != first &&
        (trailing >> last & (leading & self->cliques->cliques[last]) >> first & 1) != 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
refuse(const Checker *self, const BwNode *node, guint pair, gboolean repeats)
{
  g_autoptr(GString) last = g_string_new(NULL);
  g_autoptr(GString) first = g_string_new(NULL);

  bw_alphabet_append_name(self->expression->alphabet, get_letter(self, pair / BW_MAX_COMMUTING),
                          last);
  bw_alphabet_append_name(self->expression->alphabet, get_letter(self, pair % BW_MAX_COMMUTING),
                          first);
  *self->offset = node->origin;
  g_set_error(self->error, BW_ERROR, BW_ERROR_INPUT,
              repeats ? _("Not isolating: in this repetition, a trace that ends with %s may be "
                          "followed by a different one that begins with %s, and those commute")
                      : _("Not isolating: what comes before may end with %s, what comes here may "
                          "begin with %s, and those commute"),
              last->str, first->str);
  return FALSE;
}

/* The words with @first in their first monomial or @last in their last. */
static BwAutomaton *
make_filter(const Checker *self, const GArray *letters, BwSymbol last, BwSymbol first)
{
  enum {
    OPENING,
    OPENING_AFTER_LAST,
    LATER,
    LATER_AFTER_LAST,
    FOUND,
    N_STATES
  };
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(self->expression->alphabet);

  for (BwState state = 0; state < N_STATES; state++) {
    bw_automaton_builder_add_state(builder, state != OPENING && state != LATER);
    for (guint i = 0; i < letters->len; i++) {
      const BwSymbol letter = g_array_index(letters, BwSymbol, i);
      const BwState within = letter == last ? state | 1 : state;
      const BwState next =
          letter == last || bw_cliques_commute(self->cliques, letter, last) ? within : LATER;

      bw_automaton_builder_add_arc(builder, state, letter,
                                   state == FOUND || (state < LATER && letter == first) ? FOUND
                                                                                        : next);
    }
  }
  return bw_automaton_builder_finish(builder);
}

/* Sets @is_one to whether all words of @dfa are spellings of one trace. */
static gboolean
is_one_trace(const Checker *self, const BwAutomaton *dfa, gboolean *is_one)
{
  *is_one = TRUE;
  for (guint wanted = 10; *is_one; wanted *= 10) {
    g_autoptr(BwWords) words = bw_list_words(dfa, wanted, self->error);
    g_autoptr(GArray) model = words != NULL && bw_words_get_count(words) > 0
                                  ? bw_order_word(self->cliques, bw_words_get(words, 0))
                                  : NULL;

    for (guint i = 1; model != NULL && i < bw_words_get_count(words) && *is_one; i++) {
      g_autoptr(GArray) other = bw_order_word(self->cliques, bw_words_get(words, i));

      *is_one = bw_word_equal(bw_word_of_blocks(model), bw_word_of_blocks(other));
    }
    if (words == NULL || bw_words_get_count(words) < wanted)
      return words != NULL;
    *is_one = *is_one && wanted < MOST_SPELLINGS_TRIED;
  }
  return TRUE;
}

/* Copies of one trace may mix, so wherever letters commute only one trace may be involved. */
static gboolean
check_repetition(const Checker *self, const BwNode *node, Ends body)
{
  g_autoptr(BwAutomaton) dfa = NULL;

  for (guint pair = 0; next_meeting(self, body.trailing, body.leading, &pair);) {
    g_autoptr(BwExpression) once = bw_expression_new(self->expression->alphabet, 0);
    gboolean is_one = FALSE;

    g_array_append_vals(once->nodes, node, (guint)(bw_node_skip(node) - node));
    g_array_index(once->nodes, BwNode, 0).repeat = BW_ONCE;
    if (dfa == NULL && (dfa = bw_minimal_dfa_of_expression(once, self->error)) == NULL)
      return FALSE;

    g_autoptr(BwAutomaton) filter =
        make_filter(self, bw_automaton_get_letters(dfa), get_letter(self, pair / BW_MAX_COMMUTING),
                    get_letter(self, pair % BW_MAX_COMMUTING));
    g_autoptr(BwAutomaton) involved = bw_product(dfa, filter, BW_PRODUCT_BOTH, self->error);

    if (involved == NULL || !is_one_trace(self, involved, &is_one))
      return FALSE;
    if (!is_one)
      return refuse(self, node, pair, TRUE);
  }
  return TRUE;
}

static gboolean
check_joint(const Checker *self, Ends *before, Ends part, const BwNode *node)
{
  guint pair = 0;

  if (next_meeting(self, before->trailing, part.leading, &pair))
    return refuse(self, node, pair, FALSE);
  *before = join(*before, part);
  return TRUE;
}

/* Neighbouring finite parts count as one. */
static gboolean
check_sequence(const Checker *self, const BwNode *group, const Ends *all, Ends *ends)
{
  const Ends nothing = {.may_be_empty = TRUE};
  const BwNode *finite_start = group + 1;
  Ends finite = nothing;

  *ends = nothing;
  for (const BwNode *child = group + 1; child < bw_node_skip(group); child = bw_node_skip(child)) {
    if (!all[child - group].is_infinite) {
      finite = join(finite, all[child - group]);
      continue;
    }
    if (!check_joint(self, ends, finite, finite_start) ||
        !check_joint(self, ends, all[child - group], child))
      return FALSE;
    finite = nothing;
    finite_start = bw_node_skip(child);
  }
  return check_joint(self, ends, finite, finite_start);
}

static gboolean
check_node(const Checker *self, const BwNode *node, Ends *ends)
{
  const int place =
      node->kind == BW_NODE_SYMBOL ? bw_cliques_find(self->cliques, node->symbol) : -1;

  ends->may_be_empty = node->kind == BW_NODE_EMPTY_WORD;
  if (place >= 0)
    *ends = (Ends){(BwLetterSet)1 << place, (BwLetterSet)1 << place, self->cliques->cliques[place]};
  if (node->kind == BW_NODE_SEQUENCE && !check_sequence(self, node, ends, ends))
    return FALSE;
  for (const BwNode *child = node + 1; node->kind == BW_NODE_CHOICE && child < bw_node_skip(node);
       child = bw_node_skip(child)) {
    const Ends other = ends[child - node];

    *ends = (Ends){ends->leading | other.leading, ends->trailing | other.trailing,
                   ends->whole | other.whole, ends->may_be_empty || other.may_be_empty,
                   ends->is_infinite || other.is_infinite};
  }
  ends->is_infinite |= node->repeat.max == BW_UNBOUNDED;
  if (node->repeat.max > 1 && ends->is_infinite && !check_repetition(self, node, *ends))
    return FALSE;
  if (node->repeat.max > 1)
    *ends = join(*ends, *ends);
  ends->may_be_empty |= node->repeat.min == 0;
  return TRUE;
}

/**
 * bw_check_isolating: (skip)
 * @offset: (out): if it is not, the origin of the node where commuting letters meet
 */
gboolean
bw_check_isolating(const BwCliques *self, const BwExpression *expression, gsize *offset,
                   GError **error)
{
  const Checker checker = {self, expression, offset, error};
  g_autofree Ends *ends = g_new0(Ends, expression->nodes->len);

  for (guint i = expression->nodes->len; i-- > 0;) {
    if (!check_node(&checker, &g_array_index(expression->nodes, BwNode, i), &ends[i]))
      return FALSE;
  }
  return TRUE;
}
