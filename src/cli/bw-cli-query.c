/* query: L* learns a target from an exact teacher. */
#include "cli/bw-cli.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/query/bw-query-setup.h"
#include "formats/bw-describe.h"
#include "formats/bw-dialogue-text.h"

#include <glib/gi18n-lib.h>

static char **cliques;
static BwStrategy strategy;
static gboolean shows_dialogue;
static gboolean writes_automaton;
static BwExchangeFormat format;

static gboolean
parse_strategy(const char *option, const char *value, gpointer data, GError **error)
{
  strategy = g_str_equal(value, "angluin") ? BW_STRATEGY_ANGLUIN : BW_STRATEGY_RIVEST_SCHAPIRE;
  return strategy == BW_STRATEGY_ANGLUIN || g_str_equal(value, "rivest-schapire") ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
  writes_automaton = bw_exchange_format_from_suffix(value, &format);
  return writes_automaton || g_str_equal(value, "text") ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
set_up(BwQuerySetup *setup, const BwCliOptions *options, GError **error)
{
  if (options->arguments == NULL || g_strv_length(options->arguments) != 1) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("Give one target, in quotes, such as '(ab)*'"));
    return FALSE;
  }

  const char *text = options->arguments[0];
  g_autofree char *commute = cliques != NULL ? g_strjoinv(",", cliques) : g_strdup("");

  if (!g_utf8_validate(commute, -1, NULL)) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT, _("The cliques are not UTF-8"));
    return FALSE;
  }

  g_autoptr(BwTarget) target = bw_cli_read_target(options, text, error);
  BwTextPlace place = {0};

  setup->strategy = strategy;
  setup->most_turns = shows_dialogue ? BW_MAX_PRINTED_TURNS : 0;
  if (target == NULL)
    return FALSE;
  if (bw_query_setup_init(setup, target, text, commute, &place, error))
    return TRUE;
  bw_cli_point_at_mistake(text, place, error);
  return FALSE;
}

static GString *
tell_turns(const BwDialogue *dialogue, const BwAlphabet *alphabet)
{
  GString *out = g_string_new(NULL);

  for (guint turn = 0; turn < dialogue->turns->len; turn++) {
    g_autofree char *sentence = bw_dialogue_explain_turn(dialogue, turn, alphabet);

    g_string_append_printf(out, "%s\n", sentence);
  }
  return out;
}

/* A line for each state: → marks the start, and * a final state. */
static void
append_dfa(GString *out, const BwAutomaton *dfa)
{
  const GArray *letters = bw_automaton_get_letters(dfa);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < letters->len; i++)
    g_ptr_array_add(
        names, bw_describe_word((BwWord){&(BwBlock){g_array_index(letters, BwSymbol, i), 1}, 1},
                                bw_automaton_get_alphabet(dfa)));
  for (BwState state = 0; state < bw_automaton_get_n_states(dfa); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(dfa, state);

    g_string_append_printf(out, "%s%c %u:", state == 0 ? "→" : " ",
                           bw_automaton_is_final(dfa, state) ? '*' : ' ', state);
    for (guint i = 0; i < arcs.n_arcs; i++) {
      char number[sizeof " → 4294967295"];

      g_snprintf(number, sizeof number, " → %u", arcs.arcs[i].target);
      g_string_append(out, i == 0 ? " " : ", ");
      g_string_append(g_string_append(out, g_ptr_array_index(names, i)), number);
    }
    g_string_append_c(out, '\n');
  }
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  g_auto(BwQuerySetup) setup = {0};
  g_autoptr(BwDialogue) dialogue =
      set_up(&setup, options, error) ? bw_dialogue_new(&setup, error) : NULL;

  if (dialogue == NULL)
    return NULL;
  if (shows_dialogue && !dialogue->has_all_turns) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The dialogue is longer than the limit of %'u turns. Leave out --dialogue"),
                BW_MAX_PRINTED_TURNS);
    return NULL;
  }

  g_autoptr(GString) out = tell_turns(dialogue, setup.alphabet);

  if (writes_automaton) {
    GString *file = bw_exchange_write_dialogue(format, dialogue, error);

    g_printerr("%s", out->str);
    return file != NULL ? g_string_free_to_bytes(file) : NULL;
  }

  g_autofree char *summary = bw_dialogue_summarize(dialogue);

  g_string_append_printf(out, "%s\n", summary);
  append_dfa(out, bw_dialogue_get_dfa(dialogue));
  return g_string_free_to_bytes(g_steal_pointer(&out));
}

static const GOptionEntry entries[] = {
    {"commute", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer)&cliques,
     N_("The letters that commute, such as ab,cd"), N_("CLIQUES")},
    {"counterexamples", 0, 0, G_OPTION_ARG_CALLBACK, parse_strategy,
     N_("rivest-schapire (default) or angluin"), N_("NAME")},
    {"dialogue", 0, 0, G_OPTION_ARG_NONE, &shows_dialogue, N_("Tell each turn of the dialogue"),
     NULL},
    {"format", 'f', 0, G_OPTION_ARG_CALLBACK, parse_format, N_("text (default), dot, jff or json"),
     N_("NAME")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_query = {
    .name = "query",
    .arguments = N_("TARGET"),
    .summary = N_("Learn a language by asking a teacher, with L*"),
    .entries = entries,
    .run = run,
};
