#pragma once

#include "core/automata/bw-expression.h"

/* An indented XML document, written to memory. */
typedef struct BwXmlWriter BwXmlWriter;

BwXmlWriter *bw_xml_writer_new(void);
GString *bw_xml_writer_finish(BwXmlWriter *self);

void bw_xml_open(BwXmlWriter *self, const char *tag);
void bw_xml_open_with(BwXmlWriter *self, const char *tag, const char *attribute, const char *value);
void bw_xml_set(BwXmlWriter *self, const char *attribute, const char *value);
void bw_xml_add_text(BwXmlWriter *self, const char *text);
void bw_xml_close(BwXmlWriter *self);
guint bw_xml_get_depth(const BwXmlWriter *self);
void bw_xml_close_to(BwXmlWriter *self, guint depth);

/* Opens the elements that stand for a node. They are closed after the node's descendants. */
typedef void (*BwXmlNodeFunc)(const BwNode *node, gpointer user_data);

void bw_xml_add_expression(BwXmlWriter *self, const BwExpression *expression, BwXmlNodeFunc func,
                           gpointer user_data);
