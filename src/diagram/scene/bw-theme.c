#include "diagram/scene/bw-theme.h"

/* Light, dark, black and white. Text and letters have a contrast of 4.5 to 1 on paper and tints. */
static const BwColour colours[BW_N_INKS][3] = {
    [BW_INK_PAPER] = {0xffffff, 0x1e1e1e, 0xffffff},
    [BW_INK_TEXT] = {0x241f31, 0xf0eff2, 0x000000},
    [BW_INK_DIM] = {0x66646d, 0xaaa8b0, 0x555555},
    [BW_INK_RULE] = {0xbfbdc4, 0x5a5860, 0x999999},
    [BW_INK_ROW] = {0xf0eef4, 0x323136, 0xf4f4f4},
    [BW_INK_HIGHLIGHT] = {0xfdeca0, 0x574a14, 0xdddddd},
    [BW_INK_GOOD] = {0x17753f, 0x78e0a0, 0x000000},
    [BW_INK_GOOD_GLOW] = {0xc6f2d6, 0x1d4a30, 0xdddddd},
    [BW_INK_BAD] = {0xc01c28, 0xff8f85, 0x000000},
    [BW_INK_BAD_GLOW] = {0xffd6d3, 0x5c2527, 0xbbbbbb},
    [BW_INK_SURPLUS] = {0x8f2a9b, 0xe9a6f0, 0x000000},
    [BW_INK_SURPLUS_MARK] = {0xc061cb, 0xc96fd4, 0x909090},
    [BW_INK_SURPLUS_GLOW] = {0xeeb4f4, 0x74347c, 0xbbbbbb},

    [BW_INK_LETTER + 0] = {0x1a62c0, 0x80b6f5},
    [BW_INK_TINT + 0] = {0xdcebfc, 0x22364e, 0xeeeeee},
    [BW_INK_LETTER + 1] = {0xb34000, 0xffa95c},
    [BW_INK_TINT + 1] = {0xffe7d3, 0x4a321c, 0xeeeeee},
    [BW_INK_LETTER + 2] = {0x0f7350, 0x62d6a8},
    [BW_INK_TINT + 2] = {0xd7f4e5, 0x1c4034, 0xeeeeee},
    [BW_INK_LETTER + 3] = {0x6b2fb3, 0xc3a3ff},
    [BW_INK_TINT + 3] = {0xece1fa, 0x392e52, 0xeeeeee},
    [BW_INK_LETTER + 4] = {0xb5195c, 0xff8fb4},
    [BW_INK_TINT + 4] = {0xfde0eb, 0x4d2735, 0xeeeeee},
    [BW_INK_LETTER + 5] = {0x006a80, 0x66d9ec},
    [BW_INK_TINT + 5] = {0xd5f1f6, 0x1b3f46, 0xeeeeee},
    [BW_INK_LETTER + 6] = {0x756300, 0xe8d860},
    [BW_INK_TINT + 6] = {0xf4f0cb, 0x403c1b, 0xeeeeee},
    [BW_INK_LETTER + 7] = {0x5c4033, 0xd4b8a2},
    [BW_INK_TINT + 7] = {0xeee4dc, 0x3f352e, 0xeeeeee},
};

BwColour
bw_theme_get_colour(BwTheme theme, BwInk ink)
{
  return colours[ink][theme];
}
