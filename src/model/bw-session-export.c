/* Figures and automata, made on a thread from the page as it was when they were asked for. */
#include "model/bw-session-private.h"

#include "formats/bw-output.h"

typedef struct Export {
  BwResult *result;
  BwFilm shown; /* for a frame; it holds a reference to its folding */
  BwFigureRequest request;
  char *path;
  BwExchange exchange;
  BwPage page;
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
  g_clear_pointer(&export->request.test, bw_word_test_unref);
  g_free(export->path);
  g_free(export);
}

/* Returns %FALSE if the page of @export shows nothing. */
static gboolean
hold_page(BwSession *self, Export *export)
{
  if (export->page == BW_PAGE_QUERIES) {
    BwQueryFilm *film = bw_queries_get_film(self->queries);

    export->query_film = film != NULL ? bw_query_film_ref(film) : NULL;
    export->turn = bw_queries_get_turn(self->queries);
    return film != NULL;
  }
  if (self->status != BW_STATUS_READY)
    return FALSE;
  export->result = bw_result_ref(self->result);
  export->shown = *bw_explorer_get_film(self->explorer);
  if (export->shown.folding != NULL)
    bw_folding_ref(export->shown.folding);
  return TRUE;
}

static void
run_export(BwSession *self, Export export, GTaskThreadFunc func, GCancellable *cancellable,
           GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);
  const gboolean is_shown = hold_page(self, &export);

  g_task_set_task_data(task, g_memdup2(&export, sizeof export), free_export);
  if (is_shown)
    g_task_run_in_thread(task, func);
  else
    bw_refuse_without_result(task);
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
render_query_figure(Export *export, GCancellable *cancellable, GError **error)
{
  return choose_format(export, error)
             ? bw_query_film_render(export->query_film, export->query_figure, export->turn,
                                    export->request.format, export->request.theme, error)
             : NULL;
}

static GString *
write_automaton(const Export *export, GError **error)
{
  const BwResult *result = export->result;

  if (export->page == BW_PAGE_QUERIES) {
    BwAutomaton *dfa = bw_query_film_get_hypothesis(export->query_film, export->turn, error);

    return dfa != NULL ? bw_exchange_write_automaton(export->exchange.format, dfa, error) : NULL;
  }
  return result->film->parts != NULL
             ? bw_exchange_write_guess(export->exchange, result->expression, error)
             : bw_exchange_write(export->exchange, result->film->hypothesis, error);
}

static GBytes *
render_automaton(Export *export, GCancellable *cancellable, GError **error)
{
  GString *text = write_automaton(export, error);

  return text == NULL ? NULL : g_string_free_to_bytes(text);
}

static void
export_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;

  bw_interrupt_by(cancellable);

  g_autoptr(GBytes) contents = export->render(export, cancellable, &error);

  if (contents != NULL && !g_cancellable_set_error_if_cancelled(cancellable, &error))
    bw_write_file(export->path, contents, &error);
  bw_end_export(task, error);
}

static Export
plan_figure(BwSession *self, BwFigure figure, BwTheme theme, const char *path)
{
  BwFigureRequest request = {.figure = figure,
                             .theme = theme,
                             .time = bw_player_get_time(self->player),
                             .view = self->view,
                             .focus = bw_focus_get_selected(self->focus)};

  if (self->word_test != NULL)
    request.test = bw_word_test_ref(self->word_test);
  return (Export){.request = request, .path = g_strdup(path), .render = render_figure};
}

static Export
plan_query_figure(BwQueryFigure figure, BwTheme theme, const char *path)
{
  return (Export){.request.theme = theme,
                  .path = g_strdup(path),
                  .page = BW_PAGE_QUERIES,
                  .query_figure = figure,
                  .render = render_query_figure};
}

/**
 * bw_session_export_async:
 * @path: (type filename): its suffix chooses the format
 * @callback: (scope async): calls bw_export_finish()
 *
 * Writes a figure. If that fails, a file that was at @path stays as it is.
 */
void
bw_session_export_async(BwSession *self, BwFigure figure, BwTheme theme, const char *path,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  run_export(self, plan_figure(self, figure, theme, path), export_in_thread, cancellable, callback,
             user_data);
}

/**
 * bw_session_export_automaton_async:
 * @path: (type filename): where to write
 * @callback: (scope async): calls bw_export_finish()
 *
 * Writes the minimal DFA if the player stands at it, and otherwise the spelled-out one. On the
 * Queries page it writes the hypothesis at the player's turn.
 */
void
bw_session_export_automaton_async(BwSession *self, BwExchangeFormat format, const char *path,
                                  GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  const Export export = {.path = g_strdup(path),
                         .exchange = {format, bw_player_get_time(self->player) >= BW_STAGE_MINIMAL,
                                      self->inputs.details.trap},
                         .page = bw_session_get_page(self),
                         .render = render_automaton};

  run_export(self, export, export_in_thread, cancellable, callback, user_data);
}

/**
 * bw_session_export_query_async:
 * @path: (type filename): its suffix chooses the format
 * @callback: (scope async): calls bw_export_finish()
 *
 * Writes a figure of the dialogue, at its player's turn.
 */
void
bw_session_export_query_async(BwSession *self, BwQueryFigure figure, BwTheme theme,
                              const char *path, GAsyncReadyCallback callback, gpointer user_data)
{
  run_export(self, plan_query_figure(figure, theme, path), export_in_thread, NULL, callback,
             user_data);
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
  bw_end_work(task, still->svg != NULL ? g_steal_pointer(&still) : NULL,
              (GDestroyNotify)bw_still_free, error);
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
  run_export(self,
             bw_session_get_page(self) == BW_PAGE_QUERIES
                 ? plan_query_figure(BW_QUERY_FIGURE_HYPOTHESIS, BW_THEME_LIGHT, NULL)
                 : plan_figure(self, BW_FIGURE_FRAME, BW_THEME_LIGHT, NULL),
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
