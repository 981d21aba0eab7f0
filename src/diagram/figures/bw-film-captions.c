/* The one sentence that explains each step. */
#include "diagram/figures/bw-film-private.h"

#include "diagram/figures/bw-arc-labels.h"

#include <glib/gi18n-lib.h>

#define SHARE_STILL_ALIGNED 0.25

static const char *
summarize(const BwStep *step)
{
  const gboolean changed = step->stage > BW_STAGE_ALIGNMENT && step[-1].kind != BW_STEP_SUMMARY;

  switch (step->stage) {
  case BW_STAGE_ALIGNMENT:
    return _("Each sample is cut into blocks, its runs of one letter, and these are aligned on the "
             "left.");
  case BW_STAGE_TREE:
    return _("The start tree has a path for each sequence of block letters, and a ring where a "
             "sample ends.");
  case BW_STAGE_NFA:
    return changed ? _("In the generalized NFA aligned blocks are interchangeable, but the "
                       "language is still finite.")
                   : _("Every block is one letter long, so the generalized NFA is the start tree "
                       "itself.");
  case BW_STAGE_DFA:
  default:
    return changed ? _("The generalized DFA has one block on each arc, and its loops accept blocks "
                       "longer than any seen.")
                   : _("Aligned blocks never differ in length, so the generalized DFA has no loop "
                       "and accepts just the samples.");
  }
}

static char *
explain_only_arc(const BwFilm *self, const char *where, BwState state)
{
  const BwSpectrum spectrum = bw_alignment_get_spectrum(self->alignment, state);
  g_autoptr(BwLabel) letter =
      bw_legend_append_arc(self->legend, bw_label_new(), self->hypothesis.tree, state, 1);

  if (spectrum.n_lines == 1 && spectrum.lines[0].count == 1)
    /* Translators: the first %s is “Column 2”, the second a letter */
    return g_strdup_printf(
        _("%s: only one sample has a block here, of %s; it gets the arc into state %u."), where,
        letter->text->str, state);
  /* Translators: the first %s is “Column 2”, the second a letter */
  return g_strdup_printf(_("%s: all blocks here are of %s, so they share one arc, into state %u."),
                         where, letter->text->str, state);
}

static char *
explain_new_arcs(const BwFilm *self, const char *where, BwNewArcs arcs)
{
  if (arcs.has_more_forks)
    return g_strdup_printf(_("%s: the tree branches at several states, wherever samples go on with "
                             "different letters."),
                           where);
  if (arcs.has_fork && arcs.fork == BW_ROOT)
    return g_strdup_printf(
        _("%s: the samples begin with different letters, so the tree branches at once."), where);
  if (arcs.has_fork)
    return g_strdup_printf(
        _("%s: after state %u the samples go on with different letters, so the tree branches."),
        where, arcs.fork);
  if (arcs.n_arcs == 1)
    return explain_only_arc(self, where, arcs.state);
  return g_strdup_printf(
      g_dngettext(GETTEXT_PACKAGE, "%s: the tree grows by %u arc, without a new branch.",
                  "%s: the tree grows by %u arcs, without a new branch.", arcs.n_arcs),
      where, arcs.n_arcs);
}

static char *
explain_levels(const BwFilm *self, const BwStep *step)
{
  g_autofree char *where = step->first == step->last
                               ? g_strdup_printf(_("Column %u"), step->first)
                               : g_strdup_printf(_("Columns %u to %u"), step->first, step->last);

  if (step->stage == BW_STAGE_TREE)
    return explain_new_arcs(self, where, step->arcs);
  if (step->stage == BW_STAGE_NFA)
    return g_strdup_printf(_("%s: each arc takes the set of all blocks that pass along it."),
                           where);
  if (self->hypothesis.learner == BW_LEARNER_PLUS)
    return g_strdup_printf(
        _("%s: an arc with a longer block keeps one letter, and a loop allows any more."), where);
  return g_strdup_printf(
      _("%s: each set shrinks to its shortest block, and a loop allows longer ones."), where);
}

/* “by b and by bb” */
static char *
name_blocks(const BwFilm *self, BwState state, BwSpectrum spectrum)
{
  const BwSymbol symbol = self->hypothesis.tree->nodes[state].symbol;
  g_autoptr(BwLabel) first = bw_label_new();
  g_autoptr(BwLabel) second = bw_label_new();

  if (spectrum.n_lines != 2)
    /* Translators: follows “State 2 was reached”; %s is a block or a set of blocks */
    return g_strdup_printf(
        _("by %s"),
        bw_legend_append_arc_set(self->legend, first, self->alignment, state)->text->str);
  bw_legend_append_block(self->legend, first, (BwBlock){symbol, spectrum.lines[0].length});
  bw_legend_append_block(self->legend, second, (BwBlock){symbol, spectrum.lines[1].length});
  /* Translators: follows “State 2 was reached”; each %s is a block */
  return g_strdup_printf(_("by %s and by %s"), first->text->str, second->text->str);
}

static char *
explain_state(const BwFilm *self, BwStage stage, BwState state)
{
  const BwSpectrum spectrum = bw_alignment_get_spectrum(self->alignment, state);
  const guint32 loop = bw_hypothesis_get_atom(self->hypothesis, state).loop;
  g_autofree char *blocks = name_blocks(self, state, spectrum);

  if (stage == BW_STAGE_NFA && spectrum.n_lines == 1)
    return g_strdup_printf(_("State %u was reached only %s, so its arc takes that block."), state,
                           blocks);
  if (stage == BW_STAGE_NFA)
    return g_strdup_printf(_("State %u was reached %s, so its arc takes the set of these blocks."),
                           state, blocks);
  if (self->hypothesis.learner == BW_LEARNER_PLUS)
    return g_strdup_printf(
        _("State %u was reached %s: the arc keeps one letter, and a loop allows any more."), state,
        blocks);
  if (loop > 1)
    return g_strdup_printf(_("State %u was reached %s: the arc keeps the shortest, and a loop "
                             "allows more in steps of %u."),
                           state, blocks, loop);
  return g_strdup_printf(
      _("State %u was reached %s: the arc keeps the shortest, and a loop allows any more."), state,
      blocks);
}

/* The alignment takes no time, and a slider seldom lands on exactly 0. So its sentence stays while
 * the rows have hardly moved. */
static const BwStep *
get_explained_step(const BwFilm *self, double time)
{
  const gboolean has_begun = bw_timeline_count_steps(self->timeline, time) >= SHARE_STILL_ALIGNED;

  return bw_timeline_get_moment(self->timeline, has_begun ? time : 0).step;
}

/**
 * bw_film_get_caption:
 *
 * Returns: (transfer full): a sentence on what happens at @time, as plain text
 */
char *
bw_film_get_caption(const BwFilm *self, double time)
{
  const BwStep *step = get_explained_step(self, time);
  const BwFinale *finale = bw_film_get_finale(self);

  if (step->kind == BW_STEP_GUESSING &&
      (step->stage == BW_STAGE_DFA || (finale != NULL && finale->refusal == NULL)))
    return bw_film_explain_guess(self, step->stage);
  if (step->stage == BW_STAGE_MINIMAL)
    return finale != NULL ? bw_finale_explain(finale, step->kind == BW_STEP_SPELLING)
                          : g_strdup(_("Laying out the minimal DFA…"));
  if (step->kind == BW_STEP_WILDCARDS)
    return g_strdup(_("Samples whose letters differ in just one column match there: that block "
                      "becomes ?, any letter but its neighbours’."));
  if (step->kind == BW_STEP_SUMMARY && step->stage == BW_STAGE_DFA &&
      step[-1].kind == BW_STEP_SUMMARY && bw_alignment_has_wildcards(self->alignment))
    return g_strdup(_("The generalized DFA has no loop: it accepts the samples and the words that "
                      "their wildcards stand for."));
  if (step->kind == BW_STEP_STATE)
    return explain_state(self, step->stage, step->first);
  if (step->kind == BW_STEP_LEVELS)
    return explain_levels(self, step);
  return g_strdup(summarize(step));
}

/**
 * bw_film_get_stage_title:
 * @self: (nullable): %NULL for the usual titles
 */
const char *
bw_film_get_stage_title(const BwFilm *self, BwStage stage)
{
  return self != NULL && self->parts != NULL && stage == BW_STAGE_DFA ? _("Automaton of parts")
                                                                      : bw_stage_get_title(stage);
}
