#pragma once

#include "core/learn/bw-hypothesis.h"

typedef struct {
  char *letter;    /* NULL at the root */
  BwState number;  /* in preorder */
  BwState parent;  /* the root is its own */
  GArray *lengths; /* of every block that reaches it, as guint, shortest first */
  gboolean is_final;
  GPtrArray *children; /* by their letters */
} BwOracleState;

/* The learners again, as plainly as the paper puts them. */
typedef struct {
  BwSymbolKind kind;
  GPtrArray *states; /* by number */
} BwOracle;

BwOracle *bw_oracle_new(BwSymbolKind kind, const char *const *samples);
void bw_oracle_free(BwOracle *self);

BwTrace bw_oracle_trace(const BwOracle *self, BwLearner learner, const char *text);
gboolean bw_oracle_accepts(const BwOracle *self, BwLearner learner, const char *text);
char *bw_oracle_print_csle(const BwOracle *self, BwLearner learner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwOracle, bw_oracle_free)
