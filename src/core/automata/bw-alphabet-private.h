#pragma once

#include "core/automata/bw-alphabet.h"

typedef struct {
  GArray *ranges;
  const char *property; /* its name, if it is all of a category of Unicode */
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
