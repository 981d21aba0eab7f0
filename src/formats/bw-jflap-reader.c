/* An automaton from JFLAP's XML. A transition reads what it does in JFLAP: nothing, a sequence of
 * characters, or one of a range such as [a-z]. */
#include "formats/bw-jflap.h"

#include "core/bw-error.h"
#include "formats/bw-import.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* The first element called @name from @node on. */
static const xmlNode *
find_element(const xmlNode *node, const char *name)
{
  while (node != NULL &&
         (node->type != XML_ELEMENT_NODE || !g_str_equal((const char *)node->name, name)))
    node = node->next;
  return node;
}

#define FOR_EACH_ELEMENT(node, parent, name)                                                       \
  for (const xmlNode *node = find_element((parent)->children, name); (node) != NULL;               \
       (node) = find_element((node)->next, name))

static char *
take_string(xmlChar *string)
{
  char *copy = g_strdup(string == NULL ? "" : (const char *)string);

  xmlFree(string);
  return copy;
}

/* Empty if there is no such child. */
static char *
get_child_text(const xmlNode *parent, const char *name)
{
  return take_string(xmlNodeGetContent(find_element(parent->children, name)));
}

static gboolean
add_state(BwImport *import, const xmlNode *node, GError **error)
{
  g_autofree char *id = take_string(xmlGetProp(node, (const xmlChar *)"id"));

  if (bw_import_find_state(import, g_strstrip(id)) != BW_NO_STATE) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("Line %ld: two states have the id “%s”"),
                xmlGetLineNo(node), id);
    return FALSE;
  }

  const BwState state =
      bw_import_add_state(import, id, find_element(node->children, "final") != NULL);

  if (find_element(node->children, "initial") != NULL)
    bw_import_add_start(import, state);
  return TRUE;
}

static BwState
find_end(const BwImport *import, const xmlNode *transition, const char *end, GError **error)
{
  g_autofree char *id = get_child_text(transition, end);
  const BwState state = bw_import_find_state(import, g_strstrip(id));

  if (state == BW_NO_STATE)
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("Line %ld: no state has the id “%s”"),
                xmlGetLineNo(transition), id);
  return state;
}

static gboolean
add_transition(BwImport *import, const xmlNode *node, GError **error)
{
  const BwState from = find_end(import, node, "from", error);
  const BwState to = from == BW_NO_STATE ? BW_NO_STATE : find_end(import, node, "to", error);
  g_autofree char *word = get_child_text(node, "read");

  if (to == BW_NO_STATE)
    return FALSE;
  if (strchr(word, '[') == NULL)
    return bw_import_add_path(import, from, word, to, error);

  glong length = 0;
  g_autofree gunichar *range = g_utf8_to_ucs4_fast(word, -1, &length);

  if (length != 5 || range[0] != '[' || range[2] != '-' || range[4] != ']' || range[1] > range[3]) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("Line %ld: “%s” is not a range such as [a-z]"),
                xmlGetLineNo(node), word);
    return FALSE;
  }
  for (gunichar character = range[1]; character <= range[3]; character++) {
    char letter[8] = "";

    g_unichar_to_utf8(character, letter);
    if (g_unichar_validate(character) && !bw_import_add_path(import, from, letter, to, error))
      return FALSE;
  }
  return TRUE;
}

/* The first fatal error is the cause of the others. The decoder's has no line. */
static void
on_error(void *data, const xmlError *mistake)
{
  GError **first = data;

  if (*first != NULL || mistake->level != XML_ERR_FATAL || mistake->message == NULL)
    return;

  g_autofree char *message =
      g_utf8_make_valid(mistake->message, (gssize)strcspn(mistake->message, "\n"));

  if (mistake->domain == XML_FROM_I18N || mistake->code == XML_ERR_INVALID_ENCODING)
    g_set_error_literal(first, BW_ERROR, BW_ERROR_INPUT,
                        _("The text is not valid in its encoding"));
  else
    g_set_error(first, BW_ERROR, BW_ERROR_INPUT, _("Line %d: this is not XML: %s"), mistake->line,
                message);
}

static xmlDoc *
parse(const GString *text, GError **error)
{
  g_autoptr(GError) mistake = NULL;

  xmlInitParser();
  /* Without a handler for the thread, the decoder writes to standard error. */
  xmlSetStructuredErrorFunc((void *)&mistake, (xmlStructuredErrorFunc)on_error);

  g_autoptr(xmlDoc) document =
      xmlReadMemory(text->str, (int)text->len, NULL, NULL, XML_PARSE_NONET | XML_PARSE_BIG_LINES);

  xmlSetStructuredErrorFunc(NULL, NULL);
  if (document == NULL && mistake != NULL) {
    g_propagate_error(error, g_steal_pointer(&mistake));
  } else if (document == NULL || document->intSubset != NULL ||
             find_element(document->children, "structure") == NULL) {
    /* JFLAP writes no DOCTYPE, and without one there are no entities to expand. */
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("This is not a JFLAP file, which is a <structure> without a DOCTYPE"));
    return NULL;
  }
  return g_steal_pointer(&document);
}

/**
 * bw_read_jflap:
 *
 * Returns: (transfer full) (nullable): an NFA
 */
BwAutomaton *
bw_read_jflap(const GString *text, BwAlphabet *alphabet, GError **error)
{
  g_autoptr(xmlDoc) document = parse(text, error);

  if (document == NULL)
    return NULL;

  const xmlNode *root = xmlDocGetRootElement(document);
  /* Old versions put the states right into the structure. */
  const xmlNode *automaton = find_element(root->children, "automaton");
  const xmlNode *parent = automaton != NULL ? automaton : root;
  g_autofree char *type = get_child_text(root, "type");
  g_auto(BwImport) import = bw_import_begin(alphabet);

  if (!g_str_equal(g_strstrip(type), "fa")) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT,
                _("The file's type is “%s”, and only finite automata (“fa”) are read"), type);
    return NULL;
  }
  FOR_EACH_ELEMENT (node, parent, "state") {
    if (!add_state(&import, node, error))
      return NULL;
  }
  FOR_EACH_ELEMENT (node, parent, "transition") {
    if (!add_transition(&import, node, error))
      return NULL;
  }
  return bw_import_finish(&import, _("Mark one as initial in JFLAP"), error);
}
