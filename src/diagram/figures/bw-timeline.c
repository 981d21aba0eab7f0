/* A small tree changes a state at a time, a large one a level at a time, and a deep one several
 * levels at a time, so that there are never more steps than can be followed in LONGEST_PLAY. */
#include "diagram/figures/bw-timeline.h"

#include "diagram/figures/bw-finale.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_STEPS_A_STAGE 8
#define LONGEST_STEP 1.6
#define LONGEST_PLAY 20.0
#define SHORTEST_TURN 1.2
#define TIME_TOLERANCE 1e-9

struct BwTimeline {
  GArray *steps; /* the first is the summary of the alignment, and takes no time */
  double shortest_step;
};

const char *
bw_stage_get_title(BwStage stage)
{
  static const char *const titles[] = {N_("Alignment"), N_("Start tree"), N_("Generalized NFA"),
                                       N_("Generalized DFA"), N_("Minimal DFA")};

  return _(titles[stage]);
}

static gboolean
changes_in(BwStage stage, BwHypothesis hypothesis, BwState state)
{
  const BwTreeNode *node = &hypothesis.tree->nodes[state];

  if (stage == BW_STAGE_NFA)
    return node->shortest > 1 || node->period > 0;
  return stage == BW_STAGE_TREE || bw_hypothesis_get_atom(hypothesis, state).loop > 0;
}

/* The states that change or, if there are too many, their depths. */
static GArray *
list_changes(BwStage stage, BwHypothesis hypothesis, const BwTreeLayout *layout, BwStepKind *kind)
{
  g_autofree guint8 *changing_depths = g_new0(guint8, layout->n_columns);
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(guint32));

  for (BwState state = 1; state < hypothesis.tree->n_states; state++) {
    if (bw_start_tree_shows(hypothesis.tree, state) && changes_in(stage, hypothesis, state)) {
      changing_depths[layout->spots[state].depth] = TRUE;
      if (changes->len <= MOST_STEPS_A_STAGE)
        g_array_append_val(changes, state);
    }
  }
  *kind =
      stage == BW_STAGE_TREE || changes->len > MOST_STEPS_A_STAGE ? BW_STEP_LEVELS : BW_STEP_STATE;
  if (*kind == BW_STEP_LEVELS) {
    g_array_set_size(changes, 0);
    for (guint32 depth = 1; depth < layout->n_columns; depth++) {
      if (changing_depths[depth])
        g_array_append_val(changes, depth);
    }
  }
  return changes;
}

static void
add_stage(BwTimeline *self, BwStage stage, BwHypothesis hypothesis, const BwTreeLayout *layout)
{
  BwStepKind kind = BW_STEP_SUMMARY;
  g_autoptr(GArray) changes = list_changes(stage, hypothesis, layout, &kind);
  const guint64 n_changing = MIN(changes->len, MOST_STEPS_A_STAGE);

  for (guint64 i = 0; i <= n_changing; i++) {
    BwStep step = {BW_STEP_SUMMARY, stage,
                   .start = stage - 1 + (double)i / (double)(n_changing + 1),
                   .end = stage - 1 + (double)(i + 1) / (double)(n_changing + 1)};

    if (i < n_changing) {
      step.kind = kind;
      step.first = g_array_index(changes, guint32, i * changes->len / n_changing);
      step.last = g_array_index(changes, guint32, (i + 1) * changes->len / n_changing - 1);
    }
    g_array_append_val(self->steps, step);
  }
}

/* For the steps of the start tree, which are all there are so far. A caption is asked for in every
 * frame, so it cannot walk the tree itself. */
static void
count_new_arcs(BwTimeline *self, const BwStartTree *tree, const BwTreeLayout *layout)
{
  for (BwState state = 1; state < tree->n_states; state++) {
    const BwState parent = tree->nodes[state].parent;
    BwStep *step = &g_array_index(self->steps, BwStep, 1);

    if (!bw_start_tree_shows(tree, state))
      continue;
    while (step->last < layout->spots[state].depth)
      step++;
    step->arcs.n_arcs++;
    step->arcs.state = state;
    if (state != parent + 1) {
      step->arcs.has_more_forks |= step->arcs.has_fork && step->arcs.fork != parent;
      step->arcs.has_fork = TRUE;
      step->arcs.fork = parent;
    }
  }
}

static void
add_finale(BwTimeline *self, BwHypothesis hypothesis)
{
  const double middle = bw_needs_spelling(hypothesis) ? BW_SPELLED_TIME : BW_STAGE_DFA;
  const BwStep spelling = {BW_STEP_SPELLING, BW_STAGE_MINIMAL, .start = BW_STAGE_DFA,
                           .end = middle};
  const BwStep merging = {BW_STEP_MERGING, BW_STAGE_MINIMAL, .start = middle,
                          .end = BW_STAGE_MINIMAL};

  if (middle > BW_STAGE_DFA)
    g_array_append_val(self->steps, spelling);
  g_array_append_val(self->steps, merging);
}

/* Puts a step before those of the start tree, which are all there are so far. */
static void
add_wildcard_step(BwTimeline *self)
{
  const BwStep marking = {BW_STEP_WILDCARDS, BW_STAGE_TREE};
  const double n_steps = self->steps->len;

  g_array_insert_val(self->steps, 1, marking);
  for (guint i = 1; i < self->steps->len; i++) {
    g_array_index(self->steps, BwStep, i).start = (i - 1) / n_steps;
    g_array_index(self->steps, BwStep, i).end = i / n_steps;
  }
}

/**
 * bw_timeline_new:
 *
 * Returns: (transfer full): a step for each change that can be seen, and a summary for each stage
 */
BwTimeline *
bw_timeline_new(const BwAlignment *alignment, BwLearner learner, const BwTreeLayout *layout)
{
  BwTimeline *self = g_new0(BwTimeline, 1);
  const BwStep opening = {BW_STEP_SUMMARY, BW_STAGE_ALIGNMENT};

  self->steps = g_array_new(FALSE, FALSE, sizeof(BwStep));
  g_array_append_val(self->steps, opening);
  for (BwStage stage = BW_STAGE_TREE; stage <= BW_STAGE_DFA; stage++) {
    add_stage(self, stage, (BwHypothesis){bw_alignment_get_tree(alignment), learner}, layout);
    if (stage == BW_STAGE_TREE)
      count_new_arcs(self, bw_alignment_get_tree(alignment), layout);
    if (stage == BW_STAGE_TREE && bw_alignment_has_wildcards(alignment))
      add_wildcard_step(self);
  }
  add_finale(self, (BwHypothesis){bw_alignment_get_tree(alignment), learner});
  return self;
}

/**
 * bw_timeline_new_for_turns:
 *
 * Returns: (transfer full): a timeline whose time counts the turns of a dialogue, each slow enough
 *   to be read
 */
BwTimeline *
bw_timeline_new_for_turns(guint last_turn)
{
  BwTimeline *self = g_new0(BwTimeline, 1);

  *self = (BwTimeline){g_array_new(FALSE, FALSE, sizeof(BwStep)), SHORTEST_TURN};
  for (guint turn = 0; turn <= last_turn; turn++) {
    const BwStep step = {BW_STEP_SUMMARY, .start = MAX(turn, 1) - 1, .end = turn};

    g_array_append_val(self->steps, step);
  }
  return self;
}

/* Replaces each stage after the generalized NFA by one step. */
void
bw_timeline_end_with_guess(BwTimeline *self)
{
  while (g_array_index(self->steps, BwStep, self->steps->len - 1).stage > BW_STAGE_NFA)
    g_array_set_size(self->steps, self->steps->len - 1);
  for (BwStage stage = BW_STAGE_DFA; stage <= BW_LAST_STAGE; stage++) {
    const BwStep step = {BW_STEP_GUESSING, stage, .start = stage - 1, .end = stage};

    g_array_append_val(self->steps, step);
  }
}

void
bw_timeline_free(BwTimeline *self)
{
  g_array_unref(self->steps);
  g_free(self);
}

static const BwStep *
get_step(const BwTimeline *self, guint index)
{
  return &g_array_index(self->steps, BwStep, index);
}

guint
bw_timeline_get_n_steps(const BwTimeline *self)
{
  return self->steps->len - 1;
}

/* How long each step takes at normal speed. */
double
bw_timeline_get_step_seconds(const BwTimeline *self)
{
  const double share = LONGEST_PLAY / MAX(bw_timeline_get_n_steps(self), 1);

  return CLAMP(share, self->shortest_step, LONGEST_STEP);
}

/* The end of a step belongs to it, not to the next. */
BwMoment
bw_timeline_get_moment(const BwTimeline *self, double time)
{
  for (guint i = 0; i < self->steps->len; i++) {
    const BwStep *step = get_step(self, i);

    if (time < step->end - TIME_TOLERANCE && i > 0)
      return (BwMoment){step, (time - step->start) / (step->end - step->start)};
    if (time <= step->end + TIME_TOLERANCE)
      return (BwMoment){step, 1};
  }
  return (BwMoment){get_step(self, self->steps->len - 1), 1};
}

/* How many steps are done at @time: a whole number exactly at the end of one. */
double
bw_timeline_count_steps(const BwTimeline *self, double time)
{
  const BwMoment moment = bw_timeline_get_moment(self, time);

  return (double)(moment.step - get_step(self, 0)) - 1 + moment.share;
}

/* The time when @steps are done, kept within the timeline. */
double
bw_timeline_get_time(const BwTimeline *self, double steps)
{
  steps = CLAMP(steps, 0, bw_timeline_get_n_steps(self));

  const BwStep *step = get_step(self, (guint)ceil(steps));

  return bw_mix(step->start, step->end, steps - ceil(steps) + 1);
}

/* How far a state at @depth has come on its way to @stage, from 0 to 1, not yet eased. */
double
bw_moment_get_progress(BwMoment moment, BwStage stage, BwState state, guint32 depth)
{
  const BwStep *step = moment.step;
  const guint32 position = step->kind == BW_STEP_STATE ? state : depth;

  if (stage != step->stage)
    return stage < step->stage;
  if (step->kind == BW_STEP_SUMMARY || position < step->first)
    return 1;
  return position > step->last ? 0 : MIN(1, moment.share / BW_MOVING_SHARE);
}
