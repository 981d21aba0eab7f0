/* During long work, a thread keeps one line on the terminal up to date. It goes by the processor's
 * time, so that it stays quiet while the program only waits for someone to type. */
#include "cli/bw-cli.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define TICK (G_TIME_SPAN_SECOND / 4)

static struct {
  GThread *thread;
  GMutex lock;
  GCond ended;
  gboolean is_over;
  int width; /* of the line that is shown */
  _Atomic guint64 n_samples;
} progress;

static const char *hint;

static void
erase_line(void)
{
  if (progress.width > 0)
    (void)fprintf(stderr, "\r%*s\r", progress.width, "");
  progress.width = 0;
}

static void
show_line(guint seconds)
{
  const unsigned long long n_samples = progress.n_samples;
  g_autofree char *line =
      n_samples > 0 ? g_strdup_printf(_("Working for %u s. Samples read: %llu"), seconds, n_samples)
                    : g_strdup_printf(_("Working for %u s"), seconds);

  (void)fprintf(stderr, "\r%s", line);
  progress.width = (int)strlen(line);
}

static gpointer
keep_showing(gpointer data)
{
  g_autoptr(GTimer) timer = g_timer_new();

  g_mutex_lock(&progress.lock);
  while (!progress.is_over) {
    if (!g_cond_wait_until(&progress.ended, &progress.lock, g_get_monotonic_time() + TICK) &&
        clock() >= CLOCKS_PER_SEC && g_timer_elapsed(timer, NULL) >= 1)
      show_line((guint)g_timer_elapsed(timer, NULL));
  }
  erase_line();
  g_mutex_unlock(&progress.lock);
  return NULL;
}

/* Does nothing unless standard error is a terminal. */
void
bw_cli_start_progress(void)
{
  if (isatty(STDERR_FILENO))
    progress.thread = g_thread_try_new("progress", keep_showing, NULL, NULL);
}

/* Leaves the terminal's line empty. */
void
bw_cli_end_progress(void)
{
  if (progress.thread == NULL)
    return;
  g_mutex_lock(&progress.lock);
  progress.is_over = TRUE;
  g_cond_signal(&progress.ended);
  g_mutex_unlock(&progress.lock);
  g_thread_join(g_steal_pointer(&progress.thread));
}

/* Only one thread counts, so it can do without the cost of an atomic increment. */
void
bw_cli_count_sample(void)
{
  atomic_store_explicit(&progress.n_samples,
                        atomic_load_explicit(&progress.n_samples, memory_order_relaxed) + 1,
                        memory_order_relaxed);
}

/* Writes to standard error, in place of the line of progress. */
void
bw_cli_print_message(const char *text)
{
  g_mutex_lock(&progress.lock);
  erase_line();
  (void)fputs(text, stderr);
  g_mutex_unlock(&progress.lock);
}

/* Keeps @text, which must last, until the result is out: a long one would scroll it away. */
void
bw_cli_keep_hint(const char *text)
{
  hint = text;
}

/* Hints are for people, so a script gets none. */
void
bw_cli_print_hint(void)
{
  if (hint != NULL && isatty(STDERR_FILENO))
    g_printerr("blockwise-cli: %s\n", hint);
}
