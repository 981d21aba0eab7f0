/**
 * BwTelltales:
 *
 * A characteristic sample as a list model. Its items are bare objects: a row is described by its
 * position, when it comes into view.
 */
#include "model/bw-telltales.h"

#include "core/learn/bw-characteristic.h"
#include "core/learn/bw-classes.h"
#include "diagram/figures/bw-legend.h"
#include "model/bw-work.h"

#include <glib/gi18n-lib.h>

#define MOST_BLOCKS 24

struct _BwTelltales {
  GObject parent_instance;
  BwHypothesis hypothesis; /* with a reference to its tree */
  BwLegend *legend;
  GArray *sample;
  GBytes *text;
  GError *failure; /* why there is no text */
};

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return BW_TELLTALES(model)->sample->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(BwTelltales, bw_telltales, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
fill_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BwTelltales *self = source;

  bw_interrupt_by(cancellable);
  self->legend = bw_legend_new(self->hypothesis.tree->alphabet, self->hypothesis.tree->letters);
  self->sample = bw_characteristic_new(self->hypothesis);
  self->text = bw_characteristic_to_text(self->sample, self->hypothesis, &self->failure);
  bw_interrupt_by(NULL);
  g_task_return_pointer(task, g_object_ref(self), g_object_unref);
}

/**
 * bw_telltales_new_async:
 * @callback: (scope async): calls bw_telltales_new_finish()
 *
 * The sample is for the learner of @hypothesis, or for `sl` if that has no class of its own.
 */
void
bw_telltales_new_async(BwHypothesis hypothesis, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(BwTelltales) self = g_object_new(BW_TYPE_TELLTALES, NULL);
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  self->hypothesis =
      (BwHypothesis){bw_start_tree_ref((BwStartTree *)hypothesis.tree),
                     hypothesis.learner < BW_N_CLASSES ? hypothesis.learner : BW_LEARNER_SL};
  g_task_run_in_thread(task, fill_in_thread);
}

/**
 * bw_telltales_new_finish:
 *
 * Returns: (transfer full) (nullable): the sample, unless the work was cancelled
 */
BwTelltales *
bw_telltales_new_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

/* Appends the word at @position to @word, and the path or loop that it is there for to @purpose. */
void
bw_telltales_describe(const BwTelltales *self, guint position, BwLabel *word, BwLabel *purpose)
{
  const BwTelltale telltale = g_array_index(self->sample, BwTelltale, position);
  const gboolean is_path = telltale.loop == BW_NO_STATE;
  g_autoptr(GArray) blocks = bw_telltale_spell(telltale, self->hypothesis);
  const BwState shown =
      bw_start_tree_get_shown(self->hypothesis.tree, is_path ? telltale.end : telltale.loop);
  g_autofree char *text =
      g_strdup_printf(is_path ? _("Path to final state %u") : _("Loop of state %u: "), shown);

  bw_legend_append_word(self->legend, word, bw_word_of_blocks(blocks), MOST_BLOCKS);
  bw_label_append(purpose, text, BW_INK_TEXT);
  if (!is_path)
    bw_legend_append_block(self->legend, purpose,
                           (BwBlock){self->hypothesis.tree->nodes[telltale.loop].symbol,
                                     bw_hypothesis_get_atom(self->hypothesis, telltale.loop).loop});
}

/**
 * bw_telltales_pack:
 *
 * Returns: (transfer floating) (nullable): the words as text, the learner that they are for,
 *   whether they are of tokens, and whether the empty word is among them, as `(ayubb)`
 */
GVariant *
bw_telltales_pack(const BwTelltales *self, GError **error)
{
  const BwStartTree *tree = self->hypothesis.tree;

  if (self->text == NULL) {
    g_propagate_error(error, g_error_copy(self->failure));
    return NULL;
  }

  const gsize empty_line = tree->nodes[BW_ROOT].is_final;
  g_autoptr(GBytes) lines =
      g_bytes_new_from_bytes(self->text, empty_line, g_bytes_get_size(self->text) - empty_line);

  return g_variant_new("(@ayubb)", g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, lines, TRUE),
                       self->hypothesis.learner, bw_alphabet_has_tokens(tree->alphabet),
                       empty_line > 0);
}

static void
finalize(GObject *object)
{
  BwTelltales *self = BW_TELLTALES(object);

  bw_start_tree_unref((BwStartTree *)self->hypothesis.tree);
  g_clear_pointer(&self->legend, bw_legend_unref);
  g_clear_pointer(&self->sample, g_array_unref);
  g_clear_pointer(&self->text, g_bytes_unref);
  g_clear_error(&self->failure);
  G_OBJECT_CLASS(bw_telltales_parent_class)->finalize(object);
}

static void
bw_telltales_class_init(BwTelltalesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void
bw_telltales_init(BwTelltales *self)
{
}
