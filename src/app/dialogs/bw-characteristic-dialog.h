#pragma once

#include "model/bw-telltales.h"

#include <adwaita.h>

#define BW_TYPE_CHARACTERISTIC_DIALOG (bw_characteristic_dialog_get_type())
G_DECLARE_FINAL_TYPE(BwCharacteristicDialog, bw_characteristic_dialog, BW, CHARACTERISTIC_DIALOG,
                     AdwWindow)

BwCharacteristicDialog *bw_characteristic_dialog_new(BwHypothesis hypothesis);
