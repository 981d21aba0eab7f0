#pragma once

#include "formats/bw-dialect.h"

/* All that one dialect does differently from another. */
typedef struct {
  const char *name;
  const char *title;

  const char *start; /* the anchors */
  const char *end;
  const char *open;
  const char *close;
  const char *bar;
  const char *plus;
  const char *star;
  const char *gap;        /* between tokens, unless the dialect is a regex */
  const char *open_token; /* around a token's name; may be NULL */
  const char *close_token;
  const char *empty_word; /* NULL where a choice with it is written as optional */
  const char *nothing;
  const char *white_space; /* matches what separates tokens; NULL where a space is just printed */
  void (*append_count)(GString *out, guint32 count);
  void (*append_bounds)(GString *out, guint32 min, guint32 max); /* NULL for ? and {2,4} */
  gboolean has_categories;                                       /* such as \p{Lu} */
  gboolean has_flags;                                            /* (?i) and (?x) */
  guint32 max_count;
  guint max_depth; /* of choices, with room for the groups in and around them; 0 for any */

  void (*append_letter)(GString *out, gunichar letter); /* if set, replaces the next three */
  const char *quoted;                                   /* letters that take a backslash */
  const char *quoted_in_class; /* NULL for POSIX classes, which know no backslash */
  void (*append_code)(GString *out, gunichar character); /* NULL where letters have no codes */
} BwSyntax;

const BwSyntax *bw_dialect_get_syntax(BwDialect dialect);

/* Whether the dialect is for a regex engine rather than for people. */
static inline gboolean
bw_syntax_is_regex(const BwSyntax *self)
{
  return self->empty_word == NULL;
}

static inline gboolean
bw_syntax_is_posix(const BwSyntax *self)
{
  return bw_syntax_is_regex(self) && self->quoted_in_class == NULL;
}

void bw_syntax_append_letter(const BwSyntax *self, GString *out, gunichar letter,
                             gboolean after_letter);
void bw_syntax_append_member(const BwSyntax *self, GString *out, gunichar letter);
