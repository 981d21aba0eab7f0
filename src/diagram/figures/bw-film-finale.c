/* The last stage in a film. It needs Graphviz, which may take a while, so it is made on demand. */
#include "diagram/figures/bw-film-private.h"

#include "core/bw-interrupt.h"
#include "diagram/scene/bw-scene-blend.h"

/**
 * bw_film_prepare_finale:
 *
 * May be called from several threads. Until it has been, the film stands still after the
 * generalized DFA.
 *
 * Returns: %FALSE if there is no minimal DFA to show
 */
gboolean
bw_film_prepare_finale(const BwFilm *self, GError **error)
{
  if (bw_film_get_finale(self) == NULL) {
    BwFinale *made =
        self->parts != NULL
            ? bw_finale_new_for_expression(self->parts->expression, self->legend,
                                           self->details.trap)
            : bw_finale_new(self->hypothesis, self->layout, self->legend, self->details.trap);

    if (bw_is_interrupted(error)) {
      bw_finale_free(made);
      return FALSE;
    }
    if (!g_atomic_pointer_compare_and_exchange(self->finale, NULL, made))
      bw_finale_free(made);
  }

  const GError *refusal = bw_film_get_finale(self)->refusal;

  if (refusal != NULL)
    g_propagate_error(error, g_error_copy(refusal));
  return refusal == NULL;
}

/**
 * bw_film_get_finale: (skip)
 *
 * Returns: (nullable): the last stage, once it has been prepared
 */
const BwFinale *
bw_film_get_finale(const BwFilm *self)
{
  return g_atomic_pointer_get(self->finale);
}

static gboolean
is_standing_still(const BwFinale *finale, BwMoment moment)
{
  return finale == NULL || finale->refusal != NULL ||
         (moment.step->kind == BW_STEP_SPELLING && finale->spelled == NULL);
}

BwBox
bw_film_get_finale_bounds(const BwFilm *self, BwMoment moment)
{
  const BwFinale *finale = bw_film_get_finale(self);
  const double share = bw_ease(moment.share, 0, 0.85 * BW_MOVING_SHARE);

  if (is_standing_still(finale, moment))
    return self->layout->bounds;

  const BwBox between = finale->spelled != NULL ? finale->spelled->bounds : self->layout->bounds;

  return moment.step->kind == BW_STEP_SPELLING
             ? bw_box_mix(self->layout->bounds, between, share)
             : bw_box_mix(between, finale->minimal->bounds, share);
}

/* @tree is the generalized DFA, and is taken over. */
BwScene *
bw_film_draw_finale(const BwFilm *self, BwMoment moment, BwScene *tree)
{
  const BwFinale *finale = bw_film_get_finale(self);
  const double share = MIN(1, moment.share / BW_MOVING_SHARE);

  if (is_standing_still(finale, moment))
    return tree;

  g_autoptr(BwScene) before = tree;
  g_autoptr(BwScene) spelled = finale->spelled != NULL ? bw_finale_draw_spelled(finale) : NULL;

  if (moment.step->kind == BW_STEP_SPELLING)
    return share < 1 ? bw_scene_blend(before, spelled, bw_ease(share, 0, 0.85))
                     : g_steal_pointer(&spelled);
  return bw_finale_draw_merging(finale, spelled != NULL ? spelled : before, share);
}
