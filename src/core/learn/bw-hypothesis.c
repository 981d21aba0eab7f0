#include "core/learn/bw-hypothesis.h"

/* Whether a block of @length fits the arc and the loop of @atom, or why not. */
BwTraceOutcome
bw_atom_read_block(BwAtom atom, guint32 length)
{
  if (length < atom.arc)
    return BW_TRACE_TOO_SHORT;
  if (atom.loop == 0)
    return length == atom.arc ? BW_TRACE_ACCEPTED : BW_TRACE_TOO_LONG;
  return (length - atom.arc) % atom.loop == 0 ? BW_TRACE_ACCEPTED : BW_TRACE_OFF_BEAT;
}

/* Runs the automaton on @word. */
BwTrace
bw_hypothesis_trace(BwHypothesis self, BwWord word)
{
  BwState state = BW_ROOT;

  for (gsize i = 0; i < word.n_blocks; i++) {
    const BwState child = bw_start_tree_find_child(self.tree, state, word.blocks[i].symbol);

    if (child == BW_NO_STATE)
      return (BwTrace){BW_TRACE_NO_ARC, state, i};

    const BwTraceOutcome outcome =
        bw_atom_read_block(bw_hypothesis_get_atom(self, child), word.blocks[i].length);

    if (outcome != BW_TRACE_ACCEPTED)
      return (BwTrace){outcome, child, i};
    state = child;
  }
  return (BwTrace){self.tree->nodes[state].is_final ? BW_TRACE_ACCEPTED : BW_TRACE_NOT_FINAL, state,
                   word.n_blocks};
}

gboolean
bw_hypothesis_accepts(BwHypothesis self, BwWord word)
{
  return bw_hypothesis_trace(self, word).outcome == BW_TRACE_ACCEPTED;
}

/* @cutter is for the known tokens of the tree's alphabet. */
gboolean
bw_hypothesis_accepts_text(BwHypothesis self, BwCutter *cutter, const char *text, gsize length)
{
  BwWord word = {0};

  return bw_cutter_cut(cutter, text, length, &word) && bw_hypothesis_accepts(self, word);
}
