#pragma once

#include "diagram/scene/bw-scene.h"

/* A tikzpicture in the making. */
typedef struct {
  const BwScene *scene;
  BwBox frame;
  GString *out;
  GHashTable *done; /* the shapes that are written already */
  gboolean uses_ink[BW_N_INKS];
  gboolean uses_codes; /* of characters that LaTeX's own fonts lack */
} BwTikz;

/* bw-paint-tikz.c */
void bw_tikz_append_ink(BwTikz *self, const char *before, BwInk ink);
void bw_tikz_append_offset(BwTikz *self, BwPoint from, BwPoint to);
void bw_tikz_append_point(BwTikz *self, BwPoint point);
void bw_tikz_append_curve(BwTikz *self, const BwShape *shape);

/* bw-tikz-text.c */
void bw_tikz_append_font(BwTikz *self, BwFont font);
void bw_tikz_append_text(BwTikz *self, const BwShape *shape);

/* bw-tikz-automata.c */
void bw_tikz_append_automata(BwTikz *self);
