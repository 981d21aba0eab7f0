#pragma once

#include "model/bw-queries.h"

gboolean bw_replies_exist(const BwQueryInputs *inputs);
char *bw_replies_add(const BwQueryInputs *inputs, BwReplyKind kind, const char *word);
char *bw_replies_drop_last(const BwQueryInputs *inputs);
GArray *bw_replies_parse(const BwQueryInputs *inputs, BwAlphabet *alphabet);
