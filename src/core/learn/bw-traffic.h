#pragma once

#include "core/learn/bw-alignment.h"

/* The samples that have one sequence of block letters, and so end at one state. */
typedef struct {
  guint first; /* sample */
  guint count;
} BwSampleGroup;

/* Where the samples go in their tree. */
typedef struct {
  guint32 *passing;          /* by state: how many samples reach it, or a twin that it stands for */
  GArray *groups;            /* of BwSampleGroup, the largest first, and then in order */
  guint32 *groups_of_states; /* for those where a sample ends */
} BwTraffic;

BwTraffic *bw_traffic_new(const BwAlignment *alignment);
void bw_traffic_free(BwTraffic *self);

static inline BwSampleGroup
bw_traffic_get_group(const BwTraffic *self, guint index)
{
  return g_array_index(self->groups, BwSampleGroup, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTraffic, bw_traffic_free)
