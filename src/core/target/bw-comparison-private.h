#pragma once

#include "core/bw-error.h"
#include "core/target/bw-comparison.h"

/* The length up to which no word is left out. */
static inline guint64
bw_listing_get_reach(const BwListing *listing)
{
  return listing->complete_below == G_MAXUINT64 ? G_MAXUINT64 : MAX(listing->complete_below, 1) - 1;
}

/* Whether bounded checking may stand in for an exact method that gave no result. It may unless that
 * had a @failure other than a limit, which is then copied to @error. */
static inline gboolean
bw_may_fall_back(const GError *failure, GError **error)
{
  if (failure == NULL || g_error_matches(failure, BW_ERROR, BW_ERROR_LIMIT))
    return TRUE;
  g_propagate_error(error, g_error_copy(failure));
  return FALSE;
}

void bw_comparison_search(BwComparison *self, const BwCourse *course);
