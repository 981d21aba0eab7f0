#pragma once

#include "formats/bw-dialect-private.h"
#include "formats/bw-printer.h"

typedef struct {
  const BwSyntax *syntax;
  const BwAlphabet *alphabet;
  gboolean tokens;
  GString *out;
  GString *name;     /* room for a token's name */
  GArray *spans;     /* may be NULL */
  gsize letter_end;  /* where the last letter ended */
  gboolean at_start; /* no symbol comes before this place in a word */
} BwPrinter;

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
