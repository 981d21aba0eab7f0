/* The library's samples, from a list or a file, handed on in the same form. */
#include "library/bw-sample-source.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/learn/bw-cutter.h"

#include <glib/gi18n-lib.h>

typedef struct {
  BwSampleFunc func;
  gpointer user_data;
  gboolean any;
} Relay;

static gboolean
relay_sample(const BwSampleLine *line, gpointer data, GError **error)
{
  Relay *relay = data;

  relay->any = TRUE;
  return relay->func(line, relay->user_data, error);
}

static gboolean
read_list(char **samples, BwAlphabet *alphabet, Relay *relay, GError **error)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);

  for (guint i = 0; samples[i] != NULL; i++) {
    BwSampleLine line = {.text = samples[i], .length = strcspn(samples[i], "\n")};

    if (line.text[line.length] != '\0')
      g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("Sample %u has a line feed"), i + 1);
    else if (line.length > BW_MAX_SAMPLE_BYTES)
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                  _("Sample %u is longer than the limit of %u MiB"), i + 1,
                  (guint)(BW_MAX_SAMPLE_BYTES >> 20));
    else if (!bw_cutter_cut(cutter, line.text, line.length, &line.word))
      g_set_error(error, BW_ERROR, BW_ERROR_ENCODING, _("Sample %u is not valid UTF-8"), i + 1);
    else if (relay_sample(&line, relay, error))
      continue;
    return FALSE;
  }
  return TRUE;
}

static gboolean
read_file(const BwSampleSource *self, BwAlphabet *alphabet, Relay *relay, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(self->path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  g_autofree char *name = g_filename_display_name(self->path);

  if (stream == NULL)
    return FALSE;
  if (bw_read_samples(G_INPUT_STREAM(stream), self->encoding, alphabet, relay_sample, relay, NULL,
                      error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

/**
 * bw_sample_source_read:
 * @func: (scope call): called for each sample
 *
 * Returns: %FALSE on bad input, and if there is no sample at all
 */
gboolean
bw_sample_source_read(const BwSampleSource *self, BwAlphabet *alphabet, BwSampleFunc func,
                      gpointer user_data, GError **error)
{
  Relay relay = {func, user_data};

  if (self->samples != NULL ? !read_list(self->samples, alphabet, &relay, error)
                            : !read_file(self, alphabet, &relay, error))
    return FALSE;
  if (!relay.any)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT, _("There are no samples"));
  return relay.any;
}

/**
 * bw_sample_source_read_lines:
 *
 * Returns: (transfer full) (nullable): the samples, each ended by a line feed
 */
GString *
bw_sample_source_read_lines(const BwSampleSource *self, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(GString) lines = g_string_new(NULL);

  return bw_sample_source_read(self, alphabet, bw_keep_sample_line, lines, error)
             ? g_steal_pointer(&lines)
             : NULL;
}

void
bw_sample_source_clear(BwSampleSource *self)
{
  g_clear_pointer(&self->samples, g_strfreev);
  g_clear_pointer(&self->path, g_free);
}
