/* The label of an arc through the stages: a letter opens into the set of its blocks, and the set
 * closes on its shortest block while the longer ones fly up to become the loop. */
#include "diagram/figures/bw-film-private.h"

#include "diagram/figures/bw-arc-labels.h"

#define SPREAD_AT 0.7 /* the openness from which a set's blocks are in their places */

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
  return bw_legend_append_arc(arc->frame->film->legend, new_label(arc),
                              arc->frame->film->hypothesis.tree, arc->place.subject.state, length);
}

static BwLabel *
spell_set(const Arc *arc)
{
  return bw_legend_append_arc_set(arc->frame->film->legend, new_label(arc),
                                  arc->frame->film->alignment, arc->place.subject.state);
}

static double
measure(const BwLabel *label)
{
  return bw_font_measure(BW_LETTER_FONT, label->text->str);
}

static void
put_punctuation(const Arc *arc, guint part, const char *text, double left, double opacity)
{
  put_label(arc, part, bw_label_append(new_label(arc), text, BW_INK_TEXT),
            (BwPoint){left, arc->centre.y}, BW_ANCHOR_START, opacity);
}

/* The blocks after the first comma. */
static BwLabel *
spell_longer_blocks(const Arc *arc)
{
  BwLabel *label = bw_legend_append_longer_blocks(arc->frame->film->legend, new_label(arc),
                                                  arc->symbol, arc->spectrum);

  g_string_erase(label->text, 0, 1);
  g_array_remove_index(label->runs, 0);
  for (guint i = 0; i < label->runs->len; i++)
    g_array_index(label->runs, BwRun, i).end--;
  return label;
}

/* Between one block of @length, at an @openness of 0, and the whole set, at 1. The punctuation is
 * there only while the blocks stand still, so that nothing moves through it. */
static void
draw_pieces(const Arc *arc, guint32 length, double openness, gboolean feeds_loop)
{
  const guint32 shortest = arc->spectrum.lines[0].length;
  const double spread = bw_ease(openness, 0, SPREAD_AT);
  const double punctuation = bw_ease(openness, SPREAD_AT, 1);
  const double mark = arc->spectrum.n_lines > 1 ? bw_font_measure(BW_LETTER_FONT, ",") : 0;
  const double first_width = measure(spell_block(arc, shortest));
  const double left = arc->centre.x - measure(spell_set(arc)) / 2;
  const double comma = left + mark + first_width;
  const BwPoint first = {bw_mix(arc->centre.x, comma - first_width / 2, spread), arc->centre.y};

  if (length != shortest)
    put_label(arc, BW_PART_PIECES, spell_block(arc, shortest), first, BW_ANCHOR_MIDDLE,
              bw_ease(openness, 0.3, SPREAD_AT));
  put_label(arc, BW_PART_ARC_LABEL, spell_block(arc, length), first, BW_ANCHOR_MIDDLE,
            length == shortest ? 1 : 1 - bw_ease(openness, 0.1, 0.5));
  if (arc->spectrum.n_lines == 1)
    return;
  put_punctuation(arc, BW_PART_PIECES + 1, "{", left, punctuation);
  put_punctuation(arc, BW_PART_PIECES + 2, ",", comma, punctuation);
  put_punctuation(arc, BW_PART_PIECES + 3, "}", 2 * arc->centre.x - left - mark, punctuation);

  const BwLabel *longer = spell_longer_blocks(arc);
  BwPoint at = {comma + mark + measure(longer) / 2, first.y};

  /* Up first and then across, clear of the shortest block and of the state. */
  if (feeds_loop)
    at = (BwPoint){bw_mix(arc->loop_centre.x, at.x, spread),
                   bw_mix(arc->loop_centre.y, at.y, bw_ease(openness, 0.3, SPREAD_AT))};
  put_label(arc, BW_PART_PIECES + 4, longer, at, BW_ANCHOR_MIDDLE,
            feeds_loop ? bw_ease(openness, 0.1, 0.35) : punctuation);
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
  const double opened = bw_frame_get_progress(frame, BW_STAGE_NFA, state);
  const double closed = atom.loop > 0 ? bw_frame_get_progress(frame, BW_STAGE_DFA, state) : 0;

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
              BW_ANCHOR_MIDDLE, bw_ease(closed, 0.8, 1));
}
