#include "cli/bw-cli.h"

#include "core/automata/bw-groups.h"
#include "formats/bw-text-stream.h"

#include <glib/gi18n-lib.h>

/* Always returns FALSE. */
gboolean
bw_cli_refuse_value(const char *option, const char *value, GError **error)
{
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("%s does not take “%s”"), option,
              value);
  return FALSE;
}

static gboolean
parse_learner(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;

  return bw_learner_from_name(value, &options->learner) ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
parse_group(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;
  g_autofree char *earlier = g_steal_pointer(&options->groups);
  g_autoptr(GError) mistake = NULL;
  BwTextPlace place = {0};
  g_autoptr(BwAlphabet) alphabet = bw_groups_new(value, &place, &mistake);
  const char *text = value;

  options->groups = earlier != NULL ? g_strjoin(" ", earlier, value, NULL) : g_strdup(value);
  /* What is right alone may still clash with the earlier ones. */
  if (alphabet != NULL) {
    text = options->groups;
    bw_alphabet_unref(alphabet);
    alphabet = bw_groups_new(text, &place, &mistake);
  }
  if (alphabet != NULL)
    return TRUE;

  g_autofree char *message = bw_describe_mistake(text, place, mistake->message);

  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s “%s”: %s", option, text,
              message);
  return FALSE;
}

static gboolean
check_learner(const BwCliCommand *command, const BwCliOptions *options, GError **error)
{
  const char *problem = NULL;

  if (options->groups != NULL && options->learner != BW_LEARNER_GROUPS)
    problem = _("--group needs --learner groups");
  else if (options->tokens && options->learner == BW_LEARNER_GROUPS)
    problem = _("--learner groups sorts characters, so it cannot take --tokens");
  else if (options->learner == BW_LEARNER_AUTO && !(command->traits & BW_CLI_GUESSES))
    problem = _("--learner auto grows no start tree, which this command needs");
  else if (options->learner == BW_LEARNER_AUTO && options->tokens)
    problem = _("--learner auto reads characters, so it cannot take --tokens");
  if (problem != NULL)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, problem);
  return problem == NULL;
}

static gboolean
parse_encoding(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;

  g_free(options->encoding);
  options->encoding = g_strdup(value);
  return bw_is_encoding(value) || bw_cli_refuse_value(option, value, error);
}

/* A number past the limit is not bad usage, and is refused when the target is read. */
static gboolean
parse_words(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;
  guint64 words = 0;

  if (!g_ascii_string_to_unsigned(value, 10, 1, G_MAXUINT64, &words, NULL))
    return bw_cli_refuse_value(option, value, error);
  options->words = (guint)MIN(words, G_MAXUINT);
  return TRUE;
}

static gboolean
parse_shuffle(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;
  guint64 seed = 0;

  if (!g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT32, &seed, NULL))
    return bw_cli_refuse_value(option, value, error);
  options->order = (BwOrder){TRUE, (guint32)seed};
  return TRUE;
}

static GOptionGroup *
new_option_group(const BwCliCommand *command, BwCliOptions *options)
{
  const GOptionEntry learning[] = {
      {"learner", 'l', 0, G_OPTION_ARG_CALLBACK, parse_learner,
       N_("sl (default), periodic, plus, wildcard, groups or auto"), N_("NAME")},
      G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry reading[] = {
      {"group", 0, 0, G_OPTION_ARG_CALLBACK, parse_group,
       N_("For the learner groups: one of your own, such as [0-9a-f]; may be repeated"),
       N_("CLASS")},
      {"empty-word", 0, 0, G_OPTION_ARG_NONE, &options->empty_word,
       N_("Add the empty word to the samples")},
      {"header", 0, 0, G_OPTION_ARG_NONE, &options->header,
       N_("Skip the first line of each file of samples")},
      {"encoding", 0, 0, G_OPTION_ARG_CALLBACK, parse_encoding,
       N_("Of input without a byte-order mark (default: UTF-8)"), N_("NAME")},
      G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry feeding[] = {
      {"words", 'n', 0, G_OPTION_ARG_CALLBACK, parse_words,
       N_("Give the first N words of the target (default: 10)"), N_("N")},
      {"shuffle", 0, 0, G_OPTION_ARG_CALLBACK, parse_shuffle,
       N_("Shuffle the words, by the number SEED"), N_("SEED")},
      G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry symbols[] = {
      {"tokens", 't', 0, G_OPTION_ARG_NONE, &options->tokens,
       N_("Symbols are words, separated by white space")},
      G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry common[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("Write the result to FILE"),
       N_("FILE")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->arguments},
      G_OPTION_ENTRY_NULL,
  };
  GOptionGroup *group = g_option_group_new(command->name, "", "", options, NULL);

  g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
  if (command->entries != NULL)
    g_option_group_add_entries(group, command->entries);
  if (command->traits & BW_CLI_WRITES_HYPOTHESIS)
    bw_cli_add_output_options(group, options);
  if (command->traits & BW_CLI_LEARNS)
    g_option_group_add_entries(group, learning);
  if (command->traits & BW_CLI_READS_SAMPLES)
    g_option_group_add_entries(group, reading);
  if (command->traits & BW_CLI_FEEDS)
    g_option_group_add_entries(group, feeding);
  if (!(command->traits & BW_CLI_READS_XML))
    g_option_group_add_entries(group, symbols);
  g_option_group_add_entries(group, common);
  return group;
}

/* Reads the arguments after the command's name, which is @argv[0]. Exits after --help. */
gboolean
bw_cli_parse(const BwCliCommand *command, int argc, char **argv, BwCliOptions *options,
             GError **error)
{
  g_autofree char *name = g_strconcat("blockwise-cli ", command->name, NULL);
  g_autoptr(GOptionContext) context = g_option_context_new(_(command->arguments));

  g_set_prgname(name);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_set_main_group(context, new_option_group(command, options));
  return g_option_context_parse(context, &argc, &argv, error) &&
         check_learner(command, options, error) && bw_cli_check_output_options(options, error);
}

void
bw_cli_options_clear(BwCliOptions *options)
{
  g_free(options->encoding);
  g_free(options->groups);
  g_free(options->output);
  g_strfreev(options->arguments);
}
