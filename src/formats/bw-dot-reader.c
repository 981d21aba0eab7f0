/* An automaton from DOT, which cgraph parses. DOT describes only a picture, so this follows two
 * customs. Learning libraries point at the start from __start0 and put one symbol on each arc.
 * People point at it from any invisible node, and write lists, words and ε on arcs. */
#include "formats/bw-dot.h"

#include "core/bw-error.h"
#include "formats/bw-graphviz.h"
#include "formats/bw-html-entity.h"
#include "formats/bw-import.h"

#include <cgraph.h>
#include <glib/gi18n-lib.h>

#define LONGEST_ENTITY 10
#define LONGEST_COMPLAINT 200

typedef struct {
  BwImport *import;
  gboolean is_from_library;
  gboolean is_latin1;
} Reader;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Agraph_t, agclose)

static const char *
get_attribute(void *object, const char *name)
{
  const char *value = agget(object, (char *)name);

  return value == NULL ? "" : value;
}

static gboolean
has_attribute_among(void *object, const char *name, const char *const *values)
{
  g_autofree char *value = g_ascii_strdown(get_attribute(object, name), -1);

  return g_strv_contains(values, value);
}

static gboolean
is_library_marker(Agnode_t *node)
{
  return g_str_has_prefix(agnameof(node), BW_DOT_START);
}

static gboolean
is_marker(Agraph_t *graph, Agnode_t *node)
{
  static const char *const shapes[] = {"none", "plain", "plaintext", "point", NULL};

  return agfstin(graph, node) == NULL && (is_library_marker(node) || *agnameof(node) == '\0' ||
                                          has_attribute_among(node, "shape", shapes) ||
                                          strstr(get_attribute(node, "style"), "invis") != NULL);
}

static gboolean
is_final(Agnode_t *node)
{
  return g_str_has_prefix(get_attribute(node, "shape"), "double") ||
         g_ascii_strtoll(get_attribute(node, "peripheries"), NULL, 10) > 1;
}

/* Appends the character of the entity at @text and returns its semicolon, or else appends "&". */
static const char *
append_entity(GString *out, const char *text)
{
  g_autofree char *name = g_strndup(text + 1, LONGEST_ENTITY);
  char *end = strchr(name, ';');
  guint64 character = 0;

  if (end != NULL) {
    const gboolean is_hex = g_ascii_strncasecmp(name, "#x", 2) == 0;

    *end = '\0';

    if (*name != '#')
      character = bw_look_up_html_entity(name);
    else
      g_ascii_string_to_unsigned(name + (is_hex ? 2 : 1), is_hex ? 16 : 10, 1, G_MAXUINT32,
                                 &character, NULL);
  }
  if (character == 0 || !g_unichar_validate((gunichar)character)) {
    g_string_append_c(out, '&');
    return text;
  }
  g_string_append_unichar(out, (gunichar)character);
  return text + 1 + (end - name);
}

/* The text that Graphviz would show. */
static char *
decode_label(const char *label, gboolean is_html)
{
  GString *shown = g_string_new(NULL);

  for (const char *at = label; *at != '\0'; at++) {
    if (*at == '&') {
      at = append_entity(shown, at);
    } else if (is_html && *at == '<' && strchr(at, '>') != NULL) {
      if (g_ascii_strncasecmp(at, "<br", 3) == 0)
        g_string_append_c(shown, '\n');
      at = strchr(at, '>');
    } else if (!is_html && *at == '\\' && at[1] != '\0') {
      at++;
      g_string_append_c(shown, strchr("nlr", *at) != NULL ? '\n' : *at);
    } else {
      g_string_append_c(shown, *at);
    }
  }
  return g_string_free(shown, FALSE);
}

static gboolean
add_choice(const Reader *self, BwState from, const char *word, BwState to, GError **error)
{
  static const char *const lambdas[] = {"λ", "ε", "ϵ", NULL};

  if (!self->is_from_library)
    return bw_import_add_path(self->import, from, g_strv_contains(lambdas, word) ? "" : word, to,
                              error);
  if (!bw_alphabet_has_tokens(self->import->alphabet) && g_utf8_strlen(word, -1) > 1) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT,
                _("The symbol “%s” has several characters. Read symbols as tokens (--tokens)"),
                word);
    return FALSE;
  }
  return bw_import_add_path(self->import, from, word, to, error);
}

static gboolean
add_choices(const Reader *self, BwState from, const char *label, BwState to, GError **error)
{
  if (g_utf8_strlen(label, -1) <= 1 ||
      (self->is_from_library && bw_alphabet_has_tokens(self->import->alphabet)))
    return add_choice(self, from, label, to, error);

  g_auto(GStrv) choices = g_strsplit_set(label, ",\n", -1);

  for (char **choice = choices; *choice != NULL; choice++) {
    if (*g_strstrip(*choice) != '\0' && !add_choice(self, from, *choice, to, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_edge(const Reader *self, Agedge_t *edge, GError **error)
{
  const BwState from = bw_import_find_state(self->import, agnameof(agtail(edge)));
  const BwState to = bw_import_find_state(self->import, agnameof(aghead(edge)));
  char *raw = agget(edge, (char *)"label");

  /* An invisible edge only steers the layout. */
  if (strstr(get_attribute(edge, "style"), "invis") != NULL)
    return TRUE;
  if (from == BW_NO_STATE) {
    bw_import_add_start(self->import, to);
    return TRUE;
  }
  if (raw == NULL)
    return bw_import_add_path(self->import, from, "", to, error);

  g_autofree char *utf8 =
      self->is_latin1 ? g_convert(raw, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL) : g_strdup(raw);

  if (utf8 == NULL || !g_utf8_validate(utf8, -1, NULL)) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("A label is not UTF-8, and the graph does not say charset=latin1"));
    return FALSE;
  }

  g_autofree char *label = decode_label(utf8, aghtmlstr(raw));

  return add_choices(self, from, label, to, error);
}

/* The scanner is global. It keeps the rest of the last line, and any string or comment that was
 * left open, until it meets a syntax error. So read that rest, close those, and give it one. */
static void
reset_scanner(gsize most_open)
{
  for (Agraph_t *rest = agmemread(""); rest != NULL; rest = agmemread(""))
    agclose(rest);
  agreseterrors();
  for (gsize i = 0; i <= most_open + 1 && agerrors() == 0; i++) {
    Agraph_t *rest = agmemread("\">*/;");

    if (rest != NULL)
      agclose(rest);
  }
  agreseterrors();
}

static Agraph_t *
parse(const GString *text, GError **error)
{
  const agerrlevel_t level = agseterr(AGMAX);

  agreseterrors();

  Agraph_t *graph = strlen(text->str) == text->len ? agmemread(text->str) : NULL;
  g_autofree char *complaint = agerrors() > 0 ? aglasterr() : NULL;

  /* When its stack is full, the parser complains, yet returns the part that it has read. */
  if (complaint != NULL)
    g_clear_pointer(&graph, agclose);

  reset_scanner(text->len);
  agseterr(level);
  if (complaint != NULL) {
    g_autofree char *valid =
        g_utf8_make_valid(complaint, (gssize)MIN(strcspn(complaint, "\n"), LONGEST_COMPLAINT));

    if (strstr(valid, "memory exhausted") != NULL)
      g_set_error_literal(
          error, BW_ERROR, BW_ERROR_LIMIT,
          _("A chain of edges is too long for Graphviz, or braces nest too deeply"));
    else
      g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("This is not DOT: %s"), g_strstrip(valid));
  } else if (graph == NULL || !agisdirected(graph)) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT, _("The file holds no digraph"));
    g_clear_pointer(&graph, agclose);
  }
  return graph;
}

/**
 * bw_read_dot:
 *
 * Returns: (transfer full) (nullable): an NFA for the first graph in @text
 */
BwAutomaton *
bw_read_dot(const GString *text, BwAlphabet *alphabet, GError **error)
{
  static const char *const latin1[] = {"latin1", "latin-1", "l1", "iso-8859-1", NULL};
  G_GNUC_UNUSED g_autoptr(GMutexLocker) lock = bw_lock_graphviz();
  g_autoptr(Agraph_t) graph = parse(text, error);

  if (graph == NULL)
    return NULL;

  g_auto(BwImport) import = bw_import_begin(alphabet);
  Reader self = {&import, FALSE, has_attribute_among(graph, "charset", latin1)};

  for (Agnode_t *node = agfstnode(graph); node != NULL; node = agnxtnode(graph, node)) {
    self.is_from_library |= is_library_marker(node);
    if (!is_marker(graph, node))
      bw_import_add_state(&import, agnameof(node), is_final(node));
  }
  for (Agnode_t *node = agfstnode(graph); node != NULL; node = agnxtnode(graph, node)) {
    for (Agedge_t *edge = agfstout(graph, node); edge != NULL; edge = agnxtout(graph, edge)) {
      if (!add_edge(&self, edge, error))
        return NULL;
    }
  }
  return bw_import_finish(&import, _("Point at it from an invisible node, as in __start0 -> s0"),
                          error);
}
