#pragma once

#include "core/target/bw-lattice.h"

#include <glib-object.h>

#define BW_MOST_WORDS_FED 1000U

/* What a feeder's properties say, for a job to take along. */
typedef struct {
  char *target;
  guint n_words;
  guint most_words; /* that were given since the target changed */
  BwOrder order;
  BwAxes axes;
} BwFeed;

/* Why a target cannot be used, and where. */
typedef struct {
  char *message;
  BwTextPlace place;
} BwMistake;

#define BW_TYPE_FEEDER (bw_feeder_get_type())
G_DECLARE_FINAL_TYPE(BwFeeder, bw_feeder, BW, FEEDER, GObject)

BwFeeder *bw_feeder_new(void);
const BwFeed *bw_feeder_get_feed(const BwFeeder *self);
const BwMistake *bw_feeder_get_mistake(const BwFeeder *self);

void bw_feeder_give(BwFeeder *self, guint n_words);
void bw_feeder_step(BwFeeder *self, int direction);
void bw_feeder_set_feeding(BwFeeder *self, gboolean feeding);
void bw_feeder_report(BwFeeder *self, guint n_available, const BwMistake *mistake);
