/* Where the samples that are read usually go. */
#include "formats/bw-sample-sinks.h"

#include "core/learn/bw-grower.h"

gboolean
bw_keep_sample(const BwSampleLine *line, gpointer words, GError **error)
{
  bw_words_add(words, line->word);
  return TRUE;
}

/* Appends the sample and a line feed. */
gboolean
bw_keep_sample_line(const BwSampleLine *line, gpointer text, GError **error)
{
  g_string_append_c(g_string_append_len(text, line->text, (gssize)line->length), '\n');
  return TRUE;
}

gboolean
bw_grow_by_sample(const BwSampleLine *line, gpointer grower, GError **error)
{
  return bw_grower_add(grower, line->word, error);
}
