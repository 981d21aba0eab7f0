/* An automaton as DOT and as JFLAP's XML. Both have one symbol on each arc, and DOT has one
 * statement a line, as LearnLib and AALpy expect. */
#include "formats/bw-dot.h"
#include "formats/bw-jflap.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "formats/bw-dialect.h"

#include <glib/gi18n-lib.h>

#define LARGEST_SPELLED_CLASS 256U

typedef struct {
  const char *name;
  /* Returns why it cannot hold the symbol called @name, or NULL if it can. */
  const char *(*object)(const char *name);
  void (*append_arc)(GString *out, BwState from, const char *name, BwState to);
  gboolean spells_classes;
} Format;

static char *
name_symbol(const BwAutomaton *automaton, BwSymbol symbol)
{
  GString *name = g_string_new(NULL);

  if (symbol != BW_LAMBDA)
    bw_alphabet_append_name(bw_automaton_get_alphabet(automaton), symbol, name);
  return g_string_free(name, FALSE);
}

/* The names on the arcs that stand for one on @symbol: its own, or each of a small class's. */
static GStrv
name_arcs(const BwAutomaton *automaton, BwSymbol symbol, const Format *format)
{
  const GArray *ranges = bw_alphabet_get_class(bw_automaton_get_alphabet(automaton), symbol);
  const gboolean is_spelled =
      format->spells_classes && ranges != NULL && bw_ranges_count(ranges) <= LARGEST_SPELLED_CLASS;
  GPtrArray *names = g_ptr_array_new();

  if (!is_spelled)
    g_ptr_array_add(names, name_symbol(automaton, symbol));
  for (guint i = 0; is_spelled && i < ranges->len; i++) {
    const BwRange range = g_array_index(ranges, BwRange, i);

    for (gunichar character = range.first; character <= range.last; character++)
      g_ptr_array_add(names, name_symbol(automaton, character));
  }
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

/* These are not characters in XML, which is also what Graphviz mostly makes of DOT. */
static const char *
object_to_controls(const char *name)
{
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);

    if ((character < ' ' && character != '\t') || character == 0xfffe || character == 0xffff)
      return _("it has no way to write that character");
  }
  return *name == '\0' ? _("it has no way to write that character") : NULL;
}

static const char *
object_for_jflap(const char *name)
{
  if (g_utf8_strlen(name, -1) > 1)
    return _("it reads several characters as a sequence");
  return *name == '[' ? _("it reads a bracket as the start of a range") : object_to_controls(name);
}

static char *
show_name(const char *name)
{
  GString *shown = g_string_new(NULL);
  const char *at = name;

  do {
    const gunichar character = g_utf8_get_char(at);

    if (bw_is_invisible(character))
      g_string_append_printf(shown, "U+%04X", character);
    else
      g_string_append_unichar(shown, character);
  } while (*at != '\0' && *(at = g_utf8_next_char(at)) != '\0');
  return g_string_free(shown, FALSE);
}

static gboolean
check_letters(const BwAutomaton *automaton, const Format *format, GError **error)
{
  const GArray *letters = bw_automaton_get_letters(automaton);

  for (guint i = 0; i < letters->len; i++) {
    g_auto(GStrv) names = name_arcs(automaton, g_array_index(letters, BwSymbol, i), format);

    for (char **name = names; *name != NULL; name++) {
      const char *reason = format->object(*name);
      g_autofree char *shown = reason != NULL ? show_name(*name) : NULL;

      if (reason != NULL) {
        g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT, _("%s cannot hold the symbol “%s”: %s"),
                    format->name, shown, reason);
        return FALSE;
      }
    }
  }
  return TRUE;
}

static void
append_dot_arc(GString *out, BwState from, const char *name, BwState to)
{
  /* Graphviz would show &lt; as <. A lone ampersand stays, for the libraries. */
  const gboolean may_have_entity = strchr(name, ';') != NULL;

  g_string_append_printf(out, "s%u -> s%u [label=\"", from, to);
  for (const char *at = name; *at != '\0'; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c(out, '\\');
    g_string_append_c(out, *at);
    if (*at == '&' && may_have_entity)
      g_string_append(out, "amp;");
  }
  g_string_append(out, "\"];\n");
}

static void
append_jflap_arc(GString *out, BwState from, const char *name, BwState to)
{
  g_autofree char *element = g_markup_printf_escaped(
      "\t\t<transition><from>%u</from><to>%u</to><read>%s</read></transition>\n", from, to, name);

  g_string_append(out, element);
}

static gboolean
append_arcs(GString *out, const BwAutomaton *automaton, const Format *format, GError **error)
{
  for (BwState state = 0; state < bw_automaton_get_n_states(automaton); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(automaton, state);

    for (guint i = 0; i < arcs.n_arcs; i++) {
      g_auto(GStrv) names = name_arcs(automaton, arcs.arcs[i].symbol, format);

      for (char **name = names; *name != NULL; name++)
        format->append_arc(out, state, *name, arcs.arcs[i].target);
    }
    if (bw_is_interrupted(error))
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_automaton_to_dot:
 *
 * Returns: (transfer full) (nullable): the file's text, unless DOT cannot hold a symbol
 */
GString *
bw_automaton_to_dot(const BwAutomaton *automaton, GError **error)
{
  static const Format dot = {"DOT", object_to_controls, append_dot_arc};

  if (!check_letters(automaton, &dot, error))
    return NULL;

  g_autoptr(GString) out = g_string_new("digraph automaton {\nrankdir=LR;\n");

  for (BwState state = 0; state < bw_automaton_get_n_states(automaton); state++)
    g_string_append_printf(out, "s%u [label=\"s%u\", shape=%s];\n", state, state,
                           bw_automaton_is_final(automaton, state) ? "doublecircle" : "circle");
  if (!append_arcs(out, automaton, &dot, error))
    return NULL;
  return g_string_append(g_steal_pointer(&out), BW_DOT_START
                         "0 [label=\"\", shape=none];\n" BW_DOT_START "0 -> s0 [label=\"\"];\n}\n");
}

/**
 * bw_automaton_to_jflap:
 * @places: (array): by state
 *
 * Returns: (transfer full) (nullable): the file's text, unless JFLAP cannot hold a symbol
 */
GString *
bw_automaton_to_jflap(const BwAutomaton *automaton, const BwJflapPlace *places, GError **error)
{
  static const Format jflap = {"JFLAP", object_for_jflap, append_jflap_arc, .spells_classes = TRUE};

  if (!check_letters(automaton, &jflap, error))
    return NULL;

  g_autoptr(GString) out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                        "<structure>\n\t<type>fa</type>\n\t<automaton>\n");

  for (BwState state = 0; state < bw_automaton_get_n_states(automaton); state++)
    g_string_append_printf(
        out, "\t\t<state id=\"%u\" name=\"q%u\"><x>%d.0</x><y>%d.0</y>%s%s</state>\n", state, state,
        places[state].x, places[state].y, state == 0 ? "<initial/>" : "",
        bw_automaton_is_final(automaton, state) ? "<final/>" : "");
  if (!append_arcs(out, automaton, &jflap, error))
    return NULL;
  return g_string_append(g_steal_pointer(&out), "\t</automaton>\n</structure>\n");
}
