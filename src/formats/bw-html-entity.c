/* HTML's names for characters, which DOT labels and XML documents both borrow. */
#include "formats/bw-html-entity.h"

#include <libxml/HTMLparser.h>

/* Returns the character that a name such as "nbsp" stands for, or 0. */
gunichar
bw_look_up_html_entity(const char *name)
{
  /* Newer versions of libxml2 deprecate the only way to their table. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
  G_GNUC_END_IGNORE_DEPRECATIONS

  return entity != NULL ? entity->value : 0;
}
