/* From the generalized DFA to the minimal one (Fernau, §5.3.1), and what is said about that. */
#include "diagram/figures/bw-finale-private.h"

#include "core/automata/bw-groups.h"
#include "core/automata/bw-matcher.h"
#include "core/automata/bw-operations.h"
#include "core/bw-limits.h"
#include "core/learn/bw-spelled-dfa.h"

#include <glib/gi18n-lib.h>

#define MOST_MERGES_NAMED 4U

/* Whether any arc or loop has more than one letter. */
gboolean
bw_needs_spelling(BwHypothesis hypothesis)
{
  for (BwState state = 1; state < hypothesis.tree->n_states; state++) {
    const BwAtom atom = bw_hypothesis_get_atom(hypothesis, state);

    if (atom.arc > 1 || atom.loop > 1 || !bw_start_tree_shows(hypothesis.tree, state))
      return TRUE;
  }
  return FALSE;
}

/* The last letter of an arc keeps the key of the tree's state, so the one glides into the other. */
static void
list_letters(BwFinale *self, const BwAutomaton *spelled, BwHypothesis hypothesis,
             const BwTreeLayout *layout, const BwLegend *legend)
{
  for (BwState state = 1; state < hypothesis.tree->n_states; state++) {
    const BwTreeNode *node = &hypothesis.tree->nodes[state];
    const BwAtom atom = bw_hypothesis_get_atom(hypothesis, state);
    const guint64 key = layout->spots[state].key;
    BwLetterArc arc = {.to = node->parent, .ink = bw_legend_get_ink(legend, node->symbol)};

    for (guint32 count = 1; count <= atom.arc + atom.loop; count++) {
      const gboolean is_own = count == atom.arc || (atom.loop == 1 && count > atom.arc);

      arc.from = arc.to;
      arc.to = bw_dfa_step(spelled, arc.from, node->symbol);
      arc.closes_loop = count > atom.arc && arc.to == state;
      arc.place = (BwPlace){{count > atom.arc ? BW_SUBJECT_LOOP : BW_SUBJECT_STATE, state},
                            is_own ? key : bw_key_derive(key + 1, count)};
      g_array_append_val(self->letters, arc);
    }
  }
}

static void
number_classes(BwFinale *self)
{
  const guint32 n_classes = bw_automaton_get_n_states(self->minimal->automaton);

  self->numbers = g_new(BwState, n_classes);
  for (guint32 i = 0; i < n_classes; i++)
    self->numbers[i] = BW_NO_STATE;
  for (BwState state = self->n_spelled; state-- > 0;)
    self->numbers[self->classes[state]] = state;
}

/* With a trap state for @letters, unless they are NULL. */
static BwAutomaton *
add_trap(BwFinale *self, BwAutomaton *minimal, const GArray *letters)
{
  return letters != NULL ? bw_complete(minimal, letters, &self->refusal)
                         : bw_automaton_ref(minimal);
}

/**
 * bw_finale_new:
 *
 * Returns: (transfer full): the last stage, or why there is none
 */
BwFinale *
bw_finale_new(BwHypothesis hypothesis, const BwTreeLayout *layout, const BwLegend *legend,
              gboolean with_trap)
{
  BwFinale *self = g_new0(BwFinale, 1);
  g_autoptr(BwAutomaton) spelled = bw_spelled_dfa_new(hypothesis, &self->refusal);
  g_autoptr(BwAutomaton) minimal =
      spelled != NULL ? bw_minimize(spelled, &self->classes, &self->refusal) : NULL;
  g_autoptr(BwAutomaton) shown =
      minimal != NULL ? add_trap(self, minimal, with_trap ? hypothesis.tree->letters : NULL) : NULL;

  self->letters = g_array_new(FALSE, FALSE, sizeof(BwLetterArc));
  if (shown != NULL)
    self->minimal = bw_graph_new(shown, legend, &self->refusal);
  if (self->minimal == NULL)
    return self;
  self->n_spelled = bw_automaton_get_n_states(spelled);
  number_classes(self);
  if (self->n_spelled <= BW_MAX_ANIMATION_STATES)
    list_letters(self, spelled, hypothesis, layout, legend);
  if (bw_needs_spelling(hypothesis))
    self->spelled = bw_graph_new(spelled, legend, NULL);
  return self;
}

typedef struct {
  const BwAlphabet *alphabet;
  const BwLegend *legend;
} Classes;

/* One class for all of @arcs: [a-z], not the pieces that other states tell apart. */
static BwInk
label_union(BwLabel *label, BwArcs arcs, gconstpointer data)
{
  const Classes *classes = data;
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(GArray) all = bw_ranges_new();
  g_autoptr(GArray) letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));

  for (guint i = 0; i < arcs.n_arcs; i++) {
    g_autoptr(GArray) own = bw_alphabet_copy_characters(classes->alphabet, arcs.arcs[i].symbol);

    bw_ranges_add_all(all, own);
  }

  const gunichar first = g_array_index(all, BwRange, 0).first;
  const BwSymbol symbol =
      bw_ranges_count(all) == 1 ? first : bw_alphabet_intern_class(alphabet, all);
  const BwInk ink = bw_legend_get_ink(
      classes->legend, bw_groups_lookup(bw_legend_get_alphabet(classes->legend), first));
  g_autoptr(BwLegend) names = bw_legend_new(alphabet, g_array_append_val(letters, symbol));
  g_autoptr(BwLabel) name = bw_legend_append_block(names, bw_label_new(), (BwBlock){symbol, 1});

  bw_label_append(label, name->text->str, ink);
  return ink;
}

/**
 * bw_finale_new_for_expression:
 * @legend: of the groups, whose colours the arcs take
 *
 * Returns: (transfer full): just the minimal DFA and its numbers, or why there is none
 */
BwFinale *
bw_finale_new_for_expression(const BwExpression *expression, const BwLegend *legend,
                             gboolean with_trap)
{
  BwFinale *self = g_new0(BwFinale, 1);
  g_autoptr(BwAutomaton) dfa = bw_minimal_dfa_of_classes(expression, &self->refusal);

  self->letters = g_array_new(FALSE, FALSE, sizeof(BwLetterArc));
  if (dfa == NULL)
    return self;

  const guint32 n_states = bw_automaton_get_n_states(dfa);
  g_autoptr(BwAutomaton) shown =
      add_trap(self, dfa, with_trap ? bw_automaton_get_letters(dfa) : NULL);
  const Classes classes = {bw_automaton_get_alphabet(dfa), legend};

  if (shown != NULL)
    self->minimal = bw_alphabet_has_tokens(expression->alphabet)
                        ? bw_graph_new(shown, legend, &self->refusal)
                        : bw_graph_new_labelled(shown, label_union, &classes, &self->refusal);
  self->numbers = g_new(BwState, n_states + 1);
  for (BwState state = 0; state <= n_states; state++)
    self->numbers[state] = state < n_states ? state : BW_NO_STATE;
  return self;
}

void
bw_finale_free(BwFinale *self)
{
  g_clear_error(&self->refusal);
  g_clear_pointer(&self->spelled, bw_graph_free);
  g_clear_pointer(&self->minimal, bw_graph_free);
  g_free(self->classes);
  g_free(self->numbers);
  g_array_unref(self->letters);
  g_free(self);
}

/* “6 with 5, 8 with 4”, or NULL for more than a few. */
static char *
name_merges(const BwFinale *self, guint *n_merged)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (BwState state = 0; state < self->n_spelled; state++) {
    const BwState first = self->numbers[self->classes[state]];

    if (first != state && ++*n_merged <= MOST_MERGES_NAMED) {
      g_string_append(text, text->len > 0 ? ", " : "");
      /* Translators: two states that merge */
      g_string_append_printf(text, _("%u with %u"), state, first);
    }
  }
  return *n_merged <= MOST_MERGES_NAMED ? g_strdup(text->str) : NULL;
}

/**
 * bw_finale_explain:
 *
 * Returns: (transfer full): the caption of one of the stage's two steps
 */
char *
bw_finale_explain(const BwFinale *self, gboolean is_spelling)
{
  guint n_merged = 0;

  if (self->refusal != NULL)
    return g_strdup_printf(_("The minimal DFA cannot be shown. %s."), self->refusal->message);
  if (is_spelling && self->spelled == NULL)
    return g_strdup_printf(
        _("Spelled out letter by letter, the DFA has %'u states, too many to show."),
        self->n_spelled);
  if (is_spelling)
    return g_strdup(_("Spelled out, with one letter on each arc, it is an ordinary DFA: the simple "
                      "looping DFA."));

  g_autofree char *merges = name_merges(self, &n_merged);

  if (n_merged == 0)
    return g_strdup(
        _("No two states accept the same continuations, so the DFA is minimal already."));
  if (merges != NULL)
    return g_strdup_printf(
        _("In the minimal DFA, states that accept the same continuations merge: %s."), merges);
  return g_strdup_printf(
      _("In the minimal DFA, states that accept the same continuations merge: %'u become %'u."),
      self->n_spelled, self->n_spelled - n_merged);
}
