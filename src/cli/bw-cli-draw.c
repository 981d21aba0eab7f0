#include "cli/bw-cli.h"

#include "diagram/figures/bw-figure.h"

#include <glib/gi18n-lib.h>

static BwFigure figure = BW_FIGURE_DFA;
static gboolean black_and_white;

static gboolean
parse_stage(const char *option, const char *value, gpointer data, GError **error)
{
  return (bw_figure_from_name(value, &figure) && figure != BW_FIGURE_FRAME) ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
add_sample(const BwSampleLine *line, gpointer samples, GError **error)
{
  bw_words_add(samples, line->word);
  return TRUE;
}

static gboolean
choose_format(const char *output, BwImageFormat *format, GError **error)
{
  const char *problem = NULL;

  if (output == NULL)
    problem = _("Name the figure’s file with -o, or use “-o -” for SVG on standard output");
  else if (!g_str_equal(output, "-") && !bw_image_format_from_path(output, format))
    problem = _("The figure’s file must end in .svg, .pdf or .png");
  else if (figure == BW_FIGURE_ANIMATION && *format != BW_IMAGE_SVG)
    problem = _("An animation can only be written as SVG");
  if (problem != NULL)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, problem);
  return problem == NULL;
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  BwFigureRequest request = {figure, BW_IMAGE_SVG,
                             black_and_white ? BW_THEME_BLACK_AND_WHITE : BW_THEME_LIGHT};
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);
  g_autoptr(BwWords) samples = bw_words_new();

  if (!choose_format(options->output, &request.format, error) ||
      !bw_cli_read_samples(options, alphabet, add_sample, samples, error))
    return NULL;

  g_autoptr(BwAlignment) alignment = bw_alignment_new(alphabet, samples, error);

  if (alignment == NULL)
    return NULL;

  g_autoptr(BwLegend) legend = bw_legend_new(alphabet, bw_alignment_get_tree(alignment)->letters);
  g_autoptr(BwFilm) film = bw_film_new(alignment, options->learner, legend);

  return bw_figure_render(film, &request, NULL, error);
}

static const GOptionEntry entries[] = {
    {"stage", 's', 0, G_OPTION_ARG_CALLBACK, parse_stage,
     N_("alignment, tree, nfa, dfa (default), poster or animation"), N_("NAME")},
    {"black-and-white", 0, 0, G_OPTION_ARG_NONE, &black_and_white, N_("Use no colours")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_draw = {
    .name = "draw",
    .arguments = N_("[FILE…] -o OUT"),
    .summary = N_("Draw what is learned from samples, as SVG, PDF or PNG"),
    .traits = BW_CLI_LEARNS | BW_CLI_READS_SAMPLES,
    .entries = entries,
    .run = run,
};
