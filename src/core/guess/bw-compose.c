/* The expression of a survey's best description, with the evidence for each of its parts. */
#include "core/guess/bw-compose.h"

#include "core/guess/bw-phrase.h"

#define LONGEST_SPELLED_RUN 3U

typedef struct {
  const BwSurvey *survey;
  BwAlphabet *alphabet;
  GPtrArray *evidence;
  GHashTable *phrases; /* by field */
} Composer;

static guint
add_evidence(const Composer *self, const BwField *field, BwFieldShape shape, BwRepeat bounds,
             guint class_size)
{
  g_ptr_array_add(self->evidence, bw_field_explain(field, shape, bounds, class_size));
  return self->evidence->len - 1;
}

static gunichar
get_character(const Composer *self, guint32 glyph)
{
  return bw_corpus_get_glyph(self->survey->corpus, glyph)->character;
}

static BwRepeat
choose_bounds(const Composer *self, const BwField *field, BwSpread spread, gboolean of_units)
{
  if (field->narrowing != BW_AS_CHOSEN)
    return (BwRepeat){spread.least, spread.most, 1};
  return bw_choose_bounds(self->survey, spread, of_units, &(BwReading){0});
}

static void
write_run(const Composer *self, const BwField *field, GArray *phrase)
{
  const gboolean is_narrowed = field->narrowing != BW_AS_CHOSEN;
  g_autoptr(GArray) class =
      is_narrowed ? bw_ranges_new() : bw_field_choose_class(field, self->survey, &(BwReading){0});
  const BwRepeat bounds = choose_bounds(self, field, field->lengths, FALSE);

  for (guint i = 0; is_narrowed && i < field->glyphs->len; i++) {
    const gunichar character =
        get_character(self, g_array_index(field->glyphs, BwGlyphCount, i).glyph);

    bw_ranges_add(class, character, character);
  }
  bw_phrase_append_symbol(phrase, bw_alphabet_intern_class(self->alphabet, class), bounds,
                          add_evidence(self, field, BW_FIELD_RUN, bounds, bw_ranges_count(class)));
}

static void
write_text(const Composer *self, BwPiece text, guint origin, GArray *phrase)
{
  for (guint32 at = 0, run = 0; at < text.length; at += run) {
    for (run = 1; at + run < text.length && text.glyphs[at + run] == text.glyphs[at];)
      run++;
    for (guint32 i = 0; i < (run > LONGEST_SPELLED_RUN ? 1 : run); i++)
      bw_phrase_append_symbol(phrase, get_character(self, text.glyphs[at]),
                              run > LONGEST_SPELLED_RUN ? (BwRepeat){run, run, 1} : BW_ONCE,
                              origin);
  }
}

static int
compare_values(gconstpointer a, gconstpointer b)
{
  const BwPiece *first = a;
  const BwPiece *second = b;

  for (guint32 i = 0; i < MIN(first->length, second->length); i++) {
    if (first->glyphs[i] != second->glyphs[i])
      return first->glyphs[i] < second->glyphs[i] ? -1 : 1;
  }
  return (first->length > second->length) - (first->length < second->length);
}

static void
add_alternative(GArray *choice, GArray *alternative, guint origin)
{
  const BwNode *first = (const BwNode *)alternative->data;

  if (alternative->len > 0 && first->kind == BW_NODE_CHOICE && first->size == alternative->len &&
      bw_repeat_is_once(first->repeat))
    g_array_remove_index(alternative, 0);
  else
    bw_phrase_repeat(alternative, BW_ONCE, origin);
  g_array_append_vals(choice, alternative->data, alternative->len);
}

static void
write_values(const Composer *self, const BwField *field, GArray *phrase)
{
  g_autoptr(GArray) values = g_array_copy(field->values);
  const guint origin = add_evidence(self, field, BW_FIELD_VALUES, BW_ONCE, 0);

  if (values->len == 1) {
    write_text(self, g_array_index(values, BwPiece, 0), origin, phrase);
    return;
  }
  g_array_sort(values, compare_values);
  for (guint i = 0; i < values->len; i++) {
    g_autoptr(GArray) text = bw_phrase_new();

    write_text(self, g_array_index(values, BwPiece, i), origin, text);
    add_alternative(phrase, text, origin);
  }
  bw_phrase_close_choice(phrase, origin);
}

static void
write_cut(const Composer *self, const BwField *field, const BwCut *cut, GArray *phrase)
{
  g_autoptr(GArray) first = g_array_copy(g_hash_table_lookup(self->phrases, cut->first));
  g_autoptr(GArray) second = cut->second != NULL
                                 ? g_array_copy(g_hash_table_lookup(self->phrases, cut->second))
                                 : bw_phrase_new();
  const gboolean repeats = cut->shape == BW_FIELD_LIST || cut->shape == BW_FIELD_UNITS;
  BwRepeat times = repeats ? choose_bounds(self, field, cut->times, TRUE) : (BwRepeat){0, 1, 1};
  const guint origin =
      cut->shape != BW_FIELD_PAIR ? add_evidence(self, field, cut->shape, times, 0) : 0;

  if (cut->shape == BW_FIELD_EITHER) {
    add_alternative(phrase, first, origin);
    add_alternative(phrase, second, origin);
    bw_phrase_close_choice(phrase, origin);
    return;
  }
  bw_phrase_append(phrase, first);
  if (cut->shape == BW_FIELD_LIST) {
    times = (BwRepeat){times.min - 1, times.max - (times.max != BW_UNBOUNDED), 1};
    bw_phrase_append(second, first);
    if (!bw_repeat_is_once(times))
      bw_phrase_repeat(second, times, origin);
  }
  if (cut->second != NULL)
    bw_phrase_append(phrase, second);
  else
    bw_phrase_repeat(phrase, times, origin);
}

/**
 * bw_survey_compose: (skip)
 *
 * Returns: (transfer full): the guess, after a search
 */
BwGuess *
bw_survey_compose(const BwSurvey *self, BwAlphabet *alphabet)
{
  g_autoptr(GPtrArray) chosen = bw_survey_list_chosen(self);
  g_autoptr(GHashTable) phrases =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  const Composer composer = {self, alphabet, g_ptr_array_new_with_free_func(g_free), phrases};
  BwGuess *guess = g_new0(BwGuess, 1);

  for (guint i = 0; i < chosen->len; i++) {
    BwField *field = g_ptr_array_index(chosen, i);
    GArray *phrase = bw_phrase_new();

    if (field->narrowing == BW_ONLY_THE_VALUES || field->best.shape == BW_FIELD_VALUES)
      write_values(&composer, field, phrase);
    else if (field->best.cut == NULL)
      write_run(&composer, field, phrase);
    else
      write_cut(&composer, field, field->best.cut, phrase);
    g_hash_table_insert(phrases, field, phrase);
  }

  GArray *whole = g_hash_table_lookup(phrases, self->root);

  bw_phrase_repeat(whole, BW_ONCE, composer.evidence->len - 1);
  *guess = (BwGuess){bw_expression_new(alphabet, whole->len), composer.evidence};
  g_array_append_vals(guess->expression->nodes, whole->data, whole->len);
  return guess;
}
