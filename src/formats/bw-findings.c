/* Why a language is in a class or not, in the same words for the window and the command line. */
#include "formats/bw-findings.h"

#include "core/bw-error.h"
#include "formats/bw-describe.h"

#include <glib/gi18n-lib.h>

/**
 * bw_explain_membership:
 *
 * Returns: (transfer full): a sentence with the reason or the witness
 */
char *
bw_explain_membership(const BwMembership *membership)
{
  if (membership->tree == NULL)
    return g_strdup(_("Its words have any number of blocks."));

  const char *learner = bw_learner_get_name(membership->learner);
  g_autofree char *learned =
      bw_describe_hypothesis((BwHypothesis){membership->tree, membership->learner});

  if (bw_membership_holds(membership))
    return g_strdup_printf(_("From all its words, “%s” learns %s and adds none."), learner,
                           learned);

  g_autofree char *word =
      bw_describe_word(bw_words_get(membership->surplus, 0), membership->tree->alphabet);

  return g_strdup_printf(_("From all its words, “%s” learns %s, which adds %s."), learner, learned,
                         word);
}

/**
 * bw_explain_ambiguity:
 *
 * Returns: (transfer full): a sentence with the witness, or that there is none
 */
char *
bw_explain_ambiguity(const BwAmbiguity *ambiguity, BwAlphabet *alphabet)
{
  if (ambiguity->before == NULL)
    return g_strdup(_("Its Glushkov automaton is deterministic."));

  g_autofree char *before = bw_describe_word(bw_word_of_blocks(ambiguity->before), alphabet);
  g_autofree char *letter =
      bw_describe_word((BwWord){&(BwBlock){ambiguity->symbol, 1}, 1}, alphabet);

  if (ambiguity->before->len == 0)
    return g_strdup_printf(_("At the start, %s fits both position %u and position %u."), letter,
                           ambiguity->states[0], ambiguity->states[1]);
  return g_strdup_printf(_("After %s, the next %s fits both position %u and position %u."), before,
                         letter, ambiguity->states[0], ambiguity->states[1]);
}

const char *
bw_explain_lack_of_expression(void)
{
  return _("The language was not given as an expression.");
}

gboolean
bw_require_regular(const BwTarget *target, GError **error)
{
  if (bw_target_get_dfa(target) != NULL)
    return TRUE;
  g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                      _("This pattern or grammar is not known to be regular. Give an expression, "
                        "or a .dot or .jff file"));
  return FALSE;
}

/**
 * bw_require_class:
 * @target: a regular one
 *
 * Returns: (transfer full) (nullable): the tree that @learner reads as @target; %NULL with the
 *   reason if that is not in its class
 */
BwStartTree *
bw_require_class(const BwTarget *target, BwLearner learner, GError **error)
{
  g_auto(BwMembership) membership = {0};

  if (!bw_classify(bw_target_get_dfa(target), learner, &membership, error))
    return NULL;
  if (bw_membership_holds(&membership))
    return g_steal_pointer(&membership.tree);

  g_autofree char *reason = bw_explain_membership(&membership);

  g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("The language is not in %s. %s"),
              bw_class_get_name(learner), reason);
  return NULL;
}

static gboolean
check_operand(const BwTarget *target, const char *name, GError **error)
{
  g_autoptr(BwStartTree) tree = bw_require_class(target, BW_LEARNER_SL, error);

  if (tree == NULL)
    g_prefix_error(error, "%s: ", name);
  return tree != NULL;
}

/**
 * bw_intersect_targets:
 * @first: a regular one, like @second
 *
 * Returns: (transfer full) (nullable): as bw_intersect(); %NULL with the reason if one is not in SL
 */
BwStartTree *
bw_intersect_targets(const BwTarget *first, const BwTarget *second, GError **error)
{
  if (!check_operand(first, _("First expression"), error) ||
      !check_operand(second, _("Second expression"), error))
    return NULL;
  return bw_intersect(bw_target_get_dfa(first), bw_target_get_dfa(second), error);
}
