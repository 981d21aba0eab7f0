/* An element's child sequences as samples (Fernau, §7). Where its content model is their CSLE, the
 * film is that learner's. Any other model is shown like a guess, so the automaton is always the one
 * of the model that the DTD has. */
#include "diagram/figures/bw-film-element.h"

#include "formats/bw-dtd.h"

#include <glib/gi18n-lib.h>

static BwExpression *
new_free_choice(BwAlphabet *names, const GArray *children)
{
  BwExpression *choice = bw_expression_new(names, children->len + 1);

  bw_expression_add(choice, (BwNode){.kind = BW_NODE_CHOICE, .repeat = {0, BW_UNBOUNDED, 1}});
  for (guint i = 0; i < children->len; i++)
    bw_expression_add(choice,
                      (BwNode){BW_NODE_SYMBOL, 0, {g_array_index(children, BwSymbol, i)}, BW_ONCE});
  bw_expression_close(choice, 0);
  return choice;
}

/**
 * bw_film_new_for_element:
 *
 * Returns: (transfer full) (nullable): %NULL on an error, and without one if there are no children
 */
BwFilm *
bw_film_new_for_element(const BwSchema *schema, const BwElement *element, GError **error)
{
  if (element->children->len == 0)
    return NULL;

  const BwContentModel *model = element->model;
  g_autoptr(GArray) counts = NULL;
  gboolean is_all = FALSE;
  g_autoptr(BwWords) samples = bw_content_list_sequences(element->content, &counts, &is_all);

  if (model == NULL) {
    g_autoptr(BwExpression) choice = new_free_choice(schema->names, element->children);

    return bw_film_new_for_model(samples, element->children, choice,
                                 _("Among text, a DTD can only allow children in any order"),
                                 error);
  }
  if (model->learner == BW_LEARNER_AUTO || !is_all)
    return bw_film_new_for_model(samples, element->children, model->expression, model->reason,
                                 error);
  return bw_film_new_for_samples(schema->names, samples, element->children, model->learner, error);
}

/* The next node after @node that reads @symbol, or else @node. */
static guint
find_reader(const BwExpression *expression, guint node, BwSymbol symbol)
{
  const BwNode *nodes = bw_expression_get_root(expression);

  for (guint step = 1; step <= expression->nodes->len; step++) {
    const guint next = (node + step) % expression->nodes->len;

    if (nodes[next].kind == BW_NODE_SYMBOL && nodes[next].symbol == symbol)
      return next;
  }
  return node;
}

/**
 * bw_film_quote_content_model:
 *
 * Returns: (transfer full): about @max_bytes of the DTD's text, each name tied to the film
 */
BwExcerpt *
bw_film_quote_content_model(const BwFilm *self, const BwSchema *schema, const BwElement *element,
                            gsize max_bytes)
{
  BwExcerpt *excerpt = bw_element_to_content_model(schema, element);
  g_autoptr(GArray) names = excerpt->spans;
  guint part = 0;

  excerpt->spans = g_array_new(FALSE, FALSE, sizeof(BwSpan));
  for (guint i = 0; i < names->len && excerpt->is_whole; i++) {
    BwSpan span = g_array_index(names, BwSpan, i);

    if (span.symbol == BW_NO_SYMBOL)
      continue;
    if (self->parts != NULL)
      span.origin = part = find_reader(self->parts->expression, part, span.symbol);
    else if (span.origin >= self->hypothesis.tree->n_states)
      span.origin = BW_ROOT;
    g_array_append_val(excerpt->spans, span);
    span.symbol = BW_NO_SYMBOL;
    g_array_append_val(excerpt->spans, span);
    if (span.end > max_bytes) {
      excerpt->text[span.end] = '\0';
      excerpt->is_whole = FALSE;
    }
  }
  return excerpt;
}
