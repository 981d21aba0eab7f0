/* The ways to cut a field. None knows of any format: they go by kinds of characters, by what all
 * values share, and by lengths. */
#include "core/guess/bw-field.h"

#include "core/learn/bw-start-tree.h"

#define MOST_SEPARATORS 6U
#define LONGEST_UNIT 24U

/* Where a value is cut in two. */
typedef enum {
  AFTER_RUN,  /* of these kinds, from its start */
  BEFORE_RUN, /* of these kinds, up to its end */
  AFTER_COUNT,
  BEFORE_COUNT,
} Place;

typedef struct {
  BwField *field;
  BwSurvey *survey;
  const BwPiece *values;
  guint n_values;
} Knife;

static Knife
take_knife(BwField *field, BwSurvey *survey)
{
  return (Knife){field, survey, (const BwPiece *)field->values->data, field->values->len};
}

static BwKinds
get_kind(const Knife *knife, BwPiece value, guint32 at)
{
  return bw_corpus_get_glyph(knife->survey->corpus, value.glyphs[at])->kind;
}

static GArray *
new_pieces(void)
{
  return g_array_new(FALSE, FALSE, sizeof(BwPiece));
}

static void
add_piece(GArray *pieces, BwPiece value, guint32 start, guint32 end)
{
  g_array_append_vals(pieces, &(BwPiece){value.glyphs + start, end - start, value.count}, 1);
}

static void
add_cut(const Knife *knife, BwCut cut, GArray *first, GArray *second)
{
  cut.first = bw_survey_add_field(knife->survey, first);
  cut.second = second != NULL ? bw_survey_add_field(knife->survey, second) : NULL;
  for (guint i = 0; i < knife->field->cuts->len; i++) {
    const BwCut *known = &g_array_index(knife->field->cuts, BwCut, i);

    if (known->shape == cut.shape && known->first == cut.first && known->second == cut.second)
      return;
  }
  g_array_append_val(knife->field->cuts, cut);
}

static guint32
skip_run(const Knife *knife, BwPiece value, guint32 at, BwKinds kinds)
{
  while (at < value.length && (get_kind(knife, value, at) & kinds) != 0)
    at++;
  return at;
}

static guint32
find_place(const Knife *knife, BwPiece value, Place place, guint64 argument)
{
  guint32 at = value.length;

  if (place == AFTER_COUNT || place == BEFORE_COUNT)
    return place == AFTER_COUNT ? (guint32)argument : value.length - (guint32)argument;
  if (place == AFTER_RUN)
    return skip_run(knife, value, 0, argument);
  while (at > 0 && (get_kind(knife, value, at - 1) & argument) != 0)
    at--;
  return at;
}

/* @argument is kinds or a count, as @place needs. */
static void
cut_in_two(const Knife *knife, Place place, guint64 argument)
{
  g_autoptr(GArray) heads = new_pieces();
  g_autoptr(GArray) tails = new_pieces();
  BwCut cut = {BW_FIELD_PAIR};
  gboolean has_head = FALSE;
  gboolean has_tail = FALSE;

  for (guint i = 0; i < knife->n_values && knife->survey->work_left > 0; i++) {
    const BwPiece value = knife->values[i];
    const guint32 at = find_place(knife, value, place, argument);

    add_piece(heads, value, 0, at);
    add_piece(tails, value, at, value.length);
    has_head |= at > 0;
    has_tail |= at < value.length;
    cut.splits_number |=
        at > 0 && at < value.length &&
        (get_kind(knife, value, at - 1) & get_kind(knife, value, at)) == BW_KIND_DIGIT;
  }
  if (has_head && has_tail)
    add_cut(knife, cut, heads, tails);
}

/* By the kind of their first character. */
static void
sort_in_two(const Knife *knife, BwKinds kinds)
{
  g_autoptr(GArray) these = new_pieces();
  g_autoptr(GArray) others = new_pieces();

  for (guint i = 0; i < knife->n_values; i++)
    g_array_append_val((get_kind(knife, knife->values[i], 0) & kinds) != 0 ? these : others,
                       knife->values[i]);
  if (these->len > 0 && others->len > 0 && knife->survey->work_left > 0)
    add_cut(knife, (BwCut){BW_FIELD_EITHER}, these, others);
}

static void
cut_into_list(const Knife *knife, BwKinds separators)
{
  g_autoptr(GArray) items = new_pieces();
  g_autoptr(GArray) gaps = new_pieces();
  BwCut cut = {BW_FIELD_LIST};

  for (guint i = 0; i < knife->n_values; i++) {
    const BwPiece value = knife->values[i];
    const guint before = items->len;

    if (((get_kind(knife, value, 0) | get_kind(knife, value, value.length - 1)) & separators) != 0)
      return;
    for (guint32 item = 0; item < value.length;) {
      const guint32 gap = skip_run(knife, value, item, ~separators);

      add_piece(items, value, item, gap);
      item = skip_run(knife, value, gap, separators);
      if (item > gap)
        add_piece(gaps, value, gap, item);
    }
    bw_spread_add(&cut.times, items->len - before, value.count);
  }
  if (gaps->len > 0 && knife->survey->work_left > 0)
    add_cut(knife, cut, items, gaps);
}

static void
cut_into_units(const Knife *knife, guint32 size)
{
  g_autoptr(GArray) units = new_pieces();
  BwCut cut = {BW_FIELD_UNITS};

  for (guint i = 0; i < knife->n_values; i++) {
    for (guint32 start = 0; start < knife->values[i].length; start += size)
      add_piece(units, knife->values[i], start, start + size);
    bw_spread_add(&cut.times, knife->values[i].length / size, knife->values[i].count);
  }
  add_cut(knife, cut, units, NULL);
}

static void
try_units(const Knife *knife)
{
  const BwSpread lengths = knife->field->lengths;
  guint32 divisor = 0;

  for (guint i = 0; i < knife->n_values; i++)
    divisor = bw_gcd(divisor, knife->values[i].length);
  for (guint32 size = 2; size <= MIN(divisor, LONGEST_UNIT) && lengths.least < lengths.most &&
                         knife->survey->work_left > 0;
       size++) {
    if (divisor % size == 0)
      cut_into_units(knife, size);
  }
}

/* The text that all values begin or end with: all of it, and up to where a word or number ends. */
static void
cut_off_shared_text(const Knife *knife, Place place)
{
  const BwPiece model = knife->values[0];
  guint32 shared = knife->field->lengths.least;

  for (guint i = 1; i < knife->n_values; i++) {
    const BwPiece value = knife->values[i];
    guint32 same = 0;

    while (same < shared && (place == AFTER_COUNT ? value.glyphs[same] == model.glyphs[same]
                                                  : value.glyphs[value.length - 1 - same] ==
                                                        model.glyphs[model.length - 1 - same]))
      same++;
    shared = same;
  }
  if (shared == 0)
    return;
  cut_in_two(knife, place, shared);

  const BwPiece text = {model.glyphs + (place == AFTER_COUNT ? 0 : model.length - shared), shared};
  const guint32 whole = place == AFTER_COUNT
                            ? find_place(knife, text, BEFORE_RUN, BW_KINDS_WORD)
                            : shared - find_place(knife, text, AFTER_RUN, BW_KINDS_WORD);

  if (whole > 0 && whole < shared)
    cut_in_two(knife, place, whole);
}

static void
cut_at_separators(const Knife *knife, BwKinds separators)
{
  cut_in_two(knife, AFTER_RUN, ~separators);
  cut_in_two(knife, BEFORE_RUN, ~separators);
  cut_into_list(knife, separators);
}

static int
compare_counts(gconstpointer a, gconstpointer b)
{
  return (((const BwGlyphCount *)a)->n_values < ((const BwGlyphCount *)b)->n_values) -
         (((const BwGlyphCount *)a)->n_values > ((const BwGlyphCount *)b)->n_values);
}

static void
try_separators(const Knife *knife)
{
  g_autoptr(GArray) commonest = g_array_copy(knife->field->glyphs);
  BwKinds tried = BW_KINDS_WORD;

  g_array_sort(commonest, compare_counts);
  for (guint i = 0, n_tried = 0; i < commonest->len && n_tried < MOST_SEPARATORS; i++) {
    const BwKinds kind =
        bw_corpus_get_glyph(knife->survey->corpus, g_array_index(commonest, BwGlyphCount, i).glyph)
            ->kind;

    if ((kind & tried) == 0) {
      cut_at_separators(knife, kind);
      tried |= kind;
      n_tried++;
    }
  }
  if (tried != BW_KINDS_WORD)
    cut_at_separators(knife, ~BW_KINDS_WORD);
}

/* The cuts that are sure to be wanted, made at once so that a new field is judged fairly: leaving
 * out empty values, and separators that all values begin or end with. */
void
bw_field_trim(BwField *self, BwSurvey *survey)
{
  const Knife knife = take_knife(self, survey);
  g_autoptr(GArray) filled = new_pieces();
  BwKinds starts = 0;
  BwKinds ends = 0;

  for (guint i = 0; i < knife.n_values; i++) {
    if (knife.values[i].length > 0) {
      g_array_append_val(filled, knife.values[i]);
      starts |= get_kind(&knife, knife.values[i], 0);
      ends |= get_kind(&knife, knife.values[i], knife.values[i].length - 1);
    }
  }
  self->is_explored = self->lengths.least == 0 || self->lengths.most == 1;
  if (self->lengths.least == 0 && filled->len > 0)
    add_cut(&knife, (BwCut){BW_FIELD_OPTIONAL}, filled, NULL);
  else if ((starts & BW_KINDS_WORD) == 0)
    cut_in_two(&knife, AFTER_RUN, ~BW_KINDS_WORD);
  else if ((ends & BW_KINDS_WORD) == 0)
    cut_in_two(&knife, BEFORE_RUN, ~BW_KINDS_WORD);
}

/* Adds all other cuts, as far as the survey's work allows. */
void
bw_field_explore(BwField *self, BwSurvey *survey)
{
  static const BwKinds sorts[] = {BW_KIND_DIGIT, BW_KINDS_LETTER, BW_KIND_UPPER,  BW_KIND_LOWER,
                                  BW_KINDS_WORD, ~BW_KINDS_WORD,  ~BW_KIND_DIGIT, ~BW_KINDS_LETTER};
  const Knife knife = take_knife(self, survey);

  self->is_explored = TRUE;
  cut_off_shared_text(&knife, AFTER_COUNT);
  cut_off_shared_text(&knife, BEFORE_COUNT);
  try_separators(&knife);
  for (gsize i = 0; i < G_N_ELEMENTS(sorts); i++) {
    if ((self->kinds & sorts[i]) != 0 && (self->kinds & ~sorts[i]) != 0) {
      cut_in_two(&knife, AFTER_RUN, sorts[i]);
      cut_in_two(&knife, BEFORE_RUN, sorts[i]);
      if (i < 3)
        sort_in_two(&knife, sorts[i]);
    }
  }
  if ((self->kinds & BW_KIND_LOWER) != 0)
    cut_into_list(&knife, BW_KIND_UPPER);
  cut_in_two(&knife, AFTER_COUNT, 1);
  cut_in_two(&knife, BEFORE_COUNT, 1);
  cut_in_two(&knife, AFTER_COUNT, self->lengths.least);
  try_units(&knife);
}
