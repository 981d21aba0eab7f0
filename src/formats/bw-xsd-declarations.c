/* What one file of an XML Schema declares: the elements of its namespace, all global, and a group
 * for each element of another namespace that has attributes of this one. */
#include "formats/bw-xsd-private.h"

/* Validators know the attributes of xsi, and a wildcard for those of xml saves a second file. */
gboolean
bw_xsd_can_declare(const BwResolvedAttribute *attribute)
{
  return !g_str_equal(attribute->name.uri, BW_XML_NAMESPACE) &&
         !g_str_equal(attribute->name.uri, BW_XSI_NAMESPACE);
}

/* Whether it has that attribute, or any of the namespace if @local is NULL. */
gboolean
bw_xsd_type_has(const BwElementType *type, const char *uri, const char *local)
{
  for (guint i = 0; i < type->attributes->len; i++) {
    const BwExpandedName *name = &g_array_index(type->attributes, BwResolvedAttribute, i).name;

    if (g_str_equal(name->uri, uri) && (local == NULL || g_str_equal(name->local, local)))
      return TRUE;
  }
  return FALSE;
}

/* The namespace whose file describes the type's content. */
static const char *
get_home(const BwElementType *type)
{
  return g_array_index(type->names, BwExpandedName, 0).uri;
}

static void
set_reference(const BwXsdFile *self, const char *attribute, const char *uri, const char *local)
{
  const char *prefix = g_hash_table_lookup(self->prefixes, uri);
  g_autofree char *name = *uri != '\0' ? g_strconcat(prefix, ":", local, NULL) : g_strdup(local);

  bw_xml_set(self->xml, attribute, name);
}

static void
add_attribute(BwXmlWriter *xml, const BwResolvedAttribute *attribute)
{
  static const char *const types[] = {[BW_ATTRIBUTE_CDATA] = "xs:string",
                                      [BW_ATTRIBUTE_NMTOKEN] = "xs:NMTOKEN",
                                      [BW_ATTRIBUTE_ID] = "xs:ID"};
  const guint depth = bw_xml_get_depth(xml);

  bw_xml_open_with(xml, "xs:attribute", "name", attribute->name.local);
  if (*attribute->name.uri != '\0')
    bw_xml_set(xml, "form", "qualified");
  if (attribute->is_required)
    bw_xml_set(xml, "use", "required");
  if (attribute->type != BW_ATTRIBUTE_ENUMERATION) {
    bw_xml_set(xml, "type", types[attribute->type]);
  } else {
    bw_xml_open(xml, "xs:simpleType");
    bw_xml_open_with(xml, "xs:restriction", "base", "xs:token");
    for (guint i = 0; i < attribute->values->len; i++) {
      bw_xml_open_with(xml, "xs:enumeration", "value", attribute->values->pdata[i]);
      bw_xml_close(xml);
    }
  }
  bw_xml_close_to(xml, depth);
}

static void
add_attributes(const BwXsdFile *self, const BwElementType *type)
{
  const char *last_group = "";

  for (guint i = 0; i < type->attributes->len; i++) {
    const BwResolvedAttribute *attribute = &g_array_index(type->attributes, BwResolvedAttribute, i);
    const char *uri = attribute->name.uri;

    if (!bw_xsd_can_declare(attribute))
      continue;
    if (*uri == '\0' || g_str_equal(uri, self->uri)) {
      add_attribute(self->xml, attribute);
    } else if (!g_str_equal(uri, last_group)) {
      bw_xml_open(self->xml, "xs:attributeGroup");
      set_reference(self, "ref", uri, type->id);
      bw_xml_close(self->xml);
      last_group = uri;
    }
  }
  if (bw_xsd_type_has(type, BW_XML_NAMESPACE, NULL)) {
    bw_xml_open_with(self->xml, "xs:anyAttribute", "namespace", BW_XML_NAMESPACE);
    bw_xml_set(self->xml, "processContents", "skip");
  }
}

static void
add_attribute_group(const BwXsdFile *self, const BwElementType *type)
{
  bw_xml_open_with(self->xml, "xs:attributeGroup", "name", type->id);
  for (guint i = 0; i < type->attributes->len; i++) {
    const BwResolvedAttribute *attribute = &g_array_index(type->attributes, BwResolvedAttribute, i);

    if (g_str_equal(attribute->name.uri, self->uri))
      add_attribute(self->xml, attribute);
  }
  bw_xml_close(self->xml);
}

static void
set_occurrences(BwXmlWriter *xml, BwRepeat repeat)
{
  if (repeat.min == 0)
    bw_xml_set(xml, "minOccurs", "0");
  if (repeat.max > 1)
    bw_xml_set(xml, "maxOccurs", "unbounded");
}

static void
open_node(const BwNode *node, gpointer user_data)
{
  const BwXsdFile *self = user_data;

  if (node->kind != BW_NODE_SYMBOL) {
    bw_xml_open(self->xml, node->kind == BW_NODE_CHOICE ? "xs:choice" : "xs:sequence");
    set_occurrences(self->xml, node->repeat);
    return;
  }

  const GArray *names = self->resolved->by_symbol[node->symbol]->names;

  if (names->len > 1) {
    bw_xml_open(self->xml, "xs:choice");
    set_occurrences(self->xml, node->repeat);
  }
  for (guint i = 0; i < names->len; i++) {
    const BwExpandedName *name = &g_array_index(names, BwExpandedName, i);

    bw_xml_open(self->xml, "xs:element");
    set_reference(self, "ref", name->uri, name->local);
    set_occurrences(self->xml, names->len > 1 ? BW_ONCE : node->repeat);
    bw_xml_close(self->xml);
  }
}

/* xsi:type names a type of the documents' own schema, so such an element has to go unchecked. */
static gboolean
has_typed_child(const BwXsdFile *self, const BwExpression *model)
{
  for (guint i = 0; i < model->nodes->len; i++) {
    const BwNode *node = &g_array_index(model->nodes, BwNode, i);

    if (node->kind == BW_NODE_SYMBOL &&
        bw_xsd_type_has(self->resolved->by_symbol[node->symbol], BW_XSI_NAMESPACE, "type"))
      return TRUE;
  }
  return FALSE;
}

static void
add_model(BwXsdFile *self, const BwExpression *model)
{
  const guint depth = bw_xml_get_depth(self->xml);
  const gboolean is_unchecked = has_typed_child(self, model);

  if (is_unchecked || !bw_node_is_group(bw_expression_get_root(model)))
    bw_xml_open(self->xml, "xs:sequence");
  if (is_unchecked) {
    bw_xml_open_with(self->xml, "xs:any", "processContents", "skip");
    set_occurrences(self->xml, (BwRepeat){0, BW_UNBOUNDED, 1});
  } else {
    bw_xml_add_expression(self->xml, model, open_node, self);
  }
  bw_xml_close_to(self->xml, depth);
}

/* Fills an open xs:complexType. */
static void
add_content(BwXsdFile *self, const BwElementType *type)
{
  if (type->kind == BW_CONTENT_MIXED)
    bw_xml_set(self->xml, "mixed", "true");
  if (type->model != NULL) {
    add_model(self, type->model);
  } else if (type->kind != BW_CONTENT_EMPTY) {
    bw_xml_open(self->xml, "xs:simpleContent");
    bw_xml_open(self->xml, "xs:extension");
    if (type->kind == BW_CONTENT_BLANK) {
      set_reference(self, "base", self->uri, "blank");
      self->needs_blank = TRUE;
    } else {
      bw_xml_set(self->xml, "base", "xs:string");
    }
  }
  add_attributes(self, type);
}

static void
add_type(BwXsdFile *self, const BwElementType *type)
{
  const gboolean is_home = g_str_equal(get_home(type), self->uri);
  g_autofree char *type_name = g_strconcat(type->id, ".type", NULL);

  for (guint i = 0; i < type->names->len; i++) {
    const BwExpandedName *name = &g_array_index(type->names, BwExpandedName, i);

    if (!g_str_equal(name->uri, self->uri))
      continue;
    bw_xml_open_with(self->xml, "xs:element", "name", name->local);
    if (bw_xsd_type_has(type, BW_XSI_NAMESPACE, "nil"))
      bw_xml_set(self->xml, "nillable", "true");
    if (type->names->len > 1) {
      set_reference(self, "type", get_home(type), type_name);
    } else if (type->kind == BW_CONTENT_TEXT && type->attributes->len == 0) {
      bw_xml_set(self->xml, "type", "xs:string");
    } else {
      bw_xml_open(self->xml, "xs:complexType");
      add_content(self, type);
    }
    bw_xml_close_to(self->xml, 1);
  }
  if (is_home && type->names->len > 1) {
    bw_xml_open_with(self->xml, "xs:complexType", "name", type_name);
    add_content(self, type);
    bw_xml_close_to(self->xml, 1);
  }
  if (!is_home && *self->uri != '\0' && bw_xsd_type_has(type, self->uri, NULL))
    add_attribute_group(self, type);
}

void
bw_xsd_file_add_declarations(BwXsdFile *self)
{
  for (guint i = 0; i < self->resolved->types->len; i++)
    add_type(self, self->resolved->types->pdata[i]);
  /* Empty content would not even allow white space. */
  if (self->needs_blank) {
    bw_xml_open_with(self->xml, "xs:simpleType", "name", "blank");
    bw_xml_open_with(self->xml, "xs:restriction", "base", "xs:token");
    bw_xml_open_with(self->xml, "xs:length", "value", "0");
    bw_xml_close_to(self->xml, 1);
  }
}
