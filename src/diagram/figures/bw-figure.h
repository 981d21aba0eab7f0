#pragma once

#include "diagram/figures/bw-film.h"
#include "diagram/paint/bw-render.h"

#include <gio/gio.h>

typedef enum {
  BW_FIGURE_ALIGNMENT,
  BW_FIGURE_TREE,
  BW_FIGURE_NFA,
  BW_FIGURE_DFA,
  BW_FIGURE_POSTER,
  BW_FIGURE_ANIMATION,
  BW_FIGURE_FRAME,
} BwFigure;

#define BW_N_FIGURES (BW_FIGURE_FRAME + 1)

/* What to export, and how. */
typedef struct {
  BwFigure figure;
  BwImageFormat format;
  BwTheme theme;
  /* For a frame: */
  double time;
  BwView view;
  BwSubject focus;
  BwWords *traced; /* one word, or NULL */
  BwFate fate;
} BwFigureRequest;

const char *bw_figure_get_name(BwFigure figure);
gboolean bw_figure_from_name(const char *name, BwFigure *figure);
GBytes *bw_figure_render(const BwFilm *film, const BwFigureRequest *request,
                         GCancellable *cancellable, GError **error);
