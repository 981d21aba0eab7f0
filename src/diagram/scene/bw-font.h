#pragma once

#include <pango/pango.h>

typedef enum {
  BW_FACE_LETTERS, /* symbols, words and expressions */
  BW_FACE_PROSE,
  BW_FACE_HEADING,
} BwFace;

typedef struct {
  BwFace face;
  double size; /* in the scene's units */
} BwFont;

/* Of a font's size: the height of a line, and how far its baseline lies below its middle. */
#define BW_LINE_HEIGHT 1.2
#define BW_BASELINE_DROP 0.35

const char *bw_face_get_families(BwFace face);
PangoFontDescription *bw_font_describe(BwFont font);
double bw_font_measure(BwFont font, const char *text);
gboolean bw_text_has_right_to_left(const char *text);
gboolean bw_text_may_have_emoji(const char *text);
