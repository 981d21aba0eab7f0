/* blockwise-cli dtd, with xmllint as the judge: every input is valid under the result. */
#include "support/bw-test.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>

typedef struct {
  const char *name;
  const char *document;
  const char *expected; /* a part of the DTD, or of the message */
} Case;

#define EXTERNAL "<!DOCTYPE r SYSTEM 'learned.dtd'>"

static const Case good[] = {
    {"attribute", "<lamp watts='40'>desk</lamp>", "<!ATTLIST lamp watts CDATA #REQUIRED>"},
    {"two-depths", "<shelf><box><tag>p</tag></box><tag>q</tag></shelf>", "shelf (box,tag)>"},
    {"missing-child", "<yard><pot><seed/></pot><pot/></yard>", "pot (seed?)>"},
    {"zero-and-space", "<row><n>0</n><gap> </gap></row>",
     "n (#PCDATA)>\n\n<!ELEMENT gap (#PCDATA)>"},
    {"mixed", "<line>salt &amp; <em>oil</em><![CDATA[<x>]]></line>", "line (#PCDATA|em)*>"},
    {"only-child", "<jar><lid/></jar>", "jar (lid)>\n\n<!ELEMENT lid EMPTY>"},
    {"empty-value", "<set><i c='' d='x'/><i c='b'/></set>",
     "c CDATA #REQUIRED\n  d CDATA #IMPLIED>"},
    {"byte-order-mark", "\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-8'?><cup/>", "cup EMPTY>"},
    {"latin-1", "<?xml version='1.0' encoding='ISO-8859-1'?><caf\xE9/>", "café EMPTY>"},
    {"recursion", "<r><t><t/><t/></t></r>", "r (t)>"},
    {"xml-id", "<r xmlns='urn:x'><t xml:id='p1'/></r>", "<!ATTLIST t xml:id ID #REQUIRED>"},
    {"xml-space", "<r xml:space='preserve'/>", "xml:space (default|preserve)"},
    {"prefixes", "<p:r xmlns:p='urn:x' p:a='1'><p:t xml:lang='de'/></p:r>", "p:r (p:t)>"},
    {"remarks", "<r><c><!-- --></c><p><?go?></p></r>", "c (#PCDATA)>\n\n<!ELEMENT p (#PCDATA)>"},
    {"space-between", "<r> <a/> <!-- --> <b/> </r>", "r (a,b)>"},
    {"empty-cdata", "<r><a/><![CDATA[]]></r>", "r (#PCDATA|a)*>"},
    {"standalone", "<?xml version='1.0' standalone='yes'?><r> <a/></r>", "r (#PCDATA|a)*>"},
    {"default", "<!DOCTYPE r [<!ATTLIST r a CDATA 'x'>]><r/>", "r a CDATA #IMPLIED>"},
    {"own-entity", "<!DOCTYPE r [<!ENTITY e '<a/><b/>'>]><r>&e;<c/></r>", "r (a,b,c)>"},
    {"empty-entity", "<!DOCTYPE r [<!ENTITY e ''>]><r>&e;</r>", "r (#PCDATA)>"},
    {"html-entity", EXTERNAL "<r>&nbsp;<a/></r>", "<!ENTITY nbsp \"&#160;\">"},
    {"unknown-entity", EXTERNAL "<r a='&brand;'/>", "<!ENTITY brand \"[brand]\">"},
};

static const Case bad[] = {
    {"nothing", "", "input:1:1: "},
    {"mismatch", "<r>\n<a></b></r>", "input:2:8: "},
    {"cut-short", "<r><a/>", "input:1:8: "},
    {"two-roots", "<r/><r/>", "input:1:5: "},
    {"entity-without-dtd", "<r>&nbsp;</r>", "nbsp"},
    {"unbound-prefix", "<p:r/>", "prefix p"},
    {"not-utf-8", "<r>\n\xE9</r>", "input:2:1: "},
    {"not-as-declared", "<?xml version='1.0' encoding='EUC-JP'?>\n<r>\xFF\xFF</r>", "encoding"},
    {"entity-loop", "<!DOCTYPE r [<!ENTITY e '&e;'>]><r>&e;</r>", "refer to themselves"},
};

static void
assert_learned(const char *document, const char *learner, const char *expected)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, "document.xml", document);
  g_autoptr(BwTestRun) run = bw_test_run_cli("", BW_STRV("dtd", "--learner", learner, path));

  g_assert_cmpstr(run->err, ==, "");
  bw_assert_contains(run->out, expected);
  if (!bw_test_require_program("xmllint"))
    return;

  const char *dtd = bw_test_folder_write(folder, "learned.dtd", run->out);
  g_autoptr(BwTestRun) judge = bw_test_run(
      "", BW_STRV("xmllint", "--nonet", "--noout", "--loaddtd", "--dtdvalid", dtd, path));

  g_assert_cmpstr(judge->err, ==, "");
  g_assert_cmpint(judge->status, ==, 0);
}

static void
assert_refused(const char *document, const char *expected)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(document, BW_STRV("dtd"));

  g_assert_cmpint(run->status, ==, 1);
  g_assert_cmpstr(run->out, ==, "");
  g_assert_true(g_str_has_prefix(run->err, "blockwise-cli: standard input:"));
  bw_assert_contains(run->err, expected);
}

static void
test_good(gconstpointer data)
{
  const Case *self = data;

  assert_learned(self->document, "auto", self->expected);
}

static void
test_bad(gconstpointer data)
{
  const Case *self = data;

  assert_refused(self->document, self->expected);
}

#define SENTENCE "<sentence>Words.</sentence>"
#define SHORT "<paragraph>" SENTENCE "</paragraph>"
#define LONG "<paragraph>" SENTENCE SENTENCE "</paragraph>"

/* Fernau, §7, Figure 4. */
static void
test_book(void)
{
  assert_learned("<book><part><chapter>" SHORT LONG "</chapter><chapter>" LONG SHORT SHORT
                 "</chapter></part></book>",
                 "sl",
                 "<!ELEMENT book (part)>\n\n<!ELEMENT part (chapter,chapter)>\n\n"
                 "<!ELEMENT chapter (paragraph,paragraph+)>\n\n"
                 "<!ELEMENT paragraph (sentence+)>\n\n<!ELEMENT sentence (#PCDATA)>\n");
}

static void
assert_typed(guint n_elements, const char *last, const char *expected)
{
  g_autoptr(GString) document = g_string_new("<r>");

  for (guint i = 0; i < n_elements; i++)
    g_string_append_printf(document, "<a id='n%u' on='%s' size='%u'/>", i, i % 2 ? "yes" : "no", i);
  g_string_append_printf(document, "%s</r>", last);
  assert_learned(document->str, "auto", expected);
}

static void
test_types(void)
{
  assert_typed(4, "", "id   CDATA #REQUIRED\n  on   CDATA #REQUIRED\n  size CDATA #REQUIRED");
  assert_typed(100, "", "id   ID #REQUIRED\n  on   (no|yes) #REQUIRED\n  size NMTOKEN #REQUIRED");
  assert_typed(100, "<a on='rare' size='1 2'/>", "on   CDATA #REQUIRED\n  size CDATA #REQUIRED");
  assert_typed(100, "<b xml:id='n7'/>", "id   NMTOKEN");
  assert_typed(100, "<a xml:id='other'/>", "id     NMTOKEN");
  assert_typed(60000, "<a id='n59999'/>", "id   NMTOKEN");
}

static void
test_limits(void)
{
  g_autoptr(GString) laughs = g_string_new("<!DOCTYPE r [<!ENTITY e0 'ha'>");
  g_autofree char *text = bw_test_repeat("x", 50000);
  g_autofree char *uses = bw_test_repeat("&e;", 50000);
  g_autofree char *wide = g_strdup_printf("<!DOCTYPE r [<!ENTITY e '%s'>]><r>%s</r>", text, uses);
  g_autofree char *deep = bw_test_repeat("<a>", 100000);

  for (guint i = 1; i <= 40; i++)
    g_string_append_printf(laughs, "<!ENTITY e%u '&e%u;&e%u;'>", i, i - 1, i - 1);
  assert_refused(g_string_append(laughs, "]><r>&e40;</r>")->str, "too much text");
  assert_refused(wide, "too much text");
  assert_refused(deep, "nested more than 256 deep");
}

static void
test_nothing_external(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *part = bw_test_folder_write(folder, "part.xml", "<outside/>");
  const char *dtd = bw_test_folder_write(folder, "other.dtd", "<!ATTLIST r outside CDATA 'x'>");
  g_autofree char *document = g_strdup_printf("<!DOCTYPE r SYSTEM 'file://%s' [<!ENTITY e SYSTEM "
                                              "'%s'><!ENTITY %% p SYSTEM '%s'>%%p;]><r>&e;</r>",
                                              dtd, part, dtd);
  g_autoptr(BwTestRun) run = bw_test_run_cli(document, BW_STRV("dtd"));

  g_assert_cmpstr(run->out, ==, "<!ELEMENT r (#PCDATA)>\n");
}

static void
test_keep_going(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  bw_test_folder_write(folder, "a.xml", "<r><a/></r>");
  bw_test_folder_write(folder, "b.XML", "<r><lost/>");
  bw_test_folder_write(folder, "notes.txt", "No markup");

  g_autoptr(BwTestRun) strict = bw_test_run_cli("", BW_STRV("dtd", folder->path));
  g_autoptr(BwTestRun) lenient =
      bw_test_run_cli("<r/>", BW_STRV("dtd", "--keep-going", "-", folder->path));

  g_assert_cmpint(strict->status, ==, 1);
  g_assert_cmpstr(strict->out, ==, "");
  bw_assert_contains(strict->err, "b.XML:1:11: ");
  bw_assert_contains(strict->err, "--keep-going");
  g_assert_cmpint(lenient->status, ==, 0);
  g_assert_cmpstr(lenient->out, ==, "<!ELEMENT r (a?)>\n\n<!ELEMENT a EMPTY>\n");
  bw_assert_contains(lenient->err, "b.XML:1:11: ");
  g_assert_null(strstr(lenient->err, "notes.txt"));
}

static void
test_format_by_suffix(void)
{
  static const char *const cases[][3] = {
      {"out.xsd", NULL, "XMLSchema"},
      {"out.RNG", NULL, "relaxng"},
      {"out.txt", NULL, "<!ELEMENT"},
      {"out.xsd", "--format=dtd", "<!ELEMENT"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestFolder) folder = bw_test_folder_new();
    const char *path = bw_test_folder_write(folder, cases[i][0], "");
    g_autoptr(BwTestRun) run = bw_test_run_cli("<r/>", BW_STRV("dtd", "-o", path, cases[i][1]));
    g_autofree char *written = bw_test_read_file(path);

    g_assert_cmpint(run->status, ==, 0);
    bw_assert_contains(written, cases[i][2]);
  }
}

static void
test_check(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *valid = bw_test_folder_write(folder, "valid.xml", "<r><a/></r>");
  const char *wrong = bw_test_folder_write(folder, "wrong.xml", "<r>\n<b/></r>");
  const char *broken = bw_test_folder_write(folder, "broken.xml", "<r>");
  g_autoptr(BwTestRun) passed =
      bw_test_run_cli("<r><a/></r>", BW_STRV("dtd", "--check", "-", valid));
  g_autoptr(BwTestRun) failed = bw_test_run_cli(
      "", BW_STRV("dtd", "--check", broken, "--check", wrong, "--check", valid, valid));

  g_assert_cmpint(passed->status, ==, 0);
  g_assert_cmpstr(passed->out, ==, "");
  g_assert_cmpstr(passed->err, ==, "");
  g_assert_cmpint(failed->status, ==, 1);
  bw_assert_contains(failed->err, "broken.xml:1:");
  bw_assert_contains(failed->err, "wrong.xml:2: <b> is not declared\nblockwise-cli: 2 documents");
  bw_assert_cli_says(BW_STRV("dtd", "--check", "no-such-file", valid), 1, "no-such-file: ");
  bw_assert_cli_says(BW_STRV("dtd", "--check", valid, "-o", "-", valid), 2, "writes no schema");
}

static void
test_no_tokens(void)
{
  g_autoptr(BwTestRun) help = bw_test_run_cli("", BW_STRV("dtd", "--help"));

  g_assert_null(strstr(help->out, "--tokens"));
  bw_assert_cli_says(BW_STRV("dtd", "--tokens"), 2, "--tokens");
}

/* The most kilobytes that any run has needed, after one with so many records. */
static long
measure_memory(guint n_records)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_path(folder, "long.xml");
  FILE *file = g_fopen(path, "w");
  struct rusage usage;

  g_assert_cmpint(fputs("<r>", file), >=, 0);
  for (guint i = 0; i < n_records; i++)
    g_assert_cmpint(fprintf(file, "<a id='n%u' key='k%u'>Some text</a><b/>", i, i), >, 0);
  g_assert_cmpint(fputs("</r>", file), >=, 0);
  g_assert_cmpint(fclose(file), ==, 0);

  g_autoptr(BwTestRun) run = bw_test_run_cli("", BW_STRV("dtd", path));

  g_assert_cmpint(run->status, ==, 0);
  g_assert_cmpint(getrusage(RUSAGE_CHILDREN, &usage), ==, 0);
  return usage.ru_maxrss;
}

static void
test_memory(void)
{
  const long before = measure_memory(100000);

  g_assert_cmpint(measure_memory(600000) - before, <, 4096);
}

static void
add_cases(const char *group, const Case *cases, gsize n_cases, GTestDataFunc func)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autofree char *path = g_strdup_printf("/dtd/%s/%s", group, cases[i].name);

    g_test_add_data_func(path, &cases[i], func);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  /* First, so that no other run has set the mark. */
  g_test_add_func("/dtd/memory", test_memory);
  g_test_add_func("/dtd/book", test_book);
  g_test_add_func("/dtd/types", test_types);
  g_test_add_func("/dtd/limits", test_limits);
  g_test_add_func("/dtd/nothing-external", test_nothing_external);
  g_test_add_func("/dtd/keep-going", test_keep_going);
  g_test_add_func("/dtd/format-by-suffix", test_format_by_suffix);
  g_test_add_func("/dtd/check", test_check);
  g_test_add_func("/dtd/no-tokens", test_no_tokens);
  add_cases("good", good, G_N_ELEMENTS(good), test_good);
  add_cases("bad", bad, G_N_ELEMENTS(bad), test_bad);
  return g_test_run();
}
