#pragma once

#include "app/views/bw-canvas.h"
#include "app/views/bw-lesson-card.h"

#define BW_TYPE_QUERIES_PAGE (bw_queries_page_get_type())
G_DECLARE_FINAL_TYPE(BwQueriesPage, bw_queries_page, BW, QUERIES_PAGE, BwPane)

BwCanvas *bw_queries_page_get_canvas(const BwQueriesPage *self);
BwLessonCard *bw_queries_page_get_lesson(const BwQueriesPage *self);
void bw_queries_page_set_presenting(BwQueriesPage *self, gboolean presenting);
