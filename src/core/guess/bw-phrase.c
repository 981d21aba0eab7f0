/* Putting an expression together as a programmer would: -x(-x)* is (-x)+, x(-x)*- is (x-)+, and
 * (x+)? is x*. */
#include "core/guess/bw-phrase.h"

GArray *
bw_phrase_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(BwNode));
}

static BwNode *
get_node(const GArray *self, guint index)
{
  return &g_array_index(self, BwNode, index);
}

static guint
get_size(const BwNode *node)
{
  return (guint)(bw_node_skip(node) - node);
}

/* Whether one of the phrase's parts begins at @index. */
static gboolean
is_boundary(const GArray *self, guint index)
{
  guint at = 0;

  while (at < index)
    at += get_size(get_node(self, at));
  return at == index;
}

static gboolean
are_alike(const BwNode *a, const BwNode *b, guint count)
{
  for (; count > 0; count--, a++, b++) {
    if (a->kind != b->kind || a->symbol != b->symbol || a->repeat.min != b->repeat.min ||
        a->repeat.max != b->repeat.max)
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_before(const GArray *self, guint end, const BwNode *nodes, guint count)
{
  return end >= count && are_alike(get_node(self, end - count), nodes, count) &&
         is_boundary(self, end - count);
}

static BwRepeat
add_repeats(BwRepeat a, BwRepeat b)
{
  return (BwRepeat){a.min + b.min,
                    a.max == BW_UNBOUNDED || b.max == BW_UNBOUNDED ? BW_UNBOUNDED : a.max + b.max,
                    1};
}

/* x(sx)* s, where the group is at @at and s is all that follows it, becomes (xs)+. */
static void
rotate_list(GArray *self, guint at)
{
  BwNode group = *get_node(self, at);
  const guint n_after = self->len - at - group.size;
  const guint n_before = group.size - 1 - n_after;

  if (n_after == 0 || n_after >= group.size - 1 ||
      !are_alike(get_node(self, at + 1), get_node(self, at + group.size), n_after) ||
      !has_before(self, at, get_node(self, at + 1 + n_after), n_before))
    return;
  group.repeat = add_repeats(group.repeat, BW_ONCE);
  g_array_remove_range(self, at, group.size);
  g_array_insert_val(self, at - n_before, group);
}

static void
append_part(GArray *self, const BwNode *part)
{
  BwNode head = *part;
  guint last = self->len;

  for (guint at = 0; at < self->len; at += get_size(get_node(self, at)))
    last = at;
  if (last < self->len && part->kind == BW_NODE_SYMBOL &&
      get_node(self, last)->kind == BW_NODE_SYMBOL &&
      get_node(self, last)->symbol == part->symbol &&
      (part->repeat.min != part->repeat.max || part->symbol >= BW_FIRST_CLASS)) {
    get_node(self, last)->repeat = add_repeats(get_node(self, last)->repeat, part->repeat);
    return;
  }
  while (part->kind == BW_NODE_SEQUENCE && has_before(self, self->len, part + 1, part->size - 1)) {
    g_array_set_size(self, self->len - (part->size - 1));
    head.repeat = add_repeats(head.repeat, BW_ONCE);
  }
  g_array_append_val(self, head);
  g_array_append_vals(self, part + 1, get_size(part) - 1);
  if (part->kind == BW_NODE_SYMBOL && last + 1 < self->len &&
      get_node(self, last)->kind == BW_NODE_SEQUENCE)
    rotate_list(self, last);
}

/* Only near where the two meet can anything be joined. */
void
bw_phrase_append(GArray *self, const GArray *other)
{
  guint at = 0;

  for (guint n_parts = 0; at < other->len && n_parts < 2; n_parts++) {
    append_part(self, get_node(other, at));
    at += get_size(get_node(other, at));
  }
  if (at < other->len)
    g_array_append_vals(self, get_node(other, at), other->len - at);
}

void
bw_phrase_append_symbol(GArray *self, BwSymbol symbol, BwRepeat repeat, guint origin)
{
  g_array_append_vals(self, &(BwNode){BW_NODE_SYMBOL, origin, {symbol}, repeat}, 1);
}

static void
enclose(GArray *self, BwNodeKind kind, BwRepeat repeat, guint origin)
{
  g_array_prepend_vals(self, &(BwNode){kind, origin, {self->len + 1}, repeat}, 1);
}

/* Makes the phrase one part, repeated. */
void
bw_phrase_repeat(GArray *self, BwRepeat repeat, guint origin)
{
  BwNode *first = self->len > 0 ? get_node(self, 0) : NULL;

  if (first == NULL)
    enclose(self, BW_NODE_EMPTY_WORD, BW_ONCE, origin);
  else if (get_size(first) < self->len ||
           (!bw_repeat_is_once(first->repeat) &&
            (repeat.max > 1 || (repeat.min == 0 && first->repeat.min > 1))))
    enclose(self, BW_NODE_SEQUENCE, repeat, origin);
  else if (bw_repeat_is_once(first->repeat))
    first->repeat = repeat;
  else if (repeat.min == 0)
    first->repeat.min = 0;
}

/* Makes the phrase's parts the alternatives of one choice. */
void
bw_phrase_close_choice(GArray *self, guint origin)
{
  enclose(self, BW_NODE_CHOICE, BW_ONCE, origin);
}
