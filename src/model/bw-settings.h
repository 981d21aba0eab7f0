#pragma once

#include "model/bw-session.h"

void bw_session_save_settings(BwSession *self, GVariantDict *settings);
void bw_session_load_settings(BwSession *self, GVariant *settings);
void bw_session_reset_settings(BwSession *self);
void bw_session_watch_settings(BwSession *self, GCallback handler, gpointer receiver);
