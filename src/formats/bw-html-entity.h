#pragma once

#include <glib.h>

gunichar bw_look_up_html_entity(const char *name);
