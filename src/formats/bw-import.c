/* What the readers of automata share. A file may mark any states as starts, so state 0 is one of
 * our own, with a λ-arc to each of them. */
#include "formats/bw-import.h"

#include "core/bw-error.h"

#include <glib/gi18n-lib.h>

BwImport
bw_import_begin(BwAlphabet *alphabet)
{
  const BwImport self = {alphabet, bw_automaton_builder_new(alphabet),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), FALSE};

  bw_automaton_builder_add_state(self.builder, FALSE);
  return self;
}

void
bw_import_clear(BwImport *self)
{
  bw_automaton_builder_free(self->builder);
  g_hash_table_unref(self->states_by_name);
}

/* BW_NO_STATE if there is none. */
BwState
bw_import_find_state(const BwImport *self, const char *name)
{
  const BwState state = GPOINTER_TO_UINT(g_hash_table_lookup(self->states_by_name, name));

  return state == 0 ? BW_NO_STATE : state;
}

BwState
bw_import_add_state(BwImport *self, const char *name, gboolean is_final)
{
  const BwState state = bw_automaton_builder_add_state(self->builder, is_final);

  g_hash_table_insert(self->states_by_name, g_strdup(name), GUINT_TO_POINTER(state));
  return state;
}

void
bw_import_add_start(BwImport *self, BwState state)
{
  bw_automaton_builder_add_arc(self->builder, 0, BW_LAMBDA, state);
  self->has_start = TRUE;
}

/* The first symbol of @text, which is moved past it; BW_LAMBDA at its end. */
static BwSymbol
take_symbol(BwAlphabet *alphabet, const char **text)
{
  const gboolean has_tokens = bw_alphabet_has_tokens(alphabet);
  const char *start = *text + (has_tokens ? strspn(*text, BW_TOKEN_GAP) : 0);

  if (*start == '\0')
    return BW_LAMBDA;
  *text = has_tokens ? start + strcspn(start, BW_TOKEN_GAP) : g_utf8_next_char(start);

  g_autofree char *name = g_strndup(start, (gsize)(*text - start));

  return bw_alphabet_intern(alphabet, name);
}

/* @word is UTF-8, spelled as a sample is. If it is empty, the path is a λ-arc. */
gboolean
bw_import_add_path(BwImport *self, BwState from, const char *word, BwState to, GError **error)
{
  BwSymbol symbol = take_symbol(self->alphabet, &word);

  do {
    const BwSymbol following = take_symbol(self->alphabet, &word);
    const BwState next =
        following == BW_LAMBDA ? to : bw_automaton_builder_add_state(self->builder, FALSE);

    bw_automaton_builder_add_arc(self->builder, from, symbol, next);
    if (!bw_automaton_builder_check(self->builder, error))
      return FALSE;
    from = next;
    symbol = following;
  } while (symbol != BW_LAMBDA);
  return TRUE;
}

/**
 * bw_import_finish:
 * @advice: how the format marks a start, in case none is marked
 *
 * Returns: (transfer full) (nullable): the NFA
 */
BwAutomaton *
bw_import_finish(BwImport *self, const char *advice, GError **error)
{
  if (!self->has_start) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("The automaton has no start state. %s"), advice);
    return NULL;
  }
  return bw_automaton_builder_check(self->builder, error)
             ? bw_automaton_builder_finish(self->builder)
             : NULL;
}
