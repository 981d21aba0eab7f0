/* A target is an expression, a pattern, a grammar or an automaton. Whatever is seen to be regular
 * gets a minimal DFA, which then answers every question exactly. The others are searched, within a
 * budget. */
#include "core/target/bw-target.h"

#include "core/automata/bw-scanner.h"
#include "core/bw-interrupt.h"
#include "core/target/bw-grammar.h"
#include "core/target/bw-pattern.h"

#define QUESTION_STEPS 20000000
#define CONVERSION_STEPS 5000000
#define LISTING_STEPS 40000000
#define STEPS_PER_WORD 1000

struct BwTarget {
  BwTargetKind kind;
  BwAlphabet *alphabet;
  GArray *letters;
  GString *reading;
  BwExpression *expression;
  BwPattern *pattern;
  BwGrammar *grammar;
  BwAutomaton *dfa;
  BwAnswer has_bounded_blocks;
};

static BwTarget *
target_new(BwTargetKind kind, BwAlphabet *alphabet)
{
  BwTarget *self = g_atomic_rc_box_new0(BwTarget);

  self->kind = kind;
  self->alphabet = bw_alphabet_ref(alphabet);
  self->letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  self->reading = g_string_new(NULL);
  return self;
}

/* An arrow makes a grammar; a leading brace, or an exponent that is no number, makes a pattern.
 * Quoted, they do not. */
static BwTargetKind
find_kind(BwScanner scanner)
{
  BwTargetKind kind =
      bw_scanner_skip_space(&scanner) == '{' ? BW_TARGET_PATTERN : BW_TARGET_EXPRESSION;
  gboolean in_class = FALSE;

  for (gunichar last = 0; bw_scanner_skip_space(&scanner) != 0; bw_scanner_advance(&scanner)) {
    const gunichar next = bw_scanner_peek(&scanner);
    const gunichar raised = last == '^' ? next : bw_lower_superscript(next);

    if (next == '\\' && scanner.at[1] != '\0')
      bw_scanner_advance(&scanner);
    else if (next == '[' || in_class)
      in_class = next != ']';
    else if (bw_measure_arrow(scanner.at) > 0)
      return BW_TARGET_GRAMMAR;
    else if (g_unichar_isalpha(raised) || raised == '(' || raised == '{')
      kind = BW_TARGET_PATTERN;
    last = next;
  }
  return kind;
}

static void
add_letter(BwTarget *self, BwSymbol letter)
{
  for (guint i = 0; i < self->letters->len; i++) {
    if (g_array_index(self->letters, BwSymbol, i) == letter)
      return;
  }
  g_array_append_val(self->letters, letter);
}

static gboolean
set_automaton(BwTarget *self, const BwAutomaton *automaton, GError **error)
{
  g_autoptr(BwAutomaton) dfa = automaton == NULL ? NULL : bw_determinize(automaton, error);

  self->dfa = dfa == NULL ? NULL : bw_minimize(dfa, NULL, error);
  if (self->dfa == NULL)
    return FALSE;

  const GArray *letters = bw_automaton_get_letters(automaton);

  g_array_append_vals(g_array_set_size(self->letters, 0), letters->data, letters->len);
  self->has_bounded_blocks = bw_has_bounded_blocks(self->dfa) ? BW_ANSWER_YES : BW_ANSWER_NO;
  return TRUE;
}

static gboolean
set_expression(BwTarget *self, const BwExpression *expression, GError **error)
{
  g_autoptr(BwAutomaton) nfa = bw_nfa_of_expression(expression, error);

  return set_automaton(self, nfa, error);
}

static gboolean
read_expression(BwTarget *self, const char *text, BwTextPlace *place, GError **error)
{
  g_autofree char *stripped = g_strchug(g_strdup(text));

  g_string_assign(self->reading, g_strdelimit(stripped, "\r\n", ' '));
  self->expression = bw_parse_expression(text, self->alphabet, place, error);
  return self->expression != NULL && set_expression(self, self->expression, error);
}

static gboolean
read_pattern(BwTarget *self, const char *text, BwTextPlace *place, GError **error)
{
  self->pattern = bw_pattern_parse(text, self->alphabet, self->reading, place, error);
  if (self->pattern == NULL)
    return FALSE;

  g_autoptr(BwExpression) expression = bw_pattern_to_expression(self->pattern);

  if (self->pattern->has_inner_operator)
    return set_expression(self, expression, error);
  if (expression != NULL && set_expression(self, expression, NULL))
    return TRUE;
  for (guint i = 0; i < self->pattern->parts->len; i++) {
    if (bw_pattern_get_part(self->pattern, i)->kind == BW_PART_LETTER)
      add_letter(self, bw_pattern_get_part(self->pattern, i)->symbol);
  }
  self->has_bounded_blocks = bw_pattern_has_bounded_blocks(self->pattern);
  return TRUE;
}

static gboolean
read_grammar(BwTarget *self, const char *text, BwTextPlace *place, GError **error)
{
  self->grammar = bw_grammar_parse(text, self->alphabet, self->reading, place, error);
  if (self->grammar == NULL)
    return FALSE;

  BwBudget budget = {.steps = CONVERSION_STEPS};
  g_autoptr(BwAutomaton) nfa = bw_grammar_to_nfa(self->grammar, &budget);

  if (set_automaton(self, nfa, NULL))
    return TRUE;
  for (guint i = 0; i < self->grammar->rules->len; i++) {
    if (bw_grammar_get_rule(self->grammar, i)->left == BW_NONE)
      add_letter(self, bw_grammar_get_rule(self->grammar, i)->letter);
  }
  self->has_bounded_blocks =
      bw_grammar_has_bounded_blocks(self->grammar) ? BW_ANSWER_YES : BW_ANSWER_NO;
  return TRUE;
}

/**
 * bw_target_parse:
 * @text: an expression, a pattern or a grammar, as docs/targets.md describes them
 * @place: (out) (optional): where the mistake is
 *
 * Returns: (transfer full) (nullable): the language that @text describes
 */
BwTarget *
bw_target_parse(const char *text, BwSymbolKind symbols, BwTextPlace *place, GError **error)
{
  static gboolean (*const readers[])(BwTarget *, const char *, BwTextPlace *, GError **) = {
      [BW_TARGET_EXPRESSION] = read_expression,
      [BW_TARGET_PATTERN] = read_pattern,
      [BW_TARGET_GRAMMAR] = read_grammar,
  };
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(symbols);
  BwScanner scanner;

  if (!bw_scanner_init(&scanner, text, alphabet, place, error))
    return NULL;

  g_autoptr(BwTarget) self = target_new(find_kind(scanner), alphabet);

  if (!readers[self->kind](self, text, place, error) || bw_is_interrupted(error))
    return NULL;
  bw_alphabet_sort(alphabet, self->letters);
  return g_steal_pointer(&self);
}

/**
 * bw_target_new_for_automaton:
 * @automaton: need not be deterministic
 * @name: becomes the reading
 *
 * Returns: (transfer full) (nullable): the language of @automaton, unless its DFA passes a limit
 */
BwTarget *
bw_target_new_for_automaton(const BwAutomaton *automaton, const char *name, GError **error)
{
  g_autoptr(BwTarget) self = target_new(BW_TARGET_AUTOMATON, bw_automaton_get_alphabet(automaton));

  g_string_assign(self->reading, name);
  return set_automaton(self, automaton, error) ? g_steal_pointer(&self) : NULL;
}

BwTarget *
bw_target_ref(BwTarget *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwTarget *self = data;

  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->letters);
  g_string_free(self->reading, TRUE);
  g_clear_pointer(&self->expression, bw_expression_free);
  g_clear_pointer(&self->pattern, bw_pattern_free);
  g_clear_pointer(&self->grammar, bw_grammar_free);
  g_clear_pointer(&self->dfa, bw_automaton_unref);
}

void
bw_target_unref(BwTarget *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

BwTargetKind
bw_target_get_kind(const BwTarget *self)
{
  return self->kind;
}

BwAlphabet *
bw_target_get_alphabet(const BwTarget *self)
{
  return self->alphabet;
}

/* Returns: (transfer none) (element-type BwSymbol): in order, at least those that words have */
const GArray *
bw_target_get_letters(const BwTarget *self)
{
  return self->letters;
}

/* How the text was understood, on one line. */
const char *
bw_target_get_reading(const BwTarget *self)
{
  return self->reading->str;
}

/* Returns: (transfer none) (nullable): the expression, if the target was typed as one */
const BwExpression *
bw_target_get_expression(const BwTarget *self)
{
  return self->expression;
}

/* Returns: (transfer none) (nullable): the minimal DFA, if the target is known to be regular */
const BwAutomaton *
bw_target_get_dfa(const BwTarget *self)
{
  return self->dfa;
}

/* Whether there is a number of blocks that no word exceeds. */
BwAnswer
bw_target_has_bounded_blocks(const BwTarget *self)
{
  return self->has_bounded_blocks;
}

/* The answer is unknown if the search reaches its limit, or is interrupted. */
BwAnswer
bw_target_contains(const BwTarget *self, BwWord word)
{
  BwBudget budget = {.steps = QUESTION_STEPS};

  if (self->dfa != NULL)
    return bw_dfa_accepts(self->dfa, word) ? BW_ANSWER_YES : BW_ANSWER_NO;
  return self->pattern != NULL ? bw_pattern_contains(self->pattern, word, &budget)
                               : bw_grammar_contains(self->grammar, word, &budget);
}

/**
 * bw_target_list:
 *
 * Returns: (transfer full) (nullable): at most @wanted words; %NULL only if it is interrupted
 */
BwListing *
bw_target_list(const BwTarget *self, guint wanted, GError **error)
{
  BwLister lister =
      bw_lister_begin(self->alphabet, wanted,
                      LISTING_STEPS + (gint64)STEPS_PER_WORD * MIN(wanted, BW_MAX_WORDS_GIVEN));

  if (self->dfa != NULL)
    bw_lister_add_accepted(&lister, self->dfa);
  else if (self->pattern != NULL)
    bw_pattern_list(self->pattern, &lister);
  else
    bw_grammar_list(self->grammar, &lister);

  g_autoptr(BwListing) listing = bw_lister_end(&lister);

  return bw_is_interrupted(error) ? NULL : g_steal_pointer(&listing);
}
