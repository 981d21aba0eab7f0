/* Making fields, each only once. */
#include "core/guess/bw-field.h"

#define WORK 1200000 /* glyphs to look at; it keeps a search to some hundredths of a second */
#define WORK_A_PIECE 6

void
bw_spread_add(BwSpread *self, guint32 number, double count)
{
  if (self->n_all == 0 || number < self->least)
    *self = (BwSpread){number, self->most, 0, self->n_most, self->n_all};
  if (self->n_all == 0 || number > self->most)
    *self = (BwSpread){self->least, number, self->n_least, 0, self->n_all};
  self->n_least += number == self->least ? count : 0;
  self->n_most += number == self->most ? count : 0;
  self->n_all += count;
}

static void
free_field(gpointer data)
{
  BwField *self = data;

  g_array_unref(self->values);
  g_array_unref(self->glyphs);
  g_array_unref(self->cuts);
  g_free(self);
}

static guint64
hash_piece(BwPiece piece)
{
  guint64 hash = bw_hash_step(G_MAXUINT64, piece.length);

  for (guint32 i = 0; i < piece.length; i++)
    hash = bw_hash_step(hash, piece.glyphs[i] + 1);
  return bw_hash_step(hash, 0);
}

static GArray *
merge_equal_pieces(const GArray *pieces, guint64 *hashes)
{
  g_autoptr(GHashTable) places = g_hash_table_new(g_int64_hash, g_int64_equal);
  GArray *values = g_array_sized_new(FALSE, FALSE, sizeof(BwPiece), pieces->len);

  for (guint i = 0; i < pieces->len; i++) {
    BwPiece *known = g_hash_table_lookup(places, &hashes[i]);

    if (known != NULL) {
      known->count += g_array_index(pieces, BwPiece, i).count;
    } else {
      g_array_append_vals(values, &g_array_index(pieces, BwPiece, i), 1);
      g_hash_table_insert(places, &hashes[i], &g_array_index(values, BwPiece, values->len - 1));
    }
  }
  return values;
}

static int
compare_glyphs(gconstpointer a, gconstpointer b)
{
  return (int)((const BwGlyphCount *)a)->glyph - (int)((const BwGlyphCount *)b)->glyph;
}

static void
count_glyphs(BwField *self, const BwSurvey *survey)
{
  guint64 sorts = 0;
  double alike = 0;

  for (guint i = 0; i < self->values->len; i++) {
    const BwPiece value = g_array_index(self->values, BwPiece, i);

    bw_spread_add(&self->lengths, value.length, value.count);
    self->n_glyphs += (double)value.length * value.count;
    for (const guint32 *glyph = value.glyphs; glyph < value.glyphs + value.length; glyph++) {
      alike += value.count * bw_corpus_get_glyph(survey->corpus, *glyph)->share_of_sort;
      if (survey->stamps[*glyph] == 0)
        g_array_append_vals(self->glyphs, &(BwGlyphCount){*glyph}, 1);
      survey->counts[*glyph] += survey->stamps[*glyph] != i + 1 ? value.count : 0;
      survey->stamps[*glyph] = i + 1;
    }
  }
  g_array_sort(self->glyphs, compare_glyphs);
  for (guint i = 0; i < self->glyphs->len; i++) {
    BwGlyphCount *met = &g_array_index(self->glyphs, BwGlyphCount, i);
    const BwGlyph *glyph = bw_corpus_get_glyph(survey->corpus, met->glyph);
    const guint64 sort = (guint64)1 << bw_kind_get_sort(glyph->kind);

    met->n_values = survey->counts[met->glyph];
    survey->counts[met->glyph] = 0;
    survey->stamps[met->glyph] = 0;
    self->kinds |= glyph->kind;
    self->reach += (sorts & sort) == 0 ? glyph->share_of_sort : 0;
    self->n_sorts += (sorts & sort) == 0;
    sorts |= sort;
  }
  self->mixing = MAX(0, self->reach - alike / MAX(self->n_glyphs, 1));
}

/**
 * bw_survey_add_field: (skip)
 * @pieces: (element-type BwPiece): at least one
 *
 * Returns: (transfer none): the field of these pieces
 */
BwField *
bw_survey_add_field(BwSurvey *self, GArray *pieces)
{
  g_autofree guint64 *hashes = g_new(guint64, pieces->len);
  guint64 key = 0;

  for (guint i = 0; i < pieces->len; i++) {
    const BwPiece piece = g_array_index(pieces, BwPiece, i);

    hashes[i] = hash_piece(piece);
    key += hashes[i] * piece.count;
    self->work_left -= piece.length + WORK_A_PIECE;
  }

  BwField *field = g_hash_table_lookup(self->by_key, &key);

  if (field != NULL)
    return field;
  field = g_new0(BwField, 1);
  field->key = key;
  field->values = merge_equal_pieces(pieces, hashes);
  field->glyphs = g_array_new(FALSE, FALSE, sizeof(BwGlyphCount));
  field->cuts = g_array_new(FALSE, FALSE, sizeof(BwCut));
  count_glyphs(field, self);
  field->whole = bw_field_read_whole(field, self);
  g_hash_table_insert(self->by_key, &field->key, field);
  g_ptr_array_add(self->fields, field);
  return field;
}

/**
 * bw_survey_new: (skip)
 *
 * Returns: (transfer full): a survey with the one field of whole lines, which borrows @corpus
 */
BwSurvey *
bw_survey_new(const BwCorpus *corpus, guint generality)
{
  BwSurvey *self = g_new0(BwSurvey, 1);

  *self = (BwSurvey){corpus,
                     generality,
                     g_hash_table_new(g_int64_hash, g_int64_equal),
                     g_ptr_array_new_with_free_func(free_field),
                     .work_left = WORK,
                     .counts = g_new0(double, corpus->glyphs->len),
                     .stamps = g_new0(guint, corpus->glyphs->len)};
  self->root = bw_survey_add_field(self, corpus->samples);
  return self;
}

void
bw_survey_free(BwSurvey *self)
{
  g_hash_table_unref(self->by_key);
  g_ptr_array_unref(self->fields);
  g_free(self->counts);
  g_free(self->stamps);
  g_free(self);
}
