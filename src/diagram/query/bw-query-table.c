/* The observation table: a row for each prefix, a column for each suffix, and in each cell whether
 * the two together are in the language. On the right stands the state that a row is. What the turn
 * is about is marked. */
#include "diagram/query/bw-query-film-private.h"

#include <glib/gi18n-lib.h>

#define WORD_FONT ((BwFont){BW_FACE_LETTERS, 14})
#define NOTE_FONT ((BwFont){BW_FACE_PROSE, 12})
#define ROW_HEIGHT 24.0
#define PADDING 10.0
#define NARROWEST_COLUMN 34.0
#define STATE_COLUMN 46.0
#define MOST_BLOCKS 14U
#define MOST_ROWS 300U
#define MOST_COLUMNS 40U

typedef struct {
  const BwQueryFilm *film;
  const BwTurn *turn; /* NULL at the end */
  const BwTable *table;
  BwScene *scene;
  guint n_rows; /* that are drawn */
  guint n_columns;
  double edges[MOST_COLUMNS + 1]; /* the left of each column, and the right of the last */
} Sheet;

static BwLabel *
spell(const Sheet *self, BwWord word)
{
  return bw_legend_append_word(self->film->legend, bw_scene_new_label(self->scene), word,
                               MOST_BLOCKS);
}

static double
measure(const Sheet *self, BwWord word)
{
  return bw_font_measure(WORD_FONT, spell(self, word)->text->str) + 2 * PADDING;
}

static const guint8 *
get_cells(const Sheet *self, guint row)
{
  return self->table->cells + (gsize)row * bw_words_get_count(self->table->columns);
}

/* The heading is row -1. */
static BwBox
get_box(const Sheet *self, int row, double left, double right)
{
  return (BwBox){left, (row + 1) * ROW_HEIGHT, right, (row + 2) * ROW_HEIGHT};
}

static void
mark(const Sheet *self, BwBox box, BwInk ink)
{
  bw_scene_set_pen(self->scene, BW_LAYER_HIGHLIGHTS, BW_NO_SUBJECT, self->scene->shapes->len, 1);
  bw_scene_add_box(self->scene, bw_box_grow(box, -1), (BwStyle){.fill = ink, .corner_radius = 5});
}

static gboolean
is_joined(BwWord whole, BwWord head, BwWord tail)
{
  if (whole.n_blocks + 1 < head.n_blocks + tail.n_blocks ||
      whole.n_blocks > head.n_blocks + tail.n_blocks)
    return FALSE;

  g_autoptr(GArray) blocks = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BwBlock)),
                                                 head.blocks, (guint)head.n_blocks);

  for (gsize i = 0; i < tail.n_blocks; i++)
    bw_blocks_append(blocks, tail.blocks[i].symbol, tail.blocks[i].length);
  return bw_word_equal(whole, bw_word_of_blocks(blocks));
}

/* Whether the turn is about this cell: it was asked, or it is where two like rows part. */
static gboolean
is_about(const Sheet *self, BwWord row, BwWord column)
{
  const BwTurnKind kind = self->turn->kind;

  if (kind == BW_TURN_QUESTION || kind == BW_TURN_UNORDERED)
    return is_joined(bw_query_film_get_word(self->film, self->turn, 0), row, column);
  for (guint i = 0; kind == BW_TURN_NOT_CONSISTENT && i < 2; i++) {
    const BwWord upper = bw_query_film_get_word(self->film, self->turn, i);
    const BwWord suffix = bw_query_film_get_word(self->film, self->turn, 2);
    const BwWord letter = {&(BwBlock){suffix.blocks[0].symbol, 1}, 1};

    if (is_joined(row, upper, letter) && is_joined(suffix, letter, column))
      return TRUE;
  }
  return FALSE;
}

static void
mark_row(const Sheet *self, guint row)
{
  const BwWord word = bw_words_get(self->table->rows, row);
  const BwTurnKind kind = self->turn->kind;
  const guint n_named = kind == BW_TURN_NOT_CONSISTENT ? 2 : kind == BW_TURN_NOT_CLOSED;

  for (guint i = 0; i < n_named; i++) {
    if (bw_word_equal(word, bw_query_film_get_word(self->film, self->turn, i)))
      mark(self, get_box(self, (int)row, 0, self->edges[self->n_columns] + STATE_COLUMN),
           BW_INK_SURPLUS_GLOW);
  }
  for (guint column = 0; column < self->n_columns; column++) {
    if (is_about(self, word, bw_words_get(self->table->columns, column)))
      mark(self, get_box(self, (int)row, self->edges[column], self->edges[column + 1]),
           BW_INK_HIGHLIGHT);
  }
}

static void
draw_state_of(const Sheet *self, guint row, GHashTable *states)
{
  const gsize size = bw_words_get_count(self->table->columns);
  const double right = self->edges[self->n_columns];
  g_autoptr(GBytes) cells = g_bytes_new_static(get_cells(self, row), size);
  BwLabel *label = bw_scene_new_label(self->scene);
  gpointer state = NULL;

  if (memchr(get_cells(self, row), BW_ANSWER_UNKNOWN, size) != NULL)
    return;
  if (row < self->table->n_upper_rows && !g_hash_table_contains(states, cells))
    g_hash_table_insert(states, g_bytes_ref(cells), GUINT_TO_POINTER(g_hash_table_size(states)));
  if (g_hash_table_lookup_extended(states, cells, NULL, &state))
    bw_label_append_number(label, GPOINTER_TO_UINT(state), BW_INK_DIM);
  else
    /* Translators: a row that is no state yet; short */
    bw_label_append(label, _("new"), BW_INK_SURPLUS);
  bw_scene_add_label(self->scene, label,
                     bw_box_get_centre(get_box(self, (int)row, right, right + STATE_COLUMN)),
                     BW_ANCHOR_MIDDLE, NOTE_FONT);
}

static void
draw_row(const Sheet *self, guint row, GHashTable *states)
{
  static const struct {
    const char *text;
    BwInk ink;
  } looks[] = {[BW_ANSWER_UNKNOWN] = {"·", BW_INK_DIM},
               [BW_ANSWER_NO] = {"0", BW_INK_DIM},
               [BW_ANSWER_YES] = {"1", BW_INK_TEXT}};
  const BwWord word = bw_words_get(self->table->rows, row);

  if (self->turn != NULL)
    mark_row(self, row);
  bw_scene_set_pen(self->scene, BW_LAYER_LABELS, BW_NO_SUBJECT,
                   bw_key_derive(bw_word_hash(word), 0), 1);
  bw_scene_add_label(self->scene, spell(self, word), (BwPoint){PADDING, (row + 1.5) * ROW_HEIGHT},
                     BW_ANCHOR_START, WORD_FONT);
  for (guint column = 0; column < self->n_columns; column++) {
    const guint8 answer = get_cells(self, row)[column];

    self->scene->pen.subject = bw_subject_of_cell((BwCell){column, row});
    bw_scene_add_text(
        self->scene, looks[answer].text, looks[answer].ink,
        bw_box_get_centre(get_box(self, (int)row, self->edges[column], self->edges[column + 1])),
        BW_ANCHOR_MIDDLE,
        (BwFont){answer == BW_ANSWER_YES ? BW_FACE_HEADING : BW_FACE_PROSE, WORD_FONT.size});
  }
  self->scene->pen.subject = BW_NO_SUBJECT;
  draw_state_of(self, row, states);
}

static void
draw_frame(const Sheet *self)
{
  const BwStyle rule = {.stroke = BW_INK_RULE, .line_width = 1};
  const double right = self->edges[self->n_columns];
  const double bottom = (self->n_rows + 1) * ROW_HEIGHT;
  const double middle = (MIN(self->table->n_upper_rows, self->n_rows) + 1) * ROW_HEIGHT;

  if (self->turn != NULL && self->turn->kind == BW_TURN_NEW_COLUMN &&
      self->turn->n_columns == self->n_columns)
    mark(self, (BwBox){self->edges[self->n_columns - 1], 0, right, bottom}, BW_INK_HIGHLIGHT);
  bw_scene_set_pen(self->scene, BW_LAYER_ARCS, BW_NO_SUBJECT, G_MAXUINT32, 1);
  bw_scene_add_line(self->scene, (BwPoint){0, ROW_HEIGHT},
                    (BwPoint){right + STATE_COLUMN, ROW_HEIGHT}, rule);
  bw_scene_add_line(self->scene, (BwPoint){0, middle}, (BwPoint){right + STATE_COLUMN, middle},
                    (BwStyle){.stroke = BW_INK_DIM, .line_width = 1.5});
  bw_scene_add_line(self->scene, (BwPoint){self->edges[0], 0}, (BwPoint){self->edges[0], bottom},
                    rule);
  bw_scene_add_line(self->scene, (BwPoint){right, 0}, (BwPoint){right, bottom}, rule);
  bw_scene_set_pen(self->scene, BW_LAYER_HEADINGS, BW_NO_SUBJECT, G_MAXUINT32 / 2, 1);
  bw_scene_add_text(self->scene, _("state"), BW_INK_DIM,
                    bw_box_get_centre(get_box(self, -1, right, right + STATE_COLUMN)),
                    BW_ANCHOR_MIDDLE, NOTE_FONT);
  for (guint column = 0; column < self->n_columns; column++)
    bw_scene_add_label(
        self->scene, spell(self, bw_words_get(self->table->columns, column)),
        bw_box_get_centre(get_box(self, -1, self->edges[column], self->edges[column + 1])),
        BW_ANCHOR_MIDDLE, WORD_FONT);
  if (self->n_rows == bw_words_get_count(self->table->rows) &&
      self->n_columns == bw_words_get_count(self->table->columns))
    return;

  const guint n_columns = bw_words_get_count(self->table->columns);
  g_autofree char *note =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "In all, %'u rows and %'u column",
                                  "In all, %'u rows and %'u columns", n_columns),
                      bw_words_get_count(self->table->rows), n_columns);

  bw_scene_add_text(self->scene, note, BW_INK_DIM, (BwPoint){PADDING, bottom + ROW_HEIGHT / 2},
                    BW_ANCHOR_START, NOTE_FONT);
}

static BwTable *
make_table(const BwQueryFilm *self, guint turn)
{
  return bw_dialogue_get_table(self->dialogue,
                               bw_query_film_peek(self, turn) != NULL ? turn : G_MAXUINT);
}

/**
 * bw_query_film_draw_table: (skip)
 *
 * Returns: (transfer full): the table; of a large one, the first rows and columns
 */
BwScene *
bw_query_film_draw_table(const BwQueryFilm *self, guint turn)
{
  g_autoptr(BwTable) table = make_table(self, turn);
  g_autoptr(GHashTable) states =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  Sheet sheet = {self,
                 bw_query_film_peek(self, turn),
                 table,
                 bw_scene_new(),
                 MIN(bw_words_get_count(table->rows), MOST_ROWS),
                 MIN(bw_words_get_count(table->columns), MOST_COLUMNS),
                 {NARROWEST_COLUMN}};

  for (guint row = 0; row < sheet.n_rows; row++)
    sheet.edges[0] = MAX(sheet.edges[0], measure(&sheet, bw_words_get(table->rows, row)));
  for (guint column = 0; column < sheet.n_columns; column++)
    sheet.edges[column + 1] =
        sheet.edges[column] +
        MAX(NARROWEST_COLUMN, measure(&sheet, bw_words_get(table->columns, column)));
  draw_frame(&sheet);
  for (guint row = 0; row < sheet.n_rows; row++)
    draw_row(&sheet, row, states);
  return sheet.scene;
}

/**
 * bw_query_film_describe_cell: (skip)
 * @cell: one of the table at @turn
 *
 * Returns: (transfer full): the cell as a sentence, for a screen reader
 */
char *
bw_query_film_describe_cell(const BwQueryFilm *self, guint turn, BwCell cell)
{
  static const char *const answers[] = {[BW_ANSWER_UNKNOWN] = N_("not asked yet"),
                                        [BW_ANSWER_NO] = N_("not in the language"),
                                        [BW_ANSWER_YES] = N_("in the language")};
  g_autoptr(BwTable) table = make_table(self, turn);
  g_autoptr(BwLabel) row = bw_label_new();
  g_autoptr(BwLabel) column = bw_label_new();
  const Sheet sheet = {.table = table};

  bw_legend_append_word(self->legend, row, bw_words_get(table->rows, cell.row), MOST_BLOCKS);
  bw_legend_append_word(self->legend, column, bw_words_get(table->columns, cell.column),
                        MOST_BLOCKS);
  return g_strdup_printf(_("Row %s, column %s: %s."), row->text->str, column->text->str,
                         _(answers[get_cells(&sheet, cell.row)[cell.column]]));
}

/* Adds to @scene the column headings of @table once more, for a view that begins at @top. */
void
bw_query_table_pin_headings(BwScene *scene, const BwScene *table, double top)
{
  g_autoptr(BwScene) headings = bw_scene_new();

  if (top <= 0)
    return;
  bw_scene_add_box(headings, (BwBox){0, -1, bw_scene_get_bounds(table).right, ROW_HEIGHT},
                   (BwStyle){.fill = BW_INK_ROW});
  for (guint i = 0; i < table->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(table, i);

    if (shape->pen.layer == BW_LAYER_HEADINGS && shape->box.top < ROW_HEIGHT)
      bw_scene_copy_shape(headings, table, shape);
  }
  bw_scene_add_section(scene, "headings", headings, (BwPoint){0, top});
}
