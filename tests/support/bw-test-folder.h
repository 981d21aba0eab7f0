#pragma once

#include <glib.h>

/* A scratch folder, removed with all in it when it is freed. */
typedef struct {
  char *path;
  GPtrArray *paths; /* those handed out */
} BwTestFolder;

BwTestFolder *bw_test_folder_new(void);
void bw_test_folder_free(BwTestFolder *self);
BwTestFolder *bw_test_home_new(void);
void bw_test_folder_clear(BwTestFolder *self);

const char *bw_test_folder_path(BwTestFolder *self, const char *name);
const char *bw_test_folder_write(BwTestFolder *self, const char *name, const char *text);
guint bw_test_folder_count_files(const BwTestFolder *self);
char *bw_test_read_file(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTestFolder, bw_test_folder_free)
