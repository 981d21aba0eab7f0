/* Results as JSON, for other programs. docs/command-line.md and docs/formats.md list the keys. */
#include "formats/bw-json.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"
#include "core/learn/bw-csle.h"
#include "formats/bw-printer.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#define TALLIED_LENGTH 20U

static JsonArray *
add_array(JsonObject *object, const char *key)
{
  JsonArray *array = json_array_new();

  json_object_set_array_member(object, key, array);
  return array;
}

/* A number that JSON-GLib cannot hold is null. */
static void
add_count(JsonObject *object, const char *key, guint64 count)
{
  if (count > G_MAXINT64)
    json_object_set_null_member(object, key);
  else
    json_object_set_int_member(object, key, (gint64)count);
}

static void
add_answer(JsonObject *object, const char *key, BwAnswer answer)
{
  if (answer == BW_ANSWER_UNKNOWN)
    json_object_set_null_member(object, key);
  else
    json_object_set_boolean_member(object, key, answer == BW_ANSWER_YES);
}

static void
add_words(JsonObject *object, const char *key, const BwWords *words, guint most,
          const BwAlphabet *alphabet)
{
  JsonArray *array = add_array(object, key);

  for (guint i = 0; i < MIN(most, bw_words_get_count(words)); i++) {
    g_autofree char *text = bw_word_to_text(bw_words_get(words, i), alphabet);

    json_array_add_string_element(array, text);
  }
}

static guint64
measure_words(const BwWords *words, guint most, const BwAlphabet *alphabet)
{
  g_autoptr(GString) name = g_string_new(NULL);
  guint64 bytes = 0;

  for (guint i = 0; i < MIN(most, bw_words_get_count(words)); i++) {
    const BwWord word = bw_words_get(words, i);

    for (const BwBlock *block = word.blocks; block < word.blocks + word.n_blocks; block++) {
      bw_alphabet_append_name(alphabet, block->symbol, g_string_truncate(name, 0));
      bytes += (guint64)block->length * (name->len + (bw_alphabet_has_tokens(alphabet) ? 1 : 0));
    }
  }
  return bytes;
}

/* Words that are small as blocks can be huge once they are spelled out. */
static gboolean
check_words(const BwComparison *comparison, const BwCourse *course, GError **error)
{
  const BwAlphabet *alphabet = bw_target_get_alphabet(course->target);
  const guint64 bytes = measure_words(course->words, comparison->n_given, alphabet) +
                        measure_words(comparison->surplus, BW_MOST_WITNESSES, alphabet) +
                        measure_words(comparison->missing, BW_MOST_WITNESSES, alphabet);

  if (bytes > BW_MAX_JSON_WORD_BYTES)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The words together would pass the limit of %u MiB for JSON"),
                (guint)(BW_MAX_JSON_WORD_BYTES >> 20));
  return bytes <= BW_MAX_JSON_WORD_BYTES;
}

static void
repeat_last(JsonArray *array, guint length)
{
  for (guint i = json_array_get_length(array); i < length; i++)
    json_array_add_element(array, json_node_ref(json_array_get_element(array, i - 1)));
}

static gboolean
add_hypothesis(guint word, BwHypothesis hypothesis, gpointer array, GError **error)
{
  g_autoptr(BwExpression) expression = bw_csle_new(hypothesis);
  g_autoptr(GString) text = bw_print_expression(expression, BW_DIALECT_CSLE, error);

  if (text == NULL)
    return FALSE;
  repeat_last(array, word);
  json_array_add_string_element(array, text->str);
  return TRUE;
}

static gboolean
add_hypotheses(JsonObject *object, const BwComparison *comparison, const BwCourse *course,
               GError **error)
{
  JsonArray *array = add_array(object, "hypotheses");
  g_autoptr(GArray) history = bw_course_follow(course, comparison->learner, comparison->n_given,
                                               add_hypothesis, array, error);

  if (history == NULL)
    return FALSE;
  repeat_last(array, history->len);
  return TRUE;
}

static gboolean
add_tallies(JsonObject *object, const BwComparison *comparison, const BwCourse *course,
            GError **error)
{
  const BwHypothesis hypothesis = {comparison->tree, comparison->learner};
  g_autoptr(GArray) tallies = bw_tally_by_length(course, hypothesis, TALLIED_LENGTH, error);
  JsonArray *array = add_array(object, "tallies");

  if (tallies == NULL)
    return FALSE;
  for (guint length = 0; length < tallies->len; length++) {
    const BwTally tally = g_array_index(tallies, BwTally, length);
    JsonObject *row = json_object_new();

    add_count(row, "length", length);
    add_count(row, "right", tally.right);
    add_count(row, "surplus", tally.surplus);
    add_count(row, "missing", tally.missing);
    json_array_add_object_element(array, row);
  }
  return TRUE;
}

/* JSON-GLib 1.6 escapes every control character but the last, U+001F. */
static GString *
escape_last_control(GString *json)
{
  if (strchr(json->str, '\x1f') == NULL)
    return json;

  GString *escaped = g_string_sized_new(json->len);

  for (const char *byte = json->str; *byte != '\0'; byte++) {
    if (*byte == '\x1f')
      g_string_append(escaped, "\\u001f");
    else
      g_string_append_c(escaped, *byte);
  }
  g_string_free(json, TRUE);
  return escaped;
}

static GString *
print_object(JsonObject *object)
{
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autoptr(JsonGenerator) generator = json_generator_new();

  json_generator_set_pretty(generator, TRUE);
  json_generator_set_root(generator, root);
  return g_string_append_c(
      escape_last_control(json_generator_to_gstring(generator, g_string_new(NULL))), '\n');
}

/**
 * bw_comparison_to_json:
 * @course: the one that @comparison was made from
 * @target: as it was typed
 *
 * Returns: (transfer full): one object and a line end, or %NULL past a limit
 */
GString *
bw_comparison_to_json(const BwComparison *comparison, const BwCourse *course, const char *target,
                      GError **error)
{
  if (!check_words(comparison, course, error))
    return NULL;

  const BwAlphabet *alphabet = bw_target_get_alphabet(course->target);
  g_autoptr(JsonObject) object = json_object_new();

  g_autofree char *valid = g_utf8_make_valid(target, -1); /* a path need not be */

  json_object_set_string_member(object, "target", valid);
  json_object_set_string_member(object, "learner", bw_learner_get_name(comparison->learner));
  add_words(object, "words", course->words, comparison->n_given, alphabet);
  if (!add_hypotheses(object, comparison, course, error))
    return NULL;
  add_count(object, "mind_changes", bw_comparison_count_mind_changes(comparison));
  json_object_set_string_member(object, "verdict", bw_verdict_get_name(comparison->verdict));
  add_answer(object, "converges", comparison->converges);
  add_words(object, "surplus", comparison->surplus, BW_MOST_WITNESSES, alphabet);
  add_words(object, "missing", comparison->missing, BW_MOST_WITNESSES, alphabet);
  if (comparison->checked_up_to != G_MAXUINT64)
    add_count(object, "checked_up_to", comparison->checked_up_to);
  return add_tallies(object, comparison, course, error) ? print_object(object) : NULL;
}

static const char *
name_symbol(const BwAutomaton *dfa, BwSymbol symbol, GString *scratch)
{
  bw_alphabet_append_name(bw_automaton_get_alphabet(dfa), symbol, g_string_truncate(scratch, 0));
  return scratch->str;
}

static gboolean
add_dfa(JsonObject *object, const BwAutomaton *dfa, GError **error)
{
  const GArray *letters = bw_automaton_get_letters(dfa);
  g_autoptr(GString) scratch = g_string_new(NULL);

  json_object_set_boolean_member(object, "tokens",
                                 bw_alphabet_has_tokens(bw_automaton_get_alphabet(dfa)));

  JsonArray *alphabet = add_array(object, "alphabet");

  for (guint i = 0; i < letters->len; i++)
    json_array_add_string_element(alphabet,
                                  name_symbol(dfa, g_array_index(letters, BwSymbol, i), scratch));
  add_count(object, "states", bw_automaton_get_n_states(dfa));
  add_count(object, "start", 0);

  JsonArray *finals = add_array(object, "finals");
  JsonArray *rows = add_array(object, "arcs");

  for (BwState state = 0; state < bw_automaton_get_n_states(dfa); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(dfa, state);

    if (bw_automaton_is_final(dfa, state))
      json_array_add_int_element(finals, state);
    for (guint i = 0; i < arcs.n_arcs; i++) {
      JsonObject *row = json_object_new();

      add_count(row, "from", state);
      json_object_set_string_member(row, "symbol", name_symbol(dfa, arcs.arcs[i].symbol, scratch));
      add_count(row, "to", arcs.arcs[i].target);
      json_array_add_object_element(rows, row);
    }
    if (bw_is_interrupted(error))
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_hypothesis_to_json:
 * @dfa: one for @expression
 *
 * Returns: (transfer full): one object and a line end, or %NULL past a limit
 */
GString *
bw_hypothesis_to_json(BwLearner learner, const BwExpression *expression, const BwAutomaton *dfa,
                      GError **error)
{
  g_autoptr(GString) csle = bw_print_expression(expression, BW_DIALECT_CSLE, error);
  g_autoptr(JsonObject) object = json_object_new();

  if (csle == NULL)
    return NULL;
  json_object_set_string_member(object, "learner", bw_learner_get_name(learner));
  json_object_set_string_member(object, "expression", csle->str);

  return add_dfa(object, dfa, error) ? print_object(object) : NULL;
}

/**
 * bw_dialogue_to_json:
 * @dialogue: a finished one
 *
 * Returns: (transfer full): one object and a line end, or %NULL when interrupted
 */
GString *
bw_dialogue_to_json(const BwDialogue *dialogue, GError **error)
{
  g_autoptr(JsonObject) object = json_object_new();

  add_count(object, "membership_queries", dialogue->n_membership_queries);
  add_count(object, "equivalence_queries", dialogue->n_equivalence_queries);
  add_count(object, "filtered_queries", dialogue->n_unordered);
  return add_dfa(object, bw_dialogue_get_dfa(dialogue), error) ? print_object(object) : NULL;
}
