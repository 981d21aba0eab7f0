#pragma once

#include "diagram/scene/bw-scene.h"

/* An attribute of a shape's element that can change over time. */
typedef struct {
  const char *name;
  void (*append_value)(GString *out, const BwScene *scene, const BwShape *shape);
} BwSvgAttribute;

/* Appends elements that go inside the element of @shape. */
typedef void (*BwSvgChildFunc)(GString *out, const BwShape *shape, gpointer user_data);

const BwSvgAttribute *bw_svg_get_attributes(BwShapeKind kind);
void bw_append_decimal(GString *out, double number);
GBytes *bw_paint_svg(const BwScene *scene, BwBox frame, BwTheme theme, BwSvgChildFunc add_children,
                     gpointer user_data);
