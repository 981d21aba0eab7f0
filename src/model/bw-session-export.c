/* Figures, automata and whole expressions, made on a thread from the result as it was when they
 * were asked for. */
#include "model/bw-session-private.h"

#include "core/bw-error.h"
#include "formats/bw-dtd.h"
#include "formats/bw-output.h"

#include <glib/gi18n-lib.h>

typedef struct Export {
  BwResult *result;
  BwFilm shown; /* for a frame; it holds a reference to its folding */
  BwFigureRequest request;
  char *path;
  BwDialect dialect;
  guint depth;
  BwRegexStyle style;
  BwSnippet snippet;
  BwExchange exchange;
  BwQueryFilm *query_film; /* in place of the result, on its page */
  BwQueryFigure query_figure;
  guint turn;
  GBytes *(*render)(struct Export *export, GCancellable *cancellable, GError **error);
} Export;

static void
free_export(gpointer data)
{
  Export *export = data;

  g_clear_pointer(&export->shown.folding, bw_folding_unref);
  g_clear_pointer(&export->result, bw_result_unref);
  g_clear_pointer(&export->query_film, bw_query_film_unref);
  g_clear_pointer(&export->request.traced, bw_words_unref);
  g_clear_pointer(&export->request.readers, g_array_unref);
  g_free(export->path);
  g_free(export);
}

static void
run_export(BwSession *self, Export *export, GTaskThreadFunc func, GCancellable *cancellable,
           GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  g_task_set_task_data(task, export, free_export);
  if (export->query_film == NULL && self->status != BW_STATUS_READY) {
    g_task_return_new_error(task, BW_ERROR, BW_ERROR_INPUT, "%s",
                            _("Nothing has been learned yet"));
    return;
  }
  if (export->query_film == NULL) {
    export->result = bw_result_ref(self->result);
    export->shown = *bw_explorer_get_film(self->explorer);
    if (export->shown.folding != NULL)
      bw_folding_ref(export->shown.folding);
  }
  g_task_run_in_thread(task, func);
}

gboolean
bw_require_image_format(const char *path, BwImageFormat *format, GError **error)
{
  if (bw_image_format_from_path(path, format))
    return TRUE;
  g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                      _("The figure’s file must end in .svg, .pdf, .png or .tex"));
  return FALSE;
}

/* Without a path, the request has its format already. */
static gboolean
choose_format(Export *export, GError **error)
{
  return export->path == NULL ||
         bw_require_image_format(export->path, &export->request.format, error);
}

static GBytes *
render_figure(Export *export, GCancellable *cancellable, GError **error)
{
  if (!choose_format(export, error))
    return NULL;

  export->request.study = export->result->trial != NULL ? export->result->trial->study : NULL;
  return bw_figure_render(export->request.figure == BW_FIGURE_FRAME ? &export->shown
                                                                    : export->result->film,
                          &export->request, cancellable, error);
}

static GBytes *
render_automaton(Export *export, GCancellable *cancellable, GError **error)
{
  const BwResult *result = export->result;
  GString *text = result->film->parts != NULL
                      ? bw_exchange_write_guess(export->exchange, result->expression, error)
                      : bw_exchange_write(export->exchange, result->film->hypothesis, error);

  return text == NULL ? NULL : g_string_free_to_bytes(text);
}

static gboolean
write_export(Export *export, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) contents = export->render(export, cancellable, error);

  return contents != NULL && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
         bw_write_file(export->path, contents, error);
}

static void
export_in_thread(GTask *task, gpointer source, gpointer export, GCancellable *cancellable)
{
  GError *error = NULL;

  bw_interrupt_by(cancellable);

  const gboolean written = write_export(export, cancellable, &error);

  bw_interrupt_by(NULL);
  if (written)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static Export *
new_figure_export(BwSession *self, BwFigure figure, BwTheme theme, const char *path)
{
  Export *export = g_new0(Export, 1);

  export->path = g_strdup(path);
  export->render = render_figure;
  export->request = (BwFigureRequest){.figure = figure,
                                      .theme = theme,
                                      .time = bw_player_get_time(self->player),
                                      .view = self->view,
                                      .focus = bw_focus_get_selected(self->focus)};
  if (self->word_test != NULL) {
    export->request.traced = bw_words_ref(self->word_test->word);
    if (self->word_test->readers != NULL)
      export->request.readers = g_array_ref(self->word_test->readers);
    export->request.fate = self->word_test->fate;
  }
  return export;
}

/**
 * bw_session_export_async:
 * @path: (type filename): its suffix chooses the format
 * @callback: (scope async): calls bw_session_export_finish()
 *
 * Writes a figure. If that fails, a file that was at @path stays as it is.
 */
void
bw_session_export_async(BwSession *self, BwFigure figure, BwTheme theme, const char *path,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  run_export(self, new_figure_export(self, figure, theme, path), export_in_thread, cancellable,
             callback, user_data);
}

/**
 * bw_session_export_automaton_async:
 * @path: (type filename): where to write
 * @callback: (scope async): calls bw_session_export_finish()
 *
 * Writes the minimal DFA if the player stands at it, and otherwise the spelled-out one.
 */
void
bw_session_export_automaton_async(BwSession *self, BwExchangeFormat format, const char *path,
                                  GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  Export *export = g_new0(Export, 1);

  export->path = g_strdup(path);
  export->render = render_automaton;
  export->exchange = (BwExchange){format, bw_player_get_time(self->player) >= BW_STAGE_MINIMAL,
                                  self->inputs.details.trap};
  run_export(self, export, export_in_thread, cancellable, callback, user_data);
}

static GBytes *
render_query_figure(Export *export, GCancellable *cancellable, GError **error)
{
  return choose_format(export, error)
             ? bw_query_film_render(export->query_film, export->query_figure, export->turn,
                                    export->request.format, export->request.theme, error)
             : NULL;
}

static GBytes *
render_hypothesis(Export *export, GCancellable *cancellable, GError **error)
{
  BwAutomaton *dfa = bw_query_film_get_hypothesis(export->query_film, export->turn);

  if (dfa == NULL) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT, _("There is no hypothesis yet"));
    return NULL;
  }

  GString *text = bw_exchange_write_automaton(export->exchange.format, dfa, error);

  return text != NULL ? g_string_free_to_bytes(text) : NULL;
}

static void
export_turn(BwSession *self, Export export, GTaskThreadFunc func, GAsyncReadyCallback callback,
            gpointer user_data)
{
  BwQueryFilm *film = bw_queries_get_film(self->queries);

  if (film == NULL) {
    g_free(export.path);
    g_task_report_new_error(self, callback, user_data, NULL, BW_ERROR, BW_ERROR_INPUT, "%s",
                            _("Nothing has been learned yet"));
    return;
  }
  export.query_film = bw_query_film_ref(film);
  export.turn = bw_queries_get_turn(self->queries);
  run_export(self, g_memdup2(&export, sizeof export), func, NULL, callback, user_data);
}

/**
 * bw_session_export_query_async:
 * @path: (type filename): its suffix chooses the format
 * @callback: (scope async): calls bw_session_export_finish()
 *
 * Writes a figure of the dialogue, at its player's turn.
 */
void
bw_session_export_query_async(BwSession *self, BwQueryFigure figure, BwTheme theme,
                              const char *path, GAsyncReadyCallback callback, gpointer user_data)
{
  export_turn(self,
              (Export){.request.theme = theme,
                       .path = g_strdup(path),
                       .query_figure = figure,
                       .render = render_query_figure},
              export_in_thread, callback, user_data);
}

/**
 * bw_session_export_hypothesis_async:
 * @format: DOT or JFLAP
 * @path: (type filename): where to write
 * @callback: (scope async): calls bw_session_export_finish()
 *
 * Likewise for its hypothesis, for other programs.
 */
void
bw_session_export_hypothesis_async(BwSession *self, BwExchangeFormat format, const char *path,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
  export_turn(
      self,
      (Export){.path = g_strdup(path), .exchange.format = format, .render = render_hypothesis},
      export_in_thread, callback, user_data);
}

gboolean
bw_session_export_finish(BwSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

void
bw_still_free(BwStill *still)
{
  g_clear_pointer(&still->png, g_bytes_unref);
  g_clear_pointer(&still->svg, g_bytes_unref);
  g_free(still);
}

static void
take_still_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  g_autoptr(BwStill) still = g_new0(BwStill, 1);
  GError *error = NULL;

  export->request.format = BW_IMAGE_PNG;
  still->png = export->render(export, cancellable, &error);
  export->request.format = BW_IMAGE_SVG;
  still->svg = still->png != NULL ? export->render(export, cancellable, &error) : NULL;
  if (still->svg != NULL)
    g_task_return_pointer(task, g_steal_pointer(&still), (GDestroyNotify)bw_still_free);
  else
    g_task_return_error(task, error);
}

/**
 * bw_session_take_still_async:
 * @callback: (scope async): calls bw_session_take_still_finish()
 *
 * Draws the automaton that the present page shows, in the light theme.
 */
void
bw_session_take_still_async(BwSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  if (bw_session_get_page(self) == BW_PAGE_QUERIES)
    export_turn(self,
                (Export){.request.theme = BW_THEME_LIGHT,
                         .query_figure = BW_QUERY_FIGURE_HYPOTHESIS,
                         .render = render_query_figure},
                take_still_in_thread, callback, user_data);
  else
    run_export(self, new_figure_export(self, BW_FIGURE_FRAME, BW_THEME_LIGHT, NULL),
               take_still_in_thread, NULL, callback, user_data);
}

/**
 * bw_session_take_still_finish:
 *
 * Returns: (transfer full) (nullable): the figure
 */
BwStill *
bw_session_take_still_finish(BwSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

static void
print_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;
  const BwForm form =
      bw_result_get_form(export->result, export->dialect, export->depth, export->style);
  g_autoptr(GString) bare = bw_print_form(&form, &error);
  GString *text = bare != NULL && export->snippet != BW_SNIPPET_NONE
                      ? bw_snippet_write(export->snippet, bare->str)
                      : g_steal_pointer(&bare);

  if (text != NULL)
    g_task_return_pointer(task, g_string_free(text, FALSE), g_free);
  else
    g_task_return_error(task, error);
}

static void
quote_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const BwResult *result = ((const Export *)data)->result;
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
  Export *export = g_new0(Export, 1);
  const gboolean is_model = snippet == BW_SNIPPET_NONE && bw_session_shows_content_model(self) &&
                            self->result != NULL && self->result->element != NULL;

  export->dialect =
      snippet != BW_SNIPPET_NONE ? bw_snippet_get_dialect(snippet) : bw_session_get_dialect(self);
  export->style = self->inputs.style;
  export->snippet = snippet;
  export->depth = self->depth;
  run_export(self, export, is_model ? quote_in_thread : print_in_thread, cancellable, callback,
             user_data);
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
