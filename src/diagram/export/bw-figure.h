#pragma once

#include "diagram/figures/bw-word-test.h"
#include "diagram/paint/bw-render.h"
#include "diagram/plots/bw-study.h"

#include <gio/gio.h>

typedef enum {
  BW_FIGURE_ALIGNMENT,
  BW_FIGURE_TREE,
  BW_FIGURE_NFA,
  BW_FIGURE_DFA,
  BW_FIGURE_MINIMAL,
  BW_FIGURE_SPELLED,
  BW_FIGURE_POSTER,
  BW_FIGURE_ANIMATION,
  BW_FIGURE_FRAME,
  /* These need a study; the first three are in the order of BwPlot. */
  BW_FIGURE_LATTICE,
  BW_FIGURE_LENGTHS,
  BW_FIGURE_SIZE,
  BW_FIGURE_FEEDING,
} BwFigure;

#define BW_N_FIGURES (BW_FIGURE_FEEDING + 1)

/* What to export, and how. */
typedef struct {
  BwFigure figure;
  BwImageFormat format;
  BwTheme theme;
  const BwStudy *study; /* if the film is of a target's words */
  /* For a frame: */
  double time;
  BwView view;
  BwSubject focus;
  BwWordTest *test; /* may be NULL */
} BwFigureRequest;

static inline gboolean
bw_figure_is_animated(BwFigure figure)
{
  return figure == BW_FIGURE_ANIMATION || figure == BW_FIGURE_FEEDING;
}

static inline gboolean
bw_figure_needs_target(BwFigure figure)
{
  return figure >= BW_FIGURE_LATTICE;
}

const char *bw_figure_get_name(BwFigure figure);
gboolean bw_figure_from_name(const char *name, BwFigure *figure);
GBytes *bw_figure_render(const BwFilm *film, const BwFigureRequest *request,
                         GCancellable *cancellable, GError **error);
