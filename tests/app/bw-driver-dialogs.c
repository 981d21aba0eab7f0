/* Answering message dialogs and the file chooser. */
#include "app/bw-driver.h"

static gboolean chooser_was_shown;

/* GTK's file chooser leaks, and without frame pointers no suppression can single it out. So such a
 * program does without LeakSanitizer, and relies on the check in bw_quit(). */
int __lsan_is_turned_off(void);

int
__lsan_is_turned_off(void)
{
  return chooser_was_shown;
}

/* A window of this type that is on the screen, or NULL. */
GtkWidget *
bw_find_window(GType type)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (const GList *window = windows; window != NULL; window = window->next) {
    if (g_type_is_a(G_OBJECT_TYPE(window->data), type) && gtk_widget_get_mapped(window->data))
      return window->data;
  }
  return NULL;
}

static gpointer
await_window(GType type)
{
  bw_wait_until(bw_find_window(type) != NULL);
  bw_settle();
  return bw_find_window(type);
}

AdwMessageDialog *
bw_await_dialog(const char *part_of_heading)
{
  AdwMessageDialog *dialog = await_window(ADW_TYPE_MESSAGE_DIALOG);

  bw_assert_contains(adw_message_dialog_get_heading(dialog), part_of_heading);
  return dialog;
}

void
bw_answer(const char *part_of_heading, const char *button)
{
  bw_await_dialog(part_of_heading);
  bw_click(button);
}

GtkFileChooser *
bw_await_chooser(void)
{
  chooser_was_shown = TRUE;
  return await_window(GTK_TYPE_FILE_CHOOSER_DIALOG);
}

static gboolean
has_chosen(GtkFileChooser *chooser, GFile *file)
{
  g_autoptr(GFile) chosen = gtk_file_chooser_get_file(chooser);

  return chosen != NULL && g_file_equal(chosen, file);
}

/* GTK 4.22 crashes if the chooser goes while its path bar is still being filled. */
static gboolean
has_filled_path_bar(GtkFileChooser *chooser)
{
  GtkWidget *bar = bw_find_in(GTK_WIDGET(chooser), "GtkPathBar", NULL);

  return bar == NULL || bw_find_in(bar, "GtkToggleButton", NULL) != NULL;
}

/* Accepts @path in the file chooser, or cancels that for NULL. */
void
bw_choose(const char *path)
{
  GtkFileChooser *chooser = bw_await_chooser();
  g_autoptr(GFile) file = path != NULL ? g_file_new_for_path(path) : NULL;

  if (file != NULL) {
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
      gtk_file_chooser_set_current_name(chooser, path);
    else
      g_assert_true(gtk_file_chooser_set_file(chooser, file, NULL));
    bw_wait_until(has_chosen(chooser, file));
    bw_settle();
    bw_wait_until(has_filled_path_bar(chooser));
  }
  gtk_dialog_response(GTK_DIALOG(chooser),
                      file != NULL ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  bw_wait_until(bw_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL);
  bw_settle();
}
