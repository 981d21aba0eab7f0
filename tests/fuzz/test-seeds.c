/* Gives each harness its seeds, among them inputs that once found a fault. */
#include "fuzz/bw-fuzz.h"

static void
test_seeds(gconstpointer data)
{
  const BwHarness *harness = data;
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz/seeds", harness->name, NULL);
  g_autoptr(GDir) seeds = g_dir_open(folder, 0, NULL);
  guint n_seeds = 0;

  g_assert_nonnull(seeds);
  for (const char *name; (name = g_dir_read_name(seeds)) != NULL; n_seeds++) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;

    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    bw_harness_run(harness, bytes, size);
  }
  g_assert_cmpuint(n_seeds, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const BwHarness *harness = bw_harnesses; harness->name != NULL; harness++) {
    g_autofree char *path = g_strconcat("/seeds/", harness->name, NULL);

    g_test_add_data_func(path, harness, test_seeds);
  }
  return g_test_run();
}
