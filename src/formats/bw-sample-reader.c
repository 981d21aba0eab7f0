/* Sample files: one word a line, ended by LF or CRLF. They are streamed through one buffer, which
 * grows only for a line that does not fit, and each line is cut into blocks where it lies. */
#include "formats/bw-sample-reader.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/learn/bw-cutter.h"
#include "formats/bw-text-stream.h"

#include <glib/gi18n-lib.h>

#define CHUNK_BYTES (64U << 10)

typedef struct {
  BwCutter *cutter;
  BwSampleFunc func;
  gpointer user_data;
  GString *copy; /* of all the decoded text, if that is wanted */
  guint64 line_number;
  guint64 offset;
} Reader;

static gboolean
refuse_line(const Reader *reader, BwError code, const char *reason, GError **error)
{
  g_set_error(error, BW_ERROR, (int)code, _("Line %llu: %s"),
              (unsigned long long)reader->line_number, reason);
  return FALSE;
}

static gboolean
refuse_length(const Reader *reader, GError **error)
{
  g_autofree char *reason = g_strdup_printf(_("The sample is longer than the limit of %u MiB"),
                                            (guint)(BW_MAX_SAMPLE_BYTES >> 20));

  return refuse_line(reader, BW_ERROR_LIMIT, reason, error);
}

static gboolean
read_line(Reader *reader, const char *text, gsize length, GError **error)
{
  BwSampleLine line = {.offset = reader->offset};

  reader->offset += length + 1;
  line.ends_in_cr = length > 0 && text[length - 1] == '\r';
  length -= (gsize)line.ends_in_cr;
  line.text = text;
  line.length = length;
  if (length > BW_MAX_SAMPLE_BYTES)
    return refuse_length(reader, error);
  if (!bw_cutter_cut(reader->cutter, text, length, &line.word))
    return refuse_line(reader, BW_ERROR_ENCODING,
                       memchr(text, '\0', length) != NULL
                           ? _("There is a zero byte, as in a binary file, or in UTF-16 without a "
                               "byte-order mark")
                           : _("The text is not valid UTF-8"),
                       error);
  reader->line_number++;
  return line.word.n_blocks == 0 || reader->func == NULL ||
         reader->func(&line, reader->user_data, error);
}

/* Reads what follows the last LF. If there was none, CRs can only be the line ends. */
static gboolean
read_last_line(Reader *reader, const GByteArray *rest, GError **error)
{
  if (reader->line_number == 1 && memchr(rest->data, '\r', rest->len) != NULL &&
      memchr(rest->data, '\0', rest->len) == NULL) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("The lines end in CR alone. Save the file with LF or CRLF line ends"));
    return FALSE;
  }
  return read_line(reader, (const char *)rest->data, rest->len, error);
}

/* Reads and removes the whole lines of @buffer, which has no LF before @searched. */
static gboolean
read_whole_lines(Reader *reader, GByteArray *buffer, guint searched, GError **error)
{
  const char *data = (const char *)buffer->data;
  const char *end = data + buffer->len;
  const char *line = data;

  for (const char *newline = memchr(data + searched, '\n', buffer->len - searched); newline != NULL;
       newline = memchr(line, '\n', (gsize)(end - line))) {
    if (!read_line(reader, line, (gsize)(newline - line), error))
      return FALSE;
    line = newline + 1;
  }
  if (line > data)
    g_byte_array_remove_range(buffer, 0, (guint)(line - data));
  return TRUE;
}

static gboolean
explain_failure(const Reader *reader, GError *failure, GError **error)
{
  if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
      g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT)) {
    g_error_free(failure);
    return refuse_line(reader, BW_ERROR_ENCODING, _("The text is not valid in its encoding"),
                       error);
  }
  g_propagate_error(error, failure);
  return FALSE;
}

static gboolean
read_stream(Reader *reader, GInputStream *source, const char *encoding, GCancellable *cancellable,
            GError **error)
{
  g_autoptr(GInputStream) text = bw_text_stream_new(source, encoding, cancellable, error);
  g_autoptr(GByteArray) buffer = g_byte_array_sized_new(CHUNK_BYTES);

  if (text == NULL)
    return FALSE;
  reader->line_number = 1;
  /* Reading on past the limit and a CR would not save the line. */
  while (buffer->len <= BW_MAX_SAMPLE_BYTES + 1) {
    const guint kept = buffer->len;
    GError *failure = NULL;

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    g_byte_array_set_size(buffer, kept + CHUNK_BYTES);

    const gssize got =
        g_input_stream_read(text, buffer->data + kept, CHUNK_BYTES, cancellable, &failure);

    if (got < 0)
      return explain_failure(reader, failure, error);
    g_byte_array_set_size(buffer, kept + (guint)got);
    if (got == 0)
      break;
    if (reader->copy != NULL)
      g_string_append_len(reader->copy, (const char *)buffer->data + kept, got);
    if (!read_whole_lines(reader, buffer, kept, error))
      return FALSE;
  }
  return read_last_line(reader, buffer, error);
}

/**
 * bw_read_samples:
 * @encoding: (nullable): see bw_text_stream_new()
 * @alphabet: says what a symbol is, and gains the tokens
 * @func: (scope call): called for each sample
 *
 * Returns: %FALSE on an error, whose message gives the line but not the file
 */
gboolean
bw_read_samples(GInputStream *source, const char *encoding, BwAlphabet *alphabet, BwSampleFunc func,
                gpointer user_data, GCancellable *cancellable, GError **error)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  Reader reader = {cutter, func, user_data};

  return read_stream(&reader, source, encoding, cancellable, error);
}

/**
 * bw_read_sample_text:
 * @encoding: (nullable): see bw_text_stream_new()
 *
 * Returns: (transfer full) (nullable): all of @source as UTF-8, if bw_read_samples() would take it
 */
GBytes *
bw_read_sample_text(GInputStream *source, const char *encoding, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  g_autoptr(GString) copy = g_string_new(NULL);
  Reader reader = {cutter, .copy = copy};

  if (!read_stream(&reader, source, encoding, cancellable, error))
    return NULL;
  return g_string_free_to_bytes(g_steal_pointer(&copy));
}
