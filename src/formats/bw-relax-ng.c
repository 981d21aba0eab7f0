/* RELAX NG in its XML syntax: one definition for each element type. Namespaces are given by URI,
 * and that of the first root is the grammar's default. */
#include "formats/bw-relax-ng.h"

#include "core/schema/bw-resolved.h"
#include "formats/bw-xml-writer.h"

typedef struct {
  BwXmlWriter *xml;
  const BwResolved *resolved;
  const BwNode *root; /* of the model being written */
} Grammar;

static void
add_empty_tag(BwXmlWriter *xml, const char *tag)
{
  bw_xml_open(xml, tag);
  bw_xml_close(xml);
}

static void
open_node(const BwNode *node, gpointer user_data)
{
  const Grammar *self = user_data;

  if (node->repeat.max > 1)
    bw_xml_open(self->xml, node->repeat.min == 0 ? "zeroOrMore" : "oneOrMore");
  else if (node->repeat.min == 0)
    bw_xml_open(self->xml, "optional");

  if (node->kind == BW_NODE_SYMBOL)
    bw_xml_open_with(self->xml, "ref", "name", self->resolved->by_symbol[node->symbol]->id);
  else if (node->kind == BW_NODE_CHOICE)
    bw_xml_open(self->xml, "choice");
  else if (node->kind != BW_NODE_SEQUENCE)
    bw_xml_open(self->xml, "empty");
  else if (bw_repeat_is_once(node->repeat) && node != self->root)
    bw_xml_open(self->xml, "group"); /* an element or a repetition groups by itself */
}

static void
add_attribute(BwXmlWriter *xml, const BwResolvedAttribute *attribute)
{
  const guint depth = bw_xml_get_depth(xml);

  if (!attribute->is_required)
    bw_xml_open(xml, "optional");
  bw_xml_open_with(xml, "attribute", "name", attribute->name.local);
  if (*attribute->name.uri != '\0')
    bw_xml_set(xml, "ns", attribute->name.uri);
  if (attribute->type == BW_ATTRIBUTE_ENUMERATION) {
    bw_xml_open(xml, "choice");
    for (guint i = 0; i < attribute->values->len; i++) {
      bw_xml_open(xml, "value");
      bw_xml_add_text(xml, attribute->values->pdata[i]);
      bw_xml_close(xml);
    }
  } else if (attribute->type != BW_ATTRIBUTE_CDATA) {
    bw_xml_open_with(xml, "data", "type", attribute->type == BW_ATTRIBUTE_ID ? "ID" : "NMTOKEN");
  }
  bw_xml_close_to(xml, depth);
}

static void
set_namespace(const Grammar *self, const char *uri)
{
  if (!g_str_equal(uri, self->resolved->main_uri))
    bw_xml_set(self->xml, "ns", uri);
}

static void
add_names(const Grammar *self, const GArray *names)
{
  const BwExpandedName *name = &g_array_index(names, BwExpandedName, 0);

  if (names->len == 1) {
    bw_xml_set(self->xml, "name", name->local);
    set_namespace(self, name->uri);
    return;
  }
  bw_xml_open(self->xml, "choice");
  for (guint i = 0; i < names->len; i++) {
    bw_xml_open(self->xml, "name");
    set_namespace(self, name[i].uri);
    bw_xml_add_text(self->xml, name[i].local);
    bw_xml_close(self->xml);
  }
  bw_xml_close(self->xml);
}

static void
add_definition(Grammar *self, const BwElementType *type)
{
  bw_xml_open_with(self->xml, "define", "name", type->id);
  bw_xml_open(self->xml, "element");
  add_names(self, type->names);
  for (guint i = 0; i < type->attributes->len; i++)
    add_attribute(self->xml, &g_array_index(type->attributes, BwResolvedAttribute, i));
  if (type->kind == BW_CONTENT_MIXED)
    bw_xml_open(self->xml, "mixed");
  if (type->model != NULL) {
    self->root = bw_expression_get_root(type->model);
    bw_xml_add_expression(self->xml, type->model, open_node, self);
  } else {
    add_empty_tag(self->xml, type->kind == BW_CONTENT_TEXT ? "text" : "empty");
  }
  bw_xml_close_to(self->xml, 1);
}

static void
add_start(const Grammar *self)
{
  const GPtrArray *types = self->resolved->types;
  g_autoptr(GPtrArray) roots = g_ptr_array_new();

  for (guint i = 0; i < types->len; i++) {
    const BwElementType *type = types->pdata[i];

    if (type->is_root)
      g_ptr_array_add(roots, type->id);
  }
  bw_xml_open(self->xml, "start");
  if (roots->len > 1)
    bw_xml_open(self->xml, "choice");
  for (guint i = 0; i < roots->len; i++) {
    bw_xml_open_with(self->xml, "ref", "name", roots->pdata[i]);
    bw_xml_close(self->xml);
  }
  bw_xml_close_to(self->xml, 1);
}

/**
 * bw_schema_to_relax_ng:
 *
 * Returns: (transfer full) (nullable): the file's text, unless a prefix is unbound
 */
GString *
bw_schema_to_relax_ng(const BwSchema *schema, GError **error)
{
  g_autoptr(BwResolved) resolved = bw_resolved_new(schema, error);

  if (resolved == NULL)
    return NULL;

  Grammar self = {bw_xml_writer_new(), resolved, NULL};

  bw_xml_open_with(self.xml, "grammar", "xmlns", "http://relaxng.org/ns/structure/1.0");
  if (*resolved->main_uri != '\0')
    bw_xml_set(self.xml, "ns", resolved->main_uri);
  bw_xml_set(self.xml, "datatypeLibrary", "http://www.w3.org/2001/XMLSchema-datatypes");
  add_start(&self);
  for (guint i = 0; i < resolved->types->len; i++)
    add_definition(&self, resolved->types->pdata[i]);
  return bw_xml_writer_finish(self.xml);
}
