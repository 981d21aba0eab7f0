#pragma once

#include "diagram/scene/bw-theme.h"

/* The text up to a byte is in one ink. */
typedef struct {
  guint end;
  BwInk ink;
} BwRun;

/* A line of coloured text in the making. */
typedef struct {
  GString *text;
  GArray *runs;
} BwLabel;

BwLabel *bw_label_new(void);
void bw_label_free(BwLabel *self);

BwLabel *bw_label_reset(BwLabel *self);
void bw_label_colour(BwLabel *self, BwInk ink);
BwLabel *bw_label_append(BwLabel *self, const char *text, BwInk ink);
BwLabel *bw_label_append_number(BwLabel *self, guint64 number, BwInk ink);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwLabel, bw_label_free)
