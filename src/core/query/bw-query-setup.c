/* From what the user typed to a teacher. */
#include "core/query/bw-query-setup.h"

#include "core/automata/bw-scanner.h"
#include "core/bw-error.h"

#include <glib/gi18n-lib.h>

static void
set_letters(BwQuerySetup *self, GArray *letters)
{
  const GArray *commuting = bw_cliques_get_letters(self->cliques);
  guint n_kept = 0;

  bw_alphabet_sort(self->alphabet, g_array_append_vals(letters, commuting->data, commuting->len));
  for (guint i = 0; i < letters->len; i++) {
    if (i == 0 ||
        g_array_index(letters, BwSymbol, i) != g_array_index(letters, BwSymbol, n_kept - 1))
      g_array_index(letters, BwSymbol, n_kept++) = g_array_index(letters, BwSymbol, i);
  }
  self->letters = g_array_set_size(letters, n_kept);
}

static gboolean
check_isolating(const BwQuerySetup *self, const BwTarget *target, const char *text,
                BwTextPlace *place, GError **error)
{
  g_autoptr(GError) failure = NULL;
  BwScanner scanner;
  gsize offset = 0;

  if (bw_target_get_expression(target) == NULL) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("Letters can only commute in a target that is an expression, as only "
                          "that can be seen to be isolating"));
    return FALSE;
  }
  if (bw_check_isolating(self->cliques, bw_target_get_expression(target), &offset, &failure))
    return TRUE;
  if (!g_error_matches(failure, BW_ERROR, BW_ERROR_INPUT)) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  return bw_scanner_init(&scanner, text, self->alphabet, place, error) &&
         bw_scanner_fail(&scanner, text + offset, BW_ERROR_INPUT, "%s", failure->message);
}

/**
 * bw_query_setup_init: (skip)
 * @self: zeroed; to be cleared in any case
 * @target: whose alphabet gains the tokens that @commute names
 * @text: from which @target was read
 * @commute: the cliques, such as “ab,cd”
 * @place: (out) (optional): where in @text commuting letters meet
 *
 * Sets up an exact teacher. The strategy and the turns to record are the caller's to set.
 */
gboolean
bw_query_setup_init(BwQuerySetup *self, const BwTarget *target, const char *text,
                    const char *commute, BwTextPlace *place, GError **error)
{
  const BwAutomaton *dfa = bw_target_get_dfa(target);

  self->alphabet = bw_alphabet_ref(bw_target_get_alphabet(target));
  self->cliques = bw_cliques_parse(commute, self->alphabet, error);
  if (self->cliques == NULL)
    return FALSE;
  if (dfa == NULL) {
    g_set_error_literal(
        error, BW_ERROR, BW_ERROR_INPUT,
        _("The teacher needs a regular language: an expression, or a .dot or .jff file"));
    return FALSE;
  }
  set_letters(self, g_array_copy((GArray *)bw_target_get_letters(target)));
  if (bw_cliques_are_empty(self->cliques))
    self->target = bw_automaton_ref((BwAutomaton *)dfa);
  else if (check_isolating(self, target, text, place, error))
    self->target = bw_ordered_dfa_new(self->cliques, dfa, error);
  return self->target != NULL;
}

/**
 * bw_query_setup_init_for_person: (skip)
 * @letters: UTF-8: the language's characters; white space and commas between them are left out
 *
 * Likewise for a human teacher, whose replies are the caller's to set.
 */
gboolean
bw_query_setup_init_for_person(BwQuerySetup *self, const char *letters, const char *commute,
                               GError **error)
{
  self->alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  self->cliques = bw_cliques_parse(commute, self->alphabet, error);
  if (self->cliques == NULL)
    return FALSE;

  GArray *symbols = g_array_new(FALSE, FALSE, sizeof(BwSymbol));

  for (const char *at = letters; *at != '\0'; at = g_utf8_next_char(at)) {
    const BwSymbol letter = g_utf8_get_char(at);

    if (letter != ',' && !g_unichar_isspace(letter))
      g_array_append_val(symbols, letter);
  }
  set_letters(self, symbols);
  if (self->letters->len == 0)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("Name the letters of your language, such as ab"));
  return self->letters->len > 0;
}

/* Frees what the two functions above have set. */
void
bw_query_setup_clear(BwQuerySetup *self)
{
  g_clear_pointer(&self->alphabet, bw_alphabet_unref);
  g_clear_pointer(&self->letters, g_array_unref);
  g_clear_pointer(&self->cliques, bw_cliques_unref);
  g_clear_pointer(&self->target, bw_automaton_unref);
}
