#pragma once

#include "diagram/scene/bw-scene.h"

#define BW_FIGURE_MARGIN 4.0
#define BW_POINTS_PER_UNIT 0.75

typedef enum {
  BW_IMAGE_SVG,
  BW_IMAGE_PDF,
  BW_IMAGE_PNG,
  BW_IMAGE_TIKZ,
} BwImageFormat;

#define BW_N_IMAGE_FORMATS (BW_IMAGE_TIKZ + 1)

const char *bw_image_format_get_suffix(BwImageFormat format);
gboolean bw_image_format_from_path(const char *path, BwImageFormat *format);
GBytes *bw_render(const BwScene *scene, BwImageFormat format, BwTheme theme, GError **error);
gboolean bw_require_image_format(const char *path, BwImageFormat *format, GError **error);
