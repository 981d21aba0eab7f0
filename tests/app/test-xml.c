/* XML as the source: the book of Fernau's §7, a folder with a malformed file, and the draft. */
#include "app/bw-driver.h"

static gboolean
contains(GtkTextBuffer *buffer, const char *part)
{
  g_autofree char *text = NULL;

  g_object_get(buffer, "text", &text, NULL);
  return strstr(text, part) != NULL;
}

static void
save_schema(guint format, const char *name, const char *part)
{
  const char *path = bw_test_folder_path(bw_home(), name);

  bw_click("Show DTD");

  GtkWidget *dialog = bw_find_window(g_type_from_name("BwSchemaDialog"));
  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer(GTK_TEXT_VIEW(bw_find_in(dialog, "GtkTextView", NULL)));

  gtk_drop_down_set_selected(GTK_DROP_DOWN(bw_find_in(dialog, "GtkDropDown", NULL)), format);
  bw_wait_until(contains(buffer, part));
  gtk_widget_activate_action(dialog, "schema.save", NULL);
  bw_choose(path);
  bw_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));

  g_autofree char *saved = bw_test_read_file(path);

  bw_assert_contains(saved, part);
}

static void
test_book(void)
{
  bw_activate("win.example::book");
  bw_assert_expression("(paragraph,paragraph+)");
  bw_activate("win.test-word::paragraph");
  g_assert_true(bw_shows("Rejected at block 1"));
  bw_activate("win.dialect::csle");
  bw_assert_expression("paragraph paragraph⁺");
  bw_activate("win.dialect::content-model");
  gtk_selection_model_select_item(
      gtk_list_view_get_model(GTK_LIST_VIEW(bw_find("GtkListView", "Elements"))), 1, TRUE);
  bw_settle();
  bw_assert_expression("(chapter,chapter)");
  bw_activate("win.element::sentence");
  g_assert_true(bw_shows("“sentence” Has No Children"));
  save_schema(0, "book.dtd", "(paragraph,paragraph+)");
  save_schema(1, "book.rng", "<grammar");
  save_schema(2, "book.xsd", "XMLSchema");
  g_assert_nonnull(bw_find_in(bw_find("BwExpressionPane", NULL), "GtkLabel", "(#PCDATA)"));

  const char *saved = bw_test_folder_path(bw_home(), "saved.dtd");

  bw_press("ctrl+s");
  bw_choose(saved);
  bw_wait_until(g_file_test(saved, G_FILE_TEST_EXISTS));

  g_autofree char *dtd = bw_test_read_file(saved);

  bw_assert_contains(dtd, "<!ELEMENT book");
}

static void
test_check(void)
{
  const char *path = bw_test_folder_write(
      bw_home(), "short.xml",
      "<book><part>\n<chapter><paragraph><sentence/></paragraph></chapter>\n"
      "<chapter><paragraph><sentence/></paragraph></chapter>\n</part></book>\n");

  bw_activate("win.example::book");
  bw_activate("win.check-document");
  bw_choose(path);
  g_assert_nonnull(bw_find_in(GTK_WIDGET(bw_await_dialog("Is Not Valid")), "GtkLabel", "Line 3"));
  bw_answer("Is Not Valid", "Close");
  bw_activate("win.check-document");
  bw_choose(path);
  bw_answer("Is Not Valid", "Learn From It Too");
  bw_wait_until(bw_shows("2 documents"));
  bw_settle();
  bw_activate("win.check-document");
  bw_choose(path);
  bw_answer("Is Valid", "Close");
}

static const char *
write_notes(void)
{
  const char *folder = bw_test_folder_path(bw_home(), "notes");
  g_autoptr(GString) text = g_string_new("<r>");

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  /* After the heading, every sequence of up to five children. */
  for (guint bits = 1; bits < 64; bits++) {
    g_string_append(text, "<s><h/>");
    for (guint rest = bits; rest > 1; rest /= 2)
      g_string_append(text, rest % 2 == 0 ? "<a/>" : "<b/>");
    g_string_append(text, "</s>");
  }
  bw_test_folder_write(bw_home(), "notes/good.xml",
                       g_string_append(text, "<p>x<a/><b/></p></r>")->str);
  bw_test_folder_write(bw_home(), "notes/bad.xml", "<r>\n<s></r>");
  return folder;
}

static void
test_folder(void)
{
  bw_drop_file(write_notes(), bw_window());
  bw_activate("win.element::s");
  g_assert_true(bw_shows("1 File Skipped"));
  bw_assert_contains((char *)g_ptr_array_index(bw_session_get_skipped(bw_session()), 0),
                     "bad.xml:2:");
  bw_assert_expression("(h,(a|b)*)");
  g_assert_true(bw_shows("A chain"));
  bw_activate("win.test-word::h b b a a");
  g_assert_true(bw_shows("Accepted"));
  bw_activate("win.test-word::h a h");
  g_assert_true(bw_shows("Rejected at child 3"));

  const BwFilm *film = bw_session_get_result(bw_session())->film;

  g_assert_true(bw_film_prepare_finale(film, NULL));
  g_assert_cmpuint(bw_automaton_get_n_states(bw_film_get_finale(film)->minimal->automaton), ==, 2);
  bw_activate("win.element::p");
  bw_assert_expression("(#PCDATA|a|b)*");
  bw_quit();
  bw_start();
  bw_assert_expression("(#PCDATA|a|b)*");
  bw_activate("win.source::text");
  g_assert_true(bw_shows("Simple looping"));
}

static void
test_cancel(void)
{
  g_autoptr(GFile) folder = g_file_new_for_path(write_notes());

  bw_window_open(BW_WINDOW(bw_window()), folder);

  bw_wait_until(bw_session_get_progress(bw_session()) >= 0);
  bw_session_cancel(bw_session());
  bw_settle();
  g_assert_null(bw_session_get_schema(bw_session()));
  g_assert_true(bw_shows("Was Cancelled"));
  bw_activate("win.relearn");
  g_assert_true(bw_shows("1 document"));
}

static void
test_other_suffix(void)
{
  bw_drop_file(bw_test_folder_write(bw_home(), "a.conf", "<?xml version='1.0'?>\n<a><b/></a>\n"),
               bw_window());
  bw_wait_until(bw_shows("1 document"));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/xml/book", test_book},
                                       {"/xml/check", test_check},
                                       {"/xml/folder-and-draft", test_folder},
                                       {"/xml/other-suffix", test_other_suffix},
                                       {"/xml/cancel", test_cancel}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
