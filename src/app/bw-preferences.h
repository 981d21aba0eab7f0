#pragma once

#include <gio/gio.h>

GSettings *bw_open_preferences(void);
