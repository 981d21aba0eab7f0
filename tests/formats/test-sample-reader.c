/* The rules for sample files. Each holds however the bytes are split between reads. */
#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "formats/bw-sample-reader.h"
#include "support/bw-test.h"

/* Hands over a few bytes at a time, as a pipe may. */
G_DECLARE_FINAL_TYPE(BwTrickle, bw_trickle, BW, TRICKLE, GFilterInputStream)

struct _BwTrickle {
  GFilterInputStream parent_instance;
  gsize most;
};

G_DEFINE_FINAL_TYPE(BwTrickle, bw_trickle, G_TYPE_FILTER_INPUT_STREAM)

static gssize
read_a_little(GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
              GError **error)
{
  return g_input_stream_read(G_FILTER_INPUT_STREAM(stream)->base_stream, buffer,
                             MIN(count, BW_TRICKLE(stream)->most), cancellable, error);
}

static void
bw_trickle_class_init(BwTrickleClass *class)
{
  G_INPUT_STREAM_CLASS(class)->read_fn = read_a_little;
}

static void
bw_trickle_init(BwTrickle *self)
{
}

typedef struct {
  const char *bytes;
  gsize size;
  const char *encoding;
} File;

/* A literal that may hold zero bytes. */
#define BYTES(literal) (literal), sizeof(literal) - 1

static const gsize read_sizes[] = {1, 2, 3, 4093, G_MAXSIZE};

static GInputStream *
open_file(File file, gsize read_size)
{
  g_autoptr(GInputStream) bytes =
      g_memory_input_stream_new_from_data(file.bytes, (gssize)file.size, NULL);
  BwTrickle *trickle = g_object_new(bw_trickle_get_type(), "base-stream", bytes, NULL);

  trickle->most = read_size;
  return G_INPUT_STREAM(trickle);
}

typedef struct {
  BwAlphabet *alphabet;
  GString *text;
} Listing;

static gboolean
list_sample(const BwSampleLine *line, gpointer data, GError **error)
{
  const Listing *listing = data;
  g_autofree char *text = bw_word_to_text(line->word, listing->alphabet);

  g_string_append(listing->text, text);
  g_string_append_c(listing->text, ';');
  return TRUE;
}

/* Returns the samples, each followed by a semicolon. */
static char *
read_samples(File file, BwSymbolKind kind, gsize read_size, GError **error)
{
  g_autoptr(GInputStream) stream = open_file(file, read_size);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(kind);
  Listing listing = {alphabet, g_string_new(NULL)};

  return g_string_free(listing.text, !bw_read_samples(stream, file.encoding, alphabet, list_sample,
                                                      &listing, NULL, error));
}

typedef struct {
  const char *name;
  File file;
  const char *samples;
  BwSymbolKind kind;
} GoodFile;

static const GoodFile good_files[] = {
    {"empty", {BYTES("")}, ""},
    {"lf", {BYTES("ab\nc\n")}, "ab;c;"},
    {"crlf", {BYTES("ab\r\nc\r\n")}, "ab;c;"},
    {"no-last-line-end", {BYTES("ab\r\nc")}, "ab;c;"},
    {"empty-lines", {BYTES("\n\r\nab\n\n\r\nc\n\n")}, "ab;c;"},
    {"spaces-and-case", {BYTES(" a\tA \n \n")}, " a\tA ; ;"},
    {"cr-inside", {BYTES("u\rv\nw\r\r\n")}, "u\rv;w\r;"},
    {"not-normalized", {BYTES("é\ne\u0301\n𝄞")}, "é;e\u0301;𝄞;"},
    {"tokens", {BYTES(" to \t be\r\n \nor\n")}, "to be;or;", BW_SYMBOLS_TOKENS},
    {"mark/alone", {BYTES("\uFEFF")}, ""},
    {"mark/utf-8", {BYTES("\uFEFFx\n\uFEFFy")}, "x;\uFEFFy;"},
    {"mark/utf-16le", {BYTES("\xff\xfex\0\r\0\n\0\x34\xd8\x1e\xdd")}, "x;𝄞;"},
    {"mark/utf-16le-alone", {BYTES("\xff\xfe")}, ""},
    {"mark/utf-16be", {BYTES("\xfe\xff\0x\0\n\xd8\x34\xdd\x1e")}, "x;𝄞;"},
    {"mark/utf-32le", {BYTES("\xff\xfe\0\0x\0\0\0\n\0\0\0\x1e\xd1\x01\0")}, "x;𝄞;"},
    {"mark/utf-32be", {BYTES("\0\0\xfe\xff\0\0\0x\0\0\0\n\0\x01\xd1\x1e")}, "x;𝄞;"},
    {"mark/overrules-encoding", {BYTES("\uFEFFé"), "windows-1252"}, "é;"},
    {"encoding/empty", {BYTES(""), "windows-1252"}, ""},
    {"encoding/windows-1252", {BYTES("\x80\r\ncaf\xe9"), "windows-1252"}, "€;café;"},
    {"encoding/windows-1258", {BYTES("x\nba"), "windows-1258"}, "x;ba;"},
    {"encoding/shift-jis", {BYTES("\x93\xfa\n\x96\x7b"), "shift_jis"}, "日;本;"},
    {"encoding/utf-16le", {BYTES("x\0\n\0y\0"), "utf-16le"}, "x;y;"},
    {"encoding/utf-8", {BYTES("é\n𝄞"), "utf-8"}, "é;𝄞;"},
};

static void
test_good_file(gconstpointer data)
{
  const GoodFile *good = data;

  for (gsize i = 0; i < G_N_ELEMENTS(read_sizes); i++) {
    g_autoptr(GError) error = NULL;
    g_autofree char *samples = read_samples(good->file, good->kind, read_sizes[i], &error);

    g_assert_no_error(error);
    g_assert_cmpstr(samples, ==, good->samples);
  }
}

typedef struct {
  const char *name;
  File file;
  BwError code;
  const char *message;
} BadFile;

static const BadFile bad_files[] = {
    {"cr-alone", {BYTES("ab\rc\r")}, BW_ERROR_INPUT, "CR alone"},
    {"cr-alone-unended", {BYTES("ab\rc")}, BW_ERROR_INPUT, "CR alone"},
    {"cr-alone-in-utf-16", {BYTES("\xff\xfex\0\r\0y\0")}, BW_ERROR_INPUT, "CR alone"},
    {"latin-1", {BYTES("a\r\n\r\ncaf\xe9\r\nb\r\n")}, BW_ERROR_ENCODING, "Line 3: "},
    {"cut-short", {BYTES("a\n\xf0\x9d\x84")}, BW_ERROR_ENCODING, "Line 2: "},
    {"overlong", {BYTES("\xc0\xaf\n")}, BW_ERROR_ENCODING, "Line 1: "},
    {"surrogate", {BYTES("\xed\xa0\x80\n")}, BW_ERROR_ENCODING, "Line 1: "},
    {"past-unicode", {BYTES("\xf4\x90\x80\x80\n")}, BW_ERROR_ENCODING, "Line 1: "},
    {"zero-byte", {BYTES("a\nb\0c\n")}, BW_ERROR_ENCODING, "Line 2: There is a zero byte"},
    {"utf-16-unmarked", {BYTES("x\0\r\0\n\0")}, BW_ERROR_ENCODING, "UTF-16"},
    {"utf-16-odd-size", {BYTES("\xff\xfex\0\n\0y")}, BW_ERROR_ENCODING, "Line 2: "},
    {"utf-16-lone-surrogate",
     {BYTES("\xff\xfex\0\n\0y\0\n\0\x34\xd8z\0")},
     BW_ERROR_ENCODING,
     "Line 3: "},
    {"not-in-encoding", {BYTES("a\nb\nc\xe9\n"), "ascii"}, BW_ERROR_ENCODING, "Line 3: "},
    {"unknown-encoding", {BYTES("a\n"), "morse"}, BW_ERROR_INPUT, "“morse”"},
};

static void
assert_refused(const BadFile *bad, BwSymbolKind kind, gsize read_size)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *samples = read_samples(bad->file, kind, read_size, &error);

  g_assert_null(samples);
  g_assert_error(error, BW_ERROR, (int)bad->code);
  bw_assert_contains(error->message, bad->message);
}

static void
test_bad_file(gconstpointer bad)
{
  for (gsize i = 0; i < G_N_ELEMENTS(read_sizes); i++) {
    assert_refused(bad, BW_SYMBOLS_CHARACTERS, read_sizes[i]);
    assert_refused(bad, BW_SYMBOLS_TOKENS, read_sizes[i]);
  }
}

/* The ends of buffers fall inside characters, and between CR and LF. */
static void
test_many_buffers(gconstpointer encoding)
{
  const guint n_lines = 70000;
  g_autofree char *text = bw_test_repeat("a𝄞é\r\n", n_lines);
  g_autofree char *expected = bw_test_repeat("a𝄞é;", n_lines);
  gsize size = 0;
  g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
  const File file = {bytes, size, g_str_equal(encoding, "UTF-8") ? NULL : encoding};
  g_autofree char *samples = read_samples(file, BW_SYMBOLS_CHARACTERS, G_MAXSIZE, NULL);

  g_assert_true(g_strcmp0(samples, expected) == 0);

  /* Spoils the last line's first character in either encoding. */
  bytes[size - size / n_lines + 1] = '\xdc';
  assert_refused(&(BadFile){NULL, file, BW_ERROR_ENCODING, "Line 70000: "}, BW_SYMBOLS_CHARACTERS,
                 G_MAXSIZE);
}

static gboolean
measure_sample(const BwSampleLine *line, gpointer total, GError **error)
{
  *(guint64 *)total += bw_word_get_length(line->word);
  return TRUE;
}

static void
test_limit(gconstpointer line_end)
{
  g_autofree char *longest = g_strnfill(BW_MAX_SAMPLE_BYTES, 'a');
  g_autofree char *fits = g_strconcat("b\n", longest, line_end, NULL);
  g_autofree char *too_long = g_strconcat("b\na", longest, line_end, NULL);
  g_autoptr(GInputStream) stream = open_file((File){fits, strlen(fits)}, G_MAXSIZE);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  const BadFile bad = {NULL,
                       {too_long, strlen(too_long)},
                       BW_ERROR_LIMIT,
                       "Line 2: The sample is longer than the limit of 16 MiB"};
  guint64 total = 0;

  g_assert_true(bw_read_samples(stream, NULL, alphabet, measure_sample, &total, NULL, NULL));
  g_assert_cmpuint(total, ==, 1 + BW_MAX_SAMPLE_BYTES);
  assert_refused(&bad, BW_SYMBOLS_CHARACTERS, G_MAXSIZE);
}

static gboolean
list_offset(const BwSampleLine *line, gpointer offsets, GError **error)
{
  g_string_append_printf(offsets, "%u;", (guint)line->offset);
  return TRUE;
}

static void
test_offsets_in_decoded_text(void)
{
  const File file = {BYTES("\xff\xfe\xe9\0\r\0\n\0\n\0x\0")};
  g_autoptr(GInputStream) for_text = open_file(file, 1);
  g_autoptr(GInputStream) for_samples = open_file(file, 1);
  g_autoptr(GBytes) text = bw_read_sample_text(for_text, NULL, NULL, NULL);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(GString) offsets = g_string_new(NULL);

  g_assert_cmpmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "é\r\n\nx", 6);
  g_assert_true(bw_read_samples(for_samples, NULL, alphabet, list_offset, offsets, NULL, NULL));
  g_assert_cmpstr(offsets->str, ==, "0;5;");
}

static gboolean
cancel(const BwSampleLine *line, gpointer cancellable, GError **error)
{
  g_cancellable_cancel(cancellable);
  return TRUE;
}

static void
test_cancel(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GInputStream) stream = open_file((File){BYTES("one\ntwo\n")}, 1);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_assert_false(bw_read_samples(stream, NULL, alphabet, cancel, cancellable, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(good_files); i++) {
    g_autofree char *path = g_strconcat("/reader/takes/", good_files[i].name, NULL);

    g_test_add_data_func(path, &good_files[i], test_good_file);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(bad_files); i++) {
    g_autofree char *path = g_strconcat("/reader/refuses/", bad_files[i].name, NULL);

    g_test_add_data_func(path, &bad_files[i], test_bad_file);
  }
  g_test_add_data_func("/reader/many-buffers/utf-8", "UTF-8", test_many_buffers);
  g_test_add_data_func("/reader/many-buffers/utf-16", "UTF-16LE", test_many_buffers);
  g_test_add_data_func("/reader/limit/lf", "\n", test_limit);
  g_test_add_data_func("/reader/limit/crlf", "\r\n", test_limit);
  g_test_add_data_func("/reader/limit/no-line-end", "", test_limit);
  g_test_add_func("/reader/offsets-in-decoded-text", test_offsets_in_decoded_text);
  g_test_add_func("/reader/cancel", test_cancel);
  return g_test_run();
}
