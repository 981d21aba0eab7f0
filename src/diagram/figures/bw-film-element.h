#pragma once

#include "core/schema/bw-schema.h"
#include "diagram/figures/bw-film.h"

BwFilm *bw_film_new_for_element(const BwSchema *schema, const BwElement *element, GError **error);
BwExcerpt *bw_film_quote_content_model(const BwFilm *self, const BwSchema *schema,
                                       const BwElement *element, gsize max_bytes);
