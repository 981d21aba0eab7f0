/* Wherever a language is asked for, it may be typed, or be the path of an automaton's file. */
#include "formats/bw-target-reader.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "formats/bw-dot.h"
#include "formats/bw-jflap.h"
#include "formats/bw-text-stream.h"

#include <glib/gi18n-lib.h>

#define CHUNK_BYTES 16384

/* A quoted dot, as in a\.dot, belongs to an expression. */
static gboolean
has_suffix(const char *text, const char *suffix)
{
  const char *dot = strrchr(text, '.');

  return dot != NULL && dot > text && dot[-1] != '\\' && g_ascii_strcasecmp(dot + 1, suffix) == 0;
}

/* Only the ending decides, so that a missing file is an error and not a one-word language. */
gboolean
bw_is_automaton_path(const char *text)
{
  return has_suffix(text, "dot") || has_suffix(text, "gv") || has_suffix(text, "jff");
}

static GString *
read_all(GInputStream *stream, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  char chunk[CHUNK_BYTES];
  gssize got = 0;

  while ((got = g_input_stream_read(stream, chunk, sizeof chunk, NULL, error)) > 0) {
    if (g_string_append_len(text, chunk, got)->len > BW_MAX_AUTOMATON_FILE_BYTES) {
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT, _("The file is larger than the limit of %u MiB"),
                  (guint)(BW_MAX_AUTOMATON_FILE_BYTES >> 20));
      return NULL;
    }
  }
  return got < 0 ? NULL : g_steal_pointer(&text);
}

static BwAutomaton *
read_automaton(GInputStream *bytes, gboolean is_jflap, BwAlphabet *alphabet, GError **error)
{
  /* XML declares its own encoding. */
  g_autoptr(GInputStream) stream =
      is_jflap ? g_object_ref(bytes) : bw_text_stream_new(bytes, NULL, NULL, error);
  g_autoptr(GString) text = stream == NULL ? NULL : read_all(stream, error);

  if (text == NULL)
    return NULL;
  if (is_jflap)
    return bw_read_jflap(text, alphabet, error);
  /* Graphviz would not end a comment at the lone CR of an old Mac. */
  if (strchr(text->str, '\n') == NULL)
    g_strdelimit(text->str, "\r", '\n');
  return bw_read_dot(text, alphabet, error);
}

static BwTarget *
read_file(const char *path, BwSymbolKind symbols, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) bytes = g_file_read(file, NULL, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(symbols);
  g_autofree char *name = g_filename_display_basename(path);
  g_autoptr(BwAutomaton) automaton =
      read_automaton(G_INPUT_STREAM(bytes), has_suffix(path, "jff"), alphabet, error);
  BwTarget *target = automaton == NULL ? NULL : bw_target_new_for_automaton(automaton, name, error);

  if (target == NULL)
    g_prefix_error(error, "%s: ", name);
  return target;
}

/**
 * bw_read_target:
 * @text: what bw_target_parse() takes, or the path of a .dot, .gv or .jff file
 * @place: (out) (optional): where the mistake in a typed text is; not touched for a file
 *
 * Returns: (transfer full) (nullable): the language
 */
BwTarget *
bw_read_target(const char *text, BwSymbolKind symbols, BwTextPlace *place, GError **error)
{
  return bw_is_automaton_path(text) ? read_file(text, symbols, error)
                                    : bw_target_parse(text, symbols, place, error);
}
