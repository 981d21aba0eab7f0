#pragma once

#include "app/bw-window.h"

#define BW_TYPE_CHARACTERISTIC_DIALOG (bw_characteristic_dialog_get_type())
G_DECLARE_FINAL_TYPE(BwCharacteristicDialog, bw_characteristic_dialog, BW, CHARACTERISTIC_DIALOG,
                     AdwWindow)

void bw_window_show_characteristic(BwWindow *window);
