#pragma once

#include "core/automata/bw-words.h"
#include "core/learn/bw-learner.h"

/* How many blocks of one length reach a state. */
typedef struct {
  guint32 length;
  guint32 count;
} BwSpectrumLine;

/* The lengths of the blocks that reach a state, shortest first (Fernau, §4). */
typedef struct {
  const BwSpectrumLine *lines;
  guint n_lines;
} BwSpectrum;

/* Samples beside their start tree: which state each block reaches, and so each state's whole
 * spectrum. Learning needs none of this; drawing does. */
typedef struct BwAlignment BwAlignment;

BwAlignment *bw_alignment_new_for_learner(BwAlphabet *alphabet, BwWords *samples, BwLearner learner,
                                          GError **error);
BwAlignment *bw_alignment_ref(BwAlignment *self);
void bw_alignment_unref(BwAlignment *self);

const BwWords *bw_alignment_get_samples(const BwAlignment *self);
const BwStartTree *bw_alignment_get_tree(const BwAlignment *self);
BwState bw_alignment_get_state(const BwAlignment *self, guint sample, gsize block);
BwState bw_alignment_get_last_state(const BwAlignment *self, guint sample);
gboolean bw_alignment_is_wildcard(const BwAlignment *self, guint sample, gsize block);
gboolean bw_alignment_has_wildcards(const BwAlignment *self);
BwSpectrum bw_alignment_get_spectrum(const BwAlignment *self, BwState state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwAlignment, bw_alignment_unref)
