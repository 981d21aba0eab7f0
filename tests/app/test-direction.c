/* The window in a language that is written from right to left. */
#include "app/bw-driver.h"

static void
assert_direction(const char *type_name, const char *name, GtkTextDirection expected)
{
  g_assert_cmpint(gtk_widget_get_direction(bw_find(type_name, name)), ==, expected);
}

static void
test_mirrored(void)
{
  bw_quit();
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  bw_start();
  assert_direction("GtkPaned", NULL, GTK_TEXT_DIR_RTL);
  assert_direction("BwEditor", NULL, GTK_TEXT_DIR_LTR);
  assert_direction("BwGridView", NULL, GTK_TEXT_DIR_LTR);
  assert_direction("GtkScale", "Stage", GTK_TEXT_DIR_LTR);
  assert_direction("GtkButton", "Step Back", GTK_TEXT_DIR_LTR);
  bw_activate("win.page::queries");
  assert_direction("GtkScale", "Turn", GTK_TEXT_DIR_LTR);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/direction/mirrored", test_mirrored}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
