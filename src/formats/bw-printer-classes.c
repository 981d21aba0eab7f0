/* A class of characters as a programmer writes it: digits and letters first, as ranges, then the
 * others one by one, each in a place where it needs no backslash if there is one. An engine that
 * knows Unicode's categories gets their names. POSIX has no ranges beyond ASCII. */
#include "formats/bw-printer-private.h"

#include "core/automata/bw-case.h"

#define N_ASCII 128U
/* A range this long, such as !-~, is clearer whole than in its pieces. */
#define LONG_RANGE 64U
#define SMALLEST_CATEGORY 500U
#define TYPE(name) (1U << G_UNICODE_##name)

static const struct {
  const char *name;
  guint types;
  const char *posix; /* a wider class, where there are too many to list */
} categories[] = {
    {"\\p{L}",
     TYPE(LOWERCASE_LETTER) | TYPE(UPPERCASE_LETTER) | TYPE(TITLECASE_LETTER) |
         TYPE(MODIFIER_LETTER) | TYPE(OTHER_LETTER),
     "[:alpha:]"},
    {"\\p{Lu}", TYPE(UPPERCASE_LETTER)},
    {"\\p{Ll}", TYPE(LOWERCASE_LETTER)},
    {"\\p{Lt}", TYPE(TITLECASE_LETTER)},
    {"\\p{Lm}", TYPE(MODIFIER_LETTER)},
    {"\\p{Lo}", TYPE(OTHER_LETTER), "[:alpha:]"},
    {"\\p{M}", TYPE(NON_SPACING_MARK) | TYPE(SPACING_MARK) | TYPE(ENCLOSING_MARK)},
    {"\\p{Nd}", TYPE(DECIMAL_NUMBER)},
};

/* Names the categories that @ranges have whole. Returns the other characters. */
static GArray *
put_categories(GString *out, const GArray *ranges, gboolean is_posix)
{
  GArray *rest = bw_ranges_new();
  guint incomplete = 0;
  guint named = 0;

  for (guint i = 0; i <= ranges->len; i++) {
    const gunichar end = i < ranges->len ? g_array_index(ranges, BwRange, i).first : BW_FIRST_CLASS;

    for (gunichar c = i > 0 ? g_array_index(ranges, BwRange, i - 1).last + 1 : 0; c < end; c++)
      incomplete |= 1U << g_unichar_type(c);
  }
  for (guint i = 0; i < G_N_ELEMENTS(categories); i++) {
    const char *name = is_posix ? categories[i].posix : categories[i].name;

    if (name != NULL && (categories[i].types & (incomplete | named)) == 0) {
      g_string_append(out, name);
      named |= categories[i].types;
    }
  }
  for (guint i = 0; i < ranges->len; i++) {
    const BwRange range = g_array_index(ranges, BwRange, i);

    for (gunichar c = range.first; c <= range.last; c++) {
      if ((named & 1U << g_unichar_type(c)) == 0)
        bw_ranges_add(rest, c, c);
    }
  }
  return rest;
}

static gboolean
is_alphanumeric(gunichar character)
{
  return character < N_ASCII && g_ascii_isalnum((char)character);
}

/* Cuts @range into what is written as one letter or one range. */
static void
add_pieces(GArray *pieces, BwRange range, gboolean is_posix)
{
  for (gunichar first = range.first; first <= range.last;) {
    BwRange piece = {first, first};

    if (!is_posix && (first >= N_ASCII || range.last - first >= LONG_RANGE))
      piece.last = range.last;
    while (is_alphanumeric(first) && piece.last < range.last && is_alphanumeric(piece.last + 1))
      piece.last++;
    if (!is_posix || (first != '\n' && first != 0 && g_unichar_validate(first)))
      g_array_append_val(pieces, piece);
    first = piece.last + 1;
  }
}

static int
rank_piece(const BwRange *piece, gboolean is_posix)
{
  if (piece->first == '-' && piece->last == '-')
    return 4;

  if (is_posix && (piece->first == '[' || piece->first == '^'))
    return 3;
  return is_alphanumeric(piece->first) || piece->first >= N_ASCII ? 1 : 2;
}

static int
compare_pieces(gconstpointer a, gconstpointer b, gpointer is_posix)
{
  return rank_piece(a, *(const gboolean *)is_posix) - rank_piece(b, *(const gboolean *)is_posix);
}

static void
put_piece(const BwSyntax *syntax, GString *out, BwRange piece)
{
  if (piece.first == piece.last && syntax->append_letter == NULL &&
      (piece.first == '-' || (piece.first == '^' && out->len > 0))) {
    g_string_append_c(out, (char)piece.first);
    return;
  }
  bw_syntax_append_member(syntax, out, piece.first);
  if (piece.last > piece.first + 1)
    g_string_append(out, syntax->append_letter != NULL ? "\\mbox{-}" : "-");
  if (piece.last > piece.first)
    bw_syntax_append_member(syntax, out, piece.last);
}

static void
put_exactly(BwPrinter *self, const GArray *ranges)
{
  gboolean is_posix = bw_syntax_is_posix(self->syntax);
  g_autoptr(GString) members = g_string_new(NULL);
  g_autoptr(GArray) pieces = bw_ranges_new();
  g_autoptr(GArray) rest =
      (is_posix || self->syntax->has_categories) && bw_ranges_count(ranges) >= SMALLEST_CATEGORY
          ? put_categories(members, ranges, is_posix)
          : g_array_copy((GArray *)ranges);

  if (rest->len == 0 && strrchr(members->str, '\\') == members->str) {
    bw_printer_put(self, members->str);
    return;
  }
  for (guint i = 0; i < rest->len; i++)
    add_pieces(pieces, g_array_index(rest, BwRange, i), is_posix);
  g_array_sort_with_data(pieces, compare_pieces, &is_posix);
  for (guint i = 0; i < pieces->len; i++) {
    const BwRange piece = g_array_index(pieces, BwRange, i);

    if (is_posix && piece.first == ']')
      g_string_prepend_c(members, ']');
    else
      put_piece(self->syntax, members, piece);
  }
  g_string_append_printf(self->out, "[%s]",
                         is_posix && g_str_equal(members->str, "^-") ? "-^" : members->str);
}

/**
 * bw_printer_put_ranges:
 * @ranges: (element-type BwRange): not empty
 */
void
bw_printer_put_ranges(BwPrinter *self, const GArray *ranges)
{
  g_autoptr(GArray) members = g_array_copy((GArray *)ranges);

  /* The flag for case leaves \p{Ll} as it is, so it is trusted only with ASCII. */
  if (self->style.ignores_case)
    bw_ranges_add_other_cases(members, self->syntax->has_flags ? N_ASCII : 0);
  put_exactly(self, members);
}

/* Prints [Aa], if @letter has two cases that no flag can make alike. Returns whether it did. */
gboolean
bw_printer_put_cases(BwPrinter *self, gunichar letter)
{
  if (!self->style.ignores_case || self->syntax->has_flags)
    return FALSE;

  g_autoptr(GArray) cases = bw_alphabet_copy_characters(self->alphabet, letter);

  bw_ranges_add_other_cases(cases, 0);
  if (bw_ranges_count(cases) == 1)
    return FALSE;
  put_exactly(self, cases);
  return TRUE;
}
