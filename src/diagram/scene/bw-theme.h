#pragma once

#include <glib.h>

#define BW_N_HUES 8

/* A scene names its colours by what they mean; a theme says what they look like. */
typedef enum {
  BW_INK_NONE,
  BW_INK_PAPER,
  BW_INK_TEXT,
  BW_INK_DIM,
  BW_INK_RULE,
  BW_INK_ROW,
  BW_INK_HIGHLIGHT,
  BW_INK_GOOD,
  BW_INK_GOOD_GLOW,
  BW_INK_BAD,
  BW_INK_BAD_GLOW,
  BW_INK_SURPLUS,
  BW_INK_SURPLUS_MARK,
  BW_INK_SURPLUS_GLOW,
  BW_INK_LETTER,                           /* plus a hue */
  BW_INK_TINT = BW_INK_LETTER + BW_N_HUES, /* plus a hue: what goes behind that letter */
  BW_N_INKS = BW_INK_TINT + BW_N_HUES,
} BwInk;

typedef enum {
  BW_THEME_LIGHT,
  BW_THEME_DARK,
  BW_THEME_BLACK_AND_WHITE,
} BwTheme;

/* 0xRRGGBB */
typedef guint32 BwColour;

BwColour bw_theme_get_colour(BwTheme theme, BwInk ink);

static inline BwInk
bw_ink_get_tint(BwInk letter)
{
  return letter + BW_N_HUES;
}

/* Red is 0, green 1, blue 2; from 0 to 1. */
static inline double
bw_colour_get_channel(BwColour colour, guint channel)
{
  return (colour >> (16 - 8 * channel) & 0xff) / 255.0;
}
