/* Learning, and the questions that the result answers. Names are those of the command line. */
#include "library/bw-inference-private.h"

#include "core/learn/bw-csle.h"
#include "core/learn/bw-cutter.h"
#include "core/learn/bw-grower.h"
#include "diagram/export/bw-figure.h"
#include "formats/bw-output.h"
#include "formats/bw-printer.h"

#include <glib/gi18n-lib.h>

static gboolean
check_options(BwInference *self, GError **error)
{
  const char *name = self->learner_name != NULL ? self->learner_name : "sl";

  if (!bw_learner_from_name(name, &self->learner))
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("There is no learner “%s”"), name);
  else if (self->tokens && self->learner >= BW_N_LETTER_LEARNERS)
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT,
                _("The learner “%s” reads characters, so it cannot take tokens"), name);
  else if (self->groups != NULL && self->learner != BW_LEARNER_GROUPS)
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT, _("The learner “%s” takes no groups"), name);
  else
    return TRUE;
  return FALSE;
}

static BwAlphabet *
new_alphabet(const BwInference *self, GError **error)
{
  return bw_learner_new_alphabet(self->learner, self->tokens, self->groups, NULL, error);
}

static gboolean
grow_tree(BwInference *self, BwAlphabet *alphabet, GError **error)
{
  g_autoptr(BwGrower) grower = bw_grower_new(self->learner, alphabet);

  if (bw_sample_source_read(&self->source, alphabet, bw_grow_by_sample, grower, error))
    self->tree = bw_grower_finish(grower, error);
  return self->tree != NULL;
}

static gboolean
guess(BwInference *self, BwAlphabet *alphabet, GError **error)
{
  g_autoptr(GString) lines = bw_sample_source_read_lines(&self->source, error);

  if (lines != NULL)
    self->guess = bw_guess_new(alphabet, lines, NULL, self->generality - 1, error);
  if (self->guess != NULL)
    self->matcher = bw_matcher_new(self->guess->expression, error);
  return self->matcher != NULL;
}

/* Takes over what @source owns. */
static gboolean
learn(BwInference *self, BwSampleSource source, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = check_options(self, error) ? new_alphabet(self, error) : NULL;

  bw_forget_inference(self);
  self->source = source;
  if (alphabet == NULL)
    return FALSE;
  return self->learner == BW_LEARNER_AUTO ? guess(self, alphabet, error)
                                          : grow_tree(self, alphabet, error);
}

/**
 * bw_inference_learn:
 * @samples: (array zero-terminated=1): words without a line feed; "" is the empty word
 *
 * Forgets what was learned before, even if it fails, and learns from @samples.
 *
 * Returns: whether there is a result
 */
gboolean
bw_inference_learn(BwInference *self, const char *const *samples, GError **error)
{
  g_return_val_if_fail(BW_IS_INFERENCE(self) && samples != NULL, FALSE);
  return learn(self, (BwSampleSource){.samples = g_strdupv((char **)samples)}, error);
}

/**
 * bw_inference_learn_file:
 * @path: (type filename): of a file with one sample a line
 *
 * Like bw_inference_learn(). The file is not kept in memory, so a figure reads it again.
 *
 * Returns: whether there is a result
 */
gboolean
bw_inference_learn_file(BwInference *self, const char *path, GError **error)
{
  g_return_val_if_fail(BW_IS_INFERENCE(self) && path != NULL, FALSE);

  g_autoptr(GFile) file = g_file_new_for_path(path);

  /* Absolute, since the working directory may change before a figure is drawn. */
  return learn(self, (BwSampleSource){.path = g_file_get_path(file), .encoding = self->encoding},
               error);
}

static gboolean
check_learned(const BwInference *self, GError **error)
{
  if (self->tree != NULL || self->matcher != NULL)
    return TRUE;
  g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT, _("Nothing has been learned yet"));
  return FALSE;
}

/**
 * bw_inference_dup_expression:
 * @dialect: `csle`, `sle`, `latex`, `pcre`, `python`, `javascript` or `ere`
 *
 * Returns: (transfer full): what was learned, or %NULL on an error
 */
char *
bw_inference_dup_expression(BwInference *self, const char *dialect, GError **error)
{
  BwDialect found = BW_DIALECT_CSLE;

  g_return_val_if_fail(BW_IS_INFERENCE(self) && dialect != NULL, NULL);
  if (!check_learned(self, error))
    return NULL;
  if (!bw_dialect_from_name(dialect, &found) || found == BW_DIALECT_FINITE) {
    g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT, _("There is no dialect “%s”"), dialect);
    return NULL;
  }

  g_autoptr(BwExpression) csle =
      self->tree != NULL ? bw_csle_new((BwHypothesis){self->tree, self->learner}) : NULL;
  GString *text = bw_print_expression(csle != NULL ? csle : self->guess->expression, found, error);

  return text != NULL ? g_string_free(text, FALSE) : NULL;
}

/**
 * bw_inference_accepts:
 * @word: written like a sample
 *
 * Returns: whether the expression matches all of @word; %FALSE if nothing was learned
 */
gboolean
bw_inference_accepts(BwInference *self, const char *word)
{
  g_return_val_if_fail(BW_IS_INFERENCE(self) && word != NULL, FALSE);
  if (!check_learned(self, NULL) || !g_utf8_validate(word, -1, NULL))
    return FALSE;
  if (self->matcher != NULL)
    return bw_matcher_accepts(self->matcher, word, strlen(word));

  g_autoptr(BwCutter) cutter = bw_cutter_new(self->tree->alphabet, BW_CUTTER_KNOWN_TOKENS);
  const BwHypothesis hypothesis = {self->tree, self->learner};

  return bw_hypothesis_accepts_text(hypothesis, cutter, word, strlen(word));
}

static BwFilm *
new_film(const BwInference *self, GError **error)
{
  if (self->learner == BW_LEARNER_AUTO) {
    g_autoptr(GString) lines = bw_sample_source_read_lines(&self->source, error);

    return lines != NULL ? bw_film_new_for_guess(lines, NULL, self->generality - 1, error) : NULL;
  }

  g_autoptr(BwAlphabet) alphabet = new_alphabet(self, NULL);
  g_autoptr(BwWords) samples = bw_words_new();

  return bw_sample_source_read(&self->source, alphabet, bw_keep_sample, samples, error)
             ? bw_film_new_for_samples(alphabet, samples, NULL, self->learner, error)
             : NULL;
}

static gboolean
parse_request(const char *stage, const char *path, BwFigureRequest *request, GError **error)
{
  if (bw_figure_from_name(stage, &request->figure) && request->figure <= BW_FIGURE_ANIMATION)
    return bw_require_image_format(path, &request->format, error);
  g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT, _("There is no stage “%s”"), stage);
  return FALSE;
}

/**
 * bw_inference_write_figure:
 * @stage: `alignment`, `tree`, `nfa`, `dfa`, `spelled`, `minimal`, `poster` or `animation`
 * @path: (type filename): ends in .svg, .pdf, .png or .tex
 *
 * Returns: %FALSE on an error; a file that was at @path is then as it was
 */
gboolean
bw_inference_write_figure(BwInference *self, const char *stage, const char *path, GError **error)
{
  BwFigureRequest request = {.theme = BW_THEME_LIGHT};

  g_return_val_if_fail(BW_IS_INFERENCE(self) && stage != NULL && path != NULL, FALSE);
  if (!check_learned(self, error) || !parse_request(stage, path, &request, error))
    return FALSE;

  g_autoptr(BwFilm) film = new_film(self, error);
  g_autoptr(GBytes) contents = film != NULL ? bw_figure_render(film, &request, NULL, error) : NULL;

  return contents != NULL && bw_write_file(path, contents, error);
}
