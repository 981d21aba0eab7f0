/* Drives the real window, on an X server of its own. A test is a plain function:
 *
 *   static void
 *   test_typing(void)
 *   {
 *     bw_enter_samples("ab\naab");
 *     bw_assert_expression("a⁺b");
 *   }
 *
 * It starts in an empty home, with animations off and the first window open. Whatever acts on the
 * window returns when the window has reacted, learned and been drawn; for what takes longer, such
 * as reading a file, there is bw_wait_until(). Afterwards every window must close and be freed.
 *
 * If BLOCKWISE_SCREENSHOTS names a folder, each test leaves a picture there.
 */
#pragma once

#include "app/bw-window.h"
#include "support/bw-test.h"

typedef struct {
  const char *path;
  GTestFunc func;
} BwWindowTest;

/* bw-driver.c */
int bw_run_window_tests(int argc, char **argv, const BwWindowTest *tests, gsize n_tests);
BwTestFolder *bw_home(void);
GtkWidget *bw_window(void);
BwSession *bw_session(void);
guint bw_count_windows(void);
void bw_settle(void);
void bw_quit(void);
void bw_start(void);

/* bw-driver-display.c */
GSubprocess *bw_start_display(void);
void bw_stop_display(GSubprocess *server);
char *bw_dup_program_path(void);

/* bw-driver-widgets.c */
GtkWidget *bw_find_in(GtkWidget *root, const char *type_name, const char *name);
GtkWidget *bw_find(const char *type_name, const char *name);
char *bw_dup_name(GtkWidget *widget);
gboolean bw_shows(const char *part_of_a_label);
GskRenderNode *bw_record(GtkWidget *widget);
cairo_surface_t *bw_paint(GtkWidget *widget);
void bw_save_screenshot(const char *name);

/* bw-driver-input.c */
void bw_activate(const char *detailed_action);
void bw_press(const char *keys);
void bw_type(const char *text);
void bw_enter_samples(const char *text);
void bw_point_at(GtkWidget *widget, BwPoint point);
void bw_click_at(GtkWidget *widget, BwPoint point);
void bw_click(const char *name);
void bw_drop_file(const char *path, GtkWidget *widget);

/* bw-driver-dialogs.c */
GtkWidget *bw_find_window(GType type);
AdwMessageDialog *bw_await_dialog(const char *part_of_heading);
void bw_answer(const char *part_of_heading, const char *button);
GtkFileChooser *bw_await_chooser(void);
void bw_choose(const char *path);

#define bw_assert_expression(expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown = bw_dup_name(bw_find("BwFormulaView", NULL));                          \
    g_assert_cmpstr(shown, ==, (expected));                                                        \
  }                                                                                                \
  G_STMT_END
