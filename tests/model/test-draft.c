/* Unsaved text survives closing and a crash. Each test has an empty home. */
#include "model/bw-draft.h"
#include "support/bw-test.h"

#include <glib/gstdio.h>

static BwTestFolder *home;

/* What a window holds. Freeing it writes nothing, just as a crash would not. */
typedef struct {
  BwSession *session;
  BwDocument *document;
  BwDraft *draft;
  GFile *reopen;
  char *encoding;
} Desk;

static Desk
new_desk(void)
{
  Desk desk = {.session = bw_session_new()};

  desk.document = bw_document_new(desk.session);
  desk.draft = bw_draft_new(desk.document);
  return desk;
}

static void
clear_desk(Desk *desk)
{
  g_object_unref(desk->draft);
  g_object_unref(desk->document);
  g_object_unref(desk->session);
  g_clear_object(&desk->reopen);
  g_free(desk->encoding);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, clear_desk)

static guint
count_unsaved(void)
{
  g_auto(GStrv) paths = bw_draft_list_unsaved();

  return g_strv_length(paths);
}

static gboolean
restore(Desk *desk, const char *path)
{
  return bw_draft_restore(desk->draft, path, &desk->reopen, &desk->encoding);
}

static Desk
restore_unsaved(void)
{
  g_auto(GStrv) paths = bw_draft_list_unsaved();
  Desk desk = new_desk();

  g_assert_cmpuint(g_strv_length(paths), ==, 1);
  g_assert_true(restore(&desk, paths[0]));
  g_assert_true(bw_document_is_modified(desk.document));
  return desk;
}

static char *
plant(const void *contents, gsize size)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "blockwise", "drafts", NULL);
  char *path = g_build_filename(folder, "planted.unsaved", NULL);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(path, contents, (gssize)size, NULL));
  return path;
}

static void
test_crash(void)
{
  Desk crashed = new_desk();

  bw_test_set_text(crashed.session, "typed\n");
  bw_wait_until(count_unsaved() == 1);
  clear_desk(&crashed);

  /* Restoring must not use the draft up: there may be a second crash. */
  for (int i = 0; i < 2; i++) {
    g_auto(Desk) next = restore_unsaved();

    bw_assert_text(next.session, "typed\n");
  }
}

static void
test_flush(void)
{
  g_auto(Desk) closed = new_desk();
  BwLearner learner = BW_LEARNER_SL;

  bw_test_set_text(closed.session, "é\r\n");
  g_object_set(closed.session, "learner", BW_LEARNER_PLUS, NULL);
  g_assert_true(bw_draft_flush(closed.draft, NULL));

  g_auto(Desk) next = restore_unsaved();

  bw_assert_text(next.session, "é\r\n");
  g_object_get(next.session, "learner", &learner, NULL);
  g_assert_cmpint(learner, ==, BW_LEARNER_PLUS);
}

static void
test_saved_file_is_reopened(void)
{
  g_auto(Desk) closed = new_desk();
  g_auto(Desk) next = new_desk();
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "samples.txt", NULL);
  g_autofree char *last = bw_draft_dup_last_path();

  g_assert_false(restore(&next, last));
  bw_test_set_text(closed.session, "typed\n");
  g_assert_true(bw_draft_flush(closed.draft, NULL));
  bw_document_reset(closed.document, bw_session_get_text(closed.session), file, FALSE);
  g_assert_true(bw_draft_flush(closed.draft, NULL));
  g_assert_cmpuint(count_unsaved(), ==, 0);
  g_assert_true(restore(&next, last));
  g_assert_true(g_file_equal(next.reopen, file));
}

static void
test_emptied_draft_goes(void)
{
  g_auto(Desk) closed = new_desk();

  bw_test_set_text(closed.session, "typed\n");
  g_assert_true(bw_draft_flush(closed.draft, NULL));

  g_auto(Desk) next = restore_unsaved();

  bw_test_set_text(next.session, "");
  g_assert_true(bw_draft_flush(next.draft, NULL));
  g_assert_cmpuint(count_unsaved(), ==, 0);
}

static void
assert_left_alone(const void *contents, gsize size)
{
  g_autofree char *path = plant(contents, size);
  g_auto(Desk) desk = new_desk();
  g_autofree char *after = NULL;
  gsize size_after = 0;
  guint changes = 0;

  bw_test_count_signal(desk.session, "notify", &changes);
  g_assert_false(restore(&desk, path));
  g_assert_cmpuint(changes, ==, 0);
  g_assert_true(bw_draft_flush(desk.draft, NULL));
  g_assert_true(g_file_get_contents(path, &after, &size_after, NULL));
  g_assert_cmpmem(after, size_after, contents, size);
}

static void
test_corrupt(void)
{
  static const char *const drafts[] = {
      "{'version': <@u 2>, 'modified': <true>, 'text': <[byte 97]>}",
      "{'version': <@u 1>, 'modified': <true>, 'text': <[byte 255]>, 'tokens': <true>}",
      "{'version': <@u 1>, 'modified': <true>, 'uri': <'file:///samples.txt'>}",
      "{'version': <@u 1>, 'modified': <false>}",
  };

  assert_left_alone("", 0);
  assert_left_alone("no draft", 8);
  for (gsize i = 0; i < G_N_ELEMENTS(drafts); i++) {
    g_autoptr(GVariant) draft = g_variant_parse(NULL, drafts[i], NULL, NULL, NULL);

    assert_left_alone(g_variant_get_data(draft), g_variant_get_size(draft));
    assert_left_alone(g_variant_get_data(draft), g_variant_get_size(draft) / 2);
  }
}

static void
test_unwritable(void)
{
  g_autofree char *obstacle = g_build_filename(g_get_user_data_dir(), "blockwise", NULL);
  g_auto(Desk) desk = new_desk();

  g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
  g_assert_true(bw_draft_flush(desk.draft, NULL));
  bw_test_set_text(desk.session, "typed\n");
  g_assert_false(bw_draft_flush(desk.draft, NULL));
}

/* Users have such files. Never rewrite this one; add another for a new version. */
static void
test_version_1(void)
{
  g_autoptr(GMappedFile) fixture = g_mapped_file_new(
      g_test_get_filename(G_TEST_DIST, "model", "drafts", "version-1.unsaved", NULL), FALSE, NULL);

  g_free(plant(g_mapped_file_get_contents(fixture), g_mapped_file_get_length(fixture)));

  g_auto(Desk) desk = restore_unsaved();

  bw_assert_text(desk.session, "é é\né é é é\n");
  g_assert_cmpstr(g_file_peek_path(bw_document_get_file(desk.document)), ==, "/notes/samples.txt");
  bw_wait_until(!bw_session_is_busy(desk.session));
  bw_assert_string_property(desk.session, "expression", "λ|é² (é²)*");
}

static void
run_at_home(gconstpointer test)
{
  bw_test_folder_clear(home);
  ((GTestFunc)test)();
}

int
main(int argc, char **argv)
{
  g_autoptr(BwTestFolder) folder = bw_test_home_new();

  home = folder;
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/draft/crash", test_crash, run_at_home);
  g_test_add_data_func("/draft/flush", test_flush, run_at_home);
  g_test_add_data_func("/draft/saved-file-is-reopened", test_saved_file_is_reopened, run_at_home);
  g_test_add_data_func("/draft/emptied-draft-goes", test_emptied_draft_goes, run_at_home);
  g_test_add_data_func("/draft/corrupt", test_corrupt, run_at_home);
  g_test_add_data_func("/draft/unwritable", test_unwritable, run_at_home);
  g_test_add_data_func("/draft/version-1", test_version_1, run_at_home);
  return g_test_run();
}
