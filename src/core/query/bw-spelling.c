/* A spelling of a trace that an automaton accepts. The paper tries all spellings. Yet all that
 * matters on the way is the state and how many of each letter of the present monomial are left, and
 * for a fixed alphabet there are only polynomially many such pairs. Each is visited once. */
#include "core/query/bw-cliques-private.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"

#include <glib/gi18n-lib.h>

#define STEPS_BETWEEN_CHECKS 0xfffffU

/* A monomial's letters read so far are one number, with a digit for each letter. The last number of
 * one monomial is the first of the next. */
typedef struct {
  BwWord letters;
  guint64 first;
  guint64 last;
} Stage;

typedef struct {
  BwState state;
  guint next_arc;
  guint stage;
  guint64 position;
} Visit;

typedef struct {
  const BwAutomaton *automaton;
  GArray *stages;
  guint64 end;
  guint8 *visited;
  GArray *path;
} Search;

static gboolean
plan_stages(Search *self, const BwWords *monomials, GError **error)
{
  const guint64 most = BW_MAX_SPELLING_PAIRS / bw_automaton_get_n_states(self->automaton);

  for (guint i = 0; i < bw_words_get_count(monomials) && self->end < most; i++) {
    Stage stage = {bw_words_get(monomials, i), self->end};
    guint64 size = 1;

    for (gsize k = 0; k < stage.letters.n_blocks; k++)
      size = MIN(size * ((guint64)stage.letters.blocks[k].length + 1), most + 1);
    stage.last = self->end += size - 1;
    g_array_append_val(self->stages, stage);
  }
  if (self->end >= most)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_LIMIT,
                        _("The word has too many spellings to search. Give a shorter one"));
  return self->end < most;
}

/* How far @symbol moves the position on; 0 if none of it is left. */
static guint64
get_stride(const Search *self, const Visit *visit, BwSymbol symbol)
{
  if (visit->stage == self->stages->len)
    return 0;

  const Stage *stage = &g_array_index(self->stages, Stage, visit->stage);
  guint64 stride = 1;

  for (const BwBlock *letter = stage->letters.blocks;
       letter < stage->letters.blocks + stage->letters.n_blocks; letter++) {
    if (letter->symbol == symbol)
      return (visit->position - stage->first) / stride % ((guint64)letter->length + 1) <
                     letter->length
                 ? stride
                 : 0;
    stride *= (guint64)letter->length + 1;
  }
  return 0;
}

static void
enter(const Search *self, Visit visit)
{
  const guint64 bit = visit.position * bw_automaton_get_n_states(self->automaton) + visit.state;

  if ((self->visited[bit / 8] >> bit % 8 & 1) != 0)
    return;
  self->visited[bit / 8] |= 1 << bit % 8;
  visit.stage += visit.stage < self->stages->len &&
                 visit.position == g_array_index(self->stages, Stage, visit.stage).last;
  g_array_append_val(self->path, visit);
}

static GArray *
read_path(const Search *self)
{
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  for (guint i = 0; i + 1 < self->path->len; i++) {
    const Visit *visit = &g_array_index(self->path, Visit, i);
    const BwSymbol symbol =
        bw_automaton_get_arcs(self->automaton, visit->state).arcs[visit->next_arc - 1].symbol;

    bw_blocks_append(blocks, symbol, symbol != BW_LAMBDA);
  }
  return blocks;
}

/**
 * bw_find_spelling: (skip)
 * @automaton: an NFA or DFA
 * @spelling: (out) (nullable) (element-type BwBlock): of the trace of @word; %NULL if none is
 * accepted
 *
 * Returns: %FALSE past a limit, or when interrupted
 */
gboolean
bw_find_spelling(const BwCliques *self, const BwAutomaton *automaton, BwWord word,
                 GArray **spelling, GError **error)
{
  g_autoptr(BwWords) monomials = bw_split_into_monomials(self, word);
  g_autoptr(GArray) stages = g_array_new(FALSE, FALSE, sizeof(Stage));
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));
  Search search = {automaton, stages, .path = path};

  *spelling = NULL;
  if (!plan_stages(&search, monomials, error))
    return FALSE;

  G_GNUC_UNUSED g_autofree guint8 *visited = search.visited =
      g_malloc0((search.end + 1) * bw_automaton_get_n_states(automaton) / 8 + 1);

  enter(&search, (Visit){0});
  for (guint step = 1; path->len > 0; step++) {
    Visit *visit = &g_array_index(path, Visit, path->len - 1);
    const BwArcs arcs = bw_automaton_get_arcs(automaton, visit->state);

    if (visit->position == search.end && bw_automaton_is_final(automaton, visit->state)) {
      *spelling = read_path(&search);
      break;
    }
    if ((step & STEPS_BETWEEN_CHECKS) == 0 && bw_is_interrupted(error))
      return FALSE;
    if (visit->next_arc == arcs.n_arcs) {
      g_array_set_size(path, path->len - 1);
      continue;
    }

    const BwArc arc = arcs.arcs[visit->next_arc++];
    const guint64 stride = get_stride(&search, visit, arc.symbol);

    if (stride > 0 || arc.symbol == BW_LAMBDA)
      enter(&search, (Visit){arc.target, 0, visit->stage, visit->position + stride});
  }
  return TRUE;
}
