#pragma once

#include "core/learn/bw-alignment.h"

BwTwin *bw_find_twins(const BwAlignment *alignment);
