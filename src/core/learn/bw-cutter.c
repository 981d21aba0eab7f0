/* A word is cut into blocks, its maximal runs of one symbol (Fernau, §3). Every byte of the input
 * passes through here, so checking the UTF-8 and finding the runs share one loop. */
#include "core/learn/bw-cutter.h"

#include "core/automata/bw-groups.h"

#define N_ASCII 0x80U
#define EACH_BYTE G_GUINT64_CONSTANT(0x0101010101010101)
#define HIGH_BITS (EACH_BYTE << 7)
#define HIGH_BITS_TO_TOP G_GUINT64_CONSTANT(0x0002040810204081) /* a factor that gathers them */

struct BwCutter {
  BwAlphabet *alphabet;
  BwCutterMode mode;
  BwBlock *blocks; /* from index 1; index 0 stands before the word */
  gsize capacity;
  GString *tokens;
  BwSymbol ascii[N_ASCII];   /* what each is read as: itself, or its group */
  guint8 kinds[2 * N_ASCII]; /* the first character read as the same symbol; 0 if not ASCII */
  gboolean has_groups;
  gboolean has_tokens;
};

static void
find_kinds(BwCutter *self)
{
  for (guint character = 1; character < N_ASCII; character++) {
    guint8 kind = 1;

    while (self->ascii[kind] != self->ascii[character])
      kind++;
    self->kinds[character] = kind;
  }
}

/**
 * bw_cutter_new:
 *
 * Returns: (transfer full): a cutter for the symbols of @alphabet
 */
BwCutter *
bw_cutter_new(BwAlphabet *alphabet, BwCutterMode mode)
{
  BwCutter *self = g_new0(BwCutter, 1);

  self->alphabet = bw_alphabet_ref(alphabet);
  self->mode = mode;
  self->tokens = g_string_new(NULL);
  self->has_tokens = bw_alphabet_has_tokens(alphabet);
  self->has_groups = bw_alphabet_has_groups(alphabet);
  for (gunichar character = 0; character < N_ASCII; character++)
    self->ascii[character] = bw_groups_lookup(alphabet, character);
  if (self->has_groups)
    find_kinds(self);
  return self;
}

void
bw_cutter_free(BwCutter *self)
{
  bw_alphabet_unref(self->alphabet);
  g_string_free(self->tokens, TRUE);
  g_free(self->blocks);
  g_free(self);
}

typedef struct {
  BwBlock *block;
  BwBlock run;
} Cut;

/* Without a branch: the processor cannot predict where a run ends. */
static inline void
push_symbol(Cut *cut, BwSymbol symbol)
{
  const guint32 continues = symbol == cut->run.symbol;

  cut->block += 1 - continues;
  cut->run = (BwBlock){symbol, (cut->run.length & -continues) + 1};
  *cut->block = cut->run;
}

static inline gboolean
cut_characters(const BwCutter *self, Cut *cut, const char *text, const char *end)
{
  while (text < end) {
    gunichar character = (guchar)*text;
    BwSymbol symbol = 0;

    if (G_LIKELY(character - 1 < N_ASCII - 1)) {
      symbol = self->ascii[character];
      text++;
    } else {
      character = g_utf8_get_char_validated(text, end - text);
      if (character == 0 || character > 0x10ffff)
        return FALSE;
      symbol = self->mode == BW_CUTTER_ADD_TOKENS ? bw_groups_admit(self->alphabet, character)
                                                  : bw_groups_lookup(self->alphabet, character);
      text = g_utf8_next_char(text);
    }
    push_symbol(cut, symbol);
  }
  return TRUE;
}

/* Eight bytes, the first one lowest. Those of one group are made equal. */
static inline guint64
load_eight(const BwCutter *self, const guint8 *text)
{
  guint64 bytes = 0;

  if (!self->has_groups) {
    memcpy(&bytes, text, sizeof bytes);
    return GUINT64_FROM_LE(bytes);
  }
#pragma GCC unroll 8
  for (guint i = 0; i < 8; i++)
    bytes |= (guint64)self->kinds[text[i]] << 8 * i;
  return bytes;
}

/* The usual sample, 8 to 64 bytes of ASCII, is compared eight bytes at a time. Returns %FALSE,
 * with nothing cut, for any other. */
static inline gboolean
cut_short_ascii(const BwCutter *self, Cut *cut, const guint8 *text, gsize length)
{
  guint64 ends = 0;    /* a bit for the last byte of each run */
  guint64 strange = 0; /* has a high bit for any byte that is zero or not ASCII */

  if (length < 8 || length > 64)
    return FALSE;
  for (gsize i = 0; i + 1 < length; i += 7) {
    const gsize at = MIN(i, length - 8);
    const guint64 bytes = load_eight(self, text + at);
    const guint64 changes = ((bytes ^ bytes >> 8) + ~HIGH_BITS) & HIGH_BITS >> 8;

    strange |= bytes | (bytes - EACH_BYTE);
    ends |= changes * HIGH_BITS_TO_TOP >> 56 << at;
  }
  if ((strange & HIGH_BITS) != 0)
    return FALSE;
  ends |= G_GUINT64_CONSTANT(1) << (length - 1);
  for (guint start = 0; ends != 0; ends &= ends - 1) {
    const guint last = (guint)__builtin_ctzll(ends);

    *++cut->block = (BwBlock){self->ascii[text[last]], last + 1 - start};
    start = last + 1;
  }
  return TRUE;
}

static inline gboolean
cut_tokens(BwCutter *self, Cut *cut, const char *text, gsize length)
{
  char *rest = NULL;

  if (!g_utf8_validate_len(text, length, NULL))
    return FALSE;
  g_string_append_len(g_string_truncate(self->tokens, 0), text, (gssize)length);
  for (const char *token = strtok_r(self->tokens->str, BW_TOKEN_GAP, &rest); token != NULL;
       token = strtok_r(NULL, BW_TOKEN_GAP, &rest))
    push_symbol(cut, self->mode == BW_CUTTER_ADD_TOKENS
                         ? bw_alphabet_intern(self->alphabet, token)
                         : bw_alphabet_lookup(self->alphabet, token));
  return TRUE;
}

/**
 * bw_cutter_cut:
 * @word: (out): valid until the next cut
 *
 * Returns: %FALSE if @text is not UTF-8 or holds a zero byte
 */
gboolean
bw_cutter_cut(BwCutter *self, const char *text, gsize length, BwWord *word)
{
  if (length >= self->capacity) {
    self->capacity = 2 * length + 1;
    g_free(self->blocks);
    self->blocks = g_new(BwBlock, self->capacity);
  }

  Cut cut = {self->blocks, {.symbol = BW_NO_SYMBOL - 1}};
  const gboolean valid = self->has_tokens
                             ? cut_tokens(self, &cut, text, length)
                             : cut_short_ascii(self, &cut, (const guint8 *)text, length) ||
                                   cut_characters(self, &cut, text, text + length);

  *word = (BwWord){self->blocks + 1, (gsize)(cut.block - self->blocks)};
  return valid;
}

/**
 * bw_next_spelling:
 * @text: UTF-8
 * @spelling: (inout): all zero before the first call
 *
 * Steps through the symbols of @text, for those who colour or mark them where they stand.
 *
 * Returns: %FALSE at the end of @text
 */
gboolean
bw_next_spelling(const BwAlphabet *alphabet, const char *text, BwSpelling *spelling)
{
  const gboolean tokens = bw_alphabet_has_tokens(alphabet);
  const char *start =
      text + spelling->end + (tokens ? strspn(text + spelling->end, BW_TOKEN_GAP) : 0);

  if (*start == '\0')
    return FALSE;

  const char *end = tokens ? start + strcspn(start, BW_TOKEN_GAP) : g_utf8_next_char(start);
  g_autofree char *name = g_strndup(start, (gsize)(end - start));

  *spelling =
      (BwSpelling){(gsize)(start - text), (gsize)(end - text), bw_alphabet_lookup(alphabet, name)};
  return TRUE;
}
