/* Chomsky's normal form. Without λ-rules and unit rules, each side of a rule makes a shorter word
 * than its head does, so neither left recursion nor a cycle can hold up what works on it. */
#include "core/target/bw-grammar.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

/* Lengths stop growing at LONG, and NEVER stands for no word at all. */
#define LONG (G_GUINT64_CONSTANT(1) << 40)
#define NEVER G_MAXUINT64

/* Lowers *@length to @a + @b, and returns whether that changed it. */
static gboolean
lower(guint64 *length, guint64 a, guint64 b)
{
  if (a == NEVER || b == NEVER || MIN(a + b, LONG) >= *length)
    return FALSE;
  *length = MIN(a + b, LONG);
  return TRUE;
}

static guint64 *
new_lengths(guint count)
{
  g_assert(count > 0);
  return memset(g_new0(guint64, count), 0xff, count * sizeof(guint64));
}

/* The length of each nonterminal's shortest word. */
static guint64 *
find_shortest(const GArray *rules, guint n_nonterminals)
{
  guint64 *shortest = new_lengths(n_nonterminals);

  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (guint i = rules->len; i-- > 0;) {
      const BwRule *rule = &g_array_index(rules, BwRule, i);

      changed |= lower(&shortest[rule->head],
                       rule->left == BW_NONE ? rule->letter != BW_NO_SYMBOL : shortest[rule->left],
                       rule->right == BW_NONE ? 0 : shortest[rule->right]);
    }
  }
  return shortest;
}

static guint64 *
find_margins(const BwGrammar *self, const guint64 *shortest)
{
  guint64 *margins = new_lengths(self->n_nonterminals);

  margins[0] = 0;
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (guint i = 0; i < self->rules->len; i++) {
      const BwRule *rule = bw_grammar_get_rule(self, i);

      if (rule->left != BW_NONE && MAX(shortest[rule->left], shortest[rule->right]) != NEVER) {
        changed |= lower(&margins[rule->left], margins[rule->head], shortest[rule->right]);
        changed |= lower(&margins[rule->right], margins[rule->head], shortest[rule->left]);
      }
    }
  }
  return margins;
}

static int
compare_heads(gconstpointer a, gconstpointer b)
{
  return (int)((const BwRule *)a)->head - (int)((const BwRule *)b)->head;
}

static guint *
index_by_head(const GArray *rules, guint n_nonterminals)
{
  guint *first_rules = g_new0(guint, n_nonterminals + 1);

  for (guint i = 0; i < rules->len; i++)
    first_rules[g_array_index(rules, BwRule, i).head + 1]++;
  for (guint i = 0; i < n_nonterminals; i++)
    first_rules[i + 1] += first_rules[i];
  return first_rules;
}

/* Gives each nonterminal the proper rules of all that it can turn into without making a letter. */
static void
add_proper_rules(BwGrammar *self, const GArray *given)
{
  g_autoptr(GArray) rules = g_array_copy((GArray *)given);
  g_autofree guint *first_rules = index_by_head(given, self->n_nonterminals);
  g_autofree guint64 *shortest = find_shortest(given, self->n_nonterminals);
  g_autofree guint *queue = g_new(guint, self->n_nonterminals);
  g_autofree guint *met_from = g_new0(guint, self->n_nonterminals);

  g_array_sort(rules, compare_heads);
  self->has_empty_word = shortest[0] == 0;
  for (guint head = 0; head < self->n_nonterminals; head++) {
    queue[0] = head;
    met_from[head] = head + 1;
    for (guint next = 0, n_met = 1; next < n_met; next++) {
      for (guint i = first_rules[queue[next]]; i < first_rules[queue[next] + 1]; i++) {
        BwRule rule = g_array_index(rules, BwRule, i);
        const guint sides[] = {rule.left, rule.right};

        for (guint side = 0; side < 2; side++) {
          const guint other = sides[1 - side];

          if (sides[side] != BW_NONE && met_from[sides[side]] != head + 1 &&
              (other == BW_NONE || shortest[other] == 0)) {
            met_from[sides[side]] = head + 1;
            queue[n_met++] = sides[side];
          }
        }
        rule.head = head;
        if (rule.right != BW_NONE || rule.letter != BW_NO_SYMBOL)
          g_array_append_val(self->rules, rule);
      }
    }
  }
}

static void
drop_useless_rules(BwGrammar *self)
{
  g_autofree guint64 *shortest = find_shortest(self->rules, self->n_nonterminals);
  guint kept = 0;

  self->shortest = shortest[0];
  self->margins = find_margins(self, shortest);
  for (guint i = 0; i < self->rules->len; i++) {
    const BwRule *rule = bw_grammar_get_rule(self, i);

    if (self->margins[rule->head] != NEVER &&
        (rule->left == BW_NONE || MAX(shortest[rule->left], shortest[rule->right]) != NEVER))
      g_array_index(self->rules, BwRule, kept++) = *rule;
  }
  g_array_set_size(self->rules, kept);
}

/**
 * bw_grammar_new:
 * @rules: (element-type BwRule): in any order
 *
 * Returns: (transfer full): the normal form of @rules, unless it passes BW_MAX_GRAMMAR_RULES
 */
BwGrammar *
bw_grammar_new(BwAlphabet *alphabet, guint n_nonterminals, const GArray *rules, GError **error)
{
  g_autoptr(BwGrammar) self = g_new0(BwGrammar, 1);

  self->alphabet = bw_alphabet_ref(alphabet);
  self->n_nonterminals = n_nonterminals;
  self->rules = g_array_new(FALSE, FALSE, sizeof(BwRule));
  add_proper_rules(self, rules);
  if (self->rules->len > BW_MAX_GRAMMAR_RULES) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("In normal form the grammar has more than %u rules"), BW_MAX_GRAMMAR_RULES);
    return NULL;
  }
  drop_useless_rules(self);
  self->first_rules = index_by_head(self->rules, n_nonterminals);
  return g_steal_pointer(&self);
}

void
bw_grammar_free(BwGrammar *self)
{
  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->rules);
  g_free(self->first_rules);
  g_free(self->margins);
  g_free(self);
}
