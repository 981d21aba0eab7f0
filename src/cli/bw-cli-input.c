/* Samples from the files that the command line names, or from standard input. */
#include "cli/bw-cli.h"

#include "core/automata/bw-groups.h"
#include "core/bw-error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  BwSampleFunc func;
  gpointer user_data;
  gboolean any;
} Relay;

/**
 * bw_cli_new_alphabet:
 *
 * Returns: (transfer full): characters, their groups or tokens, as @options say
 */
BwAlphabet *
bw_cli_new_alphabet(const BwCliOptions *options)
{
  if (options->learner == BW_LEARNER_GROUPS)
    return bw_groups_new(options->groups != NULL ? options->groups : "", NULL, NULL);
  return bw_alphabet_new(options->tokens ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS);
}

static gboolean
relay_sample(const BwSampleLine *line, gpointer data, GError **error)
{
  Relay *relay = data;

  relay->any = TRUE;
  return relay->func(line, relay->user_data, error);
}

static GInputStream *
open_input(const char *path, GError **error)
{
  if (g_str_equal(path, "-"))
    return g_unix_input_stream_new(STDIN_FILENO, FALSE);

  const gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
  const int descriptor = is_folder ? -1 : g_open(path, O_RDONLY | O_CLOEXEC, 0);

  if (descriptor < 0) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT, g_strerror(is_folder ? EISDIR : errno));
    return NULL;
  }
  return g_unix_input_stream_new(descriptor, TRUE);
}

static gboolean
read_file(const char *path, const char *encoding, BwAlphabet *alphabet, Relay *relay,
          GError **error)
{
  g_autoptr(GError) failure = NULL;
  g_autoptr(GInputStream) stream = open_input(path, &failure);

  if (stream != NULL &&
      bw_read_samples(stream, encoding, alphabet, relay_sample, relay, NULL, &failure))
    return TRUE;
  g_assert(failure != NULL);

  g_autofree char *name =
      g_str_equal(path, "-") ? g_strdup(_("standard input")) : g_filename_display_name(path);

  if (g_error_matches(failure, BW_ERROR, BW_ERROR_ENCODING))
    g_set_error(error, BW_ERROR, BW_ERROR_ENCODING,
                _("%s: %s. Name its encoding with --encoding, as in --encoding windows-1252"), name,
                failure->message);
  else
    g_propagate_prefixed_error(error, g_steal_pointer(&failure), "%s: ", name);
  return FALSE;
}

/**
 * bw_cli_read_samples:
 * @func: (scope call): called for each sample, the empty word first if it was asked for
 *
 * Returns: %FALSE on bad input, and if there is no sample at all
 */
gboolean
bw_cli_read_samples(const BwCliOptions *options, BwAlphabet *alphabet, BwSampleFunc func,
                    gpointer user_data, GError **error)
{
  static const char *const standard_input[] = {"-", NULL};
  const char *const *paths =
      options->arguments != NULL ? (const char *const *)options->arguments : standard_input;
  const BwSampleLine empty_word = {0};
  Relay relay = {func, user_data};

  if (options->empty_word && !relay_sample(&empty_word, &relay, error))
    return FALSE;
  for (; *paths != NULL; paths++) {
    if (!read_file(*paths, options->encoding, alphabet, &relay, error))
      return FALSE;
  }
  if (!relay.any)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("There are no samples. Give one a line; for the empty word, use "
                          "--empty-word"));
  return relay.any;
}

static gboolean
keep_sample(const BwSampleLine *line, gpointer samples, GError **error)
{
  bw_words_add(samples, line->word);
  return TRUE;
}

/**
 * bw_cli_read_all_samples:
 *
 * Returns: (transfer full) (nullable): the samples, for a job that cannot stream them
 */
BwWords *
bw_cli_read_all_samples(const BwCliOptions *options, BwAlphabet *alphabet, GError **error)
{
  g_autoptr(BwWords) samples = bw_words_new();

  return bw_cli_read_samples(options, alphabet, keep_sample, samples, error)
             ? g_steal_pointer(&samples)
             : NULL;
}
