#pragma once

#include "core/learn/bw-classes.h"
#include "core/target/bw-target.h"
#include "diagram/scene/bw-scene.h"

#include <gio/gio.h>

/* The answers of an analysis: one for each class, then whether it is 1-unambiguous. */
#define BW_UNAMBIGUITY BW_N_CLASSES
#define BW_N_FINDINGS (BW_UNAMBIGUITY + 1)

typedef struct {
  BwAnswer answer;
  char *reason;
} BwFinding;

typedef enum {
  BW_DERIVED_HULL,
  BW_DERIVED_INTERSECTION,
} BwDerivedKind;

#define BW_N_DERIVED (BW_DERIVED_INTERSECTION + 1)

/* An SL language made from the analyzed one. */
typedef struct {
  BwStartTree *tree; /* NULL if there is none */
  BwLabel *label;    /* its CSLE, or why there is none */
} BwDerived;

/* All that is found out about an expression, in one go on a worker thread. It never changes. */
typedef struct {
  BwFinding findings[BW_N_FINDINGS];
  BwScene *glushkov;
  char *why_no_glushkov;
  BwDerived derived[BW_N_DERIVED];
} BwAnalysis;

void bw_analyze_async(const char *text, const char *second, BwSymbolKind symbols,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
BwAnalysis *bw_analyze_finish(GAsyncResult *result, GError **error);
BwAnalysis *bw_analysis_ref(BwAnalysis *self);
void bw_analysis_unref(BwAnalysis *self);

void bw_analysis_export_async(BwAnalysis *self, BwTheme theme, const char *path,
                              GAsyncReadyCallback callback, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwAnalysis, bw_analysis_unref)
