/* Checking a document against a learned schema. */
#include "formats/bw-dtd.h"
#include "formats/bw-xml-reader.h"
#include "support/bw-test.h"

#define LEARNED "<r><a n='1' xml:id='x'/><b>text<a n='2'/></b></r>"

static void
assert_violations(const char *document, const char *expected)
{
  g_autoptr(BwXmlReader) reader = bw_xml_reader_new();
  g_autoptr(GInputStream) sample = g_memory_input_stream_new_from_data(LEARNED, -1, NULL);
  g_autoptr(GInputStream) other = g_memory_input_stream_new_from_data(document, -1, NULL);

  bw_xml_reader_add_stream(reader, sample, "sample");

  g_autoptr(BwSchema) schema = bw_xml_reader_learn(reader, BW_LEARNER_SL, NULL);
  g_autoptr(GArray) violations = bw_schema_check(schema, other, "other", NULL);
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < violations->len; i++) {
    const BwViolation *violation = &g_array_index(violations, BwViolation, i);

    g_string_append_printf(found, "%u %s\n", violation->line, violation->message);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void
test_content(void)
{
  assert_violations(LEARNED, "");
  assert_violations("<r>\n<b/>\n<a n=''/></r>", "2 <b> is out of place in <r>. Expected: <a>\n");
  assert_violations("<r><a n=''/>\n</r>", "2 <r> ends too early. Expected: <b>\n");
  assert_violations("<b>\n<c/>\n<b/></b>", "2 <c> is not declared\n3 <b> is not allowed in <b>\n");
  assert_violations("<r>text<a n=''> </a></r>",
                    "1 Text is not allowed in <r>\n1 <a> must be empty\n");
}

/* A wrong child in place of the right one is one mistake, but it does not hide a later one. */
static void
test_one_mistake(void)
{
  assert_violations("<r><a n=''/><c/></r>", "1 <c> is not declared\n");
  assert_violations("<r><c/><b/></r>", "1 <c> is not declared\n");
  assert_violations("<r><r><a n=''/><b/></r></r>", "1 <r> is not allowed in <r>\n");
  assert_violations("<r><c/><a n=''/></r>",
                    "1 <c> is not declared\n1 <r> ends too early. Expected: <b>\n");
}

static void
test_attributes(void)
{
  assert_violations("<a m=''/>", "1 <a> takes no attribute “m”\n1 <a> lacks the attribute “n”\n");
  assert_violations("<b><a n='' xml:id='x'/>\n<a n='' xml:id='x'/></b>",
                    "2 The ID “x” is already in use\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dtd-checker/content", test_content);
  g_test_add_func("/dtd-checker/attributes", test_attributes);
  g_test_add_func("/dtd-checker/one-mistake", test_one_mistake);
  return g_test_run();
}
