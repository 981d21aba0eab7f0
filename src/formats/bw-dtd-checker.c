/* Validation against a schema's DTD while the document streams by. A deterministic content model's
 * Glushkov automaton is a DFA, so an open element is one state, and a child that does not fit is
 * reported at its own line, with the names that could have come instead. */
#include "formats/bw-dtd.h"

#include "core/automata/bw-glushkov.h"
#include "core/bw-limits.h"
#include "formats/bw-xml-parser.h"

#include <glib/gi18n-lib.h>
#include <libxml/tree.h>

#define MAX_NAMES_SHOWN 8

typedef struct {
  const BwElement *element; /* NULL if it is not declared, or its content has been found wrong */
  const BwAutomaton *dfa;   /* NULL unless it holds only children */
  BwState state;
  gboolean follows_stranger; /* the last child, already reported, may stand for one that is due */
} Frame;

typedef struct {
  const BwSchema *schema;
  GArray *violations;
  GHashTable *automata; /* by content model */
  GHashTable *identifiers;
  Frame open[BW_MAX_XML_DEPTH];
  guint depth;
} Checker;

G_GNUC_PRINTF(3, 4)
static void
report(Checker *self, guint line, const char *format, ...)
{
  va_list arguments;

  if (self->violations->len == BW_MAX_VIOLATIONS)
    return;
  va_start(arguments, format);
  g_array_append_vals(self->violations, &(BwViolation){line, g_strdup_vprintf(format, arguments)},
                      1);
  va_end(arguments);
}

static char *
list_expected(const Checker *self, const Frame *frame)
{
  const BwArcs next = bw_automaton_get_arcs(frame->dfa, frame->state);
  GString *out = g_string_new(NULL);

  for (guint i = 0; i < MIN(next.n_arcs, MAX_NAMES_SHOWN); i++)
    g_string_append_printf(out, "<%s>, ",
                           bw_schema_get_element(self->schema, next.arcs[i].symbol)->name);
  if (next.n_arcs > MAX_NAMES_SHOWN)
    g_string_append(out, "…, ");
  if (bw_automaton_is_final(frame->dfa, frame->state))
    g_string_append_printf(out, "</%s>, ", frame->element->name);
  return g_string_free(g_string_truncate(out, out->len - strlen(", ")), FALSE);
}

static gboolean
has_child(const BwElement *parent, BwSymbol symbol)
{
  for (guint i = 0; i < parent->children->len; i++) {
    if (g_array_index(parent->children, BwSymbol, i) == symbol)
      return TRUE;
  }
  return FALSE;
}

/* The children after a misplaced one are not blamed as well. */
static void
check_place(Checker *self, Frame *parent, const BwElement *child, guint line)
{
  if (!has_child(parent->element, child->symbol)) {
    report(self, line, _("<%s> is not allowed in <%s>"), child->name, parent->element->name);
    parent->follows_stranger = TRUE;
    return;
  }
  if (parent->dfa == NULL)
    return;

  const BwState next = bw_dfa_step(parent->dfa, parent->state, child->symbol);

  if (next == BW_NO_STATE) {
    g_autofree char *expected = list_expected(self, parent);

    if (!parent->follows_stranger)
      report(self, line, _("<%s> is out of place in <%s>. Expected: %s"), child->name,
             parent->element->name, expected);
    parent->element = NULL;
  }
  parent->state = next;
  parent->follows_stranger = FALSE;
}

static void
check_value(Checker *self, const BwAttribute *declared, const BwTagAttribute *given, guint line)
{
  if (declared->type == BW_ATTRIBUTE_CDATA)
    return;

  g_autofree char *value = g_strstrip(g_strndup(given->value, given->length));

  if (declared->type == BW_ATTRIBUTE_ENUMERATION) {
    if (!g_ptr_array_find_with_equal_func(declared->values, value, g_str_equal, NULL))
      report(self, line, _("“%s” is not among the values of the attribute “%s”"), value,
             declared->name);
  } else if (declared->type == BW_ATTRIBUTE_NMTOKEN) {
    if (xmlValidateNMToken((const xmlChar *)value, 0) != 0)
      report(self, line, _("The attribute “%s” must be a name token, which “%s” is not"),
             declared->name, value);
  } else if (xmlValidateName((const xmlChar *)value, 0) != 0) {
    report(self, line, _("The attribute “%s” must be a name, which “%s” is not"), declared->name,
           value);
  } else if (!g_hash_table_add(self->identifiers, g_strdup(value))) {
    report(self, line, _("The ID “%s” is already in use"), value);
  }
}

static void
check_attributes(Checker *self, const BwElement *element, const BwTag *tag, guint line)
{
  const BwAttribute *declared = (const BwAttribute *)(gconstpointer)element->attributes->data;
  const guint n_declared = element->attributes->len;
  g_autofree gboolean *is_given = g_new0(gboolean, n_declared + 1);

  for (guint i = 0; i < tag->n_attributes; i++) {
    const BwTagAttribute *given = &tag->attributes[i];
    guint place = 0;

    while (place < n_declared && !g_str_equal(declared[place].name, given->name.name))
      place++;
    is_given[place] = TRUE;
    if (place < n_declared)
      check_value(self, &declared[place], given, line);
    else
      report(self, line, _("<%s> takes no attribute “%s”"), element->name, given->name.name);
  }
  for (guint i = 0; i < n_declared; i++) {
    if (declared[i].is_required && !is_given[i])
      report(self, line, _("<%s> lacks the attribute “%s”"), element->name, declared[i].name);
  }
}

static const BwAutomaton *
get_automaton(Checker *self, const BwElement *element, GError **error)
{
  BwAutomaton *dfa = g_hash_table_lookup(self->automata, element->model);

  if (dfa == NULL) {
    dfa = bw_glushkov_new(element->model->expression, error);
    if (dfa != NULL)
      g_hash_table_insert(self->automata, element->model, dfa);
  }
  return dfa;
}

static gboolean
on_open(gpointer data, const BwTag *tag, guint line, GError **error)
{
  Checker *self = data;
  const BwElement *element = bw_schema_find_element(self->schema, tag->name.name);
  Frame *frame = &self->open[self->depth++];

  *frame = (Frame){.element = element};
  if (element == NULL) {
    report(self, line, _("<%s> is not declared"), tag->name.name);
    if (self->depth > 1)
      frame[-1].follows_stranger = TRUE;
    return TRUE;
  }
  if (self->depth > 1 && frame[-1].element != NULL)
    check_place(self, frame - 1, element, line);
  check_attributes(self, element, tag, line);
  if (bw_element_get_dtd_kind(element) != BW_CONTENT_ELEMENTS)
    return TRUE;
  frame->dfa = get_automaton(self, element, error);
  return frame->dfa != NULL;
}

static void
on_fill(gpointer data, BwFilling filling, guint line)
{
  Checker *self = data;
  Frame *frame = &self->open[self->depth - 1];

  if (frame->element == NULL)
    return;
  if (frame->element->kind == BW_CONTENT_EMPTY)
    report(self, line, _("<%s> must be empty"), frame->element->name);
  else if (frame->dfa != NULL && filling == BW_FILLING_TEXT)
    report(self, line, _("Text is not allowed in <%s>"), frame->element->name);
  else if (frame->dfa != NULL && filling == BW_FILLING_STANDALONE_SPACE)
    report(self, line, _("White space is not allowed in <%s> of a standalone document"),
           frame->element->name);
  else
    return;
  frame->element = NULL;
}

static void
on_close(gpointer data, guint line)
{
  Checker *self = data;
  const Frame *frame = &self->open[--self->depth];

  if (frame->element != NULL && frame->dfa != NULL && !frame->follows_stranger &&
      !bw_automaton_is_final(frame->dfa, frame->state)) {
    g_autofree char *expected = list_expected(self, frame);

    report(self, line, _("<%s> ends too early. Expected: %s"), frame->element->name, expected);
  }
}

static void
on_entity(gpointer data, BwEntity entity, guint line)
{
  Checker *self = data;

  for (guint i = 0; i < self->schema->entities->len; i++) {
    if (g_str_equal(g_array_index(self->schema->entities, BwEntity, i).name, entity.name))
      return;
  }
  report(self, line, _("The entity &%s; is not declared"), entity.name);
}

static void
clear_violation(gpointer data)
{
  g_free(((BwViolation *)data)->message);
}

GArray *
bw_schema_check(const BwSchema *schema, GInputStream *document, const char *name, GError **error)
{
  static const BwXmlListener listener = {on_open, on_fill, on_close, on_entity};
  g_autoptr(GArray) violations = g_array_new(FALSE, FALSE, sizeof(BwViolation));
  g_autoptr(GHashTable) automata =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)bw_automaton_unref);
  g_autoptr(GHashTable) identifiers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Checker self = {schema, violations, automata, identifiers};

  g_array_set_clear_func(violations, clear_violation);
  return bw_parse_xml(document, name, &listener, &self, error) ? g_steal_pointer(&violations)
                                                               : NULL;
}
