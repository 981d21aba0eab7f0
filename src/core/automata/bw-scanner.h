#pragma once

#include "core/automata/bw-parser.h"
#include "core/bw-error.h"

/* A position in a typed text, and where to report a mistake in it. A function that returns FALSE
 * has reported one, unless it only asks a question. */
typedef struct {
  const char *text;
  const char *at;
  BwAlphabet *alphabet;
  BwTextPlace *place; /* may be NULL */
  GError **error;
} BwScanner;

gboolean bw_scanner_init(BwScanner *self, const char *text, BwAlphabet *alphabet,
                         BwTextPlace *place, GError **error);
gboolean bw_scanner_fail(const BwScanner *self, const char *at, BwError code, const char *format,
                         ...) G_GNUC_PRINTF(4, 5);

gunichar bw_scanner_peek(const BwScanner *self);
void bw_scanner_advance(BwScanner *self);
gunichar bw_scanner_skip_space(BwScanner *self);
gboolean bw_scanner_accept(BwScanner *self, const char *literal);

gboolean bw_scanner_read_letter(BwScanner *self, gunichar *letter);
gboolean bw_scanner_read_symbol(BwScanner *self, const char *more_operators, BwSymbol *symbol);
gboolean bw_scanner_read_number(BwScanner *self, guint32 *number);

gunichar bw_lower_superscript(gunichar character);
gunichar bw_raise_to_superscript(gunichar character);
gboolean bw_is_operator(gunichar character);
