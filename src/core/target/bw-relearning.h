#pragma once

#include "core/bw-budget.h"
#include "core/target/bw-course.h"

GArray *bw_course_relearn(const BwCourse *course, BwLearner learner, guint n_words,
                          BwBudget *budget, BwMindChangeFunc func, gpointer user_data,
                          GError **error);
