#pragma once

#include <adwaita.h>

#define BW_TYPE_APPLICATION (bw_application_get_type())
G_DECLARE_FINAL_TYPE(BwApplication, bw_application, BW, APPLICATION, AdwApplication)

BwApplication *bw_application_new(void);
