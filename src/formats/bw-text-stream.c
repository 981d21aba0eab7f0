/* Bytes into UTF-8. A byte-order mark or the caller declares the encoding; nothing is guessed. */
#include "formats/bw-text-stream.h"

#include "core/bw-error.h"

#include <glib/gi18n-lib.h>

#define LONGEST_MARK 4

typedef struct {
  const char *bytes;
  gsize length;
  const char *encoding; /* NULL for UTF-8, which needs no converter */
} ByteOrderMark;

/* UTF-32LE's mark begins with UTF-16LE's, so it comes first. */
static const ByteOrderMark marks[] = {
    {"\xef\xbb\xbf", 3, NULL},   {"\xff\xfe\0\0", 4, "UTF-32LE"}, {"\0\0\xfe\xff", 4, "UTF-32BE"},
    {"\xff\xfe", 2, "UTF-16LE"}, {"\xfe\xff", 2, "UTF-16BE"},
};

/* Skips a byte-order mark, and lets it overrule @encoding. */
static gboolean
read_mark(GBufferedInputStream *stream, const char **encoding, GCancellable *cancellable,
          GError **error)
{
  gssize got = 1;
  gsize available = 0;

  /* A pipe may hand over a byte at a time. */
  while (got > 0 && g_buffered_input_stream_get_available(stream) < LONGEST_MARK)
    got = g_buffered_input_stream_fill(stream, -1, cancellable, error);
  if (got < 0)
    return FALSE;

  const void *start = g_buffered_input_stream_peek_buffer(stream, &available);

  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    if (available >= marks[i].length && memcmp(start, marks[i].bytes, marks[i].length) == 0) {
      *encoding = marks[i].encoding;
      return g_input_stream_skip(G_INPUT_STREAM(stream), marks[i].length, cancellable, error) >= 0;
    }
  }
  return TRUE;
}

/**
 * bw_text_stream_new:
 * @encoding: (nullable): of @source, unless it has a byte-order mark; %NULL for UTF-8
 *
 * Returns: (transfer full) (nullable): the text of @source. What claimed to be UTF-8 already is
 *   passed on unchecked.
 */
GInputStream *
bw_text_stream_new(GInputStream *source, const char *encoding, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr(GInputStream) buffered = g_buffered_input_stream_new(source);

  g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(buffered), FALSE);
  if (!read_mark(G_BUFFERED_INPUT_STREAM(buffered), &encoding, cancellable, error))
    return NULL;
  if (encoding == NULL)
    return g_steal_pointer(&buffered);

  g_autoptr(GCharsetConverter) converter =
      bw_is_encoding(encoding) ? g_charset_converter_new("UTF-8", encoding, NULL) : NULL;

  if (converter == NULL) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("There is no encoding called “%s”"), encoding);
    return NULL;
  }
  return g_converter_input_stream_new(buffered, G_CONVERTER(converter));
}

/* Ask this before making a GCharsetConverter: with GNU libiconv, one that fails crashes. */
gboolean
bw_is_encoding(const char *name)
{
  g_autofree char *nothing = g_convert("", 0, "UTF-8", name, NULL, NULL, NULL);

  return nothing != NULL;
}
