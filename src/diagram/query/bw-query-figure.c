/* A dialogue's table and hypothesis as files. */
#include "diagram/query/bw-query-film.h"

#include <glib/gi18n-lib.h>

static BwScene *
draw_dfa(const BwQueryFilm *self, guint turn, GError **error)
{
  BwAutomaton *hypothesis = bw_query_film_get_hypothesis(self, turn, error);
  g_autoptr(BwGraph) graph =
      hypothesis != NULL ? bw_graph_new(hypothesis, self->legend, error) : NULL;

  return graph != NULL ? bw_graph_draw(graph, NULL) : NULL;
}

/**
 * bw_query_film_render: (skip)
 *
 * Returns: (transfer full) (nullable): the contents of the figure's file
 */
GBytes *
bw_query_film_render(const BwQueryFilm *self, BwQueryFigure figure, guint turn,
                     BwImageFormat format, BwTheme theme, GError **error)
{
  const gboolean is_table = figure == BW_QUERY_FIGURE_TABLE;
  g_autoptr(BwScene) scene =
      is_table ? bw_query_film_draw_table(self, turn) : draw_dfa(self, turn, error);

  if (scene == NULL)
    return NULL;
  scene->title = g_strdup(is_table ? _("Observation table") : _("Hypothesis"));
  scene->description =
      turn < self->dialogue->turns->len
          ? g_strdup_printf(_("Of L*, at turn %u of a dialogue with its teacher"), turn + 1)
          : g_strdup(_("Of L*, at the end of a dialogue with its teacher"));
  return bw_render(scene, format, theme, error);
}
