#pragma once

#include "core/query/bw-dialogue.h"

char *bw_dialogue_explain_turn(const BwDialogue *self, guint turn, const BwAlphabet *alphabet);
char *bw_dialogue_name_turn(const BwDialogue *self, guint turn, const BwAlphabet *alphabet);
char *bw_dialogue_summarize(const BwDialogue *self);
