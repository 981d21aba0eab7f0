/* A list model over packed words. An item is made when a row asks for it, and copies nothing. */
#include "model/bw-word-list.h"

#include "model/bw-types.h"

#define MOST_WORDS_SWAPPED 1000U

typedef struct {
  BwWords *words;
  BwLegend *legend;
} Source;

static void
set_source(Source *source, const BwWords *words, BwLegend *legend)
{
  const Source old = *source;

  source->words = words != NULL ? bw_words_ref((BwWords *)words) : NULL;
  source->legend = words != NULL ? bw_legend_ref(legend) : NULL;
  if (old.words != NULL) {
    bw_words_unref(old.words);
    bw_legend_unref(old.legend);
  }
}

struct _BwWordItem {
  GObject parent_instance;
  Source source;
  guint index;
};

G_DEFINE_FINAL_TYPE(BwWordItem, bw_word_item, G_TYPE_OBJECT)

BwWord
bw_word_item_get_word(const BwWordItem *self)
{
  return bw_words_get(self->source.words, self->index);
}

const BwLegend *
bw_word_item_get_legend(const BwWordItem *self)
{
  return self->source.legend;
}

/**
 * bw_word_item_dup_text:
 *
 * Returns: (transfer full): the word as a line of a sample file
 */
char *
bw_word_item_dup_text(const BwWordItem *self)
{
  return bw_word_to_text(bw_word_item_get_word(self), bw_legend_get_alphabet(self->source.legend));
}

static void
get_item_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_string(value, bw_word_item_dup_text(BW_WORD_ITEM(object)));
}

static void
finalize_item(GObject *object)
{
  set_source(&BW_WORD_ITEM(object)->source, NULL, NULL);
  G_OBJECT_CLASS(bw_word_item_parent_class)->finalize(object);
}

static void
bw_word_item_class_init(BwWordItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_item_property;
  object_class->finalize = finalize_item;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_string("text", NULL, NULL, NULL, BW_PARAM_READ));
}

static void
bw_word_item_init(BwWordItem *self)
{
}

struct _BwWordList {
  GObject parent_instance;
  Source source;
};

static GType
get_item_type(GListModel *model)
{
  return BW_TYPE_WORD_ITEM;
}

static guint
get_n_items(GListModel *model)
{
  const BwWords *words = BW_WORD_LIST(model)->source.words;

  return words != NULL ? bw_words_get_count(words) : 0;
}

static gpointer
get_item(GListModel *model, guint position)
{
  const Source *source = &BW_WORD_LIST(model)->source;

  if (position >= get_n_items(model))
    return NULL;

  BwWordItem *item = g_object_new(BW_TYPE_WORD_ITEM, NULL);

  set_source(&item->source, source->words, source->legend);
  item->index = position;
  return item;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(BwWordList, bw_word_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
finalize_list(GObject *object)
{
  set_source(&BW_WORD_LIST(object)->source, NULL, NULL);
  G_OBJECT_CLASS(bw_word_list_parent_class)->finalize(object);
}

static void
bw_word_list_class_init(BwWordListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize_list;
}

static void
bw_word_list_init(BwWordList *self)
{
}

/**
 * bw_word_list_new:
 *
 * Returns: (transfer full): an empty list of #BwWordItem
 */
BwWordList *
bw_word_list_new(void)
{
  return g_object_new(BW_TYPE_WORD_LIST, NULL);
}

/* A target's words keep their rows, and a list its place, while more or fewer are given. So do
 * the first lines of a long text when the rest arrives. */
static guint
count_kept(const Source *old, const BwWords *words, const BwLegend *legend)
{
  const guint shared = MIN(bw_words_get_count(old->words), bw_words_get_count(words));
  const BwAlphabet *before = bw_legend_get_alphabet(old->legend);
  const BwAlphabet *after = bw_legend_get_alphabet(legend);
  guint kept = 0;

  if (before != after && (shared <= MOST_WORDS_SWAPPED || bw_alphabet_has_tokens(before) ||
                          bw_alphabet_has_tokens(after)))
    return 0;
  while (kept < shared && bw_word_equal(bw_words_get(old->words, kept), bw_words_get(words, kept)))
    kept++;
  return kept;
}

/**
 * bw_word_list_set_words:
 * @words: (nullable): shared, not copied
 * @legend: (nullable): for their letters
 */
void
bw_word_list_set_words(BwWordList *self, const BwWords *words, BwLegend *legend)
{
  guint before = get_n_items(G_LIST_MODEL(self));
  const guint kept = words != NULL && before > 0 ? count_kept(&self->source, words, legend) : 0;

  /* Told of both at once, a list view would search all new items for its old ones. */
  if (kept == 0 && before > 0 && words != NULL && bw_words_get_count(words) > MOST_WORDS_SWAPPED) {
    set_source(&self->source, NULL, NULL);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, before, 0);
    before = 0;
  }
  set_source(&self->source, words, legend);
  if (before > kept || get_n_items(G_LIST_MODEL(self)) > kept)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept,
                               get_n_items(G_LIST_MODEL(self)) - kept);
}
