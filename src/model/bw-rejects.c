/* The words that must not match, as the user typed them: one a line, and empty lines do not count.
 */
#include "model/bw-rejects.h"

#include "core/learn/bw-cutter.h"

/* Moves @line to the next word, and returns its length; 0 at the end. */
static gsize
find_word(const char **line)
{
  for (;; *line += strcspn(*line, "\n") + 1) {
    const gsize whole = strcspn(*line, "\n");
    const gsize length = whole - (whole > 0 && (*line)[whole - 1] == '\r');

    if (length > 0 || (*line)[whole] == '\0')
      return length;
  }
}

gboolean
bw_has_rejects(const char *text)
{
  return text[strspn(text, "\r\n")] != '\0';
}

/**
 * bw_rejects_to_lines:
 *
 * Returns: (transfer full): the words, each with a line end
 */
GString *
bw_rejects_to_lines(const char *text)
{
  GString *lines = g_string_new(NULL);

  for (gsize length = 0; (length = find_word(&text)) > 0; text += strcspn(text, "\n"))
    g_string_append_c(g_string_append_len(lines, text, (gssize)length), '\n');
  return lines;
}

/**
 * bw_find_accepted_rejects:
 *
 * Returns: (transfer full) (element-type guint): for each word of @text that @hypothesis accepts,
 *   how many characters come before it
 */
GArray *
bw_find_accepted_rejects(const char *text, BwHypothesis hypothesis)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(hypothesis.tree->alphabet, BW_CUTTER_KNOWN_TOKENS);
  GArray *accepted = g_array_new(FALSE, FALSE, sizeof(guint));
  const char *counted = text;
  guint offset = 0;

  for (gsize length = 0; (length = find_word(&text)) > 0; text += strcspn(text, "\n")) {
    offset += (guint)g_utf8_strlen(counted, text - counted);
    counted = text;
    if (bw_hypothesis_accepts_text(hypothesis, cutter, text, length))
      g_array_append_val(accepted, offset);
  }
  return accepted;
}
