#pragma once

#include "diagram/query/bw-query-film.h"

const BwTurn *bw_query_film_peek(const BwQueryFilm *self, guint turn);
BwWord bw_query_film_get_word(const BwQueryFilm *self, const BwTurn *turn, guint index);
