/* A field is what the samples hold at one place: at first the whole lines. It is described by a run
 * of a class, by a list of its values, or by cutting it into smaller fields. Each description has a
 * cost, and the cheapest wins. */
#pragma once

#include "core/guess/bw-corpus.h"

typedef struct BwField BwField;

/* The least and the greatest of some numbers, and how often each occurs. */
typedef struct {
  guint32 least;
  guint32 most;
  double n_least;
  double n_most;
  double n_all;
} BwSpread;

void bw_spread_add(BwSpread *self, guint32 number, double count);

typedef enum {
  BW_FIELD_RUN,      /* [a-z]{2,4} */
  BW_FIELD_VALUES,   /* rain|sun, or fixed text */
  BW_FIELD_OPTIONAL, /* first? */
  BW_FIELD_PAIR,     /* first second */
  BW_FIELD_EITHER,   /* first|second */
  BW_FIELD_LIST,     /* first (second first)*, the second being separators */
  BW_FIELD_UNITS,    /* first+, all of one length */
} BwFieldShape;

/* A way to describe a field by smaller ones. */
typedef struct {
  BwFieldShape shape;
  BwField *first;
  BwField *second;
  BwSpread times; /* how often the first comes, in a list or units */
  gboolean splits_number;
} BwCut;

/* A description of a field, with enough of its language to tell whether it is safe beside another.
 */
typedef struct {
  const BwCut *cut; /* NULL for a run or values */
  BwFieldShape shape;
  double misses; /* how many of as many more values it would be expected to reject */
  double price;  /* of its looseness */
  double length; /* when it is printed, roughly */
  double cost;   /* all three together */
  BwKinds starts;
  BwKinds ends;
  BwKinds holds;
  gboolean may_be_empty;
  gboolean is_rigid; /* all its words have one length */
} BwReading;

typedef struct {
  guint32 glyph;
  double n_values; /* that have it */
} BwGlyphCount;

/* How far a description is narrowed to shut out words that must not match. */
typedef enum {
  BW_AS_CHOSEN,
  BW_ONLY_WHAT_WAS_SEEN,
  BW_ONLY_THE_VALUES
} BwNarrowing;

struct BwField {
  guint64 key;
  GArray *values; /* BwPiece, distinct */
  GArray *glyphs; /* BwGlyphCount, by code point */
  BwSpread lengths;
  double n_glyphs; /* in all its values */
  BwKinds kinds;
  guint n_sorts;
  double reach;  /* the share of the samples' text that is of those sorts */
  double mixing; /* how often a character of that text, put in here, is of another of those sorts */
  GArray *cuts;
  gboolean is_explored;
  BwReading whole; /* the best that does not cut it */
  BwReading best;
  double detour; /* the least cost of all else, in a description of the lines that has this field */
  BwNarrowing narrowing;
};

/* All fields met so far. Different cuts often lead to the same one. */
typedef struct {
  const BwCorpus *corpus;
  guint generality;
  GHashTable *by_key;
  GPtrArray *fields; /* after a search, each comes after its parts */
  BwField *root;
  gint64 work_left;
  double *counts; /* scratch, by glyph */
  guint *stamps;
} BwSurvey;

/* bw-field.c */
BwSurvey *bw_survey_new(const BwCorpus *corpus, guint generality);
void bw_survey_free(BwSurvey *self);
BwField *bw_survey_add_field(BwSurvey *self, GArray *pieces);

/* bw-cuts.c */
void bw_field_trim(BwField *self, BwSurvey *survey);
void bw_field_explore(BwField *self, BwSurvey *survey);

/* bw-costs.c */
GArray *bw_field_choose_class(const BwField *self, const BwSurvey *survey, BwReading *reading);
BwRepeat bw_choose_bounds(const BwSurvey *survey, BwSpread spread, gboolean of_units,
                          BwReading *reading);
BwReading bw_field_read_whole(const BwField *self, const BwSurvey *survey);
BwReading bw_field_read_cut(const BwField *self, const BwSurvey *survey, const BwCut *cut,
                            gboolean is_final);

/* bw-search.c */
gboolean bw_survey_search(BwSurvey *self, GError **error);
GPtrArray *bw_survey_list_chosen(const BwSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwSurvey, bw_survey_free)
