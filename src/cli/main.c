/* blockwise-cli: finds the command, runs it, and turns its outcome into output and an exit status.
 */
#include "bw-config.h"
#include "cli/bw-cli.h"
#include "formats/bw-locale.h"
#include "formats/bw-output.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

typedef enum {
  STATUS_SUCCESS,
  STATUS_BAD_INPUT,
  STATUS_BAD_USAGE,
} Status;

static const BwCliCommand *const commands[] = {
    &bw_cli_learn,     &bw_cli_draw,           &bw_cli_compare, &bw_cli_classify, &bw_cli_hull,
    &bw_cli_intersect, &bw_cli_characteristic, &bw_cli_dtd,     &bw_cli_query};

/* Like the results, help and messages are UTF-8 in any locale. */
static void
print_utf8(const char *text)
{
  (void)fputs(text, stdout);
}

/* GLib prints the help and exits by itself, so only here can its failure be told. */
static void
flush_help(void)
{
  if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE)
    return;
  g_printerr("blockwise-cli: %s\n", g_strerror(errno));
  _Exit(STATUS_BAD_INPUT);
}

static char *
describe_usage(void)
{
  GString *usage = g_string_new(_("Usage: blockwise-cli COMMAND [OPTION…] [ARGUMENT…]"));

  g_string_append(usage, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(usage, "  %-16s%s\n", commands[i]->name, _(commands[i]->summary));
  g_string_append_printf(usage, "\n  %-16s%s\n  %-16s%s\n", "--help",
                         _("Show this help, or after a command, its options"), "--version",
                         _("Show the version"));
  return g_string_free(usage, FALSE);
}

static gboolean
run_command(const BwCliCommand *command, int argc, char **argv, GError **error)
{
  g_auto(BwCliOptions) options = {0};

  if (!bw_cli_parse(command, argc, argv, &options, error))
    return FALSE;
  bw_cli_start_progress();

  g_autoptr(GBytes) result = command->run(&options, error);

  bw_cli_end_progress();
  if (result == NULL)
    return FALSE;

  const gboolean is_written = options.output == NULL || g_str_equal(options.output, "-")
                                  ? bw_write_descriptor(STDOUT_FILENO, result, error)
                                  : bw_write_file(options.output, result, error);

  if (is_written)
    bw_cli_print_hint();
  return is_written;
}

static Status
report(const BwCliCommand *command, const GError *error)
{
  /* The reader of a pipe has seen enough. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return STATUS_SUCCESS;
  g_printerr("blockwise-cli: %s\n", error->message);
  if (error->domain != G_OPTION_ERROR)
    return STATUS_BAD_INPUT;
  g_printerr(_("See “blockwise-cli %s --help”.\n"), command->name);
  return STATUS_BAD_USAGE;
}

int
main(int argc, char **argv)
{
  const char *word = argc > 1 ? argv[1] : "";

  bw_set_up_locale();
  g_set_print_handler(print_utf8);
  (void)atexit(flush_help);
  g_set_printerr_handler(bw_cli_print_message);
  /* A file that grows past its quota is an error to report, not a reason to die. */
  (void)signal(SIGXFSZ, SIG_IGN);

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(word, commands[i]->name)) {
      g_autoptr(GError) error = NULL;

      return (int)(run_command(commands[i], argc - 1, argv + 1, &error)
                       ? STATUS_SUCCESS
                       : report(commands[i], error));
    }
  }

  g_autofree char *usage = describe_usage();

  if (g_str_equal(word, "--version")) {
    g_print("blockwise-cli %s\n", BW_VERSION);
    return STATUS_SUCCESS;
  }
  if (g_str_equal(word, "--help") || g_str_equal(word, "-h")) {
    g_print("%s", usage);
    return STATUS_SUCCESS;
  }
  if (argc > 1)
    g_printerr(_("blockwise-cli: There is no command “%s”\n"), word);
  g_printerr("%s", usage);
  return STATUS_BAD_USAGE;
}
