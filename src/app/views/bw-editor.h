#pragma once

#include "model/bw-session.h"

#include <gtk/gtk.h>

#define BW_TYPE_EDITOR (bw_editor_get_type())
G_DECLARE_FINAL_TYPE(BwEditor, bw_editor, BW, EDITOR, GtkTextView)

void bw_editor_attach(BwEditor *self, BwSession *session);
void bw_editor_reveal(BwEditor *self, BwSubject subject);
