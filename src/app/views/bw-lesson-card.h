#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_LESSON_CARD (bw_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(BwLessonCard, bw_lesson_card, BW, LESSON_CARD, BwPane)

void bw_lesson_card_show(BwLessonCard *self, const char *title, const char *text);
