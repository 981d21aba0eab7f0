/* Times the real window, with the software renderer: window BARE-WINDOW WORDS FILE…
 * WORDS has distinct words, and each FILE is opened. */
#include "first-frame.h"

#include "app/bw-application.h"
#include "app/bw-driver.h"
#include "app/views/bw-canvas-private.h"

#include <math.h>

#define ROUNDS 7
#define N_FRAMES 60

static char **arguments;
static GArray *frames; /* milliseconds from before each paint to after it */
static gint64 frame_start;
static gint64 last_turn;
static gint64 longest_hold;

static double
get_elapsed(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
take_median(GArray *times)
{
  g_array_sort(times, compare_times);

  const double median = g_array_index(times, double, times->len / 2);

  g_array_set_size(times, 0);
  return median;
}

static void
add_time(GArray *times, double time)
{
  g_array_append_val(times, time);
}

static double
time_start(const char *program, const char *argument)
{
  const gint64 start = g_get_monotonic_time();
  g_autoptr(BwTestRun) run = bw_test_run("", BW_STRV(program, argument));

  g_assert_cmpint(run->status, ==, 0);
  return get_elapsed(start);
}

static void
time_first_frames(const char *condition)
{
  double bare = G_MAXDOUBLE;
  double ours = G_MAXDOUBLE;

  for (int i = 0; i < ROUNDS; i++) {
    bare = fmin(bare, time_start(arguments[1], NULL));
    ours = fmin(ours, time_start(arguments[0], "--first-frame"));
  }
  g_print("first frame, %s: %.0f ms, a bare window %.0f ms, ratio %.2f (at most 1.5)\n", condition,
          ours, bare, ours / bare);
}

/* Looking for OpenGL takes both programs equally long, and half of the bare one's time. */
static void
bench_first_frame(void)
{
  time_first_frames("with OpenGL switched off");
  g_unsetenv("GDK_DEBUG");
  time_first_frames("as GTK starts by default");
}

static void
on_before_paint(void)
{
  frame_start = g_get_monotonic_time();
}

static void
on_after_paint(void)
{
  add_time(frames, get_elapsed(frame_start));
}

static void
watch_frames(void)
{
  g_signal_connect(gtk_widget_get_frame_clock(bw_window()), "before-paint", on_before_paint, NULL);
  g_signal_connect_after(gtk_widget_get_frame_clock(bw_window()), "after-paint", on_after_paint,
                         NULL);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
}

static void
await_frame(void)
{
  const guint before = frames->len;

  while (frames->len == before)
    g_main_context_iteration(NULL, TRUE);
}

static void
await_result(void)
{
  while (bw_session_is_busy(bw_session()))
    g_main_context_iteration(NULL, TRUE);
  await_frame();
}

static void
rest(void)
{
  const gint64 start = g_get_monotonic_time();

  bw_wait_until(get_elapsed(start) > 600);
}

static guint
show_words(guint count)
{
  g_autofree char *text = bw_test_read_file(arguments[2]);
  char *end = text;

  for (guint i = 0; i < count; i++)
    end = strchr(end, '\n') + 1;
  *end = '\0';
  bw_test_set_text(bw_session(), text);
  bw_settle();
  rest();
  return bw_session_get_result(bw_session())->film->hypothesis.tree->n_states;
}

static void
bench_keystroke(void)
{
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));

  watch_frames();
  show_words(1000);
  for (int i = 0; i < ROUNDS; i++) {
    const gint64 start = g_get_monotonic_time();

    gtk_text_buffer_insert_interactive_at_cursor(
        gtk_text_view_get_buffer(GTK_TEXT_VIEW(bw_find("GtkTextView", "Samples"))),
        i % 2 == 0 ? "a" : "k", 1, TRUE);
    await_result();
    add_time(times, get_elapsed(start));
    rest();
  }
  g_print("keystroke among 1,000 samples: %.0f ms (at most 50)\n", take_median(times));
}

typedef enum {
  PLAYING,
  PANNING,
  ZOOMING,
  N_MOTIONS
} Motion;

/* Each motion starts from the view that a new document gets. */
static double
time_frames(Motion motion)
{
  BwPlayer *player = bw_session_get_player(bw_session());
  BwCanvas *canvas = BW_CANVAS(bw_find("BwCanvas", NULL));
  const BwPoint middle = {gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0,
                          gtk_widget_get_height(GTK_WIDGET(canvas)) / 2.0};

  bw_player_seek(player, BW_STAGE_DFA);
  bw_canvas_reset_view(canvas);
  rest();

  const BwCamera start = canvas->shown;

  g_array_set_size(frames, 0);
  for (int i = 1; i <= N_FRAMES; i++) {
    const double share = (double)i / N_FRAMES;
    const BwPoint moved = {start.origin.x + 200 * share / start.scale,
                           start.origin.y + 100 * sin(2 * G_PI * share) / start.scale};

    if (motion == PLAYING)
      bw_player_seek(player, BW_STAGE_DFA * share);
    else if (motion == PANNING)
      bw_canvas_look_through(canvas, (BwCamera){moved, start.scale});
    else
      bw_canvas_look_through(canvas,
                             bw_canvas_zoom_camera(canvas, start, pow(8, 0.33 - share), middle));
    await_frame();
  }
  return take_median(frames);
}

static void
bench_frames(void)
{
  static const char *const names[] = {"playing", "panning", "zooming"};
  double small[N_MOTIONS];
  double folded[N_MOTIONS];

  watch_frames();

  const guint few = show_words(28);

  for (Motion motion = 0; motion < N_MOTIONS; motion++)
    small[motion] = time_frames(motion);
  g_print("a frame at %u states, and at %u (at most 33 ms, and 1.5 times):\n", few,
          show_words(28000));
  for (Motion motion = 0; motion < N_MOTIONS; motion++)
    folded[motion] = time_frames(motion);
  g_action_group_activate_action(G_ACTION_GROUP(bw_window()), "folded", NULL);
  for (Motion motion = 0; motion < N_MOTIONS; motion++) {
    const double whole = time_frames(motion);

    g_print("  %s %.1f ms; folded %.1f ms, ratio %.2f; unfolded %.1f ms, ratio %.2f\n",
            names[motion], small[motion], folded[motion], folded[motion] / small[motion], whole,
            whole / small[motion]);
  }
}

static gboolean
on_turn(gpointer unused)
{
  longest_hold = MAX(longest_hold, g_get_monotonic_time() - last_turn);
  last_turn = g_get_monotonic_time();
  return G_SOURCE_CONTINUE;
}

static void
bench_opening(void)
{
  watch_frames();
  for (char **path = arguments + 2; *path != NULL; path++) {
    g_autoptr(GFile) file = g_file_new_for_path(*path);
    g_autofree char *name = g_file_get_basename(file);
    /* Held, so that the next one cannot get its address. */
    g_autoptr(BwResult) old = bw_result_ref(bw_session_get_result(bw_session()));
    const GBytes *before = bw_session_get_text(bw_session());
    const gint64 start = last_turn = g_get_monotonic_time();
    const guint ticker = g_timeout_add_full(G_PRIORITY_HIGH, 1, on_turn, NULL, NULL);

    longest_hold = 0;
    bw_window_open(BW_WINDOW(bw_window()), file);
    bw_wait_until(bw_session_get_text(bw_session()) != before);
    bw_wait_until(bw_session_get_result(bw_session()) != old &&
                  bw_session_get_result(bw_session()) != NULL);
    await_frame();

    const double first = get_elapsed(start);

    await_result();

    const double time = get_elapsed(start);

    rest();
    g_source_remove(ticker);
    g_print("opening %s: usable after %.0f ms (at most 1000), complete after %.0f ms, the main "
            "loop held for %.0f ms (at most 50)\n",
            name, first, time, (double)longest_hold / 1000);
  }
}

int
main(int argc, char **argv)
{
  static const BwWindowTest benches[] = {{"/first-frame", bench_first_frame},
                                         {"/keystroke", bench_keystroke},
                                         {"/frames", bench_frames},
                                         {"/opening", bench_opening}};
  g_auto(GStrv) own = g_strdupv(argv);

  if (argc == 2)
    return run_to_first_frame(bw_application_new());
  arguments = own;
  frames = g_array_new(FALSE, FALSE, sizeof(double));
  return bw_run_window_tests(1, argv, benches, G_N_ELEMENTS(benches));
}
