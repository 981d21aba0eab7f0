#include "core/automata/bw-words.h"

struct BwWords {
  GArray *blocks;
  GArray *starts; /* of each word in blocks, and of the word to come */
};

/**
 * bw_words_new:
 *
 * Returns: (transfer full): an empty list
 */
BwWords *
bw_words_new(void)
{
  BwWords *self = g_atomic_rc_box_new0(BwWords);

  self->blocks = g_array_sized_new(FALSE, FALSE, sizeof(BwBlock), 1);
  self->starts = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(self->starts, self->blocks->len);
  return self;
}

BwWords *
bw_words_ref(BwWords *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwWords *self = data;

  g_array_unref(self->blocks);
  g_array_unref(self->starts);
}

void
bw_words_unref(BwWords *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/* Copies @word. Words got from the list earlier are no longer valid. */
void
bw_words_add(BwWords *self, BwWord word)
{
  g_array_append_vals(self->blocks, word.blocks, (guint)word.n_blocks);
  g_array_append_val(self->starts, self->blocks->len);
}

void
bw_words_remove_all(BwWords *self)
{
  g_array_set_size(self->blocks, 0);
  g_array_set_size(self->starts, 1);
}

guint
bw_words_get_count(const BwWords *self)
{
  return self->starts->len - 1;
}

/* How many blocks the words before @index have; @index may be the count. */
gsize
bw_words_get_first_block(const BwWords *self, guint index)
{
  return g_array_index(self->starts, guint, index);
}

BwWord
bw_words_get(const BwWords *self, guint index)
{
  const gsize first = bw_words_get_first_block(self, index);

  return (BwWord){&g_array_index(self->blocks, BwBlock, first),
                  bw_words_get_first_block(self, index + 1) - first};
}

/**
 * bw_words_find:
 * @index: (out) (optional): where @word first stands
 */
gboolean
bw_words_find(const BwWords *self, BwWord word, guint *index)
{
  for (guint i = 0; i < bw_words_get_count(self); i++) {
    if (bw_word_equal(bw_words_get(self, i), word)) {
      if (index != NULL)
        *index = i;
      return TRUE;
    }
  }
  return FALSE;
}
