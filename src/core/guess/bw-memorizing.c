/* When to offer the learner `auto` in place of one that reads letter by letter. */
#include "core/guess/bw-memorizing.h"

#define FEWEST_SAMPLES 4U
#define FEWEST_LETTERS 8U

/* Whether there are many letters, and most samples have a path of their own. */
gboolean
bw_has_memorized(BwHypothesis hypothesis, guint64 n_samples)
{
  const BwStartTree *tree = hypothesis.tree;
  guint n_paths = 0;

  if (hypothesis.learner >= BW_N_LETTER_LEARNERS || tree->letters->len < FEWEST_LETTERS ||
      bw_alphabet_has_tokens(tree->alphabet))
    return FALSE;
  for (BwState state = 0; state < tree->n_states; state++)
    n_paths += tree->nodes[state].is_final;
  return n_paths >= FEWEST_SAMPLES && n_paths > n_samples / 2;
}
