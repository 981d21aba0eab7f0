/* Bounds the nesting of a printed expression. A choice that ends an alternative can be unfolded
 * into the choice around it, x(y|z) becoming xy|xz, so the printer need only repeat the text of x.
 *
 * For a bound that the user sets, the choices nearest the leaves are kept and all others unfolded
 * (Fernau, §5.4.2), which can square the length. For an engine's bound, every so many levels above
 * those are kept too, so that only short stretches of a path are repeated. */
#include "formats/bw-printer-private.h"

/**
 * bw_measure_heights:
 *
 * Returns: (transfer full): for each node, how deep the choices in it nest, itself included
 */
guint32 *
bw_measure_heights(const BwExpression *expression)
{
  const BwNode *root = bw_expression_get_root(expression);
  guint32 *heights = g_new0(guint32, expression->nodes->len);

  for (guint i = expression->nodes->len; i-- > 0;) {
    for (const BwNode *child = root + i + 1; child < bw_node_skip(root + i);
         child = bw_node_skip(child))
      heights[i] = MAX(heights[i], heights[child - root]);
    heights[i] += root[i].kind == BW_NODE_CHOICE;
  }
  return heights;
}

void
bw_nesting_init(BwNesting *self, const BwForm *form)
{
  const guint most = bw_dialect_get_syntax(form->dialect)->max_depth;
  const guint depth = form->dialect == BW_DIALECT_SLE         ? 0
                      : bw_dialect_takes_depth(form->dialect) ? form->depth
                                                              : BW_ANY_DEPTH;

  *self = (BwNesting){.root = bw_expression_get_root(form->expression), .kept = depth};
  if (depth == BW_ANY_DEPTH && most == 0)
    return;
  if (form->heights == NULL)
    self->own_heights = bw_measure_heights(form->expression);

  const guint32 *heights = form->heights != NULL ? form->heights : self->own_heights;
  const guint32 height = heights[0] - (self->root->kind == BW_NODE_CHOICE);

  if (most > 0 && MIN(height, depth) > most) {
    self->kept = most / 2;
    self->stride = height / self->kept + 1;
  }
  if (height > self->kept)
    self->heights = heights;
}

void
bw_nesting_clear(BwNesting *self)
{
  g_free(self->own_heights);
}

/* Whether the highest choice in @node is to be unfolded. */
gboolean
bw_nesting_unfolds(const BwNesting *self, const BwNode *node)
{
  const guint32 height = self->heights != NULL ? self->heights[node - self->root] : 0;

  return height > self->kept && (self->stride == 0 || height % self->stride != 0);
}

/* Prints again what stands between two positions. */
void
bw_printer_repeat(BwPrinter *self, gsize start, gsize end)
{
  const gsize shift = self->out->len - start;

  if (self->only_measures) {
    self->left_out += end - start;
    return;
  }
  g_string_append_len(self->out, self->out->str + start, (gssize)(end - start));
  for (guint i = 0, n_spans = self->spans != NULL ? self->spans->len : 0; i < n_spans; i++) {
    BwSpan span = g_array_index(self->spans, BwSpan, i);

    if (span.start >= start && span.end <= end) {
      span.start += (guint)shift;
      span.end += (guint)shift;
      g_array_append_val(self->spans, span);
    }
  }
}
