#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_TARGET_EDITOR (bw_target_editor_get_type())
G_DECLARE_FINAL_TYPE(BwTargetEditor, bw_target_editor, BW, TARGET_EDITOR, BwPane)
