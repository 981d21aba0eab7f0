/* Samples from the files that the command line names, or from standard input. */
#include "cli/bw-cli.h"

#include "core/automata/bw-case.h"
#include "core/bw-error.h"
#include "core/learn/bw-cutter.h"
#include "core/learn/bw-grower.h"
#include "formats/bw-sample-sinks.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  BwSampleFunc func;
  gpointer user_data;
  GString *log;     /* this and the function may be NULL */
  BwCutter *folder; /* cuts the samples again in lower case, if case is ignored */
  gboolean skips_header;
  BwCliIntake intake;
} Relay;

/* The arguments, or "-" for standard input if there are none. */
const char *const *
bw_cli_get_paths(const BwCliOptions *options)
{
  static const char *const standard_input[] = {"-", NULL};

  return options->arguments != NULL ? (const char *const *)options->arguments : standard_input;
}

/**
 * bw_cli_new_alphabet:
 *
 * Returns: (transfer full): characters, their groups or tokens, as @options say
 */
BwAlphabet *
bw_cli_new_alphabet(const BwCliOptions *options)
{
  return bw_learner_new_alphabet(options->learner, options->tokens, options->groups, NULL, NULL);
}

static gboolean
pass_on(const BwSampleLine *line, Relay *relay, GError **error)
{
  relay->intake.n_samples++;
  bw_cli_count_sample();
  if (relay->log != NULL)
    bw_keep_sample_line(line, relay->log, NULL);
  return relay->func == NULL || relay->func(line, relay->user_data, error);
}

static gboolean
relay_sample(const BwSampleLine *line, gpointer data, GError **error)
{
  Relay *relay = data;

  if (relay->skips_header && line->offset == 0)
    return TRUE;
  relay->intake.has_crlf |= line->ends_in_cr;
  if (relay->folder == NULL)
    return pass_on(line, relay, error);

  g_autoptr(GString) text = bw_fold_text(line->text, line->length);
  BwSampleLine folded = {.text = text->str, .length = text->len, .offset = line->offset};

  bw_cutter_cut(relay->folder, folded.text, folded.length, &folded.word);
  return pass_on(&folded, relay, error);
}

static BwCutter *
new_folder(const BwCliOptions *options, BwAlphabet *alphabet)
{
  return options->style.ignores_case ? bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS) : NULL;
}

/**
 * bw_cli_name_input:
 *
 * Returns: (transfer full): what messages call @path
 */
char *
bw_cli_name_input(const char *path)
{
  return g_str_equal(path, "-") ? g_strdup(_("standard input")) : g_filename_display_name(path);
}

/**
 * bw_cli_open_input:
 *
 * Returns: (transfer full) (nullable): the file, or standard input for "-". An error names neither
 */
GInputStream *
bw_cli_open_input(const char *path, GError **error)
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
read_file(const char *path, const BwCliOptions *options, BwAlphabet *alphabet, Relay *relay,
          GError **error)
{
  g_autoptr(GError) failure = NULL;
  g_autoptr(GInputStream) stream = bw_cli_open_input(path, &failure);
  g_autoptr(BwAlphabet) unfolded =
      relay->folder != NULL ? bw_cli_new_alphabet(options) : bw_alphabet_ref(alphabet);

  if (stream != NULL &&
      bw_read_samples(stream, options->encoding, unfolded, relay_sample, relay, NULL, &failure))
    return TRUE;
  g_assert(failure != NULL);

  g_autofree char *name = bw_cli_name_input(path);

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
 * @func: (scope call) (nullable): called for each sample, the empty word first if it was asked for
 *
 * Returns: %FALSE on bad input, and if there is no sample at all
 */
gboolean
bw_cli_read_samples(const BwCliOptions *options, BwAlphabet *alphabet, BwSampleFunc func,
                    gpointer user_data, GError **error)
{
  const char *const *paths = bw_cli_get_paths(options);
  const BwSampleLine empty_word = {.text = ""};
  g_autoptr(BwCutter) folder = new_folder(options, alphabet);
  Relay relay = {func, user_data, options->sample_log, folder};

  if (options->empty_word && !relay_sample(&empty_word, &relay, error))
    return FALSE;
  relay.skips_header = options->header;
  for (; *paths != NULL; paths++) {
    if (!read_file(*paths, options, alphabet, &relay, error))
      return FALSE;
  }
  if (options->intake != NULL)
    *options->intake = relay.intake;
  if (relay.intake.n_samples == 0)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("There are no samples. Give one a line; for the empty word, use "
                          "--empty-word"));
  return relay.intake.n_samples > 0;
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

  return bw_cli_read_samples(options, alphabet, bw_keep_sample, samples, error)
             ? g_steal_pointer(&samples)
             : NULL;
}

/**
 * bw_cli_read_tree:
 *
 * Returns: (transfer full) (nullable): the tree that the learner of @options grows from the samples
 */
BwStartTree *
bw_cli_read_tree(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);
  g_autoptr(BwGrower) grower = bw_grower_new(options->learner, alphabet);

  return bw_cli_read_samples(options, alphabet, bw_grow_by_sample, grower, error)
             ? bw_grower_finish(grower, error)
             : NULL;
}

/**
 * bw_cli_read_lines:
 * @path: (nullable) (type filename): of words in the form of samples; %NULL for none
 *
 * Returns: (transfer full) (nullable): the words, each ended by a line feed
 */
GString *
bw_cli_read_lines(const BwCliOptions *options, const char *path, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);
  g_autoptr(BwCutter) folder = new_folder(options, alphabet);
  g_autoptr(GString) lines = g_string_new(NULL);
  Relay relay = {.log = lines, .folder = folder};

  return path == NULL || read_file(path, options, alphabet, &relay, error) ? g_steal_pointer(&lines)
                                                                           : NULL;
}
