#include "diagram/figures/bw-legend.h"

#include "formats/bw-dialect.h"

#define MOST_QUOTED_CHARACTERS 40U
#define LONGEST_NAME 24
#define LONGEST_CLASS_NAME 28
#define LONGEST_SPELLED_BLOCK 3
#define LONGEST_SPELLED_IN_WORD 8
#define LONGEST_LISTED_SPECTRUM 4
#define LONGEST_LISTED_CHOICE 8U
#define SHORTEST_RANGE 4U

typedef struct {
  const char *name; /* NULL for a symbol that is not a letter of the legend */
  double width;
  BwInk ink;
  gboolean can_be_spelled; /* bb says the same as b² */
} Entry;

struct BwLegend {
  BwAlphabet *alphabet;
  GArray *entries[2]; /* by symbol; and those of classes, from BW_FIRST_CLASS on */
  GStringChunk *names;
};

/* Appends @character, or something to see in its place. */
void
bw_append_visible(GString *out, gunichar character, gboolean after_letter)
{
  if (character == ' ') {
    g_string_append(out, "␣");
  } else if (character == '\t') {
    g_string_append(out, "⇥");
  } else if (character == '\r') {
    g_string_append(out, "\\r");
  } else if (bw_is_invisible(character)) {
    g_string_append_printf(out, "U+%04X", character);
  } else {
    if (g_unichar_ismark(character) && !after_letter)
      g_string_append(out, "◌");
    g_string_append_unichar(out, character);
  }
}

static Entry
describe(BwLegend *self, BwSymbol symbol)
{
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GString) visible = g_string_new(NULL);
  const char *letter = NULL;
  guint n_letters = 0;
  const guint longest = symbol >= BW_FIRST_CLASS ? LONGEST_CLASS_NAME : LONGEST_NAME;

  bw_alphabet_append_name(self->alphabet, symbol, name);
  for (letter = name->str; *letter != '\0' && n_letters < longest;
       letter = g_utf8_next_char(letter))
    bw_append_visible(visible, g_utf8_get_char(letter), n_letters++ > 0);
  if (*letter != '\0')
    g_string_append(visible, "…");
  return (Entry){
      .name = g_string_chunk_insert(self->names, visible->str),
      .width = bw_font_measure(BW_LETTER_FONT, visible->str),
      .can_be_spelled = !bw_alphabet_has_tokens(self->alphabet) &&
                        g_utf8_strlen(visible->str, -1) == 1 &&
                        strpbrk(visible->str, ",{}") == NULL,
  };
}

/* NULL for a symbol that is not a letter of the legend. */
static Entry *
get_entry(const BwLegend *self, BwSymbol symbol)
{
  const gboolean is_class = bw_alphabet_get_class(self->alphabet, symbol) != NULL;
  const GArray *entries = self->entries[is_class];
  const guint index = is_class ? symbol - BW_FIRST_CLASS : symbol;

  return index < entries->len && g_array_index(entries, Entry, index).name != NULL
             ? &g_array_index(entries, Entry, index)
             : NULL;
}

static Entry *
add_entry(BwLegend *self, BwSymbol symbol)
{
  const gboolean is_class = bw_alphabet_get_class(self->alphabet, symbol) != NULL;
  GArray *entries = self->entries[is_class];
  const guint index = is_class ? symbol - BW_FIRST_CLASS : symbol;

  g_array_set_size(entries, MAX(entries->len, index + 1));
  g_array_index(entries, Entry, index) = describe(self, symbol);
  return &g_array_index(entries, Entry, index);
}

/* A letter keeps its hue while others come and go: a is blue, b orange, and so on round. */
static guint
get_own_hue(const BwLegend *self, BwSymbol symbol, const Entry *entry)
{
  return (bw_alphabet_has_tokens(self->alphabet) ? g_str_hash(entry->name) : symbol - 'a') %
         BW_N_HUES;
}

/* The first from @hue on that is not in the bits of @taken; @hue itself if all are. */
static guint
find_free_hue(guint hue, guint taken)
{
  for (guint i = 0; i < BW_N_HUES && (taken >> hue & 1) != 0; i++)
    hue = (hue + 1) % BW_N_HUES;
  return hue;
}

/* Classes cover most of the text, so they choose first. Returns their hues, as bits. */
static guint
assign_class_inks(BwLegend *self, const GArray *letters)
{
  guint taken = 0;

  for (guint i = 0; i < letters->len; i++) {
    const BwSymbol symbol = g_array_index(letters, BwSymbol, i);

    if (bw_alphabet_get_class(self->alphabet, symbol) == NULL)
      continue;

    const guint hue = find_free_hue((symbol - BW_FIRST_CLASS) % BW_N_HUES, taken);
    const BwSymbol example = bw_alphabet_get_example(self->alphabet, symbol);

    taken |= 1U << hue;
    get_entry(self, symbol)->ink = BW_INK_LETTER + hue;
    if (get_entry(self, example) == NULL)
      add_entry(self, example)->ink = BW_INK_LETTER + hue;
  }
  return taken;
}

/* While there are hues enough, a letter whose own is taken gets the next free one. */
static void
assign_inks(BwLegend *self, const GArray *letters)
{
  const guint of_classes = assign_class_inks(self, letters);
  guint taken = of_classes;

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < letters->len; i++) {
      const BwSymbol symbol = g_array_index(letters, BwSymbol, i);
      Entry *entry = get_entry(self, symbol);
      const guint own = get_own_hue(self, symbol, entry);
      const guint hue = find_free_hue(own, letters->len <= BW_N_HUES ? taken : of_classes);

      if (entry->ink != BW_INK_NONE || (pass == 0 && hue != own))
        continue;
      taken |= 1U << hue;
      entry->ink = BW_INK_LETTER + hue;
    }
  }
}

/**
 * bw_legend_new:
 * @letters: (element-type BwSymbol): the symbols that will be shown, in order; a class brings
 *   its example
 *
 * Returns: (transfer full): their legend
 */
BwLegend *
bw_legend_new(BwAlphabet *alphabet, const GArray *letters)
{
  BwLegend *self = g_atomic_rc_box_new0(BwLegend);

  self->alphabet = bw_alphabet_ref(alphabet);
  for (gsize i = 0; i < G_N_ELEMENTS(self->entries); i++)
    self->entries[i] = g_array_new(FALSE, TRUE, sizeof(Entry));
  self->names = g_string_chunk_new(256);
  for (guint i = 0; i < letters->len; i++)
    add_entry(self, g_array_index(letters, BwSymbol, i));
  assign_inks(self, letters);
  return self;
}

BwLegend *
bw_legend_ref(BwLegend *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwLegend *self = data;

  bw_alphabet_unref(self->alphabet);
  for (gsize i = 0; i < G_N_ELEMENTS(self->entries); i++)
    g_array_unref(self->entries[i]);
  g_string_chunk_free(self->names);
}

void
bw_legend_unref(BwLegend *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

BwAlphabet *
bw_legend_get_alphabet(const BwLegend *self)
{
  return self->alphabet;
}

/* Plain text for a symbol that is not one of the legend's. */
BwInk
bw_legend_get_ink(const BwLegend *self, BwSymbol symbol)
{
  const Entry *entry = get_entry(self, symbol);

  return entry != NULL ? entry->ink : BW_INK_TEXT;
}

static BwLabel *
append_block(const BwLegend *self, BwLabel *label, BwBlock block, guint longest_spelled)
{
  const Entry *entry = get_entry(self, block.symbol);
  const gboolean spelled = entry->can_be_spelled && block.length <= longest_spelled;

  for (guint32 copy = 0; copy < (spelled ? block.length : 1); copy++)
    g_string_append(label->text, entry->name);
  if (!spelled && block.length > 1)
    bw_append_superscript(label->text, block.length);
  bw_label_colour(label, entry->ink);
  return label;
}

/* bb, or b⁷ */
BwLabel *
bw_legend_append_block(const BwLegend *self, BwLabel *label, BwBlock block)
{
  return append_block(self, label, block, LONGEST_SPELLED_BLOCK);
}

/* The width of bw_legend_append_block() in BW_LETTER_FONT. */
double
bw_legend_measure_block(const BwLegend *self, BwBlock block, BwLabel *scratch)
{
  const Entry *entry = get_entry(self, block.symbol);

  if (block.length == 1 || (entry->can_be_spelled && block.length <= LONGEST_SPELLED_BLOCK))
    return block.length * entry->width;
  return bw_font_measure(BW_LETTER_FONT,
                         bw_legend_append_block(self, bw_label_reset(scratch), block)->text->str);
}

/* The first @max_blocks of @word, or λ. */
BwLabel *
bw_legend_append_word(const BwLegend *self, BwLabel *label, BwWord word, guint max_blocks)
{
  for (gsize i = 0; i < MIN(word.n_blocks, max_blocks); i++) {
    if (i > 0 && bw_alphabet_has_tokens(self->alphabet))
      bw_label_append(label, " ", BW_INK_TEXT);
    append_block(self, label, word.blocks[i], LONGEST_SPELLED_IN_WORD);
  }
  if (word.n_blocks == 0 || word.n_blocks > max_blocks)
    bw_label_append(label, word.n_blocks == 0 ? "λ" : "…", BW_INK_DIM);
  return label;
}

/* A block of @length for the letter of each arc: “b”, “aa,cc” or “a,c–z”. */
BwLabel *
bw_legend_append_choice(const BwLegend *self, BwLabel *label, const BwArc *arcs, guint n_arcs,
                        guint32 length)
{
  const gboolean has_ranges = length == 1 && !bw_alphabet_has_tokens(self->alphabet);

  for (guint i = 0, n_items = 0; i < n_arcs; i++, n_items++) {
    guint run = 1;

    if (i > 0)
      bw_label_append(label, ",", BW_INK_TEXT);
    if (n_items == LONGEST_LISTED_CHOICE)
      return bw_label_append(label, "…", BW_INK_TEXT);
    if (arcs[i].symbol == BW_LAMBDA)
      bw_label_append(label, "λ", BW_INK_DIM);
    else
      bw_legend_append_block(self, label, (BwBlock){arcs[i].symbol, length});
    while (has_ranges && arcs[i].symbol < BW_FIRST_CLASS && i + run < n_arcs &&
           arcs[i + run].symbol == arcs[i].symbol + run)
      run++;
    if (run >= SHORTEST_RANGE) {
      i += run - 1;
      bw_legend_append_block(self, bw_label_append(label, "–", BW_INK_TEXT),
                             (BwBlock){arcs[i].symbol, 1});
    }
  }
  return label;
}

/* What follows the shortest block in a set: “,bb,…,b⁹” */
BwLabel *
bw_legend_append_longer_blocks(const BwLegend *self, BwLabel *label, BwSymbol symbol,
                               BwSpectrum spectrum)
{
  for (guint i = 1; i < spectrum.n_lines; i++) {
    bw_label_append(label, ",", BW_INK_TEXT);
    if (i == 2 && spectrum.n_lines > LONGEST_LISTED_SPECTRUM) {
      bw_label_append(label, "…,", BW_INK_TEXT);
      i = spectrum.n_lines - 1;
    }
    bw_legend_append_block(self, label, (BwBlock){symbol, spectrum.lines[i].length});
  }
  return label;
}

/* The blocks of a spectrum: “bb” for one, “{b,bb}” for several. */
BwLabel *
bw_legend_append_spectrum(const BwLegend *self, BwLabel *label, BwSymbol symbol,
                          BwSpectrum spectrum)
{
  if (spectrum.n_lines > 1)
    bw_label_append(label, "{", BW_INK_TEXT);
  bw_legend_append_block(self, label, (BwBlock){symbol, spectrum.lines[0].length});
  bw_legend_append_longer_blocks(self, label, symbol, spectrum);
  return spectrum.n_lines > 1 ? bw_label_append(label, "}", BW_INK_TEXT) : label;
}

/**
 * bw_quote_line:
 *
 * Returns: (transfer full): @line in visible forms, cut short if need be
 */
char *
bw_quote_line(BwLine line)
{
  GString *quoted = g_string_new(line.length == 0 ? "λ" : "");
  const char *at = line.text;

  for (guint i = 0; at < line.text + line.length && i < MOST_QUOTED_CHARACTERS;
       i++, at = g_utf8_next_char(at))
    bw_append_visible(quoted, g_utf8_get_char(at), i > 0);
  return g_string_free(g_string_append(quoted, at < line.text + line.length ? "…" : ""), FALSE);
}
