/* A hypothesis as a file for other programs. It is here, above the writers, because JFLAP's format
 * needs a layout. */
#include "diagram/export/bw-exchange.h"

#include "core/automata/bw-matcher.h"
#include "core/automata/bw-operations.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-spelled-dfa.h"
#include "diagram/figures/bw-graph.h"
#include "formats/bw-dot.h"
#include "formats/bw-jflap.h"
#include "formats/bw-json.h"

#define MARGIN 60
#define COLUMN_WIDTH 120
#define ROW_HEIGHT 90

/* Without the dot. It is also the format's name on the command line. */
const char *
bw_exchange_format_get_suffix(BwExchangeFormat format)
{
  static const char *const suffixes[BW_N_EXCHANGE_FORMATS] = {"dot", "jff", "json"};

  return suffixes[format];
}

gboolean
bw_exchange_format_from_suffix(const char *suffix, BwExchangeFormat *format)
{
  for (*format = 0; *format < BW_N_EXCHANGE_FORMATS; ++*format) {
    if (g_str_equal(suffix, bw_exchange_format_get_suffix(*format)))
      return TRUE;
  }
  return FALSE;
}

/* A column for each distance from the start, from which every state of @dfa can be reached. */
static BwJflapPlace *
place_in_layers(const BwAutomaton *dfa)
{
  const guint32 n_states = bw_automaton_get_n_states(dfa);
  BwJflapPlace *places = g_new0(BwJflapPlace, n_states);
  g_autofree BwState *queue = g_new0(BwState, n_states);
  guint32 n_queued = 1;

  places[0] = (BwJflapPlace){MARGIN, MARGIN};
  for (guint32 i = 0; i < n_queued; i++) {
    const BwArcs arcs = bw_automaton_get_arcs(dfa, queue[i]);
    const int x = places[queue[i]].x + COLUMN_WIDTH;

    for (const BwArc *arc = arcs.arcs; arc < arcs.arcs + arcs.n_arcs; arc++) {
      const BwJflapPlace last = places[queue[n_queued - 1]];

      if (places[arc->target].x == 0) {
        places[arc->target] = (BwJflapPlace){x, last.x == x ? last.y + ROW_HEIGHT : MARGIN};
        queue[n_queued++] = arc->target;
      }
    }
  }
  return places;
}

/* As in our figures, if Graphviz can lay @dfa out. */
static BwJflapPlace *
place_states(BwAutomaton *dfa)
{
  g_autoptr(BwLegend) legend =
      bw_legend_new(bw_automaton_get_alphabet(dfa), bw_automaton_get_letters(dfa));
  g_autoptr(BwGraph) graph = bw_graph_new(dfa, legend, NULL);

  if (graph == NULL)
    return place_in_layers(dfa);

  BwJflapPlace *places = g_new(BwJflapPlace, bw_automaton_get_n_states(dfa));

  for (BwState state = 0; state < bw_automaton_get_n_states(dfa); state++)
    places[state] = (BwJflapPlace){MARGIN + (int)(graph->centres[state].x - graph->bounds.left),
                                   MARGIN + (int)(graph->centres[state].y - graph->bounds.top)};
  return places;
}

static GString *
write_jflap(BwAutomaton *dfa, GError **error)
{
  g_autofree BwJflapPlace *places = place_states(dfa);

  return bw_automaton_to_jflap(dfa, places, error);
}

/* As it is, in JFLAP's format or else as DOT. */
GString *
bw_exchange_write_automaton(BwExchangeFormat format, BwAutomaton *dfa, GError **error)
{
  return format == BW_EXCHANGE_JFLAP ? write_jflap(dfa, error) : bw_automaton_to_dot(dfa, error);
}

static GString *
write_dfa(BwExchange self, BwAutomaton *given, BwLearner learner, const BwExpression *expression,
          GError **error)
{
  g_autoptr(BwAutomaton) partial =
      self.minimal ? bw_minimize(given, NULL, error) : bw_automaton_ref(given);
  g_autoptr(BwAutomaton) dfa = partial != NULL && self.trap
                                   ? bw_complete(partial, bw_automaton_get_letters(given), error)
                                   : g_steal_pointer(&partial);

  if (dfa == NULL)
    return NULL;
  if (self.format == BW_EXCHANGE_JSON)
    return bw_hypothesis_to_json(learner, expression, dfa, error);
  return bw_exchange_write_automaton(self.format, dfa, error);
}

/**
 * bw_exchange_write:
 *
 * Returns: (transfer full) (nullable): the file's text; %NULL past a limit, or for a symbol that
 *   the format cannot hold
 */
GString *
bw_exchange_write(BwExchange self, BwHypothesis hypothesis, GError **error)
{
  g_autoptr(BwAutomaton) spelled = bw_spelled_dfa_new(hypothesis, error);
  g_autoptr(BwExpression) csle =
      spelled != NULL && self.format == BW_EXCHANGE_JSON ? bw_csle_new(hypothesis) : NULL;

  return spelled != NULL ? write_dfa(self, spelled, hypothesis.learner, csle, error) : NULL;
}

/* bw_exchange_write() for an expression of the learner `auto`, whose DFA is always minimal. */
GString *
bw_exchange_write_guess(BwExchange self, const BwExpression *expression, GError **error)
{
  g_autoptr(BwAutomaton) dfa = bw_minimal_dfa_of_classes(expression, error);

  return dfa != NULL ? write_dfa(self, dfa, BW_LEARNER_AUTO, expression, error) : NULL;
}

/* Likewise for the last hypothesis of L*, which has its trap state. */
GString *
bw_exchange_write_dialogue(BwExchangeFormat format, const BwDialogue *dialogue, GError **error)
{
  BwAutomaton *dfa = bw_dialogue_get_dfa(dialogue);

  if (format == BW_EXCHANGE_JSON)
    return bw_dialogue_to_json(dialogue, error);
  return bw_exchange_write_automaton(format, dfa, error);
}
