#pragma once

#include "core/target/bw-course.h"

/* Each of the two lengths runs from 0 to one less than this. */
#define BW_LATTICE_SIDE 11U

typedef enum {
  BW_POINT_NEITHER,
  BW_POINT_GIVEN,
  BW_POINT_RIGHT, /* accepted, and in the target */
  BW_POINT_SURPLUS,
  BW_POINT_MISSING,
} BwLatticePoint;

#define BW_N_POINT_KINDS (BW_POINT_MISSING + 1)

/* Two blocks of a word, counted from 0. */
typedef struct {
  guint across;
  guint up;
} BwAxes;

/* The words that one given word becomes as two of its blocks take all lengths, like aⁱbʲ. */
typedef struct {
  BwWord base; /* borrowed from the course */
  BwAxes axes;
  guint n_rows;                                            /* 1 if the base has only one block */
  gsize most_blocks;                                       /* of any given word */
  BwLatticePoint points[BW_LATTICE_SIDE][BW_LATTICE_SIDE]; /* by the length across, then up */
  /* By block of the base: its length over the one upwards; 0 if they are not tied. */
  guint32 factors[];
} BwLattice;

BwLattice *bw_lattice_new(const BwCourse *course, guint n_given, BwHypothesis hypothesis,
                          BwAxes axes);
GArray *bw_lattice_spell(const BwLattice *self, guint across, guint up);
