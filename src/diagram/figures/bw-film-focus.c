/* What lights up with what in a film's panes. The tree decides, unless one side is a part of a
 * guessed expression. */
#include "diagram/figures/bw-film.h"

#include "diagram/figures/bw-formula.h"
#include "diagram/scene/bw-scene-focus.h"

gboolean
bw_film_lights(const BwFilm *self, BwSubject focus, BwSubject other)
{
  if (focus.kind == BW_SUBJECT_FOLD || other.kind == BW_SUBJECT_FOLD)
    return bw_subject_equal(focus, other);
  if (focus.kind == BW_SUBJECT_PART)
    return bw_part_map_touches(self->parts, focus.block, other);
  if (other.kind == BW_SUBJECT_PART)
    return bw_part_map_touches(self->parts, other.block, focus);
  return bw_subject_lights(focus, other, self->hypothesis.tree);
}

/* Puts a glow of @ink under the counterparts of @focus. */
void
bw_film_highlight(const BwFilm *self, BwScene *scene, BwSubject focus, BwInk ink)
{
  const guint n_shapes = scene->shapes->len;

  for (guint i = 0; i < n_shapes; i++) {
    if (bw_film_lights(self, focus, bw_scene_get_shape(scene, i)->pen.subject))
      bw_scene_add_glow(scene, i, ink);
  }
}

/**
 * bw_film_draw_formula:
 * @excerpt: of the film's expression
 *
 * Returns: (transfer full): like bw_draw_formula(), with the colours and subjects of the film
 */
BwScene *
bw_film_draw_formula(const BwFilm *self, const BwExcerpt *excerpt, double size, double width)
{
  if (self->parts == NULL)
    return bw_draw_formula(excerpt, self->legend, size, width);

  g_autoptr(BwExcerpt) coloured = bw_part_map_colour(self->parts, excerpt);
  BwScene *scene = bw_draw_formula(coloured, self->legend, size, width);

  for (guint i = 0; i < scene->shapes->len; i++) {
    BwSubject *subject = &bw_scene_get_shape(scene, i)->pen.subject;

    if (bw_subject_to_focus(*subject).kind == BW_SUBJECT_STATE)
      *subject = bw_subject_of_part(subject->state);
  }
  return scene;
}
