#pragma once

#include "formats/bw-dialect-private.h"
#include "formats/bw-printer.h"

typedef struct {
  const BwSyntax *syntax;
  const BwAlphabet *alphabet;
  gboolean tokens;
  GString *out;
  GString *name;          /* room for a token's name */
  GArray *spans;          /* may be NULL */
  gsize letter_end;       /* where the last letter ended */
  gboolean at_start;      /* no symbol comes before this place in a word */
  gboolean only_measures; /* repeated text is counted, not written */
  gsize left_out;         /* the bytes of that text */
  BwRegexStyle style;     /* without what the dialect lacks */
  const GPtrArray *evidence;
  const char *comment; /* for the end of this line */
  gsize line_start;
  guint indent;  /* how many parentheses are open */
  guint n_loops; /* and how many of them repeat */
} BwPrinter;

/* Which choices are unfolded, by their heights. */
typedef struct {
  const BwNode *root;
  const guint32 *heights; /* NULL if none is */
  guint32 *own_heights;
  guint kept;   /* those up to this height are not */
  guint stride; /* nor those at its multiples, unless it is 0 */
} BwNesting;

static inline gsize
bw_printer_tell(const BwPrinter *self)
{
  return self->out->len + self->left_out;
}

/* Nearly all of a dialect's tokens are one byte, and a large tree prints millions of them. */
static inline void
bw_printer_put(BwPrinter *self, const char *text)
{
  for (; *text != '\0'; text++)
    g_string_append_c(self->out, *text);
}

static inline void
bw_printer_mark(BwPrinter *self, gsize start, const BwNode *node, BwSymbol symbol)
{
  if (self->spans != NULL) {
    const BwSpan span = {(guint)start, (guint)self->out->len, node->origin, symbol};

    g_array_append_val(self->spans, span);
  }
}

void bw_printer_put_quantifier(BwPrinter *self, BwRepeat repeat);
void bw_printer_put_atom(BwPrinter *self, const BwNode *node, BwRepeat repeat);
void bw_printer_put_class(BwPrinter *self, GPtrArray *members);
void bw_printer_put_ranges(BwPrinter *self, const GArray *ranges);
gboolean bw_printer_put_cases(BwPrinter *self, gunichar letter);

void bw_printer_put_start(BwPrinter *self);
void bw_printer_put_end(BwPrinter *self, const BwExpression *expression);
void bw_printer_break_line(BwPrinter *self, const BwNode *node);
void bw_printer_repeat(BwPrinter *self, gsize start, gsize end);

void bw_nesting_init(BwNesting *self, const BwForm *form);
void bw_nesting_clear(BwNesting *self);
gboolean bw_nesting_unfolds(const BwNesting *self, const BwNode *node);

GString *bw_print_form_within(const BwForm *form, gsize max_bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwNesting, bw_nesting_clear)
