#pragma once

#include "core/target/bw-target.h"

BwTarget *bw_test_target(const char *text);
char *bw_test_spell_listing(const BwTarget *target, const BwListing *listing, guint64 max_length);
BwAnswer bw_test_target_contains(const BwTarget *target, const char *word);
