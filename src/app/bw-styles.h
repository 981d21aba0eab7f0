#pragma once

void bw_follow_styles(void);
