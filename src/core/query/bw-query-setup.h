#pragma once

#include "core/query/bw-dialogue.h"

gboolean bw_query_setup_init(BwQuerySetup *self, const BwTarget *target, const char *text,
                             const char *commute, BwTextPlace *place, GError **error);
gboolean bw_query_setup_init_for_person(BwQuerySetup *self, const char *letters,
                                        const char *commute, GError **error);
void bw_query_setup_clear(BwQuerySetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwQuerySetup, bw_query_setup_clear)
