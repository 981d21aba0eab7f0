/* libblockwise: learns a regular expression from samples, and draws how. */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#include "bw-error.h"

#define BW_TYPE_INFERENCE (bw_inference_get_type())

G_DECLARE_FINAL_TYPE(BwInference, bw_inference, BW, INFERENCE, GObject)

BwInference *bw_inference_new(const char *learner);

gboolean bw_inference_learn(BwInference *self, const char *const *samples, GError **error);
gboolean bw_inference_learn_file(BwInference *self, const char *path, GError **error);

char *bw_inference_dup_expression(BwInference *self, const char *dialect, GError **error);
gboolean bw_inference_accepts(BwInference *self, const char *word);
gboolean bw_inference_write_figure(BwInference *self, const char *stage, const char *path,
                                   GError **error);

G_END_DECLS
