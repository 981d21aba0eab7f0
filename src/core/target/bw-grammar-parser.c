/* Reads a grammar in two passes. The first collects the names before the arrows, so that the second
 * can tell nonterminals from letters. A long rule is cut into a chain of rules with two sides. */
#include "core/target/bw-grammar.h"

#include "core/automata/bw-scanner.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

typedef struct {
  BwScanner scanner;
  GString *reading;
  GPtrArray *names; /* of the first nonterminals */
  GArray *rules;
  guint n_nonterminals;
  guint n_symbols;
} Parser;

static gboolean
fail(const Parser *self, const char *message)
{
  return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT, "%s", message);
}

static gboolean
count_symbol(Parser *self)
{
  return ++self->n_symbols <= BW_MAX_GRAMMAR_SYMBOLS ||
         bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_LIMIT,
                         _("The grammar has more than the limit of %u symbols"),
                         BW_MAX_GRAMMAR_SYMBOLS);
}

/* The length of the arrow with which @text begins, or 0. */
gsize
bw_measure_arrow(const char *text)
{
  static const char *const arrows[] = {"->", "→", "::="};

  for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++) {
    if (strncmp(text, arrows[i], strlen(arrows[i])) == 0)
      return strlen(arrows[i]);
  }
  return 0;
}

static gboolean
ends_rule(gunichar character)
{
  return character == 0 || character == ';' || character == '\n';
}

static gboolean
ends_name(gunichar character)
{
  return ends_rule(character) || character == '|' || g_unichar_isspace(character);
}

static gunichar
skip_blanks(BwScanner *scanner)
{
  while (*scanner->at != '\n' && g_unichar_isspace(bw_scanner_peek(scanner)))
    bw_scanner_advance(scanner);
  return bw_scanner_peek(scanner);
}

/* Returns whether a rule follows. */
static gboolean
skip_separators(BwScanner *scanner)
{
  while (bw_scanner_skip_space(scanner) == ';')
    bw_scanner_advance(scanner);
  return *scanner->at != '\0';
}

/* Returns: (transfer full) (nullable): the name that comes next, if an arrow follows it */
static char *
read_head(BwScanner *scanner)
{
  const char *start = scanner->at;

  while (!ends_name(bw_scanner_peek(scanner)) && *scanner->at != '\\' &&
         bw_measure_arrow(scanner->at) == 0)
    bw_scanner_advance(scanner);

  const gsize length = (gsize)(scanner->at - start);

  skip_blanks(scanner);
  if (length == 0 || bw_measure_arrow(scanner->at) == 0)
    return NULL;
  scanner->at += bw_measure_arrow(scanner->at);
  return g_strndup(start, length);
}

static gboolean
collect_names(Parser *self)
{
  BwScanner *scanner = &self->scanner;

  while (skip_separators(scanner)) {
    g_autofree char *name = read_head(scanner);

    if (name != NULL && !count_symbol(self))
      return FALSE;
    if (name != NULL && !g_ptr_array_find_with_equal_func(self->names, name, g_str_equal, NULL))
      g_ptr_array_add(self->names, g_steal_pointer(&name));
    for (; !ends_rule(bw_scanner_peek(scanner)); bw_scanner_advance(scanner))
      scanner->at += scanner->at[0] == '\\' && scanner->at[1] != '\0';
  }
  scanner->at = scanner->text;
  self->n_nonterminals = self->names->len;
  return TRUE;
}

/* The one with the longest name that comes next, or BW_NONE. */
static guint
read_nonterminal(Parser *self)
{
  const char *at = self->scanner.at;
  guint found = BW_NONE;

  for (guint i = 0; i < self->names->len; i++) {
    const gsize length = strlen(self->names->pdata[i]);

    if (strncmp(at, self->names->pdata[i], length) != 0 || at + length < self->scanner.at)
      continue;

    const gunichar next = g_utf8_get_char(at + length);

    if (!bw_alphabet_has_tokens(self->scanner.alphabet) || ends_name(next) ||
        bw_is_operator(next)) {
      self->scanner.at = at + length;
      found = i;
    }
  }
  return found;
}

/* Brackets and the other operators of expressions are plain letters here. */
static gboolean
read_letter(Parser *self, BwSymbol *letter)
{
  BwScanner *scanner = &self->scanner;
  const gboolean has_tokens = bw_alphabet_has_tokens(scanner->alphabet);

  if (bw_measure_arrow(scanner->at) > 0)
    return fail(self, _("A new rule must follow a semicolon or begin a line"));
  if (!has_tokens && g_ascii_isupper(*scanner->at))
    return fail(self, _("This nonterminal has no rule; to use it as a letter, put a backslash "
                        "before it"));
  if (!(scanner->at[0] == '\\' && !has_tokens && g_ascii_isupper(scanner->at[1]) &&
        bw_scanner_accept(scanner, "\\")) &&
      !bw_is_operator(bw_scanner_peek(scanner)))
    return bw_scanner_read_symbol(scanner, ";", letter);

  char name[8] = "";

  g_unichar_to_utf8(bw_scanner_peek(scanner), name);
  *letter = has_tokens ? bw_alphabet_intern(scanner->alphabet, name) : bw_scanner_peek(scanner);
  bw_scanner_advance(scanner);
  return TRUE;
}

/* Adds the only rule of a new nonterminal, and returns that. */
static guint
add_helper(Parser *self, guint left, guint right, BwSymbol letter)
{
  g_array_append_vals(self->rules, &(BwRule){self->n_nonterminals, left, right, letter}, 1);
  return self->n_nonterminals++;
}

static gboolean
read_alternative(Parser *self, guint head)
{
  BwScanner *scanner = &self->scanner;
  BwRule rule = {head, BW_NONE, BW_NONE, BW_NO_SYMBOL};

  if (ends_name(skip_blanks(scanner)))
    return fail(self, _("Expected letters or nonterminals; the empty word is written λ"));
  while (!ends_name(skip_blanks(scanner))) {
    const char *start = scanner->at;
    guint side = read_nonterminal(self);
    BwSymbol letter = BW_NO_SYMBOL;

    if (!count_symbol(self) || (side == BW_NONE && !read_letter(self, &letter)))
      return FALSE;
    g_string_append_len(g_string_append_c(self->reading, ' '), start, scanner->at - start);
    if (side == BW_NONE)
      side = add_helper(self, BW_NONE, BW_NONE, letter);
    if (rule.right != BW_NONE)
      rule.left = add_helper(self, rule.left, rule.right, BW_NO_SYMBOL);
    *(rule.left == BW_NONE ? &rule.left : &rule.right) = side;
  }
  g_array_append_val(self->rules, rule);
  return TRUE;
}

static gboolean
read_rules(Parser *self)
{
  guint head = BW_NONE;

  while (skip_separators(&self->scanner)) {
    if (head != BW_NONE && bw_scanner_accept(&self->scanner, "|")) {
      g_string_append(self->reading, " |");
    } else {
      g_autofree char *name = read_head(&self->scanner);

      if (name == NULL)
        return fail(self, _("Expected one nonterminal and an arrow, as in S -> aSb"));
      g_string_append_printf(self->reading, "%s%s →", head == BW_NONE ? "" : "; ", name);
      g_ptr_array_find_with_equal_func(self->names, name, g_str_equal, &head);
    }
    if (!read_alternative(self, head))
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_grammar_parse:
 * @text: contains an arrow
 * @reading: gains the rules, with a space between any two symbols
 * @place: (out) (optional): where the mistake is
 *
 * Returns: (transfer full) (nullable): the grammar that @text spells
 */
BwGrammar *
bw_grammar_parse(const char *text, BwAlphabet *alphabet, GString *reading, BwTextPlace *place,
                 GError **error)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(BwRule));
  Parser parser = {.reading = reading, .names = names, .rules = rules};

  if (!bw_scanner_init(&parser.scanner, text, alphabet, place, error) || !collect_names(&parser) ||
      !read_rules(&parser))
    return NULL;
  return bw_grammar_new(alphabet, parser.n_nonterminals, rules, error);
}
