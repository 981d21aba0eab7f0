#include "diagram/figures/bw-word-test.h"

#include "core/automata/bw-case.h"
#include "core/automata/bw-groups.h"
#include "core/automata/bw-tracer.h"
#include "core/learn/bw-cutter.h"

#include <glib/gi18n-lib.h>

static void
locate_fault(BwWordTest *self, const BwAlphabet *alphabet, const char *text, BwWord word)
{
  const guint64 first = bw_word_get_length((BwWord){word.blocks, self->trace.block});
  const guint64 end = first + word.blocks[self->trace.block].length;
  BwSpelling spelling = {0};

  for (guint64 i = 0; i < end && bw_next_spelling(alphabet, text, &spelling); i++) {
    if (i == first)
      self->fault_start = spelling.start;
    self->fault_end = spelling.end;
  }
}

/* The generalized NFA has only the blocks that were seen. */
static void
stop_at_unseen_block(const BwAlignment *alignment, BwWord word, BwTrace *trace)
{
  BwState state = BW_ROOT;

  for (gsize i = 0; i < word.n_blocks; i++) {
    state =
        bw_start_tree_find_child(bw_alignment_get_tree(alignment), state, word.blocks[i].symbol);

    const BwSpectrum spectrum = bw_alignment_get_spectrum(alignment, state);
    guint line = 0;

    while (line < spectrum.n_lines && spectrum.lines[line].length != word.blocks[i].length)
      line++;
    if (line == spectrum.n_lines) {
      *trace = (BwTrace){BW_TRACE_UNSEEN, state, i};
      return;
    }
  }
}

static char *
explain(BwHypothesis hypothesis, BwTrace trace)
{
  const BwAtom atom = bw_hypothesis_get_atom(hypothesis, trace.state);
  const guint block = (guint)trace.block + 1;

  trace.state = bw_start_tree_get_shown(hypothesis.tree, trace.state);

  switch (trace.outcome) {
  case BW_TRACE_NO_ARC:
    return g_strdup_printf(_("Rejected at block %u: state %u has no arc for its letter"), block,
                           trace.state);
  case BW_TRACE_TOO_SHORT:
    return g_strdup_printf(_("Rejected at block %u: the arc into state %u needs %u letters"), block,
                           trace.state, atom.arc);
  case BW_TRACE_TOO_LONG:
    return g_strdup_printf(_("Rejected at block %u: it is too long, and state %u has no loop"),
                           block, trace.state);
  case BW_TRACE_OFF_BEAT:
    return g_strdup_printf(
        _("Rejected at block %u: the loop of state %u takes %u letters at a time"), block,
        trace.state, atom.loop);
  case BW_TRACE_UNSEEN:
    return g_strdup_printf(_("The generalized NFA rejects it at block %u; the DFA will accept it"),
                           block);
  case BW_TRACE_NOT_FINAL:
    return g_strdup_printf(_("Rejected at its end: state %u is not final"), trace.state);
  case BW_TRACE_ACCEPTED:
  default:
    return g_strdup(_("Accepted, though not a sample"));
  }
}

#define MOST_LOOPS_NAMED 6U

static char *
blame_loops(BwHypothesis hypothesis, BwWord word)
{
  g_autoptr(GString) states = g_string_new(NULL);
  BwState state = BW_ROOT;
  guint n_loops = 0;

  for (gsize i = 0; i < word.n_blocks; i++) {
    state = bw_start_tree_find_child(hypothesis.tree, state, word.blocks[i].symbol);
    if (word.blocks[i].length > bw_hypothesis_get_atom(hypothesis, state).arc &&
        ++n_loops <= MOST_LOOPS_NAMED)
      g_string_append_printf(states, n_loops > 1 ? ", %u" : "%u",
                             bw_start_tree_get_shown(hypothesis.tree, state));
  }
  if (n_loops == 0 && bw_learner_adds_words(hypothesis.learner))
    return g_strdup(
        _("Surplus: a wildcard lets it in, or it joins the shortest blocks of different samples"));
  if (n_loops == 0)
    return g_strdup(_("Surplus: it joins the shortest blocks of different samples"));
  if (n_loops > MOST_LOOPS_NAMED)
    g_string_append(states, ", …");
  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Surplus: the loop of state %s lets it in",
                                     "Surplus: the loops of states %s let it in", n_loops),
                         states->str);
}

static void
compare_with_target(BwWordTest *self, BwHypothesis hypothesis, const BwTarget *target, BwWord word,
                    gboolean has_loops)
{
  const BwAnswer belongs = bw_target_contains(target, word);
  g_autofree char *reason = g_steal_pointer(&self->message);

  if (belongs == BW_ANSWER_UNKNOWN) {
    self->message = g_strdup_printf(_("Too long to check against the target. %s"), reason);
  } else if (self->fate == BW_FATE_REJECTED) {
    self->message = g_strdup_printf(belongs == BW_ANSWER_YES ? _("Missing: it is in the target. %s")
                                                             : _("Not in the target. %s"),
                                    reason);
  } else if (belongs == BW_ANSWER_YES) {
    self->message = g_strdup_printf(_("In the target. %s"), reason);
  } else {
    self->fate = BW_FATE_SURPLUS;
    self->message =
        has_loops ? blame_loops(hypothesis, word)
                  : g_strdup(_("Surplus even without loops: it joins blocks of different samples"));
  }
}

static void
test_guess(BwWordTest *self, const BwExpression *expression, const char *text, const GString *read)
{
  /* The film has made one for the same expression. */
  g_autoptr(BwTracer) tracer = bw_tracer_new(expression, NULL);

  self->readers = g_array_new(FALSE, FALSE, sizeof(guint));

  const gboolean tokens = bw_alphabet_has_tokens(expression->alphabet);
  const gboolean matches =
      tokens ? bw_tracer_trace_word(tracer, bw_words_get(self->word, 0), self->readers)
             : bw_tracer_trace(tracer, read->str, read->len, self->readers);
  BwSpelling fault = {0};
  gboolean has_fault = TRUE;

  for (guint i = 0; has_fault && i <= self->readers->len; i++)
    has_fault = bw_next_spelling(expression->alphabet, text, &fault);

  self->fate = matches ? BW_FATE_ACCEPTED : BW_FATE_REJECTED;
  if (!has_fault) {
    self->message =
        g_strdup(matches ? _("Accepted") : _("Rejected at its end: the expression needs more"));
    return;
  }
  self->fault_start = fault.start;
  self->fault_end = fault.end;
  self->message =
      g_strdup_printf(tokens ? _("Rejected at child %u: the model does not allow it there")
                             : _("Rejected at character %u: no part can read it there"),
                      self->readers->len + 1);
}

/**
 * bw_word_test_new:
 * @text: UTF-8, read like a line of the samples
 *
 * Returns: (transfer full): how the word fares
 */
BwWordTest *
bw_word_test_new(const BwFilm *film, const char *text, BwTestSetting setting)
{
  const BwHypothesis hypothesis = film->hypothesis;
  g_autoptr(BwCutter) cutter = bw_cutter_new(hypothesis.tree->alphabet, BW_CUTTER_KNOWN_TOKENS);
  g_autoptr(GString) read =
      setting.ignores_case ? bw_fold_text(text, strlen(text)) : g_string_new(text);
  BwWordTest *self = g_atomic_rc_box_new0(BwWordTest);
  BwWord word = {0};
  guint sample = 0;

  bw_cutter_cut(cutter, read->str, read->len, &word);
  self->spelling = bw_quote_line((BwLine){text, strlen(text)});
  self->word = bw_words_new();
  bw_words_add(self->word, word);
  if (film->parts != NULL) {
    test_guess(self, film->parts->expression, text, read);
    return self;
  }
  self->trace = bw_hypothesis_trace(hypothesis, word);

  const gboolean has_loops = setting.time > BW_STAGE_NFA;

  if (!has_loops && self->trace.outcome == BW_TRACE_ACCEPTED)
    stop_at_unseen_block(film->alignment, word, &self->trace);
  self->fate = self->trace.outcome == BW_TRACE_ACCEPTED ? BW_FATE_ACCEPTED : BW_FATE_REJECTED;
  if (self->trace.block < word.n_blocks)
    locate_fault(self, hypothesis.tree->alphabet, text, word);
  if (self->trace.outcome == BW_TRACE_ACCEPTED &&
      bw_words_find(bw_alignment_get_samples(film->alignment), word, &sample))
    self->message = g_strdup_printf(bw_alphabet_has_groups(hypothesis.tree->alphabet)
                                        ? _("Accepted: it has the blocks of sample %u")
                                        : _("Accepted: it is sample %u"),
                                    sample + 1);
  else
    self->message = explain(hypothesis, self->trace);
  if (setting.target != NULL)
    compare_with_target(self, hypothesis, setting.target, word, has_loops);
  return self;
}

BwWordTest *
bw_word_test_ref(BwWordTest *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwWordTest *self = data;

  bw_words_unref(self->word);
  g_clear_pointer(&self->readers, g_array_unref);
  g_free(self->spelling);
  g_free(self->message);
}

void
bw_word_test_unref(BwWordTest *self)
{
  g_atomic_rc_box_release_full(self, clear);
}
