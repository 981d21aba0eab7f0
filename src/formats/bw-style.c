/* Which dialect takes which style, and a regex as a line of code in the quotes of its language. */
#include "formats/bw-style.h"

#include "formats/bw-dialect-private.h"

#include <glib/gi18n-lib.h>

/**
 * bw_regex_style_check:
 *
 * Returns: (nullable): a translated message, if some of the style has no effect in @dialect
 */
const char *
bw_regex_style_check(BwRegexStyle self, BwDialect dialect)
{
  const BwSyntax *syntax = bw_dialect_get_syntax(dialect);

  if (self.is_verbose && !syntax->has_flags)
    return _("Only PCRE and Python have a verbose layout");
  if ((self.ignores_case || self.captures || self.searches) && !bw_syntax_is_regex(syntax))
    return _("Only a regex can ignore case, capture or do without anchors: choose PCRE, Python, "
             "JavaScript or ERE");
  return NULL;
}

static void
write_grep(GString *out, const char *regex)
{
  g_autofree char *quoted = g_shell_quote(regex);

  g_string_append_printf(out, "grep -E -e %s", quoted);
}

/* A raw string keeps the backslash before a quote, and the regex then reads the two as a quote. */
static void
write_python(GString *out, const char *regex)
{
  const char *quotes = strchr(regex, '\n') != NULL ? "\"\"\"" : "\"";

  g_string_append_printf(out, "pattern = re.compile(r%s", quotes);
  for (gboolean is_escaped = FALSE; *regex != '\0'; regex++) {
    if (*regex == '"' && !is_escaped)
      g_string_append_c(out, '\\');
    g_string_append_c(out, *regex);
    is_escaped = *regex == '\\' && !is_escaped;
  }
  g_string_append_printf(out, "%s)", quotes);
}

static void
write_javascript(GString *out, const char *regex)
{
  g_string_append_printf(out, "const pattern = /%s/u;", regex);
}

/* Two question marks could begin a trigraph. */
static void
write_c(GString *out, const char *regex)
{
  g_string_append(out, "int status = regcomp(&pattern, \"");
  for (const char *at = regex; *at != '\0'; at++) {
    if (*at == '"' || *at == '\\' || (*at == '?' && at > regex && at[-1] == '?'))
      g_string_append_c(out, '\\');
    g_string_append_printf(out, g_ascii_iscntrl(*at) ? "\\%03o" : "%c", *at);
  }
  g_string_append(out, "\", REG_EXTENDED);");
}

static const struct {
  const char *name;
  BwDialect dialect;
  void (*write)(GString *out, const char *regex);
} snippets[BW_N_SNIPPETS] = {
    [BW_SNIPPET_GREP] = {"grep", BW_DIALECT_ERE, write_grep},
    [BW_SNIPPET_PYTHON] = {"python", BW_DIALECT_PYTHON, write_python},
    [BW_SNIPPET_JAVASCRIPT] = {"javascript", BW_DIALECT_JAVASCRIPT, write_javascript},
    [BW_SNIPPET_C] = {"c", BW_DIALECT_ERE, write_c},
};

gboolean
bw_snippet_from_name(const char *name, BwSnippet *snippet)
{
  for (BwSnippet candidate = BW_SNIPPET_NONE + 1; candidate < BW_N_SNIPPETS; candidate++) {
    if (g_str_equal(name, snippets[candidate].name)) {
      *snippet = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

BwDialect
bw_snippet_get_dialect(BwSnippet self)
{
  return snippets[self].dialect;
}

/**
 * bw_snippet_write:
 * @self: not BW_SNIPPET_NONE
 * @regex: printed in bw_snippet_get_dialect()
 *
 * Returns: (transfer full): the line of code
 */
GString *
bw_snippet_write(BwSnippet self, const char *regex)
{
  GString *out = g_string_new(NULL);

  snippets[self].write(out, regex);
  return out;
}
