/* A schema as a DTD: a paragraph for each element, with its attributes in a table. */
#include "formats/bw-dtd.h"

#define LINE_WIDTH 100

static void
append_name(const BwSchema *schema, BwSymbol symbol, guint origin, GString *out, GArray *spans)
{
  const guint start = (guint)out->len;

  bw_alphabet_append_name(schema->names, symbol, out);
  g_array_append_vals(spans, &(BwSpan){start, (guint)out->len, origin, symbol}, 1);
}

static void
append_quantifier(BwRepeat repeat, GString *out)
{
  if (repeat.max == BW_UNBOUNDED)
    g_string_append_c(out, repeat.min == 0 ? '*' : '+');
  else if (repeat.min == 0)
    g_string_append_c(out, '?');
}

static void
append_expression(const BwSchema *schema, const BwExpression *expression, GString *out,
                  GArray *spans)
{
  g_autoptr(GPtrArray) groups = g_ptr_array_new();
  const BwNode *root = bw_expression_get_root(expression);

  if (!bw_node_is_group(root))
    g_string_append_c(out, '(');
  for (const BwNode *node = root; node < bw_node_skip(root); node++) {
    const BwNode *parent = groups->len > 0 ? g_ptr_array_index(groups, groups->len - 1) : NULL;

    if (parent != NULL && node != parent + 1)
      g_string_append_c(out, parent->kind == BW_NODE_CHOICE ? '|' : ',');
    if (bw_node_is_group(node)) {
      g_string_append_c(out, '(');
      g_ptr_array_add(groups, &g_array_index(expression->nodes, BwNode, node - root));
      continue;
    }

    const guint start = (guint)out->len;

    append_name(schema, node->symbol, node->origin, out, spans);
    append_quantifier(node->repeat, out);
    g_array_append_vals(spans, &(BwSpan){start, (guint)out->len, node->origin, BW_NO_SYMBOL}, 1);
    while (groups->len > 0 &&
           bw_node_skip(g_ptr_array_index(groups, groups->len - 1)) == node + 1) {
      const BwNode *group = g_ptr_array_steal_index(groups, groups->len - 1);

      append_quantifier(group->repeat, g_string_append_c(out, ')'));
    }
  }
  if (!bw_node_is_group(root))
    g_string_append_c(out, ')');
}

/**
 * bw_element_to_content_model:
 *
 * Returns: (transfer full): the text, with spans as in a printed expression
 */
BwExcerpt *
bw_element_to_content_model(const BwSchema *schema, const BwElement *element)
{
  const BwContentKind kind = bw_element_get_dtd_kind(element);
  BwExcerpt *excerpt = g_new0(BwExcerpt, 1);
  GString *out = g_string_new(NULL);

  excerpt->spans = g_array_new(FALSE, FALSE, sizeof(BwSpan));
  excerpt->is_whole = TRUE;
  if (kind == BW_CONTENT_EMPTY) {
    g_string_append(out, "EMPTY");
  } else if (kind == BW_CONTENT_ELEMENTS) {
    append_expression(schema, element->model->expression, out, excerpt->spans);
  } else {
    g_string_append(out, "(#PCDATA");
    for (guint i = 0; i < element->children->len; i++)
      append_name(schema, g_array_index(element->children, BwSymbol, i), 0,
                  g_string_append_c(out, '|'), excerpt->spans);
    g_string_append(out, kind == BW_CONTENT_MIXED ? ")*" : ")");
  }
  excerpt->text = g_string_free(out, FALSE);
  return excerpt;
}

/* XML forbids a standalone document any white space where an external DTD allows only children. */
BwContentKind
bw_element_get_dtd_kind(const BwElement *element)
{
  return element->kind == BW_CONTENT_ELEMENTS && element->has_standalone_space ? BW_CONTENT_MIXED
                                                                               : element->kind;
}

/* Breaks lines after commas and bars. */
static void
append_wrapped(GString *out, const char *text, gsize column)
{
  static const char indent[] = "\n    ";

  for (const char *piece = text; *piece != '\0';) {
    gsize length = strcspn(piece, ",|");

    length += piece[length] != '\0' ? 1 : 0;
    if (piece != text && column + length >= LINE_WIDTH) {
      g_string_append(out, indent);
      column = strlen(indent) - 1;
    }
    g_string_append_len(out, piece, (gssize)length);
    column += length;
    piece += length;
  }
}

static void
append_type(GString *out, const BwAttribute *attribute)
{
  static const char *const keywords[] = {
      [BW_ATTRIBUTE_CDATA] = "CDATA", [BW_ATTRIBUTE_NMTOKEN] = "NMTOKEN", [BW_ATTRIBUTE_ID] = "ID"};

  if (attribute->type != BW_ATTRIBUTE_ENUMERATION) {
    g_string_append(out, keywords[attribute->type]);
    return;
  }
  for (guint i = 0; i < attribute->values->len; i++)
    g_string_append_printf(out, "%c%s", i == 0 ? '(' : '|',
                           (const char *)g_ptr_array_index(attribute->values, i));
  g_string_append_c(out, ')');
}

static void
append_attributes(GString *out, const BwElement *element)
{
  const GArray *attributes = element->attributes;
  glong width = 0;

  for (guint i = 0; i < attributes->len; i++)
    width = MAX(width, g_utf8_strlen(g_array_index(attributes, BwAttribute, i).name, -1));
  g_string_append_printf(out, "<!ATTLIST %s", element->name);
  for (guint i = 0; i < attributes->len; i++) {
    const BwAttribute *attribute = &g_array_index(attributes, BwAttribute, i);

    g_string_append_printf(out, "%s%s%*s ", attributes->len > 1 ? "\n  " : " ", attribute->name,
                           (int)(width - g_utf8_strlen(attribute->name, -1)), "");
    append_type(out, attribute);
    g_string_append(out, attribute->is_required ? " #REQUIRED" : " #IMPLIED");
  }
  g_string_append(out, ">\n");
}

static void
append_element(GString *out, const BwSchema *schema, const BwElement *element)
{
  g_autoptr(BwExcerpt) model = bw_element_to_content_model(schema, element);

  if (bw_element_get_dtd_kind(element) != element->kind)
    g_string_append(out, "<!-- Mixed only to allow white space under standalone=\"yes\". -->\n");

  const gsize start = out->len;

  g_string_append_printf(out, "<!ELEMENT %s ", element->name);
  append_wrapped(out, model->text, out->len - start);
  g_string_append(out, ">\n");
  if (element->attributes->len > 0)
    append_attributes(out, element);
}

/**
 * bw_schema_to_dtd:
 *
 * Returns: (transfer full): the DTD, in UTF-8
 */
GString *
bw_schema_to_dtd(const BwSchema *schema)
{
  GString *out = g_string_new(NULL);

  for (guint i = 0; i < schema->entities->len; i++) {
    const BwEntity *entity = &g_array_index(schema->entities, BwEntity, i);

    if (entity->character != 0)
      g_string_append_printf(out, "<!ENTITY %s \"&#%u;\">\n", entity->name, entity->character);
    else
      g_string_append_printf(out, "<!ENTITY %s \"[%s]\"> <!-- Its text is not known. -->\n",
                             entity->name, entity->name);
  }
  for (guint i = 0; i < schema->elements->len; i++) {
    if (out->len > 0)
      g_string_append_c(out, '\n');
    append_element(out, schema, &g_array_index(schema->elements, BwElement, i));
  }
  return out;
}
