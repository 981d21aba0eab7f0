/* Where the arrow keys lead in a picture of rows and columns. */
#include "diagram/scene/bw-cursor.h"

/* Rows count downwards. It stops at the first row and column, and knows no last ones. */
BwCell
bw_cell_move(BwCell cell, BwMove move)
{
  return (BwCell){cell.column + (move == BW_MOVE_RIGHT) - (move == BW_MOVE_LEFT && cell.column > 0),
                  cell.row + (move == BW_MOVE_DOWN) - (move == BW_MOVE_UP && cell.row > 0)};
}

/* The box of the shape that stands for @cell; empty if there is none. */
BwBox
bw_scene_locate(const BwScene *self, BwCell cell)
{
  for (guint i = 0; i < self->shapes->len; i++) {
    if (bw_subject_equal(bw_scene_get_shape(self, i)->pen.subject, bw_subject_of_cell(cell)))
      return bw_scene_get_shape(self, i)->box;
  }
  return BW_NO_BOX;
}
