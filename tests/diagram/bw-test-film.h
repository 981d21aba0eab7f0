/* Films and scenes for the diagram's tests. */
#pragma once

#include "diagram/export/bw-figure.h"
#include "support/bw-test.h"

BwFilm *bw_test_film_new(BwSymbolKind kind, const char *const *samples, BwLearner learner);
BwFilm *bw_test_example_film(void);
BwFilm *bw_test_random_film(guint32 seed);
BwScene *bw_test_draw_after(const BwFilm *film, double steps);
const BwShape *bw_test_find_text(const BwScene *scene, const char *text);
const BwShape *bw_test_find_key(const BwScene *scene, guint64 key);
double bw_test_box_distance(BwBox a, BwBox b);
