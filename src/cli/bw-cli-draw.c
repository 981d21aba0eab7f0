#include "cli/bw-cli.h"

#include "diagram/export/bw-figure.h"

#include <glib/gi18n-lib.h>

static BwFigure figure = BW_FIGURE_DFA;
static gboolean black_and_white;
static gboolean dark;
static gboolean minimal;
static char *traced;
static BwFilmDetails details;
static char *target;
static BwAxes axes = {0, 1};
static gboolean axes_chosen;

static gboolean
parse_stage(const char *option, const char *value, gpointer data, GError **error)
{
  return (bw_figure_from_name(value, &figure) && figure != BW_FIGURE_FRAME) ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
parse_blocks(const char *option, const char *value, gpointer data, GError **error)
{
  g_auto(GStrv) parts = g_strsplit(value, ",", 2);
  guint64 across = 0;
  guint64 up = 0;

  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_unsigned(parts[0], 10, 1, G_MAXINT, &across, NULL) ||
      !g_ascii_string_to_unsigned(parts[1], 10, 1, G_MAXINT, &up, NULL) || across == up)
    return bw_cli_refuse_value(option, value, error);
  axes = (BwAxes){(guint)across - 1, (guint)up - 1};
  axes_chosen = TRUE;
  return TRUE;
}

static gboolean
check_usage(const BwCliOptions *options, BwImageFormat *format, GError **error)
{
  const char *output = options->output;
  const char *problem = NULL;
  g_autoptr(GError) bad_suffix = NULL;

  if (output == NULL)
    problem = _("Name the figure’s file with -o, or use “-o -” for SVG on standard output");
  else if (!g_str_equal(output, "-") && !bw_require_image_format(output, format, &bad_suffix))
    problem = bad_suffix->message;
  else if (minimal && figure != BW_FIGURE_DFA && figure != BW_FIGURE_MINIMAL)
    problem = _("--minimal chooses the stage itself; leave out --stage");
  else if (dark && black_and_white)
    problem = _("Choose either --dark or --black-and-white");
  else if (traced != NULL && (figure < BW_FIGURE_TREE || figure > BW_FIGURE_MINIMAL))
    problem = _("--trace needs --stage tree, nfa, dfa or minimal");
  else if (traced != NULL && !g_utf8_validate(traced, -1, NULL))
    problem = _("The word to trace is not UTF-8");
  else if (bw_figure_is_animated(figure) && *format != BW_IMAGE_SVG)
    problem = _("An animation can only be written as SVG");
  else if (target == NULL &&
           (bw_figure_needs_target(figure) || options->words > 0 || options->order.shuffled))
    problem = _("Name a language with --target");
  else if (target != NULL && (options->arguments != NULL || options->empty_word))
    problem = _("With --target, the samples are its words and no others");
  else if (target != NULL && options->learner == BW_LEARNER_AUTO)
    problem = _("--learner auto learns from lines, so it cannot take --target");
  if (problem != NULL)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, problem);
  return problem == NULL;
}

static GBytes *
render(BwFilm *film, const BwFigureRequest *request, GError **error)
{
  if (film == NULL)
    return NULL;
  bw_film_add_details(film, details);
  if (traced == NULL)
    return bw_figure_render(film, request, NULL, error);
  if (request->figure == BW_FIGURE_MINIMAL && !bw_film_prepare_finale(film, error))
    return NULL;

  /* These figures are in the order of their stages. */
  const BwTestSetting setting = {request->study != NULL ? request->study->course->target : NULL,
                                 .time = request->figure};
  g_autoptr(BwWordTest) test = bw_word_test_new(film, traced, setting);
  const BwFigureRequest frame = {BW_FIGURE_FRAME,      request->format,      request->theme,
                                 .time = setting.time, .view = BW_FULL_VIEW, .test = test};

  return bw_figure_render(film, &frame, NULL, error);
}

static GBytes *
draw_samples(const BwCliOptions *options, const BwFigureRequest *request, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);
  g_autoptr(BwWords) samples = bw_cli_read_all_samples(options, alphabet, error);

  if (samples == NULL)
    return NULL;

  g_autoptr(BwFilm) film =
      bw_film_new_for_samples(alphabet, samples, NULL, options->learner, error);

  return render(film, request, error);
}

static GBytes *
draw_guess(BwCliOptions options, const BwFigureRequest *request, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(&options);
  g_autoptr(GString) lines = g_string_new(NULL);

  options.sample_log = lines;
  if (!bw_cli_read_samples(&options, alphabet, NULL, NULL, error))
    return NULL;

  g_autoptr(BwFilm) film = bw_film_new_for_guess(lines, NULL, BW_USUAL_GENERALITY, error);

  return render(film, request, error);
}

/* The lattice would move to blocks that exist, which suits a window but not a command. */
static gboolean
check_axes(const BwLattice *lattice, GError **error)
{
  const guint last = MAX(axes.across, axes.up) + 1;

  if (!axes_chosen || (lattice != NULL && last <= lattice->most_blocks))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--blocks names block %u, but no word given has that many"), last);
  return FALSE;
}

static GBytes *
draw_target(const BwCliOptions *options, BwFigureRequest request, GError **error)
{
  g_autoptr(BwCourse) course = bw_cli_read_course(options, target, error);

  if (course == NULL)
    return NULL;

  const guint n_words = bw_words_get_count(course->words);
  g_autoptr(BwStudy) study = bw_study_new(course, options->learner, n_words, axes, error);

  if (study == NULL || !check_axes(study->lattice, error))
    return NULL;

  g_autoptr(BwFilm) film = bw_film_new_for_course(course, options->learner, n_words, error);

  request.study = study;
  return render(film, &request, error);
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  BwFigureRequest request = {minimal ? BW_FIGURE_MINIMAL : figure, BW_IMAGE_SVG,
                             black_and_white ? BW_THEME_BLACK_AND_WHITE
                             : dark          ? BW_THEME_DARK
                                             : BW_THEME_LIGHT};

  if (!check_usage(options, &request.format, error))
    return NULL;
  if (options->learner == BW_LEARNER_AUTO)
    return draw_guess(*options, &request, error);
  return target != NULL ? draw_target(options, request, error)
                        : draw_samples(options, &request, error);
}

static const GOptionEntry entries[] = {
    {"stage", 's', 0, G_OPTION_ARG_CALLBACK, parse_stage,
     N_("alignment, tree, nfa, dfa (default), spelled, minimal, poster or animation; for a target "
        "also lattice, "
        "lengths, size or feeding"),
     N_("NAME")},
    {"target", 0, 0, G_OPTION_ARG_FILENAME, &target,
     N_("Take the samples from a language, such as “a^n b^n”"), N_("TARGET")},
    {"blocks", 0, 0, G_OPTION_ARG_CALLBACK, parse_blocks,
     N_("The two blocks that vary in the lattice (default: 1,2)"), N_("I,J")},
    {"minimal", 0, 0, G_OPTION_ARG_NONE, &minimal,
     N_("Draw the minimal DFA, like --stage minimal")},
    {"trap", 0, 0, G_OPTION_ARG_NONE, &details.trap, N_("Give the minimal DFA its trap state")},
    {"node-labels", 0, 0, G_OPTION_ARG_NONE, &details.node_labels,
     N_("Label the tree’s states with the words that remain there")},
    {"trace", 0, 0, G_OPTION_ARG_FILENAME, &traced,
     N_("Mark the way of WORD, and say how it fares"), N_("WORD")},
    {"dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_("Draw light on dark")},
    {"black-and-white", 0, 0, G_OPTION_ARG_NONE, &black_and_white, N_("Use no colours")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_draw = {
    .name = "draw",
    .arguments = N_("[FILE…] -o OUT"),
    .summary = N_("Draw what is learned from samples, as SVG, PDF, PNG or TikZ"),
    .traits = BW_CLI_LEARNS | BW_CLI_READS_SAMPLES | BW_CLI_FEEDS | BW_CLI_GUESSES,
    .entries = entries,
    .run = run,
};
