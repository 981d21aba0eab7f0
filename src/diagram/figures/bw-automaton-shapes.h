#pragma once

#include "diagram/figures/bw-legend.h"
#include "diagram/scene/bw-scene.h"

#define BW_STATE_RADIUS 20.0
#define BW_ARROWHEAD_LENGTH 11.0
#define BW_START_ARROW_LENGTH 36.0
#define BW_ARC_LABEL_RISE 15.0  /* from an arc to the middle of its label */
#define BW_LOOP_LABEL_RISE 65.0 /* from the centre of a state */
#define BW_CHIP_HEIGHT 28.0

/* What a key is derived with, for each part of a state. */
typedef enum {
  BW_PART_STATE,
  BW_PART_NAME,
  BW_PART_START_ARROW,
  BW_PART_ARC,
  BW_PART_ARC_LABEL,
  BW_PART_LOOP,
  BW_PART_LOOP_LABEL,
  BW_PART_HALO,
  BW_PART_PIECES, /* and above: of a label that is coming apart */
} BwPart;

/* A state as its shapes need it. */
typedef struct {
  BwSubject subject;
  guint64 key;
  BwPoint centre;
} BwPlace;

void bw_scene_set_pen_for(BwScene *scene, BwLayer layer, BwPlace place, BwPart part,
                          double opacity);
void bw_draw_state(BwScene *scene, BwPlace place, guint number, gboolean is_final, double growth);
void bw_draw_start_arrow(BwScene *scene, BwPlace place);
void bw_draw_arrow(BwScene *scene, BwPoint *points, guint n_points, BwInk ink, double growth);
void bw_draw_loop(BwScene *scene, BwPlace place, BwInk ink, double growth);
void bw_draw_chip(BwScene *scene, const BwLegend *legend, BwBlock block, BwPoint centre,
                  double width);
void bw_draw_labelled_chip(BwScene *scene, const BwLabel *label, BwInk ink, BwPoint centre,
                           double width);
void bw_draw_wildcard_mark(BwScene *scene, BwPoint centre, double width, double growth);
