#include "core/bw-line.h"

/* Moves @line on; it starts zeroed. Each line of @text has a line feed. Returns FALSE at the end.
 */
gboolean
bw_next_line(const GString *text, BwLine *line)
{
  const char *start = line->text != NULL ? line->text + line->length + 1 : text->str;
  const char *end = memchr(start, '\n', (gsize)(text->str + text->len - start));

  line->text = start;
  line->length = end != NULL ? (gsize)(end - start) : 0;
  return end != NULL;
}
