/* Opening and saving, and what counts as modified. */
#include "core/bw-error.h"
#include "model/bw-document.h"
#include "support/bw-test.h"

typedef struct {
  BwSession *session;
  BwDocument *document;
  BwTestFolder *folder;
  const char *path;
  GFile *file;
} Fixture;

static void
set_up(Fixture *f, gconstpointer unused)
{
  f->session = bw_test_session_new("before");
  f->document = bw_document_new(f->session);
  f->folder = bw_test_folder_new();
  f->path = bw_test_folder_write(f->folder, "samples.txt", "in the file");
  f->file = g_file_new_for_path(f->path);
}

static void
tear_down(Fixture *f, gconstpointer unused)
{
  g_object_unref(f->file);
  bw_test_folder_free(f->folder);
  g_object_unref(f->document);
  g_object_unref(f->session);
}

static gboolean
open_bytes(Fixture *f, const char *bytes, gssize size, const char *encoding, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;

  g_assert_true(g_file_set_contents(f->path, bytes, size, NULL));
  bw_document_open_async(f->document, f->file, encoding, NULL, bw_test_keep_result, &result);
  bw_wait_until(result != NULL);
  return bw_document_open_finish(f->document, result, error);
}

static gboolean
save(Fixture *f, GFile *file)
{
  g_autoptr(GAsyncResult) result = NULL;

  bw_document_save_async(f->document, file, bw_test_keep_result, &result);
  bw_wait_until(result != NULL);
  return bw_document_save_finish(f->document, result, NULL);
}

static void
test_byte_order_marks(Fixture *f, gconstpointer unused)
{
  g_assert_true(open_bytes(f, "\xef\xbb\xbfxy\n", -1, NULL, NULL));
  bw_assert_text(f->session, "xy\n");
  g_assert_true(open_bytes(f, "\xff\xfe\xe9\0\n\0", 6, NULL, NULL));
  bw_assert_text(f->session, "é\n");
  g_assert_false(bw_document_is_modified(f->document));
  g_assert_true(g_file_equal(bw_document_get_file(f->document), f->file));
}

static void
test_crlf(Fixture *f, gconstpointer unused)
{
  g_assert_true(open_bytes(f, "a\r\naa\r\n", -1, NULL, NULL));
  bw_wait_until(!bw_session_is_busy(f->session));
  bw_assert_string_property(f->session, "expression", "a⁺");
  g_assert_true(save(f, f->file));
  bw_assert_file(f->path, "a\r\naa\r\n");
}

static void
test_bad_bytes(Fixture *f, gconstpointer unused)
{
  g_autoptr(GError) error = NULL;

  g_assert_false(open_bytes(f, "a\ncaf\xe9\n", -1, NULL, &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_ENCODING);
  g_assert_false(open_bytes(f, "a\0b\n", 4, NULL, NULL));
  g_assert_false(open_bytes(f, "a\rb\r", -1, NULL, NULL));
  bw_assert_text(f->session, "before");
  g_assert_null(bw_document_get_file(f->document));

  g_assert_true(open_bytes(f, "a\ncaf\xe9\n", -1, "Windows-1252", NULL));
  g_assert_cmpstr(bw_document_get_encoding(f->document), ==, "Windows-1252");
  g_assert_true(save(f, f->file));
  bw_assert_file(f->path, "a\ncafé\n");
  g_assert_null(bw_document_get_encoding(f->document));
}

static void
test_modified(Fixture *f, gconstpointer unused)
{
  guint notifications = 0;

  bw_test_count_signal(f->document, "notify::modified", &notifications);
  bw_test_set_text(f->session, "one");
  bw_test_set_text(f->session, "two");
  g_assert_true(bw_document_is_modified(f->document));
  bw_test_set_text(f->session, "before");
  g_assert_false(bw_document_is_modified(f->document));
  g_assert_cmpuint(notifications, ==, 2);
}

static void
test_save(Fixture *f, gconstpointer unused)
{
  g_autoptr(GFile) nowhere = g_file_new_for_path(bw_test_folder_path(f->folder, "no/such.txt"));

  bw_test_set_text(f->session, "edited");
  g_assert_false(save(f, nowhere));
  g_assert_true(bw_document_is_modified(f->document));
  g_assert_null(bw_document_get_file(f->document));
  g_assert_true(save(f, f->file));
  g_assert_false(bw_document_is_modified(f->document));
  bw_assert_file(f->path, "edited");
}

static void
test_edit_while_opening(Fixture *f, gconstpointer unused)
{
  g_autoptr(GAsyncResult) result = NULL;

  bw_document_open_async(f->document, f->file, NULL, NULL, bw_test_keep_result, &result);
  bw_test_set_text(f->session, "edited");
  bw_wait_until(result != NULL);
  g_assert_false(bw_document_open_finish(f->document, result, NULL));
  bw_assert_text(f->session, "edited");
}

static void
test_edit_while_saving(Fixture *f, gconstpointer unused)
{
  g_autoptr(GAsyncResult) result = NULL;

  bw_document_save_async(f->document, f->file, bw_test_keep_result, &result);
  bw_test_set_text(f->session, "edited");
  bw_wait_until(result != NULL);
  g_assert_true(bw_document_save_finish(f->document, result, NULL));
  bw_assert_file(f->path, "before");
  g_assert_true(bw_document_is_modified(f->document));
}

static void
test_replaced_during_transfer(Fixture *f, gconstpointer unused)
{
  g_autoptr(GBytes) other = g_bytes_new_static("other", 5);
  g_autoptr(GAsyncResult) opened = NULL;
  g_autoptr(GAsyncResult) saved = NULL;

  bw_document_open_async(f->document, f->file, NULL, NULL, bw_test_keep_result, &opened);
  bw_document_save_async(f->document, f->file, bw_test_keep_result, &saved);
  bw_document_reset(f->document, other, NULL, FALSE);
  bw_wait_until(opened != NULL && saved != NULL);
  g_assert_false(bw_document_open_finish(f->document, opened, NULL));
  g_assert_true(bw_document_save_finish(f->document, saved, NULL));
  bw_assert_text(f->session, "other");
  g_assert_null(bw_document_get_file(f->document));
  g_assert_false(bw_document_is_modified(f->document));
}

static void
test_last_save_wins(Fixture *f, gconstpointer unused)
{
  g_autofree char *slow = bw_test_repeat("a long text\n", 1000000);
  g_autoptr(GAsyncResult) first = NULL;
  g_autoptr(GAsyncResult) second = NULL;

  bw_test_set_text(f->session, slow);
  bw_document_save_async(f->document, f->file, bw_test_keep_result, &first);
  bw_test_set_text(f->session, "quick");
  bw_document_save_async(f->document, f->file, bw_test_keep_result, &second);
  bw_wait_until(first != NULL && second != NULL);

  g_autofree char *saved = bw_test_read_file(f->path);

  g_assert_true(g_str_equal(saved, "quick"));
}

static void
add(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add("/document/byte-order-marks", test_byte_order_marks);
  add("/document/crlf", test_crlf);
  add("/document/bad-bytes", test_bad_bytes);
  add("/document/modified", test_modified);
  add("/document/save", test_save);
  add("/document/edit-while-opening", test_edit_while_opening);
  add("/document/edit-while-saving", test_edit_while_saving);
  add("/document/replaced-during-transfer", test_replaced_during_transfer);
  add("/document/last-save-wins", test_last_save_wins);
  return g_test_run();
}
