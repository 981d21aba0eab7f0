/* libxml2's writer, which escapes and indents, with plain strings and a count of open elements. */
#include "formats/bw-xml-writer.h"

#include <libxml/xmlwriter.h>

struct BwXmlWriter {
  xmlTextWriter *writer;
  GString *text;
  guint depth;
};

static int
append(void *text, const char *bytes, int length)
{
  g_string_append_len(text, bytes, length);
  return length;
}

BwXmlWriter *
bw_xml_writer_new(void)
{
  BwXmlWriter *self = g_new0(BwXmlWriter, 1);

  self->text = g_string_new(NULL);
  self->writer = xmlNewTextWriter(xmlOutputBufferCreateIO(append, NULL, self->text, NULL));
  xmlTextWriterSetIndent(self->writer, 1);
  xmlTextWriterSetIndentString(self->writer, (const xmlChar *)"  ");
  xmlTextWriterStartDocument(self->writer, NULL, "UTF-8", NULL);
  return self;
}

/**
 * bw_xml_writer_finish:
 * @self: (transfer full)
 *
 * Returns: (transfer full): the document, with all elements closed
 */
GString *
bw_xml_writer_finish(BwXmlWriter *self)
{
  GString *text = self->text;

  xmlTextWriterEndDocument(self->writer);
  xmlFreeTextWriter(self->writer);
  g_free(self);
  return text;
}

void
bw_xml_open(BwXmlWriter *self, const char *tag)
{
  xmlTextWriterStartElement(self->writer, (const xmlChar *)tag);
  self->depth++;
}

void
bw_xml_open_with(BwXmlWriter *self, const char *tag, const char *attribute, const char *value)
{
  bw_xml_open(self, tag);
  bw_xml_set(self, attribute, value);
}

void
bw_xml_set(BwXmlWriter *self, const char *attribute, const char *value)
{
  xmlTextWriterWriteAttribute(self->writer, (const xmlChar *)attribute, (const xmlChar *)value);
}

void
bw_xml_add_text(BwXmlWriter *self, const char *text)
{
  xmlTextWriterWriteString(self->writer, (const xmlChar *)text);
}

void
bw_xml_close(BwXmlWriter *self)
{
  xmlTextWriterEndElement(self->writer);
  self->depth--;
}

guint
bw_xml_get_depth(const BwXmlWriter *self)
{
  return self->depth;
}

void
bw_xml_close_to(BwXmlWriter *self, guint depth)
{
  while (self->depth > depth)
    bw_xml_close(self);
}

typedef struct {
  const BwNode *end;
  guint depth; /* before the node */
} OpenNode;

void
bw_xml_add_expression(BwXmlWriter *self, const BwExpression *expression, BwXmlNodeFunc func,
                      gpointer user_data)
{
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(OpenNode));
  const BwNode *node = bw_expression_get_root(expression);

  do {
    const OpenNode open = {bw_node_skip(node), self->depth};

    g_array_append_val(stack, open);
    func(node++, user_data);
    while (stack->len > 0 && g_array_index(stack, OpenNode, stack->len - 1).end == node) {
      bw_xml_close_to(self, g_array_index(stack, OpenNode, stack->len - 1).depth);
      g_array_set_size(stack, stack->len - 1);
    }
  } while (stack->len > 0);
}
