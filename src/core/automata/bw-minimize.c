/* Valmari's minimization, which takes m log n steps for m arcs and needs no trap state. Two
 * partitions refine each other: the states, by whether they have an arc in a bundle, and the arcs
 * into bundles, by their letter and the class that they lead to. Of a part that is split after it
 * has been used, only the smaller half is used again. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-buckets.h"
#include "core/automata/bw-partition.h"
#include "core/bw-interrupt.h"

static BwPartition *
partition_by_finality(const BwAutomaton *dfa)
{
  g_autofree guint32 *keys = g_new(guint32, dfa->n_states);

  for (BwState state = 0; state < dfa->n_states; state++)
    keys[state] = dfa->is_final[state];
  return bw_partition_new(keys, dfa->n_states, 2);
}

static void
split_bundles(BwPartition *bundles, const BwBuckets *incoming, const BwPartition *classes,
              BwPart group)
{
  for (guint32 member = group.first; member < group.end; member++) {
    const BwState state = classes->items[member];

    for (guint32 i = incoming->starts[state]; i < incoming->starts[state + 1]; i++)
      bw_partition_mark(bundles, incoming->items[i]);
  }
  bw_partition_split(bundles);
}

static BwPartition *
find_classes(const BwAutomaton *trimmed, GError **error)
{
  g_autoptr(BwPartition) classes = partition_by_finality(trimmed);
  g_autoptr(BwPartition) bundles =
      bw_partition_new(trimmed->ranks, trimmed->n_arcs, trimmed->letters->len);
  g_auto(BwBuckets) incoming = bw_buckets_of_incoming_arcs(trimmed);
  guint32 group = 1; /* the arcs into class 0 are those that the others leave over */

  for (guint32 bundle = 0; bundle < bundles->n_parts; bundle++) {
    if (bw_is_interrupted(error))
      return NULL;
    for (guint32 i = bundles->parts[bundle].first; i < bundles->parts[bundle].end; i++)
      bw_partition_mark(classes, trimmed->sources[bundles->items[i]]);
    bw_partition_split(classes);
    for (; group < classes->n_parts; group++)
      split_bundles(bundles, &incoming, classes, classes->parts[group]);
  }
  return g_steal_pointer(&classes);
}

/* The states of @trimmed are in the order of the first words that reach them, so numbering the
 * classes by their first members keeps that order. Fills @numbers, by class. */
static BwAutomaton *
merge_classes(const BwAutomaton *trimmed, const BwPartition *classes, BwState *numbers)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(trimmed->alphabet);

  for (guint32 group = 0; group < classes->n_parts; group++)
    numbers[group] = BW_NO_STATE;
  for (BwState state = 0; state < trimmed->n_states; state++) {
    if (numbers[classes->part_of[state]] == BW_NO_STATE)
      numbers[classes->part_of[state]] =
          bw_automaton_builder_add_state(builder, trimmed->is_final[state]);
  }
  for (guint32 group = 0; group < classes->n_parts; group++) {
    BW_FOR_EACH_ARC (arc, trimmed, classes->items[classes->parts[group].first]) {
      bw_automaton_builder_add_arc(builder, numbers[group], trimmed->arcs[arc].symbol,
                                   numbers[classes->part_of[trimmed->arcs[arc].target]]);
    }
  }
  return bw_automaton_builder_finish(builder);
}

/**
 * bw_minimize:
 * @classes: (out) (optional) (transfer full): the new state of each old one; BW_NO_STATE for one,
 *   other than the start, that lies on no accepted word's path
 *
 * Returns: (transfer full) (nullable): the minimal DFA without its trap state, numbered by
 *   breadth-first search, so that equal languages give equal automata. The empty language has one
 *   state.
 */
BwAutomaton *
bw_minimize(const BwAutomaton *dfa, BwState **classes, GError **error)
{
  g_return_val_if_fail(dfa->is_deterministic, NULL);

  g_autofree BwState *new_states = g_new(BwState, dfa->n_states);
  g_autoptr(BwAutomaton) trimmed = bw_trim(dfa, new_states);
  g_autoptr(BwPartition) partition = find_classes(trimmed, error);

  if (partition == NULL)
    return NULL;

  g_autofree BwState *numbers = g_new0(BwState, partition->n_parts);
  BwAutomaton *minimal = merge_classes(trimmed, partition, numbers);

  if (classes != NULL) {
    for (BwState state = 0; state < dfa->n_states; state++) {
      if (new_states[state] != BW_NO_STATE)
        new_states[state] = numbers[partition->part_of[new_states[state]]];
    }
    *classes = g_steal_pointer(&new_states);
  }
  return minimal;
}
