/**
 * BwExplorer:
 *
 * How much of a result is shown: whether samples are grouped, the tree is folded and its arcs are
 * counted. Each switch follows the size of the result until the user sets it.
 */
#include "model/bw-explorer.h"

#include "model/bw-types.h"

#define MOST_UNGROUPED_SAMPLES 1000U

typedef enum {
  PROP_GROUPED = 1,
  PROP_FOLDED,
  PROP_COUNTED,
  N_PROPS,
} Property;

struct _BwExplorer {
  GObject parent_instance;
  gboolean is_on[N_PROPS];
  gboolean is_chosen[N_PROPS];
  BwResult *result;
  BwFolding *folding; /* once it was needed */
  BwFilm film;        /* borrows all from the result and the folding */
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE(BwExplorer, bw_explorer, G_TYPE_OBJECT)

/* Node labels have room only in the whole tree. */
static void
update_film(BwExplorer *self)
{
  if (self->result == NULL)
    return;
  self->film = *self->result->film;
  self->film.traffic = self->is_on[PROP_COUNTED] ? self->result->traffic : NULL;
  if (!self->is_on[PROP_FOLDED] || self->film.node_labels != NULL)
    return;
  if (self->folding == NULL)
    self->folding = bw_folding_new(self->result->film, self->result->traffic);
  self->film.folding = self->folding;
  self->film.layout = self->folding->layout;
}

static void
suggest(BwExplorer *self, Property property, gboolean is_on)
{
  if (!self->is_chosen[property] && self->is_on[property] != is_on) {
    self->is_on[property] = is_on;
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  }
}

/**
 * bw_explorer_set_result:
 * @result: (nullable): to be shown from its start. This emits no #BwExplorer::changed
 */
void
bw_explorer_set_result(BwExplorer *self, BwResult *result)
{
  g_clear_pointer(&self->folding, bw_folding_unref);
  g_clear_pointer(&self->result, bw_result_unref);
  if (result == NULL)
    return;

  const guint n_samples = bw_words_get_count(bw_result_get_samples(result));
  const gboolean is_large = result->film->hypothesis.tree->n_states > BW_MOST_UNFOLDED_STATES;
  const gboolean has_many = n_samples > MOST_UNGROUPED_SAMPLES;

  self->result = bw_result_ref(result);
  suggest(self, PROP_GROUPED, has_many && result->traffic->groups->len <= n_samples / 2);
  suggest(self, PROP_FOLDED, is_large);
  suggest(self, PROP_COUNTED, is_large || has_many);
  update_film(self);
}

/**
 * bw_explorer_get_film: (skip)
 *
 * Returns: (nullable): the result's film as it is shown, until the next change
 */
const BwFilm *
bw_explorer_get_film(const BwExplorer *self)
{
  return self->result != NULL ? &self->film : NULL;
}

static void
take_folding(BwExplorer *self, BwFolding *folding)
{
  bw_folding_unref(self->folding);
  self->folding = folding;
  update_film(self);
  g_signal_emit(self, changed_signal, 0);
}

/* Does what @fold, a subject in a scene of the film, offers. */
void
bw_explorer_toggle(BwExplorer *self, BwSubject fold)
{
  if (self->result != NULL && self->film.folding != NULL &&
      bw_folding_shows(self->folding, fold.state))
    take_folding(self, fold.block == BW_FOLD_OPEN ? bw_folding_open(self->folding, fold.state)
                                                  : bw_folding_close(self->folding, fold.state));
}

void
bw_explorer_open_path(BwExplorer *self, BwState state)
{
  if (self->result != NULL && !bw_film_shows(&self->film, state))
    take_folding(self, bw_folding_open_path(self->folding, state));
}

gboolean
bw_explorer_is_grouped(const BwExplorer *self)
{
  return self->result != NULL && self->is_on[PROP_GROUPED];
}

/**
 * bw_explorer_get_grid: (skip)
 *
 * Returns: the grid that has the rows; there must be a result
 */
const BwGrid *
bw_explorer_get_grid(const BwExplorer *self)
{
  return bw_explorer_is_grouped(self) ? self->result->grouped_grid : self->result->grid;
}

/* A row of the grid or the list is a group, or else a sample. */
guint
bw_explorer_count_rows(const BwExplorer *self)
{
  if (bw_explorer_is_grouped(self))
    return self->result->traffic->groups->len;
  return self->result != NULL ? bw_words_get_count(bw_result_get_samples(self->result)) : 0;
}

BwSampleGroup
bw_explorer_get_row(const BwExplorer *self, guint row)
{
  return bw_explorer_is_grouped(self) && row < bw_explorer_count_rows(self)
             ? bw_traffic_get_group(self->result->traffic, row)
             : (BwSampleGroup){row, 1};
}

guint
bw_explorer_find_row(const BwExplorer *self, guint sample)
{
  if (!bw_explorer_is_grouped(self))
    return sample;
  return self->result->traffic
      ->groups_of_states[bw_alignment_get_last_state(self->film.alignment, sample)];
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, BW_EXPLORER(object)->is_on[id]);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BwExplorer *self = BW_EXPLORER(object);

  if (bw_has_property_value(object, pspec, value))
    return;
  self->is_chosen[id] = TRUE;
  self->is_on[id] = g_value_get_boolean(value);
  update_film(self);
  g_object_notify_by_pspec(object, pspec);
  g_signal_emit(self, changed_signal, 0);
}

static void
finalize(GObject *object)
{
  bw_explorer_set_result(BW_EXPLORER(object), NULL);
  G_OBJECT_CLASS(bw_explorer_parent_class)->finalize(object);
}

static void
bw_explorer_class_init(BwExplorerClass *klass)
{
  static const char *const names[N_PROPS] = {NULL, "grouped", "folded", "counted"};
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  for (Property id = PROP_GROUPED; id < N_PROPS; id++)
    properties[id] = g_param_spec_boolean(names[id], NULL, NULL, FALSE, BW_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  /**
   * BwExplorer::changed:
   *
   * The same result is to be shown in another way.
   */
  changed_signal = g_signal_new("changed", BW_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
bw_explorer_init(BwExplorer *self)
{
}

/**
 * bw_explorer_new:
 *
 * Returns: (transfer full): an explorer without a result
 */
BwExplorer *
bw_explorer_new(void)
{
  return g_object_new(BW_TYPE_EXPLORER, NULL);
}
