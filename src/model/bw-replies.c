/* A person's replies as text, which a draft can keep. The first line names the strategy, letters
 * and cliques for which they were given: under any others they would answer other questions, so
 * they rest until those are chosen again. Each further line is a sign and perhaps a word. */
#include "model/bw-replies.h"

#include "core/learn/bw-cutter.h"

static const char signs[] = {[BW_REPLY_YES] = 'y',
                             [BW_REPLY_NO] = 'n',
                             [BW_REPLY_SHOULD_ACCEPT] = '+',
                             [BW_REPLY_SHOULD_REJECT] = '-'};

static char *
dup_heading(const BwQueryInputs *inputs)
{
  return g_strdelimit(
      g_strdup_printf("%u\t%s\t%s", inputs->strategy, inputs->letters, inputs->commute), "\n", ' ');
}

/* Each begins with its line break. */
static const char *
get_lines(const BwQueryInputs *inputs)
{
  g_autofree char *heading = dup_heading(inputs);

  return g_str_has_prefix(inputs->replies, heading) && inputs->replies[strlen(heading)] == '\n'
             ? inputs->replies + strlen(heading)
             : "";
}

gboolean
bw_replies_exist(const BwQueryInputs *inputs)
{
  return *get_lines(inputs) != '\0';
}

/* White space is never a letter here, and λ is the empty word unless it is a letter. */
char *
bw_replies_add(const BwQueryInputs *inputs, BwReplyKind kind, const char *word)
{
  g_autofree char *heading = dup_heading(inputs);
  GString *text = g_string_new(heading);

  g_string_append_printf(text, "%s\n%c", get_lines(inputs), signs[kind]);
  if (g_str_equal(word, "λ") && strstr(heading, word) == NULL)
    word = "";
  for (const char *at = word; *at != '\0'; at = g_utf8_next_char(at)) {
    if (!g_unichar_isspace(g_utf8_get_char(at)))
      g_string_append_unichar(text, g_utf8_get_char(at));
  }
  return g_string_free(text, FALSE);
}

/* There must be one. */
char *
bw_replies_drop_last(const BwQueryInputs *inputs)
{
  return g_strndup(inputs->replies, (gsize)(strrchr(inputs->replies, '\n') - inputs->replies));
}

static void
clear_reply(gpointer reply)
{
  g_clear_pointer(&((BwReply *)reply)->word, bw_words_unref);
}

/**
 * bw_replies_parse: (skip)
 *
 * Returns: (transfer full): a #BwReply for each line, up to the first that is none
 */
GArray *
bw_replies_parse(const BwQueryInputs *inputs, BwAlphabet *alphabet)
{
  GArray *replies = g_array_new(FALSE, FALSE, sizeof(BwReply));
  BwCutter *cutter = bw_cutter_new(alphabet, BW_CUTTER_KNOWN_TOKENS);

  g_array_set_clear_func(replies, clear_reply);
  for (const char *line = get_lines(inputs); line != NULL && *line != '\0';
       line = strchr(line + 1, '\n')) {
    const char *sign = memchr(signs, line[1], sizeof signs);
    BwWord word = {0};

    if (sign == NULL || !bw_cutter_cut(cutter, line + 2, strcspn(line + 2, "\n"), &word))
      break;

    BwReply reply = {(BwReplyKind)(sign - signs), NULL};

    if (reply.kind >= BW_REPLY_SHOULD_ACCEPT) {
      reply.word = bw_words_new();
      bw_words_add(reply.word, word);
    }
    g_array_append_val(replies, reply);
  }
  bw_cutter_free(cutter);
  return replies;
}
