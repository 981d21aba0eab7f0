#pragma once

#include "core/guess/bw-guess.h"
#include "core/learn/bw-alignment.h"
#include "diagram/scene/bw-subject.h"
#include "formats/bw-printer.h"

/* The atoms of a guessed expression, each tied to the blocks that it reads. A part is a symbol with
 * its count, or a run of fixed text, and goes by the index of its first node. It never changes. */
typedef struct {
  BwGuess *guess;
  BwExpression *expression; /* the guess's, with its part as the origin of each node */

  GPtrArray *evidence; /* the same as the guess has, by the index of a node */
  GPtrArray *texts;    /* of the samples; NULL for tokens */
  GArray *readings;    /* which parts read which blocks, sample after sample */
  GArray *starts;      /* of each sample's readings, and of the end */
  GHashTable **states; /* by part: where its blocks lead in the tree; NULL if it reads none */
  BwSymbol *colours;   /* by part: the symbol of the first block that it reads */
} BwPartMap;

BwPartMap *bw_part_map_new(BwGuess *guess, const GString *lines, const BwAlignment *alignment,
                           GError **error);
void bw_part_map_free(BwPartMap *self);

gboolean bw_part_map_touches(const BwPartMap *self, guint part, BwSubject other);
char *bw_part_map_explain(const BwPartMap *self, guint part);
BwExcerpt *bw_part_map_colour(const BwPartMap *self, const BwExcerpt *excerpt);

static inline const BwNode *
bw_part_map_get_node(const BwPartMap *self, guint index)
{
  return bw_expression_get_root(self->expression) + index;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwPartMap, bw_part_map_free)
