/* The real program, as a screen reader meets it: screen-reader.py asks over AT-SPI. */
#include "app/bw-driver.h"

static void
test_screen_reader(gconstpointer part)
{
  const char *python = bw_test_find_python("pyatspi");

  if (!bw_test_require_program("Xvfb") || !bw_test_require_program("xdotool") ||
      !bw_test_require_program("dbus-run-session"))
    return;
  if (python == NULL) {
    g_test_skip("pyatspi is not installed");
    return;
  }

  GSubprocess *server = bw_start_display();
  g_autofree char *program = bw_dup_program_path();
  g_autoptr(BwTestRun) run =
      bw_test_run(NULL, BW_STRV("env", "-u", "G_DEBUG", "GTK_A11Y=atspi", "ADW_DISABLE_PORTAL=1",
                                "dbus-run-session", python, "-B",
                                g_test_get_filename(G_TEST_DIST, "app", "screen-reader.py", NULL),
                                program, part));

  bw_stop_display(server);
  if (run->status != 0)
    g_error("%s", run->err);
}

int
main(int argc, char **argv)
{
  g_autoptr(BwTestFolder) home = bw_test_home_new();

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/atspi/walk", "walk", test_screen_reader);
  g_test_add_data_func("/atspi/names", "names", test_screen_reader);
  return g_test_run();
}
