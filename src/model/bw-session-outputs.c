/* What a session hands to its views: the result, and all that follows from it at once. */
#include "model/bw-session-private.h"

#include <glib/gi18n-lib.h>

#define EXCERPT_BYTES 3000

static const char *
get_expression(const BwExcerpt *excerpt)
{
  return excerpt != NULL ? excerpt->text : "";
}

static const char *
get_message(const BwWordTest *test)
{
  return test != NULL ? test->message : "";
}

static void
notify_if_different(BwSession *self, const char *property, const char *before, const char *after)
{
  if (!g_str_equal(before, after))
    g_object_notify(G_OBJECT(self), property);
}

void
bw_session_reprint(BwSession *self)
{
  g_autoptr(BwExcerpt) old = g_steal_pointer(&self->excerpt);

  self->caveat = NULL;
  if (self->result != NULL && self->result->element != NULL &&
      bw_session_shows_content_model(self)) {
    const BwResult *result = self->result;

    self->excerpt =
        bw_film_quote_content_model(result->film, result->schema, result->element, EXCERPT_BYTES);
    self->caveat = result->element->model != NULL ? result->element->model->reason : NULL;
  } else if (self->result != NULL) {
    const BwForm form = bw_result_get_form(self->result, bw_session_get_dialect(self), self->depth,
                                           self->inputs.style);

    self->excerpt = bw_excerpt_new_for_form(&form, EXCERPT_BYTES);
    self->caveat = bw_form_get_caveat(&form);
    if (self->caveat == NULL)
      self->caveat = bw_regex_style_check(self->inputs.style, bw_session_get_dialect(self));
    if (self->status == BW_STATUS_LEARNING)
      self->caveat = _("From the first lines only, while all are being learned");
  }
  notify_if_different(self, "expression", get_expression(old), get_expression(self->excerpt));
}

static void
retest_word(BwSession *self)
{
  g_autoptr(BwWordTest) old = g_steal_pointer(&self->word_test);

  if (self->result != NULL && *self->test_word != '\0')
    self->word_test = bw_word_test_new(
        self->result->film, self->test_word,
        (BwTestSetting){self->result->trial != NULL ? self->result->trial->study->course->target
                                                    : NULL,
                        self->result->is_folded, bw_player_get_time(self->player)});
  notify_if_different(self, "test-message", get_message(old), get_message(self->word_test));
}

static const BwWords *
find_words(const BwResult *result, BwWordsKind kind)
{
  const BwTrial *trial = result->trial;

  if (kind == BW_WORDS_SAMPLES || kind == BW_WORDS_NEW)
    return kind == BW_WORDS_NEW ? result->new_words : bw_result_get_samples(result);
  if (trial == NULL)
    return NULL;
  if (kind == BW_WORDS_FED)
    return trial->fed;
  return kind == BW_WORDS_SURPLUS ? trial->study->comparison->surplus
                                  : trial->study->comparison->missing;
}

static void
show_result(BwSession *self, BwResult *result)
{
  g_autoptr(BwResult) old = self->result;
  BwLegend *legend = result != NULL ? result->film->legend : NULL;

  bw_focus_clear(self->focus);
  self->result = result != NULL ? bw_result_ref(result) : NULL;
  bw_explorer_set_result(self->explorer, result);
  g_cancellable_cancel(self->preparing);
  g_clear_object(&self->preparing);
  g_object_notify(G_OBJECT(self), "result");
  bw_session_reprint(self);
  retest_word(self);
  bw_player_set_timeline(self->player, result != NULL ? result->film->timeline : NULL);
  for (BwWordsKind kind = 0; kind < BW_N_WORDS_KINDS; kind++)
    bw_word_list_set_words(self->lists[kind], result != NULL ? find_words(result, kind) : NULL,
                           legend);
}

/* Changes all outputs at once. */
void
bw_session_publish(BwSession *self, BwResult *result, BwStatus status, const char *error)
{
  g_object_freeze_notify(G_OBJECT(self));
  if (self->status != status) {
    self->status = status;
    g_object_notify(G_OBJECT(self), "status");
  }
  if (g_strcmp0(self->error, error) != 0) {
    g_free(self->error);
    self->error = g_strdup(error);
    g_object_notify(G_OBJECT(self), "error");
  }
  if (self->result != result)
    show_result(self, result);
  bw_session_set_busy(self, status == BW_STATUS_LEARNING);
  g_object_thaw_notify(G_OBJECT(self));
  bw_session_prepare_finale(self);
}

void
bw_session_set_busy(BwSession *self, gboolean busy)
{
  if (self->busy != busy) {
    self->busy = busy;
    g_object_notify(G_OBJECT(self), "busy");
  }
}

/* A word may fare differently before the loops have grown. */
void
bw_session_follow_loops(BwSession *self)
{
  const gboolean has_loops = bw_player_get_time(self->player) > BW_STAGE_NFA;

  if (self->has_loops != has_loops) {
    self->has_loops = has_loops;
    retest_word(self);
  }
}

/* No word is tested while @word is empty. */
void
bw_session_set_test_word(BwSession *self, const char *word)
{
  g_autofree char *valid = g_utf8_make_valid(word != NULL ? word : "", -1);

  if (g_str_equal(self->test_word, valid))
    return;
  g_free(self->test_word);
  self->test_word = g_steal_pointer(&valid);
  retest_word(self);
  g_object_notify(G_OBJECT(self), "test-word");
}

/**
 * bw_session_test_word: (skip)
 * @word: over the result's alphabet; one longer than %BW_LONGEST_TESTED_WORD is not spelled out
 */
void
bw_session_test_word(BwSession *self, BwWord word)
{
  g_autofree char *text = bw_word_get_length(word) <= BW_LONGEST_TESTED_WORD
                              ? bw_word_to_text(word, self->result->film->hypothesis.tree->alphabet)
                              : NULL;

  bw_session_set_test_word(self, text);
}

const char *
bw_session_get_test_word(const BwSession *self)
{
  return self->test_word;
}

/**
 * bw_session_get_excerpt: (skip)
 *
 * Returns: (nullable): the beginning of the result's expression, in the chosen dialect and depth
 */
const BwExcerpt *
bw_session_get_excerpt(const BwSession *self)
{
  return self->excerpt;
}

/**
 * bw_session_get_caveat:
 *
 * Returns: (nullable): a message, if the expression is too large for the dialect's engine, or the
 *   dialect lacks the style; for a content model, why it was chosen
 */
const char *
bw_session_get_caveat(const BwSession *self)
{
  return self->caveat;
}

/* Whether the outputs have yet to catch up with the inputs. */
gboolean
bw_session_is_busy(const BwSession *self)
{
  return self->busy;
}

BwStatus
bw_session_get_status(const BwSession *self)
{
  return self->status;
}

/**
 * bw_session_get_error:
 *
 * Returns: (nullable): why learning failed
 */
const char *
bw_session_get_error(const BwSession *self)
{
  return self->error;
}

/**
 * bw_session_get_result:
 *
 * Returns: (transfer none) (nullable): the result, if the status is %BW_STATUS_READY. While
 *   it is %BW_STATUS_LEARNING, there may be one of just the first lines.
 */
BwResult *
bw_session_get_result(const BwSession *self)
{
  return self->result;
}

/**
 * bw_session_get_word_test: (skip)
 *
 * Returns: (nullable): how the test word fares, if there is one
 */
const BwWordTest *
bw_session_get_word_test(const BwSession *self)
{
  return self->word_test;
}

/**
 * bw_session_get_words:
 *
 * Returns: (transfer none): a list of #BwWordItem
 */
GListModel *
bw_session_get_words(const BwSession *self, BwWordsKind kind)
{
  return G_LIST_MODEL(self->lists[kind]);
}
