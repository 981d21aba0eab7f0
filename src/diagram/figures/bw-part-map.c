/* A guessed expression does not follow the start tree: a part may read several blocks, or half of
 * one. So every sample is traced once, and what reads what is written down. */
#include "diagram/figures/bw-part-map.h"

#include "core/automata/bw-tracer.h"
#include "core/bw-interrupt.h"
#include "core/bw-line.h"

typedef struct {
  guint block;
  guint part;
} Reading;

static const char *
get_evidence(const BwGuess *guess, guint node)
{
  const guint origin = bw_expression_get_root(guess->expression)[node].origin;

  return origin < guess->evidence->len ? g_ptr_array_index(guess->evidence, origin) : NULL;
}

static gboolean
is_fixed_letter(const BwNode *node)
{
  return node->kind == BW_NODE_SYMBOL && node->symbol < BW_FIRST_CLASS &&
         bw_repeat_is_once(node->repeat);
}

/* Fixed letters that follow each other for the same reason are one part. */
static BwExpression *
number_parts(const BwGuess *guess)
{
  BwExpression *numbered = bw_expression_extract(guess->expression, 0);
  BwNode *nodes = &g_array_index(numbered->nodes, BwNode, 0);

  for (guint i = 0; i < numbered->nodes->len; i++)
    nodes[i].origin = i;
  for (const BwNode *group = nodes; group < bw_node_skip(nodes); group++) {
    if (group->kind != BW_NODE_SEQUENCE || bw_alphabet_has_tokens(numbered->alphabet))
      continue;
    for (const BwNode *child = group + 1; child + 1 < bw_node_skip(group);
         child = bw_node_skip(child)) {
      const guint i = (guint)(child - nodes);

      if (is_fixed_letter(child) && is_fixed_letter(child + 1) &&
          g_strcmp0(get_evidence(guess, i), get_evidence(guess, i + 1)) == 0)
        nodes[i + 1].origin = child->origin;
    }
  }
  return numbered;
}

/* @readers has the node that reads each character of @sample. */
static void
add_readings(BwPartMap *self, const BwAlignment *alignment, guint sample, const GArray *readers)
{
  const BwWord word = bw_words_get(bw_alignment_get_samples(alignment), sample);
  guint at = 0;

  for (guint block = 0; block < word.n_blocks; block++) {
    const guint end = MIN(at + word.blocks[block].length, readers->len);

    for (Reading reading = {block, G_MAXUINT}; at < end; at++) {
      const guint part = bw_part_map_get_node(self, g_array_index(readers, guint, at))->origin;

      if (part == reading.part)
        continue;
      reading.part = part;
      g_array_append_val(self->readings, reading);
      if (self->states[part] == NULL) {
        self->states[part] = g_hash_table_new(NULL, NULL);
        self->colours[part] = word.blocks[block].symbol;
      }
      g_hash_table_add(self->states[part],
                       GUINT_TO_POINTER(bw_alignment_get_state(alignment, sample, block)));
    }
  }
  g_array_append_val(self->starts, self->readings->len);
}

static gboolean
read_tokens(BwPartMap *self, BwTracer *tracer, const BwAlignment *alignment, GError **error)
{
  const BwWords *samples = bw_alignment_get_samples(alignment);
  g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < self->expression->nodes->len; i++)
    self->colours[i] = bw_part_map_get_node(self, i)->symbol;
  for (guint i = 0; i < bw_words_get_count(samples); i++) {
    if (bw_is_interrupted(error))
      return FALSE;
    bw_tracer_trace_word(tracer, bw_words_get(samples, i), readers);
    add_readings(self, alignment, i, readers);
  }
  return TRUE;
}

/**
 * bw_part_map_new:
 * @guess: (transfer full): made from @lines
 * @lines: (nullable): the samples of @alignment, each with a line end; %NULL for tokens
 *
 * Returns: (transfer full) (nullable): the parts
 */
BwPartMap *
bw_part_map_new(BwGuess *guess, const GString *lines, const BwAlignment *alignment, GError **error)
{
  g_autoptr(BwPartMap) self = g_new0(BwPartMap, 1);
  g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(guint));

  self->guess = guess;
  self->expression = number_parts(guess);
  self->evidence = g_ptr_array_new();
  for (guint i = 0; i < self->expression->nodes->len; i++)
    g_ptr_array_add(self->evidence, (gpointer)get_evidence(guess, i));
  self->texts = lines != NULL ? g_ptr_array_new_with_free_func(g_free) : NULL;
  self->readings = g_array_new(FALSE, FALSE, sizeof(Reading));
  self->starts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1);
  self->states = g_new0(GHashTable *, self->expression->nodes->len);
  self->colours = g_new0(BwSymbol, self->expression->nodes->len);

  g_autoptr(BwTracer) tracer = bw_tracer_new(self->expression, error);

  if (tracer == NULL)
    return NULL;
  if (lines == NULL)
    return read_tokens(self, tracer, alignment, error) ? g_steal_pointer(&self) : NULL;
  for (BwLine line = {0}; bw_next_line(lines, &line);) {
    if (bw_is_interrupted(error))
      return NULL;
    /* No part reads a sample that was left out. */
    if (!bw_tracer_trace(tracer, line.text, line.length, readers))
      g_array_set_size(readers, 0);
    add_readings(self, alignment, self->starts->len - 1, readers);
    g_ptr_array_add(self->texts, g_strndup(line.text, line.length));
  }
  return g_steal_pointer(&self);
}

void
bw_part_map_free(BwPartMap *self)
{
  for (guint part = 0; part < self->expression->nodes->len; part++)
    g_clear_pointer(&self->states[part], g_hash_table_unref);
  g_free(self->states);
  g_free(self->colours);
  g_ptr_array_unref(self->evidence);
  g_clear_pointer(&self->texts, g_ptr_array_unref);
  g_array_unref(self->readings);
  g_array_unref(self->starts);
  bw_expression_free(self->expression);
  bw_guess_free(self->guess);
  g_free(self);
}

/* Whether @part is @other, or reads some of that sample or block, or a block into that state. */
gboolean
bw_part_map_touches(const BwPartMap *self, guint part, BwSubject other)
{
  if (other.kind == BW_SUBJECT_PART)
    return other.block == part;
  if (other.kind == BW_SUBJECT_STATE || other.kind == BW_SUBJECT_LOOP)
    return self->states[part] != NULL &&
           g_hash_table_contains(self->states[part], GUINT_TO_POINTER(other.state));
  if (other.kind != BW_SUBJECT_SAMPLE && other.kind != BW_SUBJECT_BLOCK)
    return FALSE;

  const guint *start = &g_array_index(self->starts, guint, other.sample);

  for (guint i = start[0]; i < start[1]; i++) {
    const Reading reading = g_array_index(self->readings, Reading, i);

    if (reading.part == part && (other.kind == BW_SUBJECT_SAMPLE || reading.block == other.block))
      return TRUE;
  }
  return FALSE;
}

/**
 * bw_part_map_explain:
 *
 * Returns: (transfer full): the evidence for @part, then for the choices and repetitions around it,
 * a line each
 */
char *
bw_part_map_explain(const BwPartMap *self, guint part)
{
  GString *text = g_string_new(NULL);

  for (guint i = part + 1; i-- > 0;) {
    const BwNode *node = bw_part_map_get_node(self, i);
    const char *evidence = g_ptr_array_index(self->evidence, i);

    if (bw_node_skip(node) > bw_part_map_get_node(self, part) &&
        (node->kind != BW_NODE_SEQUENCE || !bw_repeat_is_once(node->repeat)) && evidence != NULL &&
        strstr(text->str, evidence) == NULL)
      g_string_append(g_string_append(text, text->len > 0 ? "\n" : ""), evidence);
  }
  return g_string_free(text, FALSE);
}

/**
 * bw_part_map_colour:
 * @excerpt: of nodes of the expression
 *
 * Returns: (transfer full): a copy whose letters have the symbols, and so the colours, of the
 *   blocks that they read
 */
BwExcerpt *
bw_part_map_colour(const BwPartMap *self, const BwExcerpt *excerpt)
{
  BwExcerpt *copy = g_new(BwExcerpt, 1);

  *copy = (BwExcerpt){g_strdup(excerpt->text), g_array_copy(excerpt->spans), excerpt->is_whole};
  for (guint i = 0; i < copy->spans->len; i++) {
    BwSpan *span = &g_array_index(copy->spans, BwSpan, i);

    if (span->symbol != BW_NO_SYMBOL)
      span->symbol = self->colours[span->origin];
  }
  return copy;
}
