/* Tells when an expression is too large for the program that it is printed for. PCRE2 is asked, as
 * GLib links it. The others are judged by the limits that they were seen to have. */
#include "formats/bw-printer-private.h"

#include <glib/gi18n-lib.h>

/* PCRE2 compiles to at most 64 KiB, and no printed text shrinks this much. */
#define PCRE_BYTES ((gsize)1 << 20)
/* pdfTeX's buf_size. */
#define TEX_LINE_BYTES 199000
/* V8 takes this many letters in a row, and grep needs minutes to unroll as many. */
#define LONGEST_PATH 32767
/* V8 recurses on each loop and choice of a path, and runs out of stack after some thousands. */
#define V8_BRANCH_WEIGHT 8

static gboolean
pcre_compiles(const BwForm *form)
{
  g_autoptr(GString) text = bw_print_form_within(form, PCRE_BYTES);
  g_autoptr(GRegex) regex =
      text != NULL ? g_regex_new(text->str, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL) : NULL;

  return regex != NULL;
}

static gboolean
fits_tex_line(const BwForm *form)
{
  g_autoptr(GString) text = bw_print_form_within(form, TEX_LINE_BYTES);

  return text != NULL;
}

/* What @node adds to a path through it, its children aside. */
static guint64
weigh(const BwForm *form, const BwNode *node, GString *name)
{
  const BwAlphabet *alphabet = form->expression->alphabet;
  const gboolean is_token = node->kind == BW_NODE_SYMBOL && bw_alphabet_has_tokens(alphabet);
  guint64 letters = node->kind == BW_NODE_SYMBOL;

  if (is_token) {
    bw_alphabet_append_name(alphabet, node->symbol, g_string_truncate(name, 0));
    letters = name->len;
  }
  if (form->dialect == BW_DIALECT_ERE)
    return letters * MAX(node->repeat.min, node->repeat.step);

  const guint64 branches =
      (guint64)is_token + (node->kind == BW_NODE_CHOICE) + !bw_repeat_is_once(node->repeat);

  return letters + branches * V8_BRANCH_WEIGHT;
}

static gboolean
has_short_paths(const BwForm *form)
{
  const BwNode *root = bw_expression_get_root(form->expression);
  g_autofree guint16 *weights = g_new0(guint16, form->expression->nodes->len);
  g_autoptr(GString) name = g_string_new(NULL);

  for (guint i = form->expression->nodes->len; i-- > 0;) {
    guint64 weight = 0;

    for (const BwNode *child = root + i + 1; child < bw_node_skip(root + i);
         child = bw_node_skip(child))
      weight = root[i].kind == BW_NODE_CHOICE ? MAX(weight, weights[child - root])
                                              : weight + weights[child - root];
    weight += weigh(form, root + i, name);
    if (weight > LONGEST_PATH)
      return FALSE;
    weights[i] = (guint16)weight;
  }
  return TRUE;
}

/**
 * bw_form_get_caveat:
 *
 * Returns: (nullable): a translated message, if the expression is too large for its engine
 */
const char *
bw_form_get_caveat(const BwForm *form)
{
  if (form->dialect == BW_DIALECT_PCRE && !pcre_compiles(form))
    return _("The expression is too large for PCRE2 to compile");
  if (form->dialect == BW_DIALECT_JAVASCRIPT && !has_short_paths(form))
    return _("The expression may be too large for a JavaScript engine to compile");
  if (form->dialect == BW_DIALECT_ERE && !has_short_paths(form))
    return _("The expression may be too large for grep to compile in good time");
  if (form->dialect == BW_DIALECT_LATEX && !fits_tex_line(form))
    return _("The expression is too large for TeX to read as one line");
  return NULL;
}
