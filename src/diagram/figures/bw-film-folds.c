/* What helps to find one's way in a large tree: the summaries of folded subtrees, the buttons that
 * fold them again, and the number of samples on an arc. */
#include "diagram/figures/bw-film-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SUMMARY_FONT ((BwFont){BW_FACE_PROSE, 15})
#define SUMMARY_PADDING 26.0
#define COUNT_FONT ((BwFont){BW_FACE_PROSE, 13})
#define COUNT_DROP 13.0
#define WIDEST_ARC 7.0
#define BUTTON_RADIUS 8.0

/* What keys are derived with, beyond the pieces of a label. */
enum {
  PART_STEM = BW_PART_PIECES + 16,
  PART_SUMMARY,
  PART_BUTTON,
  PART_BAND,
  PART_COUNT,
};

static char *
describe(const BwSummary *summary)
{
  g_autofree char *states =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'u state", "%'u states", summary->n_states),
                      summary->n_states);
  g_autofree char *samples =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'u sample", "%'u samples", summary->n_samples),
                      summary->n_samples);

  return g_strdup_printf("+ %s · %s", states, samples);
}

double
bw_summary_measure(const BwSummary *summary)
{
  g_autofree char *text = describe(summary);

  return bw_font_measure(SUMMARY_FONT, text) + SUMMARY_PADDING;
}

/* By the square root, so that small shares can still be told apart; 0 if arcs are not counted. */
static double
get_arc_width(const BwFilm *film, guint32 n_samples)
{
  if (film->traffic == NULL)
    return 0;
  return WIDEST_ARC * sqrt((double)n_samples / MAX(film->traffic->passing[BW_ROOT], 1));
}

/* Widens the arc into @state, which runs along @points, and numbers it. */
void
bw_frame_draw_traffic(const BwFrame *frame, BwState state, const BwPoint *points, guint n_points,
                      double growth)
{
  const BwFilm *film = frame->film;
  const BwPlace place = bw_film_get_place(film, state);
  const guint32 count = film->traffic->passing[state];
  g_autofree char *text = g_strdup_printf("%'u", count);
  const BwInk ink =
      bw_start_tree_get_next_twin(film->hypothesis.tree, state) != BW_NO_STATE
          ? BW_INK_DIM
          : bw_legend_get_ink(film->legend, film->hypothesis.tree->nodes[state].symbol);

  bw_scene_set_pen_for(frame->scene, BW_LAYER_ARCS, place, (BwPart)PART_BAND, MIN(1, 6 * growth));
  bw_scene_add_curve(frame->scene, points, n_points,
                     (BwStyle){.stroke = ink, .line_width = get_arc_width(film, count)});
  bw_scene_set_pen_for(frame->scene, BW_LAYER_LABELS, place, (BwPart)PART_COUNT,
                       bw_ease(growth, 0.8, 1));
  bw_scene_add_text(frame->scene, text, BW_INK_DIM,
                    (BwPoint){bw_film_get_label_centre(film, state).x, place.centre.y + COUNT_DROP},
                    BW_ANCHOR_MIDDLE, COUNT_FONT);
}

static BwPlace
get_fold_place(const BwFrame *frame, BwState state, BwFoldAction action)
{
  BwPlace place = bw_film_get_place(frame->film, state);

  place.subject = (BwSubject){BW_SUBJECT_FOLD, state, 0, action};
  return place;
}

/* What is below a state appears with its first child. */
static double
get_opacity(const BwFrame *frame, BwState state)
{
  return bw_ease(bw_moment_get_progress(frame->moment, BW_STAGE_TREE, state + 1,
                                        frame->film->layout->spots[state].depth + 1),
                 0.55, 1);
}

static void
draw_summary(const BwFrame *frame, const BwSummary *summary)
{
  const BwPlace place = get_fold_place(frame, summary->parent, BW_FOLD_OPEN);
  const BwTreeLayout *layout = frame->film->layout;
  const BwColumn *column = &layout->columns[layout->spots[summary->parent].depth + 1];
  const BwPoint centre = bw_box_get_centre(summary->box);
  const double middle = (column->bend_start + column->bend_end) / 2;
  const BwPoint stem[] = {{place.centre.x + BW_STATE_RADIUS, place.centre.y},
                          {middle, place.centre.y},
                          {middle, centre.y},
                          {summary->box.left, centre.y}};
  const double opacity = get_opacity(frame, summary->parent);

  if (!bw_boxes_touch(frame->view.box,
                      bw_box_union(summary->box, bw_box_around(place.centre, 0, 0))))
    return;

  g_autofree char *text = describe(summary);

  bw_scene_set_pen(frame->scene, BW_LAYER_HIGHLIGHTS, BW_NO_SUBJECT,
                   bw_key_derive(place.key, PART_STEM), opacity);
  bw_scene_add_curve(
      frame->scene, stem, G_N_ELEMENTS(stem),
      (BwStyle){.stroke = BW_INK_RULE,
                .line_width = MAX(1.8, get_arc_width(frame->film, summary->n_samples))});
  bw_scene_set_pen_for(frame->scene, BW_LAYER_STATES, place, (BwPart)PART_SUMMARY, opacity);
  bw_scene_add_box(frame->scene, summary->box,
                   (BwStyle){BW_INK_ROW, BW_INK_RULE, 1.2, BW_CHIP_HEIGHT / 2});
  bw_scene_add_text(frame->scene, text, BW_INK_TEXT, centre, BW_ANCHOR_MIDDLE, SUMMARY_FONT);
}

static void
draw_button(const BwFrame *frame, BwState state)
{
  const BwPlace place = get_fold_place(frame, state, BW_FOLD_CLOSE);
  const BwPoint centre = {place.centre.x + BW_STATE_RADIUS + BUTTON_RADIUS + 2, place.centre.y};

  if (!bw_boxes_touch(bw_box_grow(frame->view.box, BUTTON_RADIUS), bw_box_around(centre, 0, 0)))
    return;
  bw_scene_set_pen_for(frame->scene, BW_LAYER_MARKS, place, (BwPart)PART_BUTTON,
                       get_opacity(frame, state));
  bw_scene_add_circle(frame->scene, centre, BUTTON_RADIUS,
                      (BwStyle){BW_INK_PAPER, BW_INK_DIM, 1.2});
  bw_scene_add_box(frame->scene, bw_box_around(centre, BUTTON_RADIUS, 1.6),
                   (BwStyle){.fill = BW_INK_TEXT});
}

/* Of a chain without choices only the first state gets a button. */
void
bw_frame_draw_folds(const BwFrame *frame)
{
  const BwFolding *folding = frame->film->folding;
  const BwStartTree *tree = frame->film->hypothesis.tree;

  for (guint i = 0; i < folding->summaries->len; i++)
    draw_summary(frame, &g_array_index(folding->summaries, BwSummary, i));
  for (guint i = 0; i + 1 < folding->states->len; i++) {
    const BwState state = g_array_index(folding->states, BwState, i);
    const BwState parent = tree->nodes[state].parent;
    const gboolean is_only_child = state == parent + 1 && tree->ends[state] == tree->ends[parent];

    if (!is_only_child && g_array_index(folding->states, BwState, i + 1) < tree->ends[state])
      draw_button(frame, state);
  }
}
