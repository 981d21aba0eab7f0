/* The promise of `dtd`, as real validators see it: every input is valid under the result. */
#include "support/bw-test.h"

#define XSI "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'"

enum {
  N_SEEDS = 12,
  N_DOCUMENTS = 3,
  MAX_DEPTH = 5
};

static const char *const learners[] = {"auto", "sl", "periodic", "plus"};

typedef struct {
  const char *format;
  const char *program;
  const char *options; /* the schema and the documents follow */
} Validator;

static const Validator validators[] = {
    {"dtd", "xmllint", "--nonet --noout --quiet --dtdvalid"},
    {"rng", "xmllint", "--nonet --noout --quiet --relaxng"},
    {"xsd", "xmllint", "--nonet --noout --quiet --schema"},
    {"rng", "jing", ""},
    {"xsd", "jing", ""},
};

static BwTestRun *
run_on(const char *const *start, const char *const *middle, const char *const *end)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  g_strv_builder_addv(builder, (const char **)start);
  g_strv_builder_addv(builder, (const char **)middle);
  g_strv_builder_addv(builder, (const char **)end);

  g_auto(GStrv) command = g_strv_builder_end(builder);

  return bw_test_run(NULL, (const char *const *)command);
}

static GStrv
write_documents(BwTestFolder *folder, const char *stem, const char *const *texts)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (guint i = 0; texts[i] != NULL; i++) {
    g_autofree char *name = g_strdup_printf("%s%u.xml", stem, i);

    g_strv_builder_add(paths, bw_test_folder_write(folder, name, texts[i]));
  }
  return g_strv_builder_end(paths);
}

/* Whether the validator is content, and silent too. */
static gboolean
validate(const Validator *validator, const char *schema, const char *const *paths)
{
  g_autofree char *line = g_strjoin(" ", validator->program, validator->options, NULL);
  g_auto(GStrv) program = g_strsplit(g_strstrip(line), " ", -1);
  g_autoptr(BwTestRun) run = run_on((const char *const *)program, BW_STRV(schema), paths);
  /* Jing reports on standard output, and its launcher grumbles on standard error. */
  const char *report = g_str_equal(validator->program, "jing") ? run->out : run->err;

  if (*report != '\0')
    g_test_message("%.2000s", report);
  return run->status == 0 && *report == '\0';
}

static void
check(const Validator *validator, const char *learner, const char *const *good,
      const char *const *bad)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_auto(GStrv) inputs = write_documents(folder, "good", good);
  g_auto(GStrv) damaged = write_documents(folder, "bad", bad);
  g_autofree char *name = g_strconcat("learned.", validator->format, NULL);
  const char *schema = bw_test_folder_path(folder, name);
  g_autoptr(BwTestRun) run =
      run_on(BW_STRV(bw_test_get_cli(), "dtd", "--learner", learner),
             BW_STRV("--format", validator->format, "-o", schema), (const char *const *)inputs);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpint(run->status, ==, 0);
  if (!validate(validator, schema, (const char *const *)inputs))
    g_error("Invalid under its own schema by %s:\n%s", learner, good[0]);
  for (guint i = 0; damaged[i] != NULL; i++)
    if (validate(validator, schema, BW_STRV(damaged[i])))
      g_error("Valid though damaged: %s", bad[i]);
}

#define PICK(rand, choices) ((choices)[g_rand_int_range((rand), 0, G_N_ELEMENTS(choices))])

static void
append_attributes(GString *out, GRand *rand)
{
  static const char *const bindings[] = {" xmlns='urn:one'", " xmlns='urn:two'", " xmlns=''",
                                         " xmlns:p='urn:two'", " xmlns:q='urn:three'"};
  static const char *const attributes[] = {
      " kind='x'",      " kind='y'",   " note='a &amp; b'",     " note=''",    " size=' 12 '",
      " xml:lang='de'", " p:link='x'", " xml:space='preserve'", " q:link='é'", " xsi:nil='false'"};

  if (g_rand_int_range(rand, 0, 12) == 0)
    g_string_append(out, PICK(rand, bindings));
  if (g_rand_boolean(rand))
    g_string_append(out, PICK(rand, attributes));
  if (g_rand_int_range(rand, 0, 4) == 0)
    g_string_append_printf(out, " %s='n%zu'", g_rand_boolean(rand) ? "id" : "xml:id", out->len);
}

/* Only names with “t” hold text, and those with “e” hold no more than white space. */
static char *
make_document(GRand *rand, guint n_names)
{
  static const char *const names[] = {"a", "b", "e", "t", "p:a", "q:a", "p:e", "q:t", "p.a"};
  static const char *const gaps[] = {"", "", "", "", "\n ", "<!-- c -->", "<?pi x?>"};
  static const char *const texts[] = {"", "word", "&lt;&#233;", "<![CDATA[<x>]]>", "<![CDATA[ ]]>"};
  const char *open[MAX_DEPTH] = {"root"};
  GString *out = g_string_new("<root xmlns:p='urn:one' xmlns:q='urn:one' " XSI ">");

  for (guint depth = 1; depth > 0;) {
    const char *parent = open[depth - 1];

    g_string_append(out, strchr(parent, 't') != NULL && depth > 1 ? PICK(rand, texts)
                                                                  : PICK(rand, gaps));
    if (depth == MAX_DEPTH || strchr(parent, 'e') != NULL ||
        g_rand_int_range(rand, 0, depth == 1 ? 6 : 2) == 0) {
      g_string_append_printf(out, "</%s>", open[--depth]);
    } else {
      open[depth] = names[g_rand_int_range(rand, 0, (gint32)n_names)];
      g_string_append_printf(out, "<%s", open[depth++]);
      append_attributes(out, rand);
      g_string_append_c(out, '>');
    }
  }
  return g_string_free(out, FALSE);
}

static void
test_random(gconstpointer data)
{
  const Validator *validator = data;
  const gboolean is_slow = g_str_equal(validator->program, "jing");

  if (!bw_test_require_program(validator->program))
    return;
  for (guint seed = 0; seed < (g_test_thorough() ? 20 : 1) * (is_slow ? 1 : N_SEEDS); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_auto(GStrv) documents = g_new0(char *, N_DOCUMENTS + 1);

    for (guint i = 0; i < N_DOCUMENTS; i++)
      documents[i] = make_document(rand, 9 - seed % 8);

    g_autoptr(GString) damaged = g_string_new(documents[0]);

    g_string_replace(damaged, "</root>", "<root/></root>", 1);
    for (guint i = 0; i < G_N_ELEMENTS(learners); i++)
      check(validator, learners[i], (const char *const *)documents, BW_STRV(damaged->str));
  }
}

/* Two spellings of a name share one strict model. */
static void
test_namespaces(gconstpointer data)
{
  const Validator *validator = data;

  if (!bw_test_require_program(validator->program))
    return;
  check(validator, "sl",
        BW_STRV("<p:r xmlns:p='urn:one' xmlns:l='urn:link' l:to='x y'><p:a/><b> </b></p:r>",
                "<r xmlns='urn:one' xmlns:l='urn:link' l:to='z'><a/><b xmlns=''/></r>"),
        BW_STRV("<r xmlns='urn:two' xmlns:l='urn:link' l:to='z'><a/><b xmlns=''/></r>",
                "<r xmlns='urn:one' xmlns:l='urn:link' l:to='z'><b xmlns=''/><a/></r>",
                "<r xmlns='urn:one' xmlns:l='urn:link' l:to='z'><a/><b xmlns=''>x</b></r>",
                "<r xmlns='urn:one'><a/><b xmlns=''/></r>"));
}

static void
test_instance_attributes(gconstpointer data)
{
  const Validator *validator = data;

  if (!bw_test_require_program(validator->program))
    return;
  check(validator, "auto",
        BW_STRV("<r " XSI " xsi:noNamespaceSchemaLocation='own.xsd' xml:lang='en'>"
                "<n xsi:nil='true'/><n><v xsi:type='Own'>1</v></n></r>"),
        BW_STRV("<r xml:lang='en'><v/></r>"));
}

static void
test_one_file(void)
{
  const char *const *arguments = BW_STRV("dtd", "--format", "xsd");
  g_autoptr(BwTestRun) one = bw_test_run_cli("<r xmlns='urn:one' xml:lang='en'/>", arguments);
  g_autoptr(BwTestRun) two = bw_test_run_cli("<r xmlns='urn:one'><a xmlns=''/></r>", arguments);
  g_autoptr(BwTestRun) typed = bw_test_run_cli("<r " XSI " xsi:type='Own'/>", arguments);

  bw_assert_contains(one->out, "targetNamespace=\"urn:one\"");
  g_assert_cmpint(two->status, ==, 1);
  g_assert_cmpstr(two->out, ==, "");
  bw_assert_contains(two->err, "with -o");
  g_assert_cmpint(typed->status, ==, 1);
  bw_assert_contains(typed->err, "xsi:type");
}

static void
test_odd_bindings(void)
{
  const char *const *arguments = BW_STRV("dtd", "--format", "rng");
  g_autoptr(BwTestRun) escaped = bw_test_run_cli("<r xmlns='urn:a&amp;b'/>", arguments);
  g_autoptr(BwTestRun) unbound = bw_test_run_cli("<!DOCTYPE p:r SYSTEM 'r.dtd'><p:r/>", arguments);

  bw_assert_contains(escaped->out, " ns=\"urn:a&amp;b\"");
  g_assert_cmpint(unbound->status, ==, 1);
  bw_assert_contains(unbound->err, "bound to no namespace");
}

static void
add_test(const char *name, const Validator *validator, GTestDataFunc func)
{
  g_autofree char *path =
      g_strdup_printf("/schemas/%s/%s/%s", name, validator->format, validator->program);

  g_test_add_data_func(path, validator, func);
}

static void
test_companion_spares_other_files(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *document = "<a xmlns='urn:a' xmlns:b='urn:b'><b:c/></a>";
  const char *const *arguments =
      BW_STRV("dtd", "--format", "xsd", "-o", bw_test_folder_path(folder, "s.xsd"));
  g_autoptr(BwTestRun) first = bw_test_run_cli(document, arguments);
  g_autoptr(BwTestRun) second = bw_test_run_cli(document, arguments);
  const char *path = bw_test_folder_write(folder, "s-b.xsd", "mine");
  g_autoptr(BwTestRun) third = bw_test_run_cli(document, arguments);

  g_assert_cmpint(second->status, ==, 0);
  bw_assert_contains(third->err, "s-b.xsd");
  bw_assert_file(path, "mine");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(validators); i++) {
    add_test("random", &validators[i], test_random);
    if (!g_str_equal(validators[i].format, "dtd"))
      add_test("namespaces", &validators[i], test_namespaces);
    add_test("instance-attributes", &validators[i], test_instance_attributes);
  }
  g_test_add_func("/schemas/one-file", test_one_file);
  g_test_add_func("/schemas/odd-bindings", test_odd_bindings);
  g_test_add_func("/schemas/companion-spares-other-files", test_companion_spares_other_files);
  return g_test_run();
}
