#include "model/bw-result.h"

#include "core/automata/bw-groups.h"
#include "core/bw-error.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-new-words.h"
#include "formats/bw-sample-reader.h"

#include <glib/gi18n-lib.h>

#define NEW_WORDS 24

G_DEFINE_BOXED_TYPE(BwResult, bw_result, bw_result_ref, bw_result_unref)

G_DEFINE_ENUM_TYPE(BwSource, bw_source, G_DEFINE_ENUM_VALUE(BW_SOURCE_TEXT, "text"),
                   G_DEFINE_ENUM_VALUE(BW_SOURCE_TARGET, "target"))

typedef struct {
  BwWords *samples;
  GArray *offsets;
} Collector;

static gboolean
collect(const BwSampleLine *line, gpointer data, GError **error)
{
  const Collector *collector = data;

  bw_words_add(collector->samples, line->word);
  g_array_append_val(collector->offsets, line->offset);
  return TRUE;
}

static BwSymbolKind
get_symbols(const BwInputs *inputs)
{
  return inputs->tokens ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS;
}

static BwAlphabet *
new_alphabet(const BwInputs *inputs, GError **error)
{
  g_autoptr(GError) mistake = NULL;
  BwTextPlace place = {0};

  if (inputs->learner != BW_LEARNER_GROUPS)
    return bw_alphabet_new(get_symbols(inputs));
  if (inputs->tokens) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("Groups hold characters, not tokens. Choose another learner"));
    return NULL;
  }

  BwAlphabet *alphabet = bw_groups_new(inputs->groups, &place, &mistake);

  if (alphabet == NULL) {
    g_autofree char *message = bw_describe_mistake(inputs->groups, place, mistake->message);

    g_set_error(error, mistake->domain, mistake->code, _("Your own groups have a mistake. %s"),
                message);
  }
  return alphabet;
}

/* Words that could be typed: each group gives way to one of its characters. */
static BwWords *
find_new_words(const BwFilm *film)
{
  const BwAlphabet *alphabet = film->hypothesis.tree->alphabet;
  g_autoptr(BwWords) words =
      bw_find_new_words(film->alignment, film->hypothesis.learner, NEW_WORDS);
  BwWords *examples = bw_words_new();

  for (guint i = 0; i < bw_words_get_count(words); i++) {
    const BwWord word = bw_words_get(words, i);
    g_autofree BwBlock *blocks = g_new(BwBlock, word.n_blocks);

    for (gsize j = 0; j < word.n_blocks; j++)
      blocks[j] = (BwBlock){bw_alphabet_get_example(alphabet, word.blocks[j].symbol),
                            word.blocks[j].length};
    bw_words_add(examples, (BwWord){blocks, word.n_blocks});
  }
  return examples;
}

static BwFilm *
film_text(const BwInputs *inputs, GArray *offsets, GCancellable *cancellable, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = new_alphabet(inputs, error);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(inputs->text);
  g_autoptr(BwWords) samples = bw_words_new();
  Collector collector = {samples, offsets};

  if (inputs->empty_word)
    bw_words_add(samples, (BwWord){NULL, 0});
  if (alphabet == NULL ||
      !bw_read_samples(stream, NULL, alphabet, collect, &collector, cancellable, error) ||
      bw_words_get_count(samples) == 0)
    return NULL;
  return bw_film_new_for_samples(alphabet, samples, NULL, inputs->learner, error);
}

/**
 * bw_result_new:
 * @mistake: (out caller-allocates): set if the source is a target that cannot be used
 *
 * Learns and lays out, which may take long.
 *
 * Returns: (transfer full) (nullable): %NULL on an error, and without one if there are no samples
 */
BwResult *
bw_result_new(const BwInputs *inputs, BwMistake *mistake, GCancellable *cancellable, GError **error)
{
  g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(guint64));
  g_autoptr(BwTrial) trial = NULL;
  g_autoptr(BwFilm) film = NULL;

  if (inputs->source == BW_SOURCE_TEXT)
    film = film_text(inputs, offsets, cancellable, error);
  else
    trial = bw_trial_new(&inputs->feed, inputs->learner, get_symbols(inputs), inputs->previous,
                         mistake, error);
  if (trial != NULL)
    film = bw_film_new_for_course(trial->study->course, inputs->learner,
                                  trial->study->comparison->n_given, error);
  if (film == NULL || g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  bw_film_add_details(film, inputs->details);
  if (inputs->needs_finale)
    bw_film_prepare_finale(film, NULL);

  BwResult *self = g_atomic_rc_box_new0(BwResult);
  BwAlignment *alignment = film->alignment;

  self->grid = bw_grid_new(alignment, film->legend);
  self->film = g_steal_pointer(&film);
  self->trial = g_steal_pointer(&trial);
  self->expression = bw_csle_new(self->film->hypothesis);
  self->heights = bw_measure_heights(self->expression);
  self->finite_expression = bw_finite_expression_new(self->film->alignment);
  self->new_words = find_new_words(self->film);
  self->offsets = g_steal_pointer(&offsets);
  return self;
}

BwResult *
bw_result_ref(BwResult *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwResult *self = data;

  bw_film_free(self->film);
  bw_grid_free(self->grid);
  bw_expression_free(self->expression);
  g_free(self->heights);
  bw_expression_free(self->finite_expression);
  bw_words_unref(self->new_words);
  g_clear_pointer(&self->trial, bw_trial_unref);
  g_array_unref(self->offsets);
}

void
bw_result_unref(BwResult *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/* The form borrows from the result. */
BwForm
bw_result_get_form(const BwResult *self, BwDialect dialect, guint depth)
{
  if (dialect == BW_DIALECT_FINITE)
    return (BwForm){self->finite_expression, dialect, depth};
  return (BwForm){self->expression, dialect, depth, self->heights};
}

const BwWords *
bw_result_get_samples(const BwResult *self)
{
  return bw_alignment_get_samples(self->film->alignment);
}

BwSubject
bw_result_get_sample_subject(const BwResult *self, guint sample)
{
  return (BwSubject){BW_SUBJECT_SAMPLE, bw_alignment_get_last_state(self->film->alignment, sample),
                     sample};
}

static int
compare_offsets(gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *)a > *(const guint64 *)b) - (*(const guint64 *)a < *(const guint64 *)b);
}

/* The sample whose line begins at this byte of the text, if there is one. */
BwSubject
bw_result_find_line(const BwResult *self, guint64 offset)
{
  const guint first = bw_words_get_count(bw_result_get_samples(self)) - self->offsets->len;
  guint index = 0;

  if (!g_array_binary_search(self->offsets, &offset, compare_offsets, &index))
    return BW_NO_SUBJECT;
  return bw_result_get_sample_subject(self, first + index);
}
