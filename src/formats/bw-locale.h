#pragma once

void bw_set_up_locale(void);
