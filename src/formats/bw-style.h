#pragma once

#include "formats/bw-dialect.h"

/* A line of code around the expression. */
typedef enum {
  BW_SNIPPET_NONE,
  BW_SNIPPET_GREP,
  BW_SNIPPET_PYTHON,
  BW_SNIPPET_JAVASCRIPT,
  BW_SNIPPET_C,
} BwSnippet;

#define BW_N_SNIPPETS (BW_SNIPPET_C + 1)

/* How a regex is written. All zero is the plain one. Dialects that are for people pay no heed. */
typedef struct {
  gboolean ignores_case; /* learn from bw_fold_text() for this */
  gboolean captures;     /* groups capture, and so does each class outside a loop */
  gboolean searches;     /* no anchors; a search finds each word of the expression whole */
  gboolean is_verbose;   /* a commented layout, in a dialect that has one */
} BwRegexStyle;

const char *bw_regex_style_check(BwRegexStyle self, BwDialect dialect);

gboolean bw_snippet_from_name(const char *name, BwSnippet *snippet);
BwDialect bw_snippet_get_dialect(BwSnippet self);
GString *bw_snippet_write(BwSnippet self, const char *regex);
