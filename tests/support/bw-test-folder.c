#include "support/bw-test-folder.h"

#include <ftw.h>
#include <glib/gstdio.h>

#define OPEN_FOLDERS 16

BwTestFolder *
bw_test_folder_new(void)
{
  g_autoptr(GError) error = NULL;
  BwTestFolder *self = g_new0(BwTestFolder, 1);

  self->path = g_dir_make_tmp("blockwise-test-XXXXXX", &error);
  g_assert_no_error(error);
  self->paths = g_ptr_array_new_with_free_func(g_free);
  return self;
}

static int
remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return g_remove(path);
}

void
bw_test_folder_free(BwTestFolder *self)
{
  g_assert_no_errno(nftw(self->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS));
  g_ptr_array_unref(self->paths);
  g_free(self->path);
  g_free(self);
}

/* Becomes the user's home. Call it before GLib caches the real one. G_TEST_OPTION_ISOLATE_DIRS
 * would also hide the system's schemas and icons, and it leaks. */
BwTestFolder *
bw_test_home_new(void)
{
  static const char *const variables[] = {"HOME",          "XDG_CACHE_HOME",  "XDG_CONFIG_HOME",
                                          "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"};
  BwTestFolder *self = bw_test_folder_new();

  for (gsize i = 0; i < G_N_ELEMENTS(variables); i++)
    g_setenv(variables[i], self->path, TRUE);
  g_assert_cmpstr(g_get_user_data_dir(), ==, self->path);
  return self;
}

void
bw_test_folder_clear(BwTestFolder *self)
{
  g_assert_no_errno(nftw(self->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS));
  g_assert_no_errno(g_mkdir(self->path, 0700));
}

/* The path of @name in the folder, valid as long as the folder is. */
const char *
bw_test_folder_path(BwTestFolder *self, const char *name)
{
  char *path = g_build_filename(self->path, name, NULL);

  g_ptr_array_add(self->paths, path);
  return path;
}

/* Returns the path of the new file. */
const char *
bw_test_folder_write(BwTestFolder *self, const char *name, const char *text)
{
  g_autoptr(GError) error = NULL;
  const char *path = bw_test_folder_path(self, name);

  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
  g_assert_no_error(error);
  return path;
}

guint
bw_test_folder_count_files(const BwTestFolder *self)
{
  g_autoptr(GDir) entries = g_dir_open(self->path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name(entries) != NULL)
    count++;
  return count;
}

char *
bw_test_read_file(const char *path)
{
  g_autoptr(GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents(path, &contents, NULL, &error);
  g_assert_no_error(error);
  return contents;
}
