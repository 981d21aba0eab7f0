#include "diagram/scene/bw-theme.h"

/* Light, dark, black and white. Every ink for text has a contrast of 4.5 to 1 on every ground, and
 * the letters stay apart for the colour-blind; tests/diagram/test-theme.c computes both. */
static const BwColour colours[BW_N_INKS][3] = {
    [BW_INK_PAPER] = {0xffffff, 0x1e1e1e, 0xffffff},
    [BW_INK_TEXT] = {0x241f31, 0xf0eff2, 0x000000},
    [BW_INK_DIM] = {0x5f5d66, 0xb1afb7, 0x484848},
    [BW_INK_RULE] = {0xbfbdc4, 0x5a5860, 0x999999},
    [BW_INK_ROW] = {0xf0eef4, 0x323136, 0xf4f4f4},
    [BW_INK_HIGHLIGHT] = {0xfdeca0, 0x4b4011, 0xdddddd},
    [BW_INK_GOOD] = {0x146c3a, 0x78e0a0, 0x000000},
    [BW_INK_GOOD_GLOW] = {0xc6f2d6, 0x1b462d, 0xdddddd},
    [BW_INK_BAD] = {0xb61a26, 0xff958b, 0x000000},
    [BW_INK_BAD_GLOW] = {0xffd6d3, 0x5c2527, 0xbbbbbb},
    [BW_INK_SURPLUS] = {0x8f2a9b, 0xe9a6f0, 0x000000},
    [BW_INK_SURPLUS_MARK] = {0xc061cb, 0xc96fd4, 0x909090},
    [BW_INK_SURPLUS_GLOW] = {0xf6d2fa, 0x5c2963, 0xbbbbbb},

    [BW_INK_LETTER + 0] = {0x365bba, 0x96b9ea},
    [BW_INK_TINT + 0] = {0xdcebfc, 0x22364e, 0xeeeeee},
    [BW_INK_LETTER + 1] = {0xac3c00, 0xfdae64},
    [BW_INK_TINT + 1] = {0xffe7d3, 0x4a321c, 0xeeeeee},
    [BW_INK_LETTER + 2] = {0x036e52, 0x58d5af},
    [BW_INK_TINT + 2] = {0xd7f4e5, 0x1c4034, 0xeeeeee},
    [BW_INK_LETTER + 3] = {0x4d26b0, 0xb39fff},
    [BW_INK_TINT + 3] = {0xece1fa, 0x392e52, 0xeeeeee},
    [BW_INK_LETTER + 4] = {0xaf267c, 0xff8b92},
    [BW_INK_TINT + 4] = {0xfde0eb, 0x4d2735, 0xeeeeee},
    [BW_INK_LETTER + 5] = {0x004657, 0x9be4f6},
    [BW_INK_TINT + 5] = {0xd5f1f6, 0x1b3f46, 0xeeeeee},
    [BW_INK_LETTER + 6] = {0x705f33, 0xf1da55},
    [BW_INK_TINT + 6] = {0xf4f0cb, 0x403c1b, 0xeeeeee},
    [BW_INK_LETTER + 7] = {0x523728, 0xf4e6e2},
    [BW_INK_TINT + 7] = {0xeee4dc, 0x3f352e, 0xeeeeee},
};

BwColour
bw_theme_get_colour(BwTheme theme, BwInk ink)
{
  return colours[ink][theme];
}
