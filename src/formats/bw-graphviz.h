#pragma once

#include <glib.h>

GMutexLocker *bw_lock_graphviz(void);
