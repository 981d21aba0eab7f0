#pragma once

#include "core/bw-budget.h"
#include "core/target/bw-target.h"

/* A listing in the making. */
typedef struct {
  const BwAlphabet *alphabet;
  guint wanted;
  BwBudget budget;
  BwListing *listing;
} BwLister;

BwLister bw_lister_begin(const BwAlphabet *alphabet, guint wanted, gint64 steps);
guint bw_lister_get_room(const BwLister *self);
BwWords *bw_lister_sort(BwLister *self, const BwWords *words);
gboolean bw_lister_reach(BwLister *self, guint64 length);
gboolean bw_lister_add(BwLister *self, const BwWords *words);
void bw_lister_add_accepted(BwLister *self, const BwAutomaton *dfa);
BwListing *bw_lister_end(BwLister *self);
