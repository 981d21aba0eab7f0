#pragma once

#include "core/automata/bw-alphabet.h"

typedef struct {
  GArray *ranges;
  char *category;    /* its name, if it is a category of Unicode */
  gboolean is_whole; /* of that category, nothing is left out */
  gunichar example;
} BwSymbolClass;

struct BwAlphabet {
  BwSymbolKind kind;
  GPtrArray *names;
  GHashTable *symbols_by_name;
  GArray *classes;     /* BwSymbolClass */
  gboolean has_groups; /* see bw-groups.c */
};

BwSymbol bw_alphabet_add_class(BwAlphabet *self, GArray *ranges);
void bw_append_ranges(GString *out, const GArray *ranges);
