#pragma once

#include "core/bw-limits.h"
#include "core/query/bw-cliques.h"

/* A set of commuting letters, by their places in BwCliques. */
typedef guint64 BwLetterSet;

struct BwCliques {
  GArray *letters;                       /* in order */
  BwLetterSet cliques[BW_MAX_COMMUTING]; /* of each letter */
};

int bw_cliques_find(const BwCliques *self, BwSymbol letter);
BwLetterSet bw_cliques_get_clique(const BwCliques *self, BwSymbol letter);
guint32 bw_monomial_get_divisor(const BwCliques *self, const guint32 *degrees);
void bw_monomial_append(const BwCliques *self, const guint32 *degrees, GArray *blocks);
