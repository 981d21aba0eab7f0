/* The two animated figures: the film of the samples, and a target's words given one by one. */
#include "diagram/export/bw-figure-private.h"

#include "diagram/scene/bw-scene-blend.h"

#include <math.h>

#define MOVING_FRAMES 14
#define INSTANT 0.01 /* of a step */
#define SECONDS_A_WORD 1.8
#define SECONDS_OF_GLIDE 0.5

static BwBox
get_stage_room(const BwFilm *film)
{
  return bw_box_union(bw_film_get_bounds(film, 0),
                      bw_box_union(bw_film_get_bounds(film, BW_SPELLED_TIME),
                                   bw_film_get_bounds(film, BW_LAST_STAGE)));
}

/* The rows stand still for a step before they move, so the reel starts at -1 @steps. */
static void
record_frame(BwReel *reel, const BwFilm *film, double steps)
{
  const double time = bw_timeline_get_time(film->timeline, steps);
  g_autoptr(BwScene) scene = bw_film_draw(film, time, BW_FULL_VIEW);

  bw_figure_add_caption(scene, film, bw_timeline_get_time(film->timeline, ceil(steps)),
                        get_stage_room(film));
  bw_reel_record(reel, (steps + 1) * bw_timeline_get_step_seconds(film->timeline), scene);
}

/* A reel fades between its frames. Where a caption is replaced, or a label by its pieces, frames an
 * instant apart keep the two from showing through each other. */
static void
record_step(BwReel *reel, const BwFilm *film, guint step)
{
  for (int frame = 0; frame <= MOVING_FRAMES; frame++)
    record_frame(reel, film,
                 step + bw_mix(INSTANT, BW_MOVING_SHARE - INSTANT, (double)frame / MOVING_FRAMES));
  record_frame(reel, film, step + BW_MOVING_SHARE);
  record_frame(reel, film, step + 1);
}

gboolean
bw_figure_record_film(BwReel *reel, const BwFilm *film, GCancellable *cancellable, GError **error)
{
  record_frame(reel, film, -1);
  record_frame(reel, film, 0);
  for (guint step = 0;
       step < (guint)bw_timeline_count_steps(film->timeline, bw_figure_get_last_stage(film));
       step++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    record_step(reel, film, step);
  }
  return TRUE;
}

static gboolean
add_slide(GPtrArray *slides, GPtrArray *dfas, const BwStudy *last, GError **error)
{
  const guint n_given = slides->len + 1;
  const BwLearner learner = last->comparison->learner;
  const BwAxes axes = last->lattice != NULL ? last->lattice->axes : (BwAxes){0, 1};
  g_autoptr(BwFilm) film = bw_film_new_for_course(last->course, learner, n_given, error);
  g_autoptr(BwStudy) study =
      film != NULL ? bw_study_new(last->course, learner, n_given, axes, error) : NULL;

  if (study == NULL)
    return FALSE;
  g_ptr_array_add(slides, bw_figure_draw_slide(film, study));
  g_ptr_array_add(dfas, bw_figure_draw_stage(film, BW_STAGE_DFA));
  return TRUE;
}

static void
record_glide(BwReel *reel, const BwScene *from, const BwScene *to, double start)
{
  bw_reel_record(reel, start, from);
  for (int frame = 0; frame < MOVING_FRAMES; frame++) {
    const double share = MAX((double)frame / MOVING_FRAMES, INSTANT);
    g_autoptr(BwScene) between = bw_scene_blend(from, to, bw_ease(share, 0, 1));

    bw_reel_record(reel, start + share * SECONDS_OF_GLIDE, between);
  }
  bw_reel_record(reel, start + SECONDS_OF_GLIDE, to);
}

gboolean
bw_figure_record_feeding(BwReel *reel, const BwStudy *study, GCancellable *cancellable,
                         GError **error)
{
  g_autoptr(GPtrArray) slides = g_ptr_array_new_with_free_func((GDestroyNotify)bw_scene_free);
  g_autoptr(GPtrArray) dfas = g_ptr_array_new_with_free_func((GDestroyNotify)bw_scene_free);

  while (slides->len < study->comparison->n_given) {
    if (!add_slide(slides, dfas, study, error) ||
        g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
  }
  bw_figure_add_dfas(slides, dfas);
  bw_reel_record(reel, 0, slides->pdata[0]);
  for (guint i = 1; i < slides->len; i++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    record_glide(reel, slides->pdata[i - 1], slides->pdata[i], i * SECONDS_A_WORD);
  }
  return TRUE;
}
