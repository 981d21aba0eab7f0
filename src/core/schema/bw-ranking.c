/* In which order children come. Names that follow each other both ways round are the strongly
 * connected components of the successions, found after Kosaraju. They are ranked by the longest way
 * that leads to them, so that alternatives end up side by side. */
#include "core/schema/bw-content-private.h"

#define NONE G_MAXUINT

typedef struct {
  GArray *neighbours[2]; /* after it, and before it */
  guint n_followed;
  gboolean is_met;
  guint component; /* its first name */
  guint level;     /* of the component */
  guint tangle;
} Vertex;

typedef struct {
  Vertex *vertices; /* by the names' places in the alphabet's order */
  guint n_vertices;
  GHashTable *places;
} Graph;

static guint
get_place(const Graph *graph, BwSymbol name)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(graph->places, GUINT_TO_POINTER(name)));
}

/* Appends the vertices that are newly reached from @start, each after those reached from it. */
static void
search(const Graph *graph, guint start, int direction, GArray *finished)
{
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));

  graph->vertices[start].is_met = TRUE;
  g_array_append_val(path, start);
  while (path->len > 0) {
    const guint at = g_array_index(path, guint, path->len - 1);
    Vertex *vertex = &graph->vertices[at];

    g_assert(vertex->neighbours[direction] != NULL);
    if (vertex->n_followed == vertex->neighbours[direction]->len) {
      g_array_append_val(finished, at);
      g_array_set_size(path, path->len - 1);
      continue;
    }

    const guint next = g_array_index(vertex->neighbours[direction], guint, vertex->n_followed++);

    if (!graph->vertices[next].is_met)
      g_array_append_val(path, next);
    graph->vertices[next].is_met = TRUE;
  }
}

/* All components before that of @members have their levels. */
static void
close_component(const Graph *graph, const GArray *members)
{
  guint first = NONE;
  guint level = 0;

  for (guint i = 0; i < members->len; i++) {
    const GArray *before = graph->vertices[g_array_index(members, guint, i)].neighbours[1];

    first = MIN(first, g_array_index(members, guint, i));
    for (guint k = 0; k < before->len; k++) {
      const Vertex *other = &graph->vertices[g_array_index(before, guint, k)];

      level = other->component != NONE ? MAX(level, other->level + 1) : level;
    }
  }
  for (guint i = 0; i < members->len; i++) {
    graph->vertices[g_array_index(members, guint, i)].component = first;
    graph->vertices[g_array_index(members, guint, i)].level = level;
  }
}

static void
find_components(const Graph *graph)
{
  g_autoptr(GArray) finished = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < graph->n_vertices; i++) {
    if (!graph->vertices[i].is_met)
      search(graph, i, 0, finished);
  }
  for (guint i = 0; i < graph->n_vertices; i++) {
    graph->vertices[i].n_followed = 0;
    graph->vertices[i].is_met = FALSE;
  }
  for (guint i = finished->len; i-- > 0;) {
    if (graph->vertices[g_array_index(finished, guint, i)].is_met)
      continue;
    search(graph, g_array_index(finished, guint, i), 1, g_array_set_size(members, 0));
    close_component(graph, members);
  }
}

static int
compare_ranks(gconstpointer a, gconstpointer b, gpointer data)
{
  const Graph *graph = data;
  const Vertex *first = &graph->vertices[get_place(graph, *(const BwSymbol *)a)];
  const Vertex *second = &graph->vertices[get_place(graph, *(const BwSymbol *)b)];

  if (first->level != second->level)
    return first->level < second->level ? -1 : 1;
  return (first->component > second->component) - (first->component < second->component);
}

static void
list_tangles(const Graph *graph, BwRanking *ranking)
{
  guint last = NONE;

  g_array_sort_with_data(ranking->names, compare_ranks, (gpointer)graph);
  for (guint i = 0; i < ranking->names->len; i++) {
    Vertex *vertex = &graph->vertices[get_place(graph, g_array_index(ranking->names, BwSymbol, i))];

    if (vertex->component != last || i == 0)
      g_array_append_vals(ranking->tangles, &(BwTangle){i, 0}, 1);
    last = vertex->component;
    vertex->tangle = ranking->tangles->len - 1;
    g_array_index(ranking->tangles, BwTangle, vertex->tangle).n_names++;
  }
}

/**
 * bw_content_rank_names: (skip)
 *
 * Returns: the ranking. Its successions leave out the end tag.
 */
BwRanking
bw_content_rank_names(BwContent *self)
{
  BwRanking ranking = {g_array_copy((GArray *)bw_content_get_names(self)),
                       g_array_new(FALSE, FALSE, sizeof(BwTangle)),
                       g_array_new(FALSE, FALSE, sizeof(BwSuccession))};
  g_autofree Vertex *vertices = g_new0(Vertex, ranking.names->len + 1);
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GList) successions = g_hash_table_get_keys(self->successions);
  const Graph graph = {vertices, ranking.names->len, places};

  for (guint i = 0; i < 2 * graph.n_vertices; i++) {
    g_hash_table_insert(places, GUINT_TO_POINTER(g_array_index(ranking.names, BwSymbol, i / 2)),
                        GUINT_TO_POINTER(i / 2));
    vertices[i / 2].component = NONE;
    vertices[i / 2].neighbours[i % 2] = g_array_new(FALSE, FALSE, sizeof(guint));
    g_ptr_array_add(lists, vertices[i / 2].neighbours[i % 2]);
  }
  for (const GList *link = successions; link != NULL; link = link->next) {
    const BwSuccession *step = link->data;
    const guint ends[] = {get_place(&graph, step->from), get_place(&graph, step->to)};

    for (int side = 0; side < 2 && step->from != BW_NO_SYMBOL && step->to != BW_NO_SYMBOL; side++)
      g_array_append_val(vertices[ends[side]].neighbours[side], ends[1 - side]);
  }
  find_components(&graph);
  list_tangles(&graph, &ranking);
  for (const GList *link = successions; link != NULL; link = link->next) {
    const BwSuccession *step = link->data;
    const BwSuccession ranked = {
        step->from != BW_NO_SYMBOL ? vertices[get_place(&graph, step->from)].tangle : BW_NO_SYMBOL,
        vertices[get_place(&graph, step->to)].tangle, step->count};

    if (step->to != BW_NO_SYMBOL)
      g_array_append_val(ranking.successions, ranked);
  }
  return ranking;
}

void
bw_ranking_clear(BwRanking *self)
{
  g_array_unref(self->names);
  g_array_unref(self->tangles);
  g_array_unref(self->successions);
}
