/* One pass of libxml2's SAX parser over a stream. Only the document's own DTD is kept, for its
 * entities and defaults. No option or handler that loads anything else is set, so an external
 * entity is a reference and no more. */
#include "formats/bw-xml-parser.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"
#include "formats/bw-html-entity.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

/* What setting out to expand an entity counts as, in bytes. */
#define REFERENCE_COST 20

typedef struct {
  GInputStream *stream;
  const char *name;
  const BwXmlListener *listener;
  gpointer data;
  xmlParserCtxt *context; /* of the document; an entity's text gets one of its own */
  GArray *attributes;
  guint depth;
  guint64 n_bytes;
  guint64 n_expanded_bytes;
  guint n_guessed_entities;
  gboolean is_undecodable;
  gboolean refers_to_declarations; /* by an external subset or a parameter entity */
  GError *error;
} Parser;

static guint
get_line(const Parser *self)
{
  return (guint)self->context->inputTab[0]->line;
}

/* Takes @error. Nothing is read or passed on after it, so libxml2 soon runs out of input. */
static void
fail(Parser *self, GError *error)
{
  if (self->error == NULL)
    g_propagate_prefixed_error(&self->error, error, "%s:%u:%d: ", self->name, get_line(self),
                               self->context->inputTab[0]->col);
  else
    g_error_free(error);
}

static void
fail_to_decode(Parser *self)
{
  fail(self,
       g_error_new_literal(BW_ERROR, BW_ERROR_INPUT,
                           _("These bytes are not in the encoding that the document declares")));
}

static void
fail_to_expand(Parser *self)
{
  fail(self, g_error_new_literal(BW_ERROR, BW_ERROR_LIMIT,
                                 _("Entities refer to themselves, or expand to too much text")));
}

static Parser *
get_parser(void *context)
{
  return ((xmlParserCtxt *)context)->_private;
}

/* Whether there are declarations that are not read, which may define what the document uses. */
static gboolean
has_unread_dtd(const Parser *self)
{
  return self->refers_to_declarations && self->context->standalone != 1;
}

static gboolean
is_malformed(const Parser *self, const xmlError *mistake)
{
  if (mistake->code == XML_NS_ERR_UNDEFINED_NAMESPACE)
    return !has_unread_dtd(self);
  return mistake->level == XML_ERR_FATAL ||
         (mistake->level == XML_ERR_ERROR && mistake->code >= XML_NS_ERR_XML_NAMESPACE &&
          mistake->code <= XML_NS_ERR_COLON);
}

static gboolean
is_runaway_entity(const xmlError *mistake)
{
#if LIBXML_VERSION >= 21300
  /* All limits share this code. */
  if (mistake->code == XML_ERR_RESOURCE_LIMIT && mistake->message != NULL)
    return strstr(mistake->message, "entity") != NULL;
#endif
  return mistake->code == XML_ERR_ENTITY_LOOP;
}

static void
on_error(void *data, const xmlError *mistake)
{
  Parser *self = data;

  /* Decoding runs ahead of parsing, which will stumble at the right place. */
  if (mistake->domain == XML_FROM_I18N || mistake->code == XML_IO_ENCODER) {
    self->is_undecodable = TRUE;
    return;
  }
  if (self->error != NULL || !is_malformed(self, mistake))
    return;
  if (self->is_undecodable) {
    fail_to_decode(self);
  } else if (is_runaway_entity(mistake)) {
    fail_to_expand(self);
  } else {
    g_autofree char *message =
        g_utf8_make_valid(mistake->message != NULL ? mistake->message : "", -1);

    fail(self, g_error_new_literal(BW_ERROR, BW_ERROR_INPUT,
                                   g_strchomp(g_strdelimit(message, "\n", ' '))));
  }
}

static int
on_read(void *data, char *buffer, int size)
{
  Parser *self = data;
  gsize n_bytes = 0;

  if (self->error != NULL || bw_is_interrupted(&self->error))
    return 0;
  if (!g_input_stream_read_all(self->stream, buffer, (gsize)size, &n_bytes, NULL, &self->error))
    g_prefix_error(&self->error, "%s: ", self->name);
  self->n_bytes += n_bytes;
  if (self->listener->advance != NULL)
    self->listener->advance(self->data, n_bytes);
  return (int)n_bytes;
}

static void
count_expansion(Parser *self, guint64 n_bytes)
{
  self->n_expanded_bytes += n_bytes;
  if (self->n_expanded_bytes > BW_MAX_ENTITY_BYTES + self->n_bytes * BW_MAX_ENTITY_GROWTH)
    fail_to_expand(self);
}

static xmlEntity *
admit_entity(xmlParserCtxt *context, xmlEntity *entity)
{
  Parser *self = get_parser(context);

  if (entity != NULL)
    count_expansion(self, REFERENCE_COST + (guint64)entity->length);
  if (self->error == NULL)
    return entity;
  /* Or else libxml2 would look the entity up by itself. */
  context->wellFormed = 0;
  return NULL;
}

/* An entity of the unread DTD is taken to be text, and such as no token has. */
static xmlEntity *
guess_entity(Parser *self, const xmlChar *name)
{
  const BwEntity entity = {(const char *)name, bw_look_up_html_entity((const char *)name)};

  if (++self->n_guessed_entities > BW_MAX_XML_NAMES) {
    fail(self, g_error_new(BW_ERROR, BW_ERROR_LIMIT, _("More than %u entities are not declared"),
                           BW_MAX_XML_NAMES));
    return NULL;
  }
  self->listener->use_entity(self->data, entity, get_line(self));
  return xmlAddDocEntity(self->context->myDoc, name, XML_INTERNAL_GENERAL_ENTITY, NULL, NULL,
                         (const xmlChar *)"?");
}

static xmlEntity *
on_get_entity(void *context, const xmlChar *name)
{
  Parser *self = get_parser(context);
  xmlEntity *entity = xmlGetDocEntity(self->context->myDoc, name);

  if (entity == NULL && self->error == NULL && self->context->inSubset == 0 && has_unread_dtd(self))
    entity = guess_entity(self, name);
  return admit_entity(context, entity);
}

static xmlEntity *
on_get_parameter_entity(void *context, const xmlChar *name)
{
  get_parser(context)->refers_to_declarations = TRUE;
#if LIBXML_VERSION < 21300
  /* These versions note it too late, and would call an entity of the unread DTD a fatal error. */
  get_parser(context)->context->hasPErefs = 1;
#endif
  return admit_entity(context, xmlSAX2GetParameterEntity(context, name));
}

static void
on_doctype(void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  get_parser(context)->refers_to_declarations = system_id != NULL;
  xmlSAX2InternalSubset(context, name, public_id, system_id);
}

static inline BwXmlName
join_name(const Parser *self, const xmlChar *prefix, const xmlChar *local, const xmlChar *uri)
{
  const xmlChar *name = prefix != NULL ? xmlDictQLookup(self->context->dict, prefix, local) : local;

  /* libxml2 hands over an ampersand still escaped. */
  if (uri != NULL && strchr((const char *)uri, '&') != NULL) {
    g_autoptr(GString) plain = g_string_new((const char *)uri);

    g_string_replace(plain, "&#38;", "&", 0);
    uri = xmlDictLookup(self->context->dict, (const xmlChar *)plain->str, -1);
  }
  /* Without a name the parser's dictionary is full, which the parser is about to say. */
  return (BwXmlName){(const char *)(name != NULL ? name : local), (const char *)uri};
}

static void
on_start(void *context, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaults,
         const xmlChar **attributes)
{
  Parser *self = get_parser(context);
  const xmlChar *xmlns = (const xmlChar *)"xmlns";
  const guint count = (guint)(n_namespaces + n_attributes);
  GError *error = NULL;

  count_expansion(self, (guint64)n_defaults);
  if (++self->depth > BW_MAX_XML_DEPTH)
    fail(self, g_error_new(BW_ERROR, BW_ERROR_LIMIT, _("Elements are nested more than %u deep"),
                           BW_MAX_XML_DEPTH));
  if (self->error != NULL)
    return;
  if (self->attributes->len < count)
    g_array_set_size(self->attributes, count);

  BwTagAttribute *next = (BwTagAttribute *)(gpointer)self->attributes->data;
  const BwTag tag = {join_name(self, prefix, local, uri), next, count};

  for (int i = 0; i < n_namespaces; i++, namespaces += 2) {
    *next++ = (BwTagAttribute){namespaces[0] != NULL ? join_name(self, xmlns, namespaces[0], NULL)
                                                     : join_name(self, NULL, xmlns, NULL),
                               (const char *)namespaces[1], (gsize)xmlStrlen(namespaces[1]), FALSE};
  }
  /* Each has a local name, a prefix, a namespace, and the two ends of its value. */
  for (int i = 0; i < n_attributes; i++, attributes += 5) {
    *next++ = (BwTagAttribute){join_name(self, attributes[1], attributes[0], attributes[2]),
                               (const char *)attributes[3], (gsize)(attributes[4] - attributes[3]),
                               i >= n_attributes - n_defaults};
  }
  if (!self->listener->open(self->data, &tag, get_line(self), &error))
    fail(self, error);
}

static void
on_end(void *context, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *self = get_parser(context);

  self->depth--;
  if (self->error == NULL)
    self->listener->close(self->data, get_line(self));
}

static void
fill(void *context, BwFilling filling)
{
  const Parser *self = get_parser(context);

  if (self->error == NULL && self->depth > 0)
    self->listener->fill(self->data, filling, get_line(self));
}

static void
on_characters(void *context, const xmlChar *text, int length)
{
  int i = 0;

  while (i < length && g_ascii_isspace(text[i]))
    i++;
  if (i < length)
    fill(context, BW_FILLING_TEXT);
  else
    fill(context, get_parser(context)->context->standalone == 1 ? BW_FILLING_STANDALONE_SPACE
                                                                : BW_FILLING_BLANK);
}

/* Even an empty section is text to a validator. */
static void
on_cdata(void *context, const xmlChar *text, int length)
{
  fill(context, BW_FILLING_TEXT);
}

static void
on_comment_or_reference(void *context, const xmlChar *text)
{
  fill(context, BW_FILLING_BLANK);
}

static void
on_instruction(void *context, const xmlChar *target, const xmlChar *text)
{
  fill(context, BW_FILLING_BLANK);
}

/**
 * bw_parse_xml:
 * @name: of the document, for messages, which begin "name:line:column: "
 *
 * Returns: %FALSE if the document is malformed or past a limit; @listener has then heard a part
 */
gboolean
bw_parse_xml(GInputStream *stream, const char *name, const BwXmlListener *listener, gpointer data,
             GError **error)
{
  xmlSAXHandler handler = {
      .initialized = XML_SAX2_MAGIC,
      .startDocument = xmlSAX2StartDocument,
      .internalSubset = on_doctype,
      .entityDecl = xmlSAX2EntityDecl,
      .getEntity = on_get_entity,
      .getParameterEntity = on_get_parameter_entity,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_characters,
      .ignorableWhitespace = on_characters,
      .cdataBlock = on_cdata,
      .comment = on_comment_or_reference,
      .reference = on_comment_or_reference,
      .processingInstruction = on_instruction,
  };
  g_autoptr(GInputStream) buffered = g_buffered_input_stream_new_sized(stream, 1 << 16);
  g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(BwTagAttribute));
  Parser self = {buffered, name, listener, data, .attributes = attributes};

  g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(buffered), FALSE);
  xmlInitParser();
  self.context =
      xmlCreateIOParserCtxt(&handler, NULL, on_read, NULL, &self, XML_CHAR_ENCODING_NONE);
  self.context->_private = &self;
  xmlCtxtUseOptions(self.context, XML_PARSE_NONET);
  /* The thread's handler, since the decoder knows no parser. Its error is const from 2.12 on. */
  xmlSetStructuredErrorFunc(&self, (xmlStructuredErrorFunc)on_error);
  xmlParseDocument(self.context);
  xmlSetStructuredErrorFunc(NULL, NULL);
  if (self.is_undecodable || !self.context->wellFormed)
    fail_to_decode(&self);
  xmlFreeDoc(self.context->myDoc);
  xmlFreeParserCtxt(self.context);
  if (self.error == NULL)
    return TRUE;
  g_propagate_error(error, self.error);
  return FALSE;
}
