/* The whole expression, printed on a thread from the result as it was when it was asked for. */
#include "model/bw-session-private.h"

#include "formats/bw-dtd.h"

typedef struct {
  BwResult *result;
  BwForm form; /* borrows from the result */
  BwSnippet snippet;
} Printing;

static void
free_printing(gpointer data)
{
  bw_result_unref(((Printing *)data)->result);
  g_free(data);
}

static void
print_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Printing *printing = data;
  GError *error = NULL;
  g_autoptr(GString) bare = bw_print_form(&printing->form, &error);
  GString *text = bare != NULL && printing->snippet != BW_SNIPPET_NONE
                      ? bw_snippet_write(printing->snippet, bare->str)
                      : g_steal_pointer(&bare);

  bw_end_work(task, text != NULL ? g_string_free(text, FALSE) : NULL, g_free, error);
}

static void
quote_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const BwResult *result = ((const Printing *)data)->result;
  g_autoptr(BwExcerpt) model = bw_element_to_content_model(result->schema, result->element);

  g_task_return_pointer(task, g_steal_pointer(&model->text), g_free);
}

/**
 * bw_session_print_async:
 * @snippet: a line of code to put it in, which brings its own dialect
 * @callback: (scope async): calls bw_session_print_finish()
 *
 * Prints the whole expression, in the session's dialect.
 */
void
bw_session_print_async(BwSession *self, BwSnippet snippet, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  if (self->status != BW_STATUS_READY) {
    bw_refuse_without_result(task);
    return;
  }

  const gboolean is_bare = snippet == BW_SNIPPET_NONE;
  const gboolean is_model =
      is_bare && bw_session_shows_content_model(self) && self->result->element != NULL;
  const BwDialect dialect =
      is_bare ? bw_session_get_dialect(self) : bw_snippet_get_dialect(snippet);
  const Printing printing = {
      bw_result_ref(self->result),
      bw_result_get_form(self->result, dialect, self->depth, self->inputs.style), snippet};

  g_task_set_task_data(task, g_memdup2(&printing, sizeof printing), free_printing);
  g_task_run_in_thread(task, is_model ? quote_in_thread : print_in_thread);
}

/**
 * bw_session_print_finish:
 *
 * Returns: (transfer full) (nullable): the expression
 */
char *
bw_session_print_finish(BwSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
