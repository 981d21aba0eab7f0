/* What a description costs. It is a description length in three parts, each scaled to a share of
 * the samples:
 *
 *   its own length, when printed;
 *   its looseness: the bits that it leaves open in the samples. Bits about the kind of a character
 *     weigh more than bits about which digit or letter it is;
 *   its expected misses. After Good and Turing, what was seen only once tells how much is unseen.
 *
 * More samples make misses cheaper to rule out, so the result grows tighter. The weights were tuned
 * as docs/auto.md describes. */
#include "core/guess/bw-field.h"

#include <math.h>

#define FEWEST_SAMPLES                                                                             \
  12.0 /* fewer still get the benefit of the doubt, or nothing could be said                       \
        */

#define LARGEST_PART_OF_FAMILY 0.8 /* [a-y] would only puzzle the reader */

static const struct {
  double printed_character;
  /* Of looseness. */
  double sort_bit, letter_bit, length_bit, unseen_letter, mixing;
  double option, list, list_of_sorts, split_number, ambiguity;
  double length_edit, count_edit, least_part;
  double least_variety, worth_of_length;
  /* The misses that are expected however well a thing is attested. */
  double doubt_of_cut, doubt_of_digits, doubt_of_letters, doubt_of_range, doubt_of_words,
      doubt_of_bound;
  /* How misses grow with what is rare. */
  double rarity, value_rarity, rare_punctuation, doubt_of_one_length, by_heart;
  double familiar_count;
} weights = {
    .printed_character = 0.0024,
    .sort_bit = 0.1,
    .letter_bit = 0.01,
    .length_bit = 0.05,
    .unseen_letter = 0.008,
    .mixing = 0.8,
    .option = 0.42,
    .list = 0.8,
    .list_of_sorts = 0.16,
    .split_number = 0.04,
    .ambiguity = 0.04,
    .length_edit = 0.12,
    .count_edit = 0.3,
    .least_part = 0.05,
    .least_variety = 0.01,
    .worth_of_length = 0.6,
    .doubt_of_cut = 0.1,
    .doubt_of_digits = 0.8,
    .doubt_of_letters = 0.4,
    .doubt_of_range = 0.15,
    .doubt_of_words = 0.2,
    .doubt_of_bound = 0.05,
    .rarity = 1.4,
    .value_rarity = 1.6,
    .rare_punctuation = 0.4,
    .doubt_of_one_length = 0.4,
    .by_heart = 0.15,
    .familiar_count = 8,
};

static const struct {
  double miss;
  double length;
  guint most_values;
} generalities[] = {{0.04, 0.1, 64}, {0.3, 0.5, 32}, {1, 1, 16}, {2.5, 3, 8}, {6, 12, 4}};

static double
get_cost(const BwSurvey *survey, double misses, double price, double length)
{
  const double n_samples = survey->corpus->n_samples;

  return misses * generalities[survey->generality].miss *
             MIN(1 / n_samples, n_samples / (FEWEST_SAMPLES * FEWEST_SAMPLES)) +
         price + length * generalities[survey->generality].length * weights.printed_character;
}

static BwReading
settle(const BwSurvey *survey, BwReading reading)
{

  reading.cost = get_cost(survey, reading.misses, reading.price, reading.length);
  return reading;
}

/* Of something that was seen @count times: how many of its like are expected to be unseen. */
static double
get_rarity(double count)
{
  return count > 50 ? 0 : pow(count, -weights.rarity);
}

static double
get_share_of_text(const BwSurvey *survey, double n_glyphs)
{
  return n_glyphs / (survey->corpus->n_samples * MAX(survey->corpus->mean_length, 1));
}

/* How many slips of one character would spoil a sample. Where there are few, each counts for more.
 */
static double
get_frailty(const BwSurvey *survey)
{
  return survey->corpus->variety + weights.worth_of_length * survey->corpus->rigidity +
         weights.least_variety;
}

/**
 * bw_choose_bounds: (skip)
 * @reading: is charged for the bounds
 *
 * A bound is kept where enough values reach it; otherwise that side is left open.
 */
BwRepeat
bw_choose_bounds(const BwSurvey *survey, BwSpread spread, gboolean of_units, BwReading *reading)
{
  const BwCorpus *corpus = survey->corpus;
  const double part =
      MIN(1, spread.most / MAX(corpus->mean_length, 1) * spread.n_all / corpus->n_samples);
  const double unit = (of_units ? weights.count_edit : weights.length_edit) /
                      (get_frailty(survey) * corpus->n_samples);
  const double within = of_units ? 0 : unit * corpus->rigidity * corpus->rigidity;
  const double edit =
      of_units ? unit
               : MAX(within, unit * MAX(part * part * part,
                                        spread.least == spread.most ? weights.least_part : 0));
  /* That all have one length is no chance. */
  const double doubt =
      spread.least == spread.most && spread.n_all > 2 ? weights.doubt_of_one_length : 1;
  const double misses[] = {
      spread.least > 1 ? doubt * (weights.doubt_of_bound + get_rarity(spread.n_least)) : 0,
      doubt * (weights.doubt_of_bound + get_rarity(spread.n_most))};
  const double counts[] = {spread.n_least, spread.n_most};
  const double lengths[] = {spread.least > 1 ? 2 - (spread.least == spread.most) * 1.5 : 0,
                            spread.least < spread.most ? 2 : 0};
  gboolean kept[2];

  for (int side = 0; side < 2; side++) {
    kept[side] = get_cost(survey, misses[side], 0, lengths[side]) <= edit * counts[side];
    reading->misses += kept[side] ? misses[side] : 0;
    reading->length += kept[side] ? lengths[side] : 0.5;
    reading->price +=
        within * (spread.n_all - counts[side]) + (kept[side] ? 0 : edit * counts[side]);
  }
  return (BwRepeat){kept[0] ? spread.least : 1, kept[1] ? spread.most : BW_UNBOUNDED, 1};
}

typedef enum {
  WHOLE_FAMILY,
  FROM_FIRST_TO_LAST,
  ONLY_THOSE_SEEN,
  N_EXTENTS
} Extent;

/* Adds as much of one family to @class as the evidence bears. */
static void
choose_extent(const BwField *self, const BwSurvey *survey, const BwGlyphCount *met, guint n_met,
              GArray *class, BwReading *reading)
{
  const BwGlyph *first = bw_corpus_get_glyph(survey->corpus, met[0].glyph);
  const BwRange spans[N_EXTENTS] = {
      first->family,
      {first->character, bw_corpus_get_glyph(survey->corpus, met[n_met - 1].glyph)->character}};
  const double sizes[N_EXTENTS] = {spans[0].last - spans[0].first + 1,
                                   spans[1].last - spans[1].first + 1, n_met};
  const double doubt = first->kind == BW_KIND_DIGIT ? weights.doubt_of_digits : 0;
  double misses[N_EXTENTS] = {0, doubt + weights.doubt_of_range,
                              MAX(doubt, weights.doubt_of_letters)};
  double lengths[N_EXTENTS] = {MIN(sizes[0], 3), MIN(sizes[1], 3), 0};
  double prices[N_EXTENTS];
  double n_values = 0;
  Extent best = WHOLE_FAMILY;

  misses[FROM_FIRST_TO_LAST] +=
      (spans[1].first > spans[0].first ? get_rarity(met[0].n_values) + weights.doubt_of_range : 0) +
      (spans[1].last < spans[0].last ? get_rarity(met[n_met - 1].n_values) : 0);
  for (guint i = 0; i < n_met; i++) {
    misses[ONLY_THOSE_SEEN] += get_rarity(met[i].n_values);
    lengths[ONLY_THOSE_SEEN] += i < 3 || met[i].glyph != met[i - 3].glyph + 3;
    n_values += met[i].n_values;
  }
  for (Extent extent = 0; extent < N_EXTENTS; extent++) {
    /* A large script should not be charged for its size alone. */
    const double unseen = MAX(0, sizes[extent] - first->n_met) * MIN(1, 26 / sizes[0]) *
                          (first->character < 0x80 ? 1 : 0.1);

    prices[extent] = get_share_of_text(survey, self->n_glyphs) * weights.unseen_letter * unseen +
                     get_share_of_text(survey, MIN(n_values, self->n_glyphs)) * weights.letter_bit *
                         log2(sizes[extent]);
    if ((extent == WHOLE_FAMILY || sizes[extent] <= LARGEST_PART_OF_FAMILY * sizes[0] ||
         first->character >= 0x80) &&
        get_cost(survey, misses[extent], prices[extent], lengths[extent]) <
            get_cost(survey, misses[best], prices[best], lengths[best]))
      best = extent;
  }
  for (guint i = 0; best == ONLY_THOSE_SEEN && i < n_met; i++)
    bw_ranges_add(class, bw_corpus_get_glyph(survey->corpus, met[i].glyph)->character,
                  bw_corpus_get_glyph(survey->corpus, met[i].glyph)->character);
  if (best != ONLY_THOSE_SEEN)
    bw_ranges_add(class, spans[best].first, spans[best].last);
  /* A family that was barely met hints at others that were not. */
  reading->misses += misses[best] + get_rarity(n_values);
  reading->price += prices[best];
  reading->length += lengths[best];
}

/**
 * bw_field_choose_class: (skip)
 * @reading: is charged for the class
 *
 * Returns: (transfer full) (element-type BwRange): the characters of the field as a run
 */
GArray *
bw_field_choose_class(const BwField *self, const BwSurvey *survey, BwReading *reading)
{
  const BwGlyphCount *met = (const BwGlyphCount *)self->glyphs->data;
  GArray *class = bw_ranges_new();

  for (guint start = 0, end = 0; start < self->glyphs->len; start = end) {
    const BwGlyph *glyph = bw_corpus_get_glyph(survey->corpus, met[start].glyph);

    while (end < self->glyphs->len &&
           bw_corpus_get_glyph(survey->corpus, met[end].glyph)->family.last == glyph->family.last)
      end++;
    choose_extent(self, survey, met + start, end - start, class, reading);
  }
  reading->price += get_share_of_text(survey, self->n_glyphs) *
                    (weights.sort_bit * log2(self->n_sorts) + weights.mixing * self->mixing) /
                    get_frailty(survey);
  reading->length += 2;
  return class;
}

static BwReading
read_as_run(const BwField *self, const BwSurvey *survey)
{
  BwReading reading = {NULL, BW_FIELD_RUN, .starts = self->kinds, .ends = self->kinds,
                       .holds = self->kinds};
  const BwRepeat bounds = bw_choose_bounds(survey, self->lengths, FALSE, &reading);

  g_array_unref(bw_field_choose_class(self, survey, &reading));

  reading.price += get_share_of_text(survey, self->lengths.n_all) * weights.length_bit *
                   log2(MIN(self->lengths.most - self->lengths.least, 3) + 1);
  reading.is_rigid = bounds.min == bounds.max;
  return settle(survey, reading);
}

/* A word that keeps recurring earns its place in a list, which would otherwise lose to the shorter
 * class of its letters at any number of samples. Numbers do not, as the next year is still to come;
 * nor do separators, which read better outside the list. */
static double
get_length_in_list(const BwField *self, const BwSurvey *survey, BwPiece value)
{
  const double length = value.length + 1 + 3.0 / self->values->len;
  guint n_others = 0;

  for (guint32 i = 0; i < value.length; i++)
    n_others += (bw_corpus_get_glyph(survey->corpus, value.glyphs[i])->kind & BW_KINDS_LETTER) == 0;
  if ((self->kinds & BW_KIND_DIGIT) != 0 || value.length - n_others < 2)
    return length;
  return n_others + (length - n_others) * MIN(1, weights.familiar_count / value.count);
}

static BwReading
read_as_values(const BwField *self, const BwSurvey *survey)
{
  const gboolean is_punctuation = (self->kinds & BW_KINDS_WORD) == 0;
  BwReading reading = {NULL, BW_FIELD_VALUES, .holds = self->kinds,
                       .is_rigid = self->lengths.least == self->lengths.most};

  for (guint i = 0; i < self->values->len; i++) {
    const BwPiece value = g_array_index(self->values, BwPiece, i);

    reading.misses +=
        pow(value.count, -weights.value_rarity) * (is_punctuation ? weights.rare_punctuation : 1);
    reading.length +=
        self->values->len > 1 ? get_length_in_list(self, survey, value) : MIN(value.length, 2);
    reading.starts |= bw_corpus_get_glyph(survey->corpus, value.glyphs[0])->kind;
    reading.ends |= bw_corpus_get_glyph(survey->corpus, value.glyphs[value.length - 1])->kind;
  }
  /* Many values that came once each are not a list, but learning by heart. */
  reading.misses *= 1 + weights.by_heart * reading.misses;
  if (!is_punctuation)
    reading.misses +=
        (self->kinds & BW_KINDS_LETTER) == 0 ? weights.doubt_of_digits : weights.doubt_of_words;
  reading.price =
      get_share_of_text(survey, self->lengths.n_all) * weights.letter_bit * log2(self->values->len);
  return settle(survey, reading);
}

/* A field with empty values can only be cut, unless it has no others. */
BwReading
bw_field_read_whole(const BwField *self, const BwSurvey *survey)
{
  if (self->lengths.least == 0)
    return (BwReading){NULL, BW_FIELD_VALUES, .price = self->lengths.most > 0 ? INFINITY : 0,
                       .cost = self->lengths.most > 0 ? INFINITY : 0, .may_be_empty = TRUE};

  const BwReading run = read_as_run(self, survey);

  if (self->values->len > generalities[survey->generality].most_values)
    return run;

  const BwReading values = read_as_values(self, survey);

  return values.cost <= run.cost ? values : run;
}

/* Whether each word can be read in only one way, so that no engine has to backtrack far. */
static gboolean
is_unambiguous(BwFieldShape shape, const BwReading *first, const BwReading *second)
{
  if (shape == BW_FIELD_PAIR)
    return first->is_rigid || second->is_rigid || (first->holds & second->starts) == 0 ||
           (first->ends & second->holds) == 0;
  if (shape == BW_FIELD_EITHER)
    return (first->starts & second->starts) == 0;
  if (shape == BW_FIELD_UNITS)
    return first->is_rigid;
  return shape == BW_FIELD_OPTIONAL || (!first->may_be_empty && !second->may_be_empty);
}

static void
join_languages(BwReading *reading, const BwReading *first, const BwReading *second)
{
  const gboolean is_pair = reading->shape == BW_FIELD_PAIR;
  const gboolean is_either = reading->shape == BW_FIELD_EITHER;

  reading->holds = first->holds | second->holds;
  reading->starts =
      first->starts | (is_either || (is_pair && first->may_be_empty) ? second->starts : 0);
  reading->ends = (is_pair && !second->may_be_empty ? 0 : first->ends) |
                  (is_pair || is_either ? second->ends : 0);
  reading->may_be_empty = reading->shape == BW_FIELD_OPTIONAL ||
                          (first->may_be_empty && (!is_pair || second->may_be_empty)) ||
                          (is_either && second->may_be_empty);
  reading->is_rigid = is_pair && first->is_rigid && second->is_rigid;
}

/**
 * bw_field_read_cut: (skip)
 * @is_final: during the search an ambiguous cut is only charged, as its parts may yet mend that
 *
 * Returns: the description by @cut and the best ones of its parts
 */
BwReading
bw_field_read_cut(const BwField *self, const BwSurvey *survey, const BwCut *cut, gboolean is_final)
{
  const BwReading *first = &cut->first->best;
  const BwReading *second = cut->second != NULL ? &cut->second->best : &(BwReading){0};
  const double n_values = self->lengths.n_all;
  BwReading reading = {cut, cut->shape, first->misses + second->misses + weights.doubt_of_cut,
                       first->price + second->price, first->length + second->length};

  join_languages(&reading, first, second);
  if (cut->shape == BW_FIELD_PAIR) {

    reading.price += cut->splits_number
                         ? weights.split_number * MIN(1, generalities[survey->generality].miss)
                         : 0;
  } else if (cut->shape == BW_FIELD_OPTIONAL || cut->shape == BW_FIELD_EITHER) {
    reading.price += get_share_of_text(survey, n_values) * weights.option / get_frailty(survey);
    reading.length += first->cut != NULL || cut->shape == BW_FIELD_EITHER ? 5 : 1;
  } else {
    const BwRepeat times = bw_choose_bounds(survey, cut->times, TRUE, &reading);

    reading.length += 4 + (cut->shape == BW_FIELD_LIST ? first->length : 0);
    if (cut->second != NULL && times.min < times.max)
      reading.price += get_share_of_text(survey, self->n_glyphs) * cut->second->reach *
                       (weights.list + weights.list_of_sorts * log2(cut->second->n_sorts)) /
                       get_frailty(survey);
    reading.misses +=
        cut->shape == BW_FIELD_UNITS
            ? n_values * pow(first->shape == BW_FIELD_VALUES ? 0.05 : 0.5, self->values->len) +
                  weights.doubt_of_range
            : 0;
  }
  if (!is_unambiguous(cut->shape, first, second))
    reading.price += is_final ? INFINITY : weights.ambiguity;
  return settle(survey, reading);
}
