/* The aligned rows that the tree grows from. */
#include "diagram/figures/bw-film-private.h"

#include <glib/gi18n-lib.h>

#define MOST_ROWS 8U
#define ROW_PITCH (BW_CHIP_HEIGHT + 6)
#define CHIP_PADDING 20.0
#define SMALLEST_SCALE_FOR_ROWS 0.05
#define ROWS_KEY G_MAXUINT32 /* far from any row's number, or it would derive the root's key */

static guint
count_rows(const BwFilm *self)
{
  return MIN(bw_words_get_count(bw_alignment_get_samples(self->alignment)), MOST_ROWS);
}

/* The rows are centred on the root. Their places are one apart, and may be fractions. */
static double
get_row_y(const BwFilm *self, double row)
{
  return (row - (count_rows(self) - 1.0) / 2) * ROW_PITCH;
}

/* Each block waits in its column, then glides to the label of its arc and melts into it. */
static void
draw_row(const BwFrame *frame, guint row)
{
  const BwFilm *film = frame->film;
  const BwWord word = bw_words_get(bw_alignment_get_samples(film->alignment), row);
  const BwStep *step = frame->moment.step;
  const double marking = step->kind == BW_STEP_WILDCARDS
                             ? bw_ease(frame->moment.share, 0, BW_MOVING_SHARE)
                             : step->stage == BW_STAGE_TREE;

  for (guint i = 0; i < MIN(word.n_blocks, film->layout->n_columns - 1); i++) {
    const BwColumn *column = &film->layout->columns[i + 1];

    if (column->bend_start > frame->view.box.right)
      break;
    if (column->state_x < frame->view.box.left)
      continue;

    const BwState state = bw_alignment_get_state(film->alignment, row, i);
    const double progress = bw_moment_get_progress(frame->moment, BW_STAGE_TREE, state, i + 1);
    const BwPoint waiting = {column->label_x, get_row_y(film, row)};
    const BwPoint centre = bw_point_mix(
        waiting,
        bw_film_shows(film, state)
            ? bw_film_get_label_centre(film, bw_start_tree_get_shown(film->hypothesis.tree, state))
            : waiting,
        bw_ease(progress, 0, 0.6));
    const double width = column->label_width + CHIP_PADDING;

    if (progress >= 1)
      continue;
    bw_scene_set_pen(frame->scene, BW_LAYER_MARKS, (BwSubject){BW_SUBJECT_BLOCK, state, row, i},
                     bw_key_derive(bw_key_derive(ROWS_KEY, row), i),
                     1 - bw_ease(progress, 0.5, 0.85));
    bw_draw_chip(frame->scene, film->legend, word.blocks[i], centre, width);
    if (marking > 0 && bw_alignment_is_wildcard(film->alignment, row, i))
      bw_draw_wildcard_mark(frame->scene, centre, width, marking);
  }
}

/* Says so if there are more samples than rows. */
static void
draw_row_count(const BwFrame *frame)
{
  const BwFilm *film = frame->film;
  const guint hidden =
      bw_words_get_count(bw_alignment_get_samples(film->alignment)) - count_rows(film);
  g_autofree char *text =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "and %u more", "and %u more", hidden), hidden);

  if (hidden == 0 || film->layout->n_columns < 2)
    return;
  bw_scene_set_pen(frame->scene, BW_LAYER_MARKS, BW_NO_SUBJECT, bw_key_derive(ROWS_KEY, MOST_ROWS),
                   1 - bw_ease(bw_moment_get_progress(frame->moment, BW_STAGE_TREE, 1, 1), 0, 0.3));
  bw_scene_add_text(frame->scene, text, BW_INK_DIM,
                    (BwPoint){film->layout->columns[1].label_x, get_row_y(film, MOST_ROWS - 0.2)},
                    BW_ANCHOR_MIDDLE, (BwFont){BW_FACE_PROSE, 13});
}

/* Their height; they lie within the tree's width. */
BwBox
bw_film_get_row_bounds(const BwFilm *self)
{
  const guint n_rows = count_rows(self);

  return (BwBox){0, get_row_y(self, -0.5), 0,
                 get_row_y(self, n_rows + (n_rows == MOST_ROWS ? 0.1 : -0.5))};
}

void
bw_frame_draw_rows(const BwFrame *frame)
{
  if (frame->view.scale < SMALLEST_SCALE_FOR_ROWS)
    return;
  for (guint row = 0; row < count_rows(frame->film); row++)
    draw_row(frame, row);
  draw_row_count(frame);
}
