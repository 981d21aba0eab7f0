#pragma once

#include "diagram/scene/bw-scene.h"

typedef enum {
  BW_MOVE_LEFT,
  BW_MOVE_RIGHT,
  BW_MOVE_UP,
  BW_MOVE_DOWN,
} BwMove;

/* A place in rows and columns, counted from 0. */
typedef struct {
  guint column;
  guint row;
} BwCell;

static inline BwSubject
bw_subject_of_cell(BwCell cell)
{
  return (BwSubject){BW_SUBJECT_POINT, BW_ROOT, cell.column, cell.row};
}

BwCell bw_cell_move(BwCell cell, BwMove move);
BwBox bw_scene_locate(const BwScene *self, BwCell cell);
