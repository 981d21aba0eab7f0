/* The content of an element type. Mostly it is that of its one element. Where spellings fall
 * together, in the parent or among the children, the model is learned again from the sequences with
 * one spelling for each type, since a union of models would not be deterministic. */
#include "core/schema/bw-resolved-private.h"

/* More copies of a sequence than this hardly change what is learned. */
enum {
  MAX_COPIES = 64
};

static BwSymbol
get_first_spelling(const BwResolved *resolved, BwSymbol symbol)
{
  const BwElement *first = resolved->by_symbol[symbol]->elements->pdata[0];

  return first->symbol;
}

static BwContentKind
merge_kinds(BwContentKind a, BwContentKind b)
{
  if (a == b || MIN(a, b) < BW_CONTENT_TEXT)
    return MAX(a, b);
  return BW_CONTENT_MIXED;
}

static GArray *
list_children(const BwElementType *self, const BwResolved *resolved)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  GArray *children = g_array_new(FALSE, FALSE, sizeof(BwSymbol));

  for (guint i = 0; i < self->elements->len; i++) {
    const BwElement *element = self->elements->pdata[i];

    for (guint j = 0; j < element->children->len; j++) {
      const BwSymbol child =
          get_first_spelling(resolved, g_array_index(element->children, BwSymbol, j));

      if (g_hash_table_add(seen, resolved->by_symbol[child]))
        g_array_append_val(children, child);
    }
  }
  return children;
}

static BwExpression *
allow_any_order(BwAlphabet *names, const GArray *children)
{
  BwExpression *model = bw_expression_new(names, children->len + 1);
  const guint choice =
      bw_expression_add(model, (BwNode){.kind = BW_NODE_CHOICE, .repeat = {0, BW_UNBOUNDED, 1}});

  for (guint i = 0; i < children->len; i++)
    bw_expression_add(model, (BwNode){.kind = BW_NODE_SYMBOL,
                                      .symbol = g_array_index(children, BwSymbol, i),
                                      .repeat = BW_ONCE});
  bw_expression_close(model, choice);
  return model;
}

/* Returns whether those were all of the element's sequences. */
static gboolean
add_sequences(BwContent *content, const BwElement *element, const BwResolved *resolved)
{
  g_autoptr(GArray) counts = NULL;
  gboolean is_all = FALSE;
  g_autoptr(BwWords) sequences = bw_content_list_sequences(element->content, &counts, &is_all);
  BwChildren children = {0};

  for (guint i = 0; is_all && i < bw_words_get_count(sequences); i++) {
    const BwWord word = bw_words_get(sequences, i);

    for (guint copy = 0; copy < MIN(g_array_index(counts, guint64, i), MAX_COPIES); copy++) {
      bw_children_begin(&children, content);
      for (gsize j = 0; j < word.n_blocks; j++)
        for (guint32 k = 0; k < word.blocks[j].length; k++)
          bw_children_add(&children, get_first_spelling(resolved, word.blocks[j].symbol));
      bw_children_end(&children);
    }
  }
  bw_children_clear(&children);
  return is_all;
}

static BwExpression *
learn_again(const BwElementType *self, const BwResolved *resolved, const BwSchema *schema,
            const GArray *children, GError **error)
{
  g_autoptr(BwContent) content = bw_content_new(schema->names);

  for (guint i = 0; i < self->elements->len; i++)
    if (!add_sequences(content, self->elements->pdata[i], resolved))
      return allow_any_order(schema->names, children);

  g_autoptr(BwContentModel) model = bw_content_model_new(content, schema->learner, error);

  return model != NULL ? bw_expression_extract(model->expression, 0) : NULL;
}

gboolean
bw_element_type_merge_content(BwElementType *self, const BwResolved *resolved,
                              const BwSchema *schema, GError **error)
{
  const BwElement *first = self->elements->pdata[0];
  g_autoptr(GArray) children = list_children(self, resolved);

  for (guint i = 0; i < self->elements->len; i++)
    self->kind = merge_kinds(self->kind, ((const BwElement *)self->elements->pdata[i])->kind);
  if (children->len == 0)
    return TRUE;
  if (self->kind == BW_CONTENT_MIXED)
    self->model = allow_any_order(schema->names, children);
  else if (self->elements->len == 1 && children->len == first->children->len)
    self->model = bw_expression_extract(first->model->expression, 0);
  else
    self->model = learn_again(self, resolved, schema, children, error);
  return self->model != NULL;
}
