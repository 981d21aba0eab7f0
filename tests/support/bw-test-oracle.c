/* Slow on purpose: strings for symbols, a tree of pointers, whole spectra, and recursion. It shares
 * a few types with the product and no code, so that the two are unlikely to err alike. */
#include "support/bw-test-oracle.h"

static GStrv
split_into_letters(BwSymbolKind kind, const char *text)
{
  g_autoptr(GStrvBuilder) letters = g_strv_builder_new();

  if (kind == BW_SYMBOLS_TOKENS) {
    g_auto(GStrv) pieces = g_strsplit_set(text, " \t\r\v\f", -1);

    for (char **piece = pieces; *piece != NULL; piece++) {
      if (**piece != '\0')
        g_strv_builder_add(letters, *piece);
    }
  } else {
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
      g_autofree char *letter = g_utf8_substring(text, 0, 1);

      g_strv_builder_add(letters, letter);
    }
  }
  return g_strv_builder_end(letters);
}

static guint
measure_block(char **letters)
{
  guint length = 1;

  while (g_strcmp0(letters[length], letters[0]) == 0)
    length++;
  return length;
}

static BwOracleState *
new_state(const char *letter)
{
  BwOracleState *state = g_new0(BwOracleState, 1);

  state->letter = g_strdup(letter);
  state->lengths = g_array_new(FALSE, FALSE, sizeof(guint));
  state->children = g_ptr_array_new();
  return state;
}

static void
free_state(gpointer data)
{
  BwOracleState *state = data;

  g_free(state->letter);
  g_array_unref(state->lengths);
  g_ptr_array_unref(state->children);
  g_free(state);
}

static BwOracleState *
find_child(const BwOracleState *state, const char *letter)
{
  for (guint i = 0; i < state->children->len; i++) {
    BwOracleState *child = state->children->pdata[i];

    if (g_str_equal(child->letter, letter))
      return child;
  }
  return NULL;
}

static void
add_word(BwOracleState *state, char **letters)
{
  if (*letters == NULL) {
    state->is_final = TRUE;
    return;
  }

  const guint length = measure_block(letters);
  BwOracleState *child = find_child(state, *letters);

  if (child == NULL) {
    child = new_state(*letters);
    g_ptr_array_add(state->children, child);
  }
  g_array_append_val(child->lengths, length);
  add_word(child, letters + length);
}

static int
compare_letters(gconstpointer a, gconstpointer b)
{
  return strcmp((*(BwOracleState *const *)a)->letter, (*(BwOracleState *const *)b)->letter);
}

static int
compare_lengths(gconstpointer a, gconstpointer b)
{
  return (int)*(const guint *)a - (int)*(const guint *)b;
}

static void
number_states(GPtrArray *states, BwOracleState *state, BwState parent)
{
  state->number = states->len;
  state->parent = parent;
  g_ptr_array_add(states, state);
  g_array_sort(state->lengths, compare_lengths);
  g_ptr_array_sort(state->children, compare_letters);
  for (guint i = 0; i < state->children->len; i++)
    number_states(states, state->children->pdata[i], state->number);
}

BwOracle *
bw_oracle_new(BwSymbolKind kind, const char *const *samples)
{
  BwOracle *self = g_new0(BwOracle, 1);
  BwOracleState *root = new_state(NULL);

  for (; *samples != NULL; samples++) {
    g_auto(GStrv) letters = split_into_letters(kind, *samples);

    add_word(root, letters);
  }
  self->kind = kind;
  self->states = g_ptr_array_new_with_free_func(free_state);
  number_states(self->states, root, 0);
  return self;
}

void
bw_oracle_free(BwOracle *self)
{
  g_ptr_array_unref(self->states);
  g_free(self);
}

static gboolean
all_differ_by_multiples(const GArray *lengths, guint step)
{
  for (guint i = 1; i < lengths->len; i++) {
    if ((g_array_index(lengths, guint, i) - g_array_index(lengths, guint, i - 1)) % step != 0)
      return FALSE;
  }
  return TRUE;
}

static BwAtom
generalize(const BwOracleState *state, BwLearner learner)
{
  const guint shortest = g_array_index(state->lengths, guint, 0);
  const guint longest = g_array_index(state->lengths, guint, state->lengths->len - 1);
  guint step = longest - shortest;

  if (learner == BW_LEARNER_SL)
    return (BwAtom){shortest, longest > shortest};
  if (learner == BW_LEARNER_PLUS)
    return (BwAtom){1, longest > 1};
  while (step > 0 && !all_differ_by_multiples(state->lengths, step))
    step--;
  return (BwAtom){shortest, step};
}

static BwTraceOutcome
read_block(BwAtom atom, guint length)
{
  guint read = atom.arc;

  while (read < length && atom.loop > 0)
    read += atom.loop;
  if (read == length)
    return BW_TRACE_ACCEPTED;
  if (read < length)
    return BW_TRACE_TOO_LONG;
  return read == atom.arc ? BW_TRACE_TOO_SHORT : BW_TRACE_OFF_BEAT;
}

BwTrace
bw_oracle_trace(const BwOracle *self, BwLearner learner, const char *text)
{
  g_auto(GStrv) letters = split_into_letters(self->kind, text);
  const BwOracleState *state = self->states->pdata[0];
  gsize n_read = 0;

  for (char **block = letters; *block != NULL; block += measure_block(block), n_read++) {
    const BwOracleState *child = find_child(state, *block);

    if (child == NULL)
      return (BwTrace){BW_TRACE_NO_ARC, state->number, n_read};

    const BwTraceOutcome outcome = read_block(generalize(child, learner), measure_block(block));

    if (outcome != BW_TRACE_ACCEPTED)
      return (BwTrace){outcome, child->number, n_read};
    state = child;
  }
  return (BwTrace){state->is_final ? BW_TRACE_ACCEPTED : BW_TRACE_NOT_FINAL, state->number, n_read};
}

gboolean
bw_oracle_accepts(const BwOracle *self, BwLearner learner, const char *text)
{
  return bw_oracle_trace(self, learner, text).outcome == BW_TRACE_ACCEPTED;
}

typedef struct {
  GString *out;
  BwLearner learner;
  const char *gap;
} Printer;

static void
print_power(GString *out, const char *letter, guint count)
{
  static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  g_autofree char *digits = count == 1 ? g_strdup("") : g_strdup_printf("%u", count);

  g_string_append(out, letter);
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append(out, raised[*digit - '0']);
}

static void
print_atom(const Printer *printer, const BwOracleState *state)
{
  const BwAtom atom = generalize(state, printer->learner);

  if (atom.loop == 0) {
    print_power(printer->out, state->letter, atom.arc);
  } else if (atom.loop == 1 && atom.arc == 1) {
    g_string_append_printf(printer->out, "%s⁺", state->letter);
  } else if (atom.loop == 1) {
    print_power(printer->out, state->letter, atom.arc - 1);
    g_string_append_printf(printer->out, "%s%s⁺", printer->gap, state->letter);
  } else {
    print_power(printer->out, state->letter, atom.arc);
    g_string_append_printf(printer->out, "%s(", printer->gap);
    print_power(printer->out, state->letter, atom.loop);
    g_string_append(printer->out, ")*");
  }
}

static void
print_alternatives(const Printer *printer, const BwOracleState *state)
{
  if (state->is_final)
    g_string_append(printer->out, "λ");
  for (guint i = 0; i < state->children->len; i++) {
    const BwOracleState *child = state->children->pdata[i];
    const gboolean is_choice = child->children->len + child->is_final > 1;

    if (i > 0 || state->is_final)
      g_string_append_c(printer->out, '|');
    print_atom(printer, child);
    if (child->children->len > 0) {
      g_string_append_printf(printer->out, "%s%s", printer->gap, is_choice ? "(" : "");
      print_alternatives(printer, child);
      g_string_append(printer->out, is_choice ? ")" : "");
    }
  }
}

/* Quotes no letter. */
char *
bw_oracle_print_csle(const BwOracle *self, BwLearner learner)
{
  const Printer printer = {g_string_new(NULL), learner, self->kind == BW_SYMBOLS_TOKENS ? " " : ""};

  print_alternatives(&printer, self->states->pdata[0]);
  if (printer.out->len == 0)
    g_string_append(printer.out, "∅");
  return g_string_free(printer.out, FALSE);
}
