/* The label of an arc through the stages: a letter opens into the set of its blocks, and the set
 * closes on its shortest block while the longer ones fly up to become the loop. */
#include "diagram/figures/bw-film-private.h"

typedef struct {
  const BwFrame *frame;
  BwPlace place;
  BwSymbol symbol;
  BwSpectrum spectrum;
  BwPoint centre;
  BwPoint loop_centre;
} Arc;

static void
put_label(const Arc *arc, guint part, const BwLabel *label, BwPoint at, BwAnchor anchor,
          double opacity)
{
  bw_scene_set_pen_for(arc->frame->scene, BW_LAYER_LABELS, arc->place, part, opacity);
  bw_scene_add_label(arc->frame->scene, label, at, anchor, BW_LETTER_FONT);
}

static BwLabel *
new_label(const Arc *arc)
{
  return bw_scene_new_label(arc->frame->scene);
}

static BwLabel *
spell_block(const Arc *arc, guint32 length)
{
  return bw_legend_append_block(arc->frame->film->legend, new_label(arc),
                                (BwBlock){arc->symbol, length});
}

static BwLabel *
spell_set(const Arc *arc)
{
  return bw_legend_append_spectrum(arc->frame->film->legend, new_label(arc), arc->symbol,
                                   arc->spectrum);
}

static double
measure(const BwLabel *label)
{
  return bw_font_measure(BW_LETTER_FONT, label->text->str);
}

/* Between one block of @length, at an @openness of 0, and the whole set, at 1. */
static void
draw_pieces(const Arc *arc, guint32 length, double openness, gboolean feeds_loop)
{
  const guint32 shortest = arc->spectrum.lines[0].length;
  const double brace =
      arc->spectrum.n_lines > 1 ? measure(bw_label_append(new_label(arc), "{", BW_INK_TEXT)) : 0;
  const double first_width = measure(spell_block(arc, shortest));
  const double half = bw_mix(first_width / 2 + brace, measure(spell_set(arc)) / 2, openness);
  const BwPoint first = {arc->centre.x - half + brace + first_width / 2, arc->centre.y};
  const double frame_opacity = bw_ease(openness, 0.4, 1);

  if (length != shortest)
    put_label(arc, BW_PART_PIECES, spell_block(arc, shortest), first, BW_ANCHOR_MIDDLE, openness);
  put_label(arc, BW_PART_ARC_LABEL, spell_block(arc, length), first, BW_ANCHOR_MIDDLE,
            length == shortest ? 1 : 1 - openness);
  if (arc->spectrum.n_lines == 1)
    return;
  put_label(arc, BW_PART_PIECES + 1, bw_label_append(new_label(arc), "{", BW_INK_TEXT),
            (BwPoint){arc->centre.x - half, arc->centre.y}, BW_ANCHOR_START, frame_opacity);
  put_label(arc, BW_PART_PIECES + 2, bw_label_append(new_label(arc), "}", BW_INK_TEXT),
            (BwPoint){arc->centre.x + half, arc->centre.y}, BW_ANCHOR_END, frame_opacity);

  const BwLabel *longer = bw_legend_append_longer_blocks(arc->frame->film->legend, new_label(arc),
                                                         arc->symbol, arc->spectrum);
  BwPoint at = {first.x + (first_width + measure(longer)) / 2, first.y};

  if (feeds_loop)
    at = bw_point_mix(arc->loop_centre, at, openness);
  put_label(arc, BW_PART_PIECES + 3, longer, at, BW_ANCHOR_MIDDLE,
            feeds_loop ? bw_ease(openness, 0, 0.5) : bw_ease(openness, 0.7, 1));
}

/* The labels of the arc into @state and of its loop. */
void
bw_frame_draw_labels(const BwFrame *frame, BwState state)
{
  const BwFilm *film = frame->film;
  const BwPlace place = bw_film_get_place(film, state);
  const Arc arc = {frame,
                   place,
                   film->hypothesis.tree->nodes[state].symbol,
                   bw_alignment_get_spectrum(film->alignment, state),
                   bw_film_get_label_centre(film, state),
                   {place.centre.x, place.centre.y - BW_LOOP_LABEL_RISE}};
  const BwAtom atom = bw_hypothesis_get_atom(film->hypothesis, state);
  const double opened = bw_ease(bw_frame_get_progress(frame, BW_STAGE_NFA, state), 0, 1);
  const double closed =
      atom.loop > 0 ? bw_ease(bw_frame_get_progress(frame, BW_STAGE_DFA, state), 0, 1) : 0;

  if (opened <= 0)
    put_label(&arc, BW_PART_ARC_LABEL, spell_block(&arc, 1), arc.centre, BW_ANCHOR_MIDDLE,
              bw_ease(bw_frame_get_progress(frame, BW_STAGE_TREE, state), 0.6, 0.95));
  else if (opened < 1)
    draw_pieces(&arc, 1, opened, FALSE);
  else if (closed <= 0)
    put_label(&arc, BW_PART_ARC_LABEL, spell_set(&arc), arc.centre, BW_ANCHOR_MIDDLE, 1);
  else if (closed < 1)
    draw_pieces(&arc, atom.arc, 1 - closed, TRUE);
  else
    put_label(&arc, BW_PART_ARC_LABEL, spell_block(&arc, atom.arc), arc.centre, BW_ANCHOR_MIDDLE,
              1);
  if (closed > 0)
    put_label(&arc, BW_PART_LOOP_LABEL, spell_block(&arc, atom.loop), arc.loop_centre,
              BW_ANCHOR_MIDDLE, bw_ease(closed, 0.7, 1));
}
