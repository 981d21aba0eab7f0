#pragma once

#include "model/bw-document.h"

#include <adwaita.h>

#define BW_TYPE_WINDOW (bw_window_get_type())
G_DECLARE_FINAL_TYPE(BwWindow, bw_window, BW, WINDOW, AdwApplicationWindow)

BwWindow *bw_window_new(GtkApplication *application);
BwDocument *bw_window_get_document(const BwWindow *self);

void bw_window_open(BwWindow *self, GFile *file);
gboolean bw_is_xml_file(GFile *file);
void bw_window_open_documents(BwWindow *self, const GPtrArray *files);
gboolean bw_window_restore(BwWindow *self, const char *draft_path);

GMenuModel *bw_load_lessons(void);
void bw_window_show_lesson(BwWindow *self, const char *name);
