#pragma once

#include "core/guess/bw-field.h"
#include "core/guess/bw-guess.h"

BwGuess *bw_survey_compose(const BwSurvey *self, BwAlphabet *alphabet);
char *bw_field_explain(const BwField *self, BwFieldShape shape, BwRepeat bounds, guint class_size);
