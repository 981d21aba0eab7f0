/* A chain such as (title,author+,(figure|para)*) has each name once, so it is deterministic. Any
 * way of joining neighbouring tangles into factors gives one; the shortest description decides. A
 * factor costs the bits that it leaves open in an average element, and a doubt that shrinks with
 * the number of elements which show its place. So rare names join their neighbours, and common ones
 * keep order. */
#include "core/schema/bw-content-private.h"

#include <math.h>

#define MOST_TANGLES_JOINED 64U
#define DOUBT_IN_FREE_ORDER 6.0 /* where some names are seen to come in any order */
#define DOUBT_IN_FIXED_ORDER 0.7

/* What is in a stretch of tangles. */
typedef struct {
  guint first;
  guint end;
  guint n_names;
  guint64 n_children;
  guint64 n_repeats; /* children that came right after another of the stretch */
  double cost;       /* of the best chain that ends with it */
} Factor;

double
bw_content_get_doubt(double count)
{
  return pow(count, -0.5);
}

static double
get_cost(const BwContent *self, const Factor *factor, double doubt)
{
  const guint64 n_having = factor->n_children - factor->n_repeats;
  const double n_elements = (double)self->n_elements;
  /* In a longer run, each further child tells less about the model. */
  const double choices =
      (double)n_having * (1 + log2((double)factor->n_children / (double)n_having));
  /* A plain choice allows nothing that was not seen. */
  const double bits = (factor->n_repeats > 0 ? choices * (log2(factor->n_names) + 1) : 0) +
                      (n_having < self->n_elements ? n_elements / 2 : 0);

  return bits / n_elements +
         (n_having < self->n_elements && factor->n_names == factor->end - factor->first
              ? doubt
              : DOUBT_IN_FIXED_ORDER) *
             bw_content_get_doubt((double)n_having);
}

static int
compare_sources(gconstpointer a, gconstpointer b)
{
  const BwSuccession *first = a;
  const BwSuccession *second = b;

  return (first->from > second->from) - (first->from < second->from);
}

/* The best last factor for each number of tangles, by dynamic programming. */
static Factor *
choose_factors(const BwContent *self, const BwRanking *ranking)
{
  const guint n_tangles = ranking->tangles->len;
  const double doubt = n_tangles < ranking->names->len ? DOUBT_IN_FREE_ORDER : DOUBT_IN_FIXED_ORDER;
  const BwSuccession *steps = (const BwSuccession *)ranking->successions->data;
  g_autofree guint64 *arrivals = g_new0(guint64, n_tangles + 1);
  g_autofree guint *ends = g_new0(guint, n_tangles + 2); /* of each tangle's steps */
  Factor *best = g_new0(Factor, n_tangles + 1);

  g_array_sort(ranking->successions, compare_sources);
  for (guint i = 0; i < ranking->successions->len; i++) {
    arrivals[steps[i].to] += steps[i].count;
    ends[MIN(steps[i].from, n_tangles) + 1] = i + 1;
  }
  for (guint end = 1; end <= n_tangles; end++) {
    Factor factor = {end, end};

    ends[end] = MAX(ends[end], ends[end - 1]);
    while (factor.first > 0 && end - factor.first < MOST_TANGLES_JOINED) {
      factor.first--;
      factor.n_names += g_array_index(ranking->tangles, BwTangle, factor.first).n_names;
      factor.n_children += arrivals[factor.first];
      for (guint i = ends[factor.first]; i < ends[factor.first + 1]; i++)
        factor.n_repeats += steps[i].to < end ? steps[i].count : 0;
      factor.cost = best[factor.first].cost + get_cost(self, &factor, doubt);
      if (best[end].end == 0 || factor.cost < best[end].cost)
        best[end] = factor;
    }
  }
  return best;
}

static void
add_factor(const BwContent *self, const BwRanking *ranking, const Factor *factor,
           BwExpression *chain)
{
  const BwRepeat repeat = {factor->n_children - factor->n_repeats == self->n_elements,
                           factor->n_repeats > 0 ? BW_UNBOUNDED : 1, 1};
  g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  const guint choice = chain->nodes->len;

  g_array_append_vals(
      names,
      &g_array_index(ranking->names, BwSymbol,
                     g_array_index(ranking->tangles, BwTangle, factor->first).first),
      factor->n_names);
  bw_alphabet_sort(self->alphabet, names);
  if (names->len > 1)
    bw_expression_add(chain, (BwNode){BW_NODE_CHOICE, .repeat = repeat});
  for (guint i = 0; i < names->len; i++)
    bw_expression_add(chain, (BwNode){BW_NODE_SYMBOL, .symbol = g_array_index(names, BwSymbol, i),
                                      .repeat = names->len > 1 ? BW_ONCE : repeat});
  if (names->len > 1)
    bw_expression_close(chain, choice);
}

/**
 * bw_content_make_chain: (skip)
 * @cost: (out): its description length
 */
BwExpression *
bw_content_make_chain(BwContent *self, double *cost)
{
  g_auto(BwRanking) ranking = bw_content_rank_names(self);
  g_autofree Factor *best = choose_factors(self, &ranking);
  g_autoptr(GPtrArray) backwards = g_ptr_array_new();
  BwExpression *chain = bw_expression_new(self->alphabet, ranking.names->len + 1);

  *cost = best[ranking.tangles->len].cost;
  for (guint end = ranking.tangles->len; end > 0; end = best[end].first)
    g_ptr_array_add(backwards, &best[end]);
  if (backwards->len != 1)
    bw_expression_add(chain, (BwNode){backwards->len > 0 ? BW_NODE_SEQUENCE : BW_NODE_EMPTY_WORD,
                                      .repeat = BW_ONCE});
  for (guint i = backwards->len; i-- > 0;)
    add_factor(self, &ranking, g_ptr_array_index(backwards, i), chain);
  if (backwards->len > 1)
    bw_expression_close(chain, 0);
  return chain;
}
