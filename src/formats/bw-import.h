#pragma once

#include "core/automata/bw-automaton.h"

/* An automaton in the making, from a file whose states have names and whose arcs read words. */
typedef struct {
  BwAlphabet *alphabet;
  BwAutomatonBuilder *builder;
  GHashTable *states_by_name;
  gboolean has_start;
} BwImport;

BwImport bw_import_begin(BwAlphabet *alphabet);
void bw_import_clear(BwImport *self);

BwState bw_import_find_state(const BwImport *self, const char *name);
BwState bw_import_add_state(BwImport *self, const char *name, gboolean is_final);
void bw_import_add_start(BwImport *self, BwState state);
gboolean bw_import_add_path(BwImport *self, BwState from, const char *word, BwState to,
                            GError **error);
BwAutomaton *bw_import_finish(BwImport *self, const char *advice, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwImport, bw_import_clear)
