#include "diagram/figures/bw-grid.h"

#include "diagram/figures/bw-automaton-shapes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HEADING_HEIGHT 20.0
#define HEADING_FONT ((BwFont){BW_FACE_PROSE, 12})
#define ROW_PITCH (BW_CHIP_HEIGHT + 8)
#define COLUMN_GAP 8.0
#define CELL_PADDING 20.0
#define NARROWEST_CELL 52.0
#define NARROWEST_CELL_OF_MANY 30.0
#define FEW_COLUMNS 8
#define LONGEST_QUOTE 16U

struct BwGrid {
  BwAlignment *alignment;
  BwLegend *legend;
  GPtrArray *texts;         /* of the samples, if blocks are shown as they were typed */
  const BwTraffic *traffic; /* if a row is a group of samples */
  GArray *edges;            /* the left edge of each column, and of the one after the last */
};

static const BwWords *
get_samples(const BwGrid *self)
{
  return bw_alignment_get_samples(self->alignment);
}

static guint
count_rows(const BwGrid *self)
{
  return self->traffic != NULL ? self->traffic->groups->len : bw_words_get_count(get_samples(self));
}

static double
get_edge(const BwGrid *self, gsize column)
{
  return g_array_index(self->edges, double, column);
}

/* Leaves the width of each column's widest block in the edge after it. */
static void
measure_blocks(BwGrid *self)
{
  const BwStartTree *tree = bw_alignment_get_tree(self->alignment);
  g_autofree guint32 *depths = g_new0(guint32, tree->n_states);
  g_autoptr(BwLabel) label = bw_label_new();

  /* The empty word needs a column too. */
  g_array_set_size(self->edges, 2);
  for (BwState state = 1; state < tree->n_states; state++) {
    const BwSpectrum spectrum = bw_alignment_get_spectrum(self->alignment, state);
    const guint32 depth = depths[state] = depths[tree->nodes[state].parent] + 1;

    if (depth >= self->edges->len)
      g_array_set_size(self->edges, depth + 1);
    for (guint i = 0; i < spectrum.n_lines; i++) {
      const double width = bw_legend_measure_block(
          self->legend, (BwBlock){tree->nodes[state].symbol, spectrum.lines[i].length}, label);

      g_array_index(self->edges, double, depth) = MAX(get_edge(self, depth), width);
    }
  }
}

/* Sets @label to the characters of @block at @text, and returns what follows them. */
static const char *
quote_block(const BwGrid *self, BwLabel *label, BwBlock block, const char *text)
{
  const char *end = g_utf8_offset_to_pointer(text, block.length);

  bw_label_reset(label);
  for (guint i = 0; i < MIN(block.length, LONGEST_QUOTE); i++, text = g_utf8_next_char(text))
    bw_append_visible(label->text, g_utf8_get_char(text), i > 0);
  g_string_append(label->text, text < end ? "…" : "");
  bw_label_colour(label, bw_legend_get_ink(self->legend, block.symbol));
  return end;
}

/* Like measure_blocks(). Measuring is slow, so a text must have more bytes than those above it. */
static void
measure_texts(BwGrid *self)
{
  g_autoptr(GArray) most_bytes = g_array_new(FALSE, TRUE, sizeof(gsize));
  g_autoptr(BwLabel) label = bw_label_new();

  g_array_set_size(self->edges, 2);
  for (guint row = 0; row < self->texts->len; row++) {
    const BwWord word = bw_words_get(get_samples(self), row);
    const char *text = g_ptr_array_index(self->texts, row);

    g_array_set_size(self->edges, MAX(self->edges->len, (guint)word.n_blocks + 1));
    g_array_set_size(most_bytes, self->edges->len);
    for (guint i = 0; i < word.n_blocks; i++) {
      text = quote_block(self, label, word.blocks[i], text);
      if (label->text->len <= g_array_index(most_bytes, gsize, i))
        continue;
      g_array_index(most_bytes, gsize, i) = label->text->len;
      g_array_index(self->edges, double, i + 1) =
          MAX(get_edge(self, i + 1), bw_font_measure(BW_LETTER_FONT, label->text->str));
    }
  }
}

static double
measure_number(gsize number)
{
  return (floor(log10((double)MAX(number, 1))) + 1) * bw_font_measure(HEADING_FONT, "0");
}

/**
 * bw_grid_new:
 *
 * Returns: (transfer full): the grid, with its top left corner at the origin
 */
BwGrid *
bw_grid_new(const BwFilm *film)
{
  BwGrid *self = g_new0(BwGrid, 1);

  self->alignment = bw_alignment_ref(film->alignment);
  self->legend = bw_legend_ref(film->legend);
  self->texts = film->parts != NULL && film->parts->texts != NULL
                    ? g_ptr_array_ref(film->parts->texts)
                    : NULL;
  self->edges = g_array_new(FALSE, TRUE, sizeof(double));
  if (self->texts != NULL)
    measure_texts(self);
  else
    measure_blocks(self);

  const double narrowest = self->edges->len > FEW_COLUMNS ? NARROWEST_CELL_OF_MANY : NARROWEST_CELL;
  double *edges = &g_array_index(self->edges, double, 0);

  edges[0] = ceil(measure_number(bw_words_get_count(get_samples(self))) + 3 * COLUMN_GAP);
  for (guint i = 1; i < self->edges->len; i++)
    edges[i] = ceil(edges[i - 1] + MAX(MAX(edges[i] + CELL_PADDING, narrowest), measure_number(i)) +
                    COLUMN_GAP);
  return self;
}

static char *
print_count(const BwGrid *self, guint row)
{
  return g_strdup_printf("%'u ×", bw_traffic_get_group(self->traffic, row).count);
}

/**
 * bw_grid_new_grouped:
 * @traffic: of the same samples; must outlive the grid
 *
 * Returns: (transfer full): a grid with the first sample of each group, beside the group's size
 */
BwGrid *
bw_grid_new_grouped(const BwGrid *whole, const BwTraffic *traffic)
{
  BwGrid *self = g_new0(BwGrid, 1);

  *self = (BwGrid){bw_alignment_ref(whole->alignment), bw_legend_ref(whole->legend),
                   whole->texts != NULL ? g_ptr_array_ref(whole->texts) : NULL, traffic,
                   g_array_copy(whole->edges)};

  g_autofree char *widest = traffic->groups->len > 0 ? print_count(self, 0) : g_strdup("");
  const double shift =
      ceil(bw_font_measure(HEADING_FONT, widest) + 3 * COLUMN_GAP) - get_edge(self, 0);

  for (guint i = 0; i < self->edges->len; i++)
    g_array_index(self->edges, double, i) += shift;
  return self;
}

void
bw_grid_free(BwGrid *self)
{
  bw_alignment_unref(self->alignment);
  bw_legend_unref(self->legend);
  g_clear_pointer(&self->texts, g_ptr_array_unref);
  g_array_unref(self->edges);
  g_free(self);
}

BwBox
bw_grid_get_bounds(const BwGrid *self)
{
  return (BwBox){0, 0, get_edge(self, self->edges->len - 1),
                 HEADING_HEIGHT + count_rows(self) * ROW_PITCH};
}

/* The place of a block with the gaps around it. The first is there for the empty word too. */
BwBox
bw_grid_get_cell(const BwGrid *self, guint row, guint block)
{
  const double top = HEADING_HEIGHT + row * ROW_PITCH;

  return (BwBox){get_edge(self, block) - COLUMN_GAP / 2, top,
                 get_edge(self, block + 1) - COLUMN_GAP / 2, top + ROW_PITCH};
}

/* How much of a view the row and column numbers cover. */
BwPoint
bw_grid_get_headings_size(const BwGrid *self)
{
  return (BwPoint){get_edge(self, 0) - COLUMN_GAP / 2, HEADING_HEIGHT};
}

/* How many columns end at or before @x. */
static guint
count_columns_before(const BwGrid *self, double x)
{
  guint low = 0;

  for (guint high = self->edges->len - 1; low < high;) {
    const guint middle = (low + high + 1) / 2;

    if (get_edge(self, middle) <= x)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

typedef struct {
  guint first;
  guint end;
} Range;

static BwSubject
get_row_subject(const BwGrid *self, guint sample)
{
  return (BwSubject){BW_SUBJECT_SAMPLE, bw_alignment_get_last_state(self->alignment, sample),
                     sample};
}

static guint
get_sample(const BwGrid *self, guint row)
{
  return self->traffic != NULL ? bw_traffic_get_group(self->traffic, row).first : row;
}

/* The characters of @sample from @block on, or NULL if blocks are not shown as they were typed. */
static const char *
find_text(const BwGrid *self, guint sample, gsize block)
{
  const BwWord before = {bw_words_get(get_samples(self), sample).blocks, block};

  return self->texts != NULL ? g_utf8_offset_to_pointer(g_ptr_array_index(self->texts, sample),
                                                        (glong)bw_word_get_length(before))
                             : NULL;
}

BwCell
bw_grid_settle(const BwGrid *self, BwCell cell)
{
  const guint row = MIN(cell.row, count_rows(self) - 1);
  const guint n_blocks = (guint)bw_words_get(get_samples(self), get_sample(self, row)).n_blocks;

  return (BwCell){MIN(cell.column + 1, MAX(n_blocks, 1)) - 1, row};
}

BwSubject
bw_grid_get_subject(const BwGrid *self, BwCell cell)
{
  const guint sample = get_sample(self, cell.row);

  if (bw_words_get(get_samples(self), sample).n_blocks == 0)
    return get_row_subject(self, sample);
  return (BwSubject){BW_SUBJECT_BLOCK, bw_alignment_get_state(self->alignment, sample, cell.column),
                     sample, cell.column};
}

/**
 * bw_grid_describe:
 *
 * Returns: (transfer full): the cell as a sentence, for a screen reader
 */
char *
bw_grid_describe(const BwGrid *self, BwCell cell)
{
  const BwSubject subject = bw_grid_get_subject(self, cell);
  const BwWord word = bw_words_get(get_samples(self), subject.sample);
  g_autoptr(BwLabel) label = bw_label_new();

  if (word.n_blocks == 0)
    return g_strdup_printf(_("Sample %'u is the empty word."), subject.sample + 1);
  if (self->texts != NULL)
    quote_block(self, label, word.blocks[cell.column],
                find_text(self, subject.sample, cell.column));
  else
    bw_legend_append_block(self->legend, label, word.blocks[cell.column]);
  return g_strdup_printf(
      _("Sample %'u, block %'u of %'u: %s, into state %u."), subject.sample + 1, cell.column + 1,
      (guint)word.n_blocks, label->text->str,
      bw_start_tree_get_shown(bw_alignment_get_tree(self->alignment), subject.state));
}

static void
draw_row(const BwGrid *self, BwScene *scene, guint row, Range columns)
{
  const guint sample = get_sample(self, row);
  const BwWord word = bw_words_get(get_samples(self), sample);
  const BwBox first = bw_grid_get_cell(self, row, 0);
  const char *text = find_text(self, sample, MIN(columns.first, word.n_blocks));

  bw_scene_set_pen(scene, BW_LAYER_MARKS, get_row_subject(self, sample), bw_key_derive(0, row), 1);
  bw_scene_add_box(scene, (BwBox){0, first.top, bw_grid_get_bounds(self).right, first.bottom},
                   (BwStyle){.corner_radius = 8});
  if (word.n_blocks == 0)
    bw_scene_add_text(scene, "λ", BW_INK_DIM, bw_box_get_centre(first), BW_ANCHOR_MIDDLE,
                      BW_LETTER_FONT);
  for (guint i = columns.first; i < MIN(columns.end, word.n_blocks); i++) {
    const BwBox cell = bw_grid_get_cell(self, row, i);
    BwLabel *label = bw_scene_new_label(scene);

    scene->pen.subject = bw_grid_get_subject(self, (BwCell){i, row});
    if (text != NULL)
      text = quote_block(self, label, word.blocks[i], text);
    else
      bw_legend_append_block(self->legend, label, word.blocks[i]);
    bw_draw_labelled_chip(scene, label, bw_legend_get_ink(self->legend, word.blocks[i].symbol),
                          bw_box_get_centre(cell), bw_box_get_width(cell) - COLUMN_GAP);
    if (bw_alignment_is_wildcard(self->alignment, sample, i))
      bw_draw_wildcard_mark(scene, bw_box_get_centre(cell), bw_box_get_width(cell) - COLUMN_GAP, 1);
  }
}

static void
draw_number(BwScene *scene, guint index, BwPoint centre)
{
  bw_scene_add_label(scene,
                     bw_label_append_number(bw_scene_new_label(scene), index + 1, BW_INK_DIM),
                     centre, BW_ANCHOR_MIDDLE, HEADING_FONT);
}

static void
draw_row_heading(const BwGrid *self, BwScene *scene, guint row, double left)
{
  const double width = bw_grid_get_headings_size(self).x;
  const double y = bw_box_get_centre(bw_grid_get_cell(self, row, 0)).y;
  g_autofree char *count = self->traffic != NULL ? print_count(self, row) : NULL;

  if (count != NULL)
    bw_scene_add_text(scene, count, BW_INK_TEXT, (BwPoint){left + width - COLUMN_GAP, y},
                      BW_ANCHOR_END, HEADING_FONT);
  else
    draw_number(scene, row, (BwPoint){left + width / 2, y});
}

/* The numbers stay at the edges of the view, on paper that covers what scrolls under them. */
static void
draw_headings(const BwGrid *self, BwScene *scene, BwBox view, Range rows, Range columns)
{
  const BwPoint size = bw_grid_get_headings_size(self);
  const BwStyle paper = {.fill = BW_INK_PAPER};

  bw_scene_set_pen(scene, BW_LAYER_HEADINGS, BW_NO_SUBJECT, 0, 1);
  if (view.left > 0)
    bw_scene_add_box(scene, (BwBox){view.left, view.top, view.left + size.x, view.bottom}, paper);
  for (guint row = rows.first; row < rows.end; row++)
    draw_row_heading(self, scene, row, MAX(view.left, 0));
  if (view.top > 0)
    bw_scene_add_box(scene, (BwBox){view.left, view.top, view.right, view.top + size.y}, paper);
  for (guint column = columns.first; column < columns.end; column++) {
    const double x = bw_box_get_centre(bw_grid_get_cell(self, 0, column)).x;

    if (x > view.left + size.x)
      draw_number(scene, column, (BwPoint){x, MAX(view.top, 0) + size.y / 2});
  }
}

/**
 * bw_grid_draw:
 *
 * Returns: (transfer full): the cells that are in @view
 */
BwScene *
bw_grid_draw(const BwGrid *self, BwBox view)
{
  const double n_rows = count_rows(self);
  const Range rows = {(guint)CLAMP((view.top - HEADING_HEIGHT) / ROW_PITCH, 0, n_rows),
                      (guint)CLAMP(view.bottom / ROW_PITCH + 1, 0, n_rows)};
  const Range columns = {count_columns_before(self, view.left),
                         MIN(count_columns_before(self, view.right) + 1, self->edges->len - 1)};
  BwScene *scene = bw_scene_new();

  for (guint row = rows.first; row < rows.end; row++)
    draw_row(self, scene, row, columns);
  draw_headings(self, scene, view, rows, columns);
  return scene;
}
