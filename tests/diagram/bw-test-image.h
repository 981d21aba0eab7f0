/* Exported figures, and the pixels that other programs make of them. */
#pragma once

#include "bw-test-film.h"

#include <cairo.h>

typedef cairo_surface_t BwTestImage;

const char *bw_test_export(BwTestFolder *folder, const BwFilm *film, BwFigureRequest request);
char *bw_test_output_of(const char *const *command);
char *bw_test_xpath(const char *path, const char *expression);
BwTestImage *bw_test_image_load(const char *path);
BwColour bw_test_image_get_pixel(BwTestImage *image, int x, int y);
BwBox bw_test_image_get_inked_box(BwTestImage *image);
guint bw_test_image_count_coloured(BwTestImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTestImage, cairo_surface_destroy)
