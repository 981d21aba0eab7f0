#pragma once

#include "core/automata/bw-word.h"
#include "core/bw-line.h"
#include "core/learn/bw-alignment.h"
#include "diagram/scene/bw-font.h"
#include "diagram/scene/bw-label.h"

#define BW_LETTER_FONT ((BwFont){BW_FACE_LETTERS, 16})

/* How symbols look: the one colour and the visible name that each has in every pane and export. */
typedef struct BwLegend BwLegend;

BwLegend *bw_legend_new(BwAlphabet *alphabet, const GArray *letters);
BwLegend *bw_legend_ref(BwLegend *self);
void bw_legend_unref(BwLegend *self);

BwAlphabet *bw_legend_get_alphabet(const BwLegend *self);
BwInk bw_legend_get_ink(const BwLegend *self, BwSymbol symbol);
double bw_legend_measure_block(const BwLegend *self, BwBlock block, BwLabel *scratch);

BwLabel *bw_legend_append_block(const BwLegend *self, BwLabel *label, BwBlock block);
BwLabel *bw_legend_append_word(const BwLegend *self, BwLabel *label, BwWord word, guint max_blocks);
BwLabel *bw_legend_append_choice(const BwLegend *self, BwLabel *label, const BwArc *arcs,
                                 guint n_arcs, guint32 length);
BwLabel *bw_legend_append_longer_blocks(const BwLegend *self, BwLabel *label, BwSymbol symbol,
                                        BwSpectrum spectrum);
BwLabel *bw_legend_append_spectrum(const BwLegend *self, BwLabel *label, BwSymbol symbol,
                                   BwSpectrum spectrum);

void bw_append_visible(GString *out, gunichar character, gboolean after_letter);
char *bw_quote_line(BwLine line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwLegend, bw_legend_unref)
