#pragma once

#include "model/bw-session.h"

#include <gtk/gtk.h>

#define BW_TYPE_DRAGGED_FIGURE (bw_dragged_figure_get_type())
G_DECLARE_FINAL_TYPE(BwDraggedFigure, bw_dragged_figure, BW, DRAGGED_FIGURE, GdkContentProvider)

GdkContentProvider *bw_dragged_figure_new(BwSession *session);
gboolean bw_is_dragged_figure(GFile *file);
