#pragma once

#include "diagram/scene/bw-subject.h"

#include <glib-object.h>

#define BW_TYPE_FOCUS (bw_focus_get_type())
G_DECLARE_FINAL_TYPE(BwFocus, bw_focus, BW, FOCUS, GObject)

BwFocus *bw_focus_new(void);
void bw_focus_point_at(BwFocus *self, BwSubject subject);
void bw_focus_select(BwFocus *self, BwSubject subject);
void bw_focus_clear(BwFocus *self);
BwSubject bw_focus_get_subject(const BwFocus *self);
BwSubject bw_focus_get_selected(const BwFocus *self);
