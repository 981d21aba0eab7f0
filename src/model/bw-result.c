#include "model/bw-result.h"

#include "core/automata/bw-case.h"
#include "core/bw-error.h"
#include "core/bw-progress.h"
#include "core/guess/bw-memorizing.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-new-words.h"
#include "formats/bw-sample-reader.h"
#include "model/bw-rejects.h"

#include <glib/gi18n-lib.h>

#define LINES_A_REPORT 4096
#define NEW_WORDS 24
#define MOST_BLOCKS_FREED_AT_ONCE 100000U
#define MOST_BYTES_FOR_BRANCHES (1U << 20) /* counting takes far longer than learning */

G_DEFINE_BOXED_TYPE(BwResult, bw_result, bw_result_ref, bw_result_unref)

G_DEFINE_ENUM_TYPE(BwSource, bw_source, G_DEFINE_ENUM_VALUE(BW_SOURCE_TEXT, "text"),
                   G_DEFINE_ENUM_VALUE(BW_SOURCE_TARGET, "target"),
                   G_DEFINE_ENUM_VALUE(BW_SOURCE_XML, "xml"))

typedef struct {
  BwWords *samples;
  GArray *offsets;
  gsize size; /* of the text */
} Collector;

static gboolean
collect(const BwSampleLine *line, gpointer data, GError **error)
{
  const Collector *collector = data;

  bw_words_add(collector->samples, line->word);
  g_array_append_val(collector->offsets, line->offset);
  if (collector->offsets->len % LINES_A_REPORT == 0)
    bw_report_progress(BW_PHASE_READING, line->offset, collector->size);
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
  BwAlphabet *alphabet =
      bw_learner_new_alphabet(inputs->learner, inputs->tokens, inputs->groups, &place, &mistake);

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

/* The samples that were read at @offsets, each with a line end. */
static GString *
copy_lines(const BwInputs *inputs, const GArray *offsets)
{
  GString *lines = g_string_new(inputs->empty_word ? "\n" : "");
  gsize size = 0;
  const char *text = g_bytes_get_data(inputs->text, &size);

  for (guint i = 0; i < offsets->len; i++) {
    const char *start = text + g_array_index(offsets, guint64, i);
    const char *end = memchr(start, '\n', (gsize)(text + size - start));

    end = end != NULL ? end : text + size;
    g_string_append_c(g_string_append_len(lines, start, end - start - (end[-1] == '\r')), '\n');
  }
  return lines;
}

static BwFilm *
film_guess(const BwInputs *inputs, const GArray *offsets, GError **error)
{
  g_autoptr(GString) lines = copy_lines(inputs, offsets);
  g_autoptr(GString) rejects = bw_rejects_to_lines(inputs->rejects);

  return bw_film_new_for_guess(lines, rejects, inputs->generality, error);
}

static BwFilm *
film_text(const BwInputs *inputs, GArray *offsets, GCancellable *cancellable, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = new_alphabet(inputs, error);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(inputs->text);
  g_autoptr(BwWords) samples = bw_words_new();
  Collector collector = {samples, offsets, g_bytes_get_size(inputs->text)};

  if (inputs->empty_word)
    bw_words_add(samples, (BwWord){NULL, 0});
  if (alphabet == NULL ||
      !bw_read_samples(stream, NULL, alphabet, collect, &collector, cancellable, error) ||
      bw_words_get_count(samples) == 0)
    return NULL;
  if (inputs->learner == BW_LEARNER_AUTO)
    return film_guess(inputs, offsets, error);
  return bw_film_new_for_samples(alphabet, samples, NULL, inputs->learner, error);
}

/* What is said only about lines of characters. */
static void
review_text(BwResult *self, const BwInputs *inputs)
{
  self->memorizes =
      bw_has_memorized(self->film->hypothesis, bw_words_get_count(bw_result_get_samples(self)));
  if (self->film->parts != NULL || g_bytes_get_size(inputs->text) <= MOST_BYTES_FOR_BRANCHES) {
    g_autoptr(GString) lines = copy_lines(inputs, self->offsets);

    self->rare_samples = self->film->parts != NULL ? g_string_new(NULL) : NULL;
    self->branches = bw_list_branches(self->expression, lines, self->rare_samples);
  }
}

static BwResult *
learn(const BwInputs *inputs, BwMistake *mistake, GCancellable *cancellable, GError **error)
{
  g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(guint64));
  g_autoptr(BwTrial) trial = NULL;
  g_autoptr(BwFilm) film = NULL;
  const BwElement *element = inputs->source == BW_SOURCE_XML && inputs->schema != NULL
                                 ? bw_schema_choose_element(inputs->schema, inputs->element)
                                 : NULL;

  if (inputs->source == BW_SOURCE_TEXT)
    film = film_text(inputs, offsets, cancellable, error);
  else if (element != NULL)
    film = bw_film_new_for_element(inputs->schema, element, error);
  else if (inputs->source == BW_SOURCE_TARGET)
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

  const gboolean is_guess = film->parts != NULL;

  self->grid = bw_grid_new(film);
  self->traffic = bw_traffic_new(film->alignment);
  self->grouped_grid = bw_grid_new_grouped(self->grid, self->traffic);
  self->film = g_steal_pointer(&film);
  self->trial = g_steal_pointer(&trial);
  self->schema = element != NULL ? bw_schema_ref(inputs->schema) : NULL;
  self->element = element;
  bw_report_progress(BW_PHASE_DESCRIBING, 0, 1);
  self->expression = bw_film_dup_expression(self->film);
  self->heights = bw_measure_heights(self->expression);
  self->finite_expression = is_guess ? NULL : bw_finite_expression_new(self->film->alignment);
  self->new_words = is_guess ? bw_words_new() : find_new_words(self->film);
  self->offsets = g_steal_pointer(&offsets);
  self->accepted_rejects = bw_find_accepted_rejects(
      is_guess || inputs->source != BW_SOURCE_TEXT ? "" : inputs->rejects, self->film->hypothesis);
  if (inputs->source == BW_SOURCE_TEXT && !inputs->tokens)
    review_text(self, inputs);
  return self;
}

/* Folding keeps the number of characters, but not always that of bytes. */
static void
unfold_offsets(GArray *offsets, const char *folded, const char *text)
{
  const char *at = text;
  guint64 done = 0;

  for (guint i = 0; i < offsets->len; i++) {
    guint64 *offset = &g_array_index(offsets, guint64, i);

    at = g_utf8_offset_to_pointer(at, g_utf8_strlen(folded + done, (gssize)(*offset - done)));
    done = *offset;
    *offset = (guint64)(at - text);
  }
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
  gsize size = 0;
  const char *text = g_bytes_get_data(inputs->text, &size);

  if (!inputs->style.ignores_case || inputs->source != BW_SOURCE_TEXT || size == 0 ||
      !g_utf8_validate_len(text, size, NULL))
    return learn(inputs, mistake, cancellable, error);

  g_autoptr(GBytes) folded = g_string_free_to_bytes(bw_fold_text(text, size));
  g_autoptr(GString) rejects = bw_fold_text(inputs->rejects, strlen(inputs->rejects));
  BwInputs own = *inputs;

  own.text = folded;
  own.rejects = rejects->str;

  BwResult *self = learn(&own, mistake, cancellable, error);

  if (self != NULL) {
    self->is_folded = TRUE;
    unfold_offsets(self->offsets, g_bytes_get_data(folded, NULL), text);
  }
  return self;
}

BwResult *
bw_result_ref(BwResult *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
free_parts(BwResult *self)
{
  bw_film_free(self->film);
  bw_grid_free(self->grid);
  bw_grid_free(self->grouped_grid);
  bw_traffic_free(self->traffic);
  bw_expression_free(self->expression);
  g_free(self->heights);
  g_clear_pointer(&self->finite_expression, bw_expression_free);
  g_clear_pointer(&self->branches, g_array_unref);
  if (self->rare_samples != NULL)
    g_string_free(self->rare_samples, TRUE);
  g_array_unref(self->accepted_rejects);
  bw_words_unref(self->new_words);
  g_clear_pointer(&self->trial, bw_trial_unref);
  g_clear_pointer(&self->schema, bw_schema_unref);
  g_array_unref(self->offsets);
}

static void
free_in_thread(GTask *task, gpointer source, gpointer parts, GCancellable *cancellable)
{
  free_parts(parts);
  g_task_return_boolean(task, TRUE);
}

/* Giving a gigabyte back would hold the main loop. */
static void
clear(gpointer data)
{
  const BwWords *samples = bw_result_get_samples(data);

  if (bw_words_get_first_block(samples, bw_words_get_count(samples)) <= MOST_BLOCKS_FREED_AT_ONCE) {
    free_parts(data);
    return;
  }

  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

  g_task_set_task_data(task, g_memdup2(data, sizeof(BwResult)), g_free);
  g_task_run_in_thread(task, free_in_thread);
}

void
bw_result_unref(BwResult *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/* The form borrows from the result. */
BwForm
bw_result_get_form(const BwResult *self, BwDialect dialect, guint depth, BwRegexStyle style)
{
  if (dialect == BW_DIALECT_FINITE && self->finite_expression != NULL)
    return (BwForm){self->finite_expression, dialect, depth};
  return (BwForm){
      self->expression, dialect, depth,
      self->heights,    style,   self->film->parts != NULL ? self->film->parts->evidence : NULL};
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

/* The reverse; the empty word has no line. */
gboolean
bw_result_locate_sample(const BwResult *self, guint sample, guint64 *offset)
{
  const guint first = bw_words_get_count(bw_result_get_samples(self)) - self->offsets->len;

  if (sample >= first)
    *offset = g_array_index(self->offsets, guint64, sample - first);
  return sample >= first;
}
