#include "core/guess/bw-corpus.h"

static int
compare_characters(gconstpointer character, gconstpointer glyph)
{
  return (*(const gunichar *)character > ((const BwGlyph *)glyph)->character) -
         (*(const gunichar *)character < ((const BwGlyph *)glyph)->character);
}

static void
list_glyphs(BwCorpus *self, gsize n_characters)
{
  g_autoptr(GArray) met = bw_ranges_new();
  BwGlyph last = {0};

  for (gsize i = 0; i < n_characters; i++) {
    if (!bw_ranges_contain(met, self->text[i]))
      bw_ranges_add(met, self->text[i], self->text[i]);
  }
  for (guint i = 0; i < met->len; i++) {
    for (gunichar character = g_array_index(met, BwRange, i).first;
         character <= g_array_index(met, BwRange, i).last; character++) {
      last = bw_glyph_of(character, self->glyphs->len > 0 ? &last : NULL);
      g_array_append_val(self->glyphs, last);
    }
  }

  BwGlyph *glyphs = (BwGlyph *)self->glyphs->data;

  for (guint start = 0, end = 0; start < self->glyphs->len; start = end) {
    while (end < self->glyphs->len && glyphs[end].family.last == glyphs[start].family.last)
      end++;
    for (guint i = start; i < end; i++)
      glyphs[i].n_met = end - start;
  }
  for (gsize i = 0; i < n_characters; i++)
    self->text[i] = (guint32)((BwGlyph *)bsearch(&self->text[i], glyphs, self->glyphs->len,
                                                 sizeof(BwGlyph), compare_characters) -
                              glyphs);
}

static void
measure(BwCorpus *self)
{
  g_autoptr(GArray) lengths = bw_ranges_new();
  const BwPiece *samples = (const BwPiece *)self->samples->data;

  for (guint i = 0; i < self->samples->len; i++) {
    bw_ranges_add(lengths, samples[i].length, samples[i].length);
    self->n_samples += samples[i].count;
  }
  for (guint i = 0; i < self->samples->len; i++) {
    const double share = samples[i].count / self->n_samples;

    self->mean_length += share * samples[i].length;
    self->rigidity +=
        share *
        (!bw_ranges_contain(lengths, samples[i].length + 1) +
         (samples[i].length > 1 && !bw_ranges_contain(lengths, samples[i].length - 1))) /
        2;
  }
}

static void
weigh_sorts(BwCorpus *self)
{
  double shares[BW_N_SORTS] = {0};

  for (guint i = 0; i < self->samples->len; i++) {
    const BwPiece sample = g_array_index(self->samples, BwPiece, i);

    for (guint32 at = 0; at < sample.length; at++)
      shares[bw_kind_get_sort(bw_corpus_get_glyph(self, sample.glyphs[at])->kind)] +=
          sample.count / (self->n_samples * self->mean_length);
  }
  for (guint i = 0; i < self->glyphs->len; i++)
    g_array_index(self->glyphs, BwGlyph, i).share_of_sort =
        shares[bw_kind_get_sort(bw_corpus_get_glyph(self, i)->kind)];
  for (guint sort = 0; sort < BW_N_SORTS; sort++)
    self->variety += shares[sort] * (1 - shares[sort]);
}

/**
 * bw_corpus_new:
 * @lines: (element-type BwDistinctLine): at least one, in UTF-8
 *
 * Returns: (transfer full): the lines as glyphs
 */
BwCorpus *
bw_corpus_new(const GArray *lines)
{
  BwCorpus *self = g_new0(BwCorpus, 1);
  gsize n_bytes = 1;
  gsize n_characters = 0;

  for (guint i = 0; i < lines->len; i++)
    n_bytes += g_array_index(lines, BwDistinctLine, i).length;
  self->glyphs = g_array_new(FALSE, FALSE, sizeof(BwGlyph));
  self->samples = g_array_new(FALSE, FALSE, sizeof(BwPiece));
  self->text = g_new0(guint32, n_bytes);
  for (guint i = 0; i < lines->len; i++) {
    const BwDistinctLine *line = &g_array_index(lines, BwDistinctLine, i);
    BwPiece sample = {self->text + n_characters, 0, line->count};

    for (const char *at = line->text; at < line->text + line->length;
         at = g_utf8_next_char(at), sample.length++)
      self->text[n_characters++] = g_utf8_get_char(at);
    g_array_append_val(self->samples, sample);
  }
  list_glyphs(self, n_characters);
  measure(self);
  weigh_sorts(self);
  return self;
}

void
bw_corpus_free(BwCorpus *self)
{
  g_array_unref(self->glyphs);
  g_array_unref(self->samples);
  g_free(self->text);
  g_free(self);
}
