/* All that is drawn of a result, and which of its parts make the frame at a time. */
#include "diagram/figures/bw-film-private.h"

#include "core/bw-interrupt.h"
#include "core/bw-limits.h"
#include "core/bw-progress.h"
#include "core/learn/bw-csle.h"

#define HALO_RADIUS (BW_STATE_RADIUS + 9)

/**
 * bw_film_new:
 * @legend: for the letters of @alignment, and maybe more
 *
 * Returns: (transfer full): the film, laid out
 */
BwFilm *
bw_film_new(BwAlignment *alignment, BwLearner learner, BwLegend *legend)
{
  BwFilm *self = g_new0(BwFilm, 1);

  self->alignment = bw_alignment_ref(alignment);
  self->hypothesis = (BwHypothesis){bw_alignment_get_tree(alignment), learner};
  self->legend = bw_legend_ref(legend);
  bw_report_progress(BW_PHASE_LAYING_OUT, 0, 1);
  self->layout = bw_tree_layout_new(alignment, learner, legend);
  self->finale = g_new0(BwFinale *, 1);
  self->timeline = bw_timeline_new(alignment, learner, self->layout);
  return self;
}

/**
 * bw_film_new_for_samples:
 * @letters: (nullable) (element-type BwSymbol): those that get colours; %NULL for the samples' own
 *
 * Returns: (transfer full) (nullable): the film, with an alignment and a legend made for it
 */
BwFilm *
bw_film_new_for_samples(BwAlphabet *alphabet, BwWords *samples, const GArray *letters,
                        BwLearner learner, GError **error)
{
  g_autoptr(BwAlignment) alignment =
      bw_alignment_new_for_learner(alphabet, samples, learner, error);

  if (alignment == NULL || bw_is_interrupted(error))
    return NULL;

  g_autoptr(BwLegend) legend = bw_legend_new(
      alphabet, letters != NULL ? letters : bw_alignment_get_tree(alignment)->letters);

  return bw_film_new(alignment, learner, legend);
}

void
bw_film_free(BwFilm *self)
{
  g_clear_pointer(self->finale, bw_finale_free);
  g_free(self->finale);
  g_clear_pointer(&self->part_graph, bw_part_graph_free);
  g_clear_pointer(&self->parts, bw_part_map_free);
  g_clear_pointer(&self->node_labels, bw_node_labels_free);
  bw_timeline_free(self->timeline);
  bw_tree_layout_free(self->layout);
  bw_legend_unref(self->legend);
  bw_alignment_unref(self->alignment);
  g_free(self);
}

/* At most once, before the film is drawn. A tree too large to animate gets no node labels. */
void
bw_film_add_details(BwFilm *self, BwFilmDetails details)
{
  self->details = details;
  if (details.node_labels && self->hypothesis.tree->n_states <= BW_MAX_ANIMATION_STATES) {
    self->node_labels = bw_node_labels_new(self->alignment, self->legend);
    bw_node_labels_make_room(self->node_labels, self->layout);
  }
}

BwLearner
bw_film_get_learner(const BwFilm *self)
{
  return self->parts != NULL ? BW_LEARNER_AUTO : self->hypothesis.learner;
}

/**
 * bw_film_dup_expression:
 *
 * Returns: (transfer full): what was learned: the CSLE, or the guess
 */
BwExpression *
bw_film_dup_expression(const BwFilm *self)
{
  return self->parts != NULL ? bw_expression_extract(self->parts->expression, 0)
                             : bw_csle_new(self->hypothesis);
}

/* Whether @state has a place, and is not folded away. */
gboolean
bw_film_shows(const BwFilm *self, BwState state)
{
  return self->folding == NULL ||
         bw_folding_shows(self->folding, bw_start_tree_get_shown(self->hypothesis.tree, state));
}

/* The view opens as the first loop begins to grow. A guess glides on from the whole bounds. */
static BwBox
get_tree_bounds(const BwFilm *self, BwMoment moment)
{
  const BwStep *step = moment.step;
  BwBox bounds = self->layout->bounds;

  if (self->parts != NULL)
    return bounds;
  if (step->stage < BW_STAGE_DFA)
    bounds.top += self->layout->loop_room;
  else if (step[-1].stage < BW_STAGE_DFA)
    bounds.top += self->layout->loop_room * (1 - bw_ease(moment.share, 0, 0.4));
  return bounds;
}

/* What must be in view at @time. It changes smoothly, when the rows are gone. */
BwBox
bw_film_get_bounds(const BwFilm *self, double time)
{
  const BwMoment moment = bw_timeline_get_moment(self->timeline, time);
  const BwBox tree = get_tree_bounds(self, moment);
  const BwBox with_rows = bw_box_union(tree, bw_film_get_row_bounds(self));

  if (moment.step->kind == BW_STEP_GUESSING)
    return bw_film_get_guess_bounds(self, moment);
  if (moment.step->stage == BW_STAGE_MINIMAL)
    return bw_film_get_finale_bounds(self, moment);
  if (moment.step->stage == BW_STAGE_TREE && moment.step->kind == BW_STEP_SUMMARY)
    return bw_box_mix(with_rows, tree, bw_ease(moment.share, 0, 0.75));
  return moment.step->stage <= BW_STAGE_TREE ? with_rows : tree;
}

static void
draw_halo(const BwFrame *frame, const BwStep *step, double opacity)
{
  if (step->kind != BW_STEP_STATE || !bw_film_shows(frame->film, step->first))
    return;

  BwPlace place = bw_film_get_place(frame->film, step->first);

  place.subject = BW_NO_SUBJECT;
  bw_scene_set_pen_for(frame->scene, BW_LAYER_HIGHLIGHTS, place, BW_PART_HALO, opacity);
  bw_scene_add_circle(frame->scene, place.centre, HALO_RADIUS, (BwStyle){.fill = BW_INK_HIGHLIGHT});
}

/**
 * bw_film_draw:
 *
 * Returns: (transfer full): the scene at @time, with as much as can be made out in @view
 */
BwScene *
bw_film_draw(const BwFilm *self, double time, BwView view)
{
  const BwFrame frame = {self, bw_timeline_get_moment(self->timeline, time), view, bw_scene_new()};
  const BwStep *step = frame.moment.step;

  if (step->kind == BW_STEP_GUESSING) {
    bw_frame_draw_guess(&frame);
    return frame.scene;
  }
  bw_frame_draw_tree(&frame);
  if (step->stage == BW_STAGE_MINIMAL)
    return bw_film_draw_finale(self, frame.moment, frame.scene);
  if (step->stage > BW_STAGE_TREE) {
    const double arrival = bw_ease(frame.moment.share, 0, 0.2);

    draw_halo(&frame, step - 1, 1 - arrival);
    draw_halo(&frame, step, arrival);
  } else {
    bw_frame_draw_rows(&frame);
  }
  return frame.scene;
}
