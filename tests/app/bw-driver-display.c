/* An X server for one test program, and an environment that reaches nothing of the desktop's. */
#include "app/bw-driver.h"

#include <signal.h>
#include <sys/prctl.h>

/* A failed assertion aborts, and must not leave the server behind. */
static void
end_with_parent(gpointer unused)
{
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

GSubprocess *
bw_start_display(void)
{
  static const char *const environment[][2] = {
      {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
      {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
      {"GDK_BACKEND", "x11"},
      {"GDK_DEBUG", "gl-disable"},
      {"GDK_SCALE", "1"},
      {"GIO_USE_VFS", "local"},
      {"GSETTINGS_BACKEND", "memory"},
      {"GSK_RENDERER", "cairo"},
      {"GTK_A11Y", "test"},
      {"GTK_IM_MODULE", "simple"},
      {"GTK_USE_PORTAL", "0"},
  };
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  for (gsize i = 0; i < G_N_ELEMENTS(environment); i++)
    g_setenv(environment[i][0], environment[i][1], TRUE);
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);

  /* Without -r a key would repeat if the machine stalled between its press and its release. */
  GSubprocess *server =
      g_subprocess_launcher_spawn(launcher, &error, "Xvfb", "-displayfd", "1", "-screen", "0",
                                  "1600x1000x24", "-nolisten", "tcp", "-noreset", "-r", NULL);

  g_assert_no_error(error);

  g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
  g_autofree char *number = g_data_input_stream_read_line(out, NULL, NULL, NULL);
  g_autofree char *display = g_strconcat(":", number, NULL);

  g_assert_nonnull(number);
  g_setenv("DISPLAY", display, TRUE);
  return server;
}

void
bw_stop_display(GSubprocess *server)
{
  g_subprocess_send_signal(server, SIGTERM);
  g_subprocess_wait(server, NULL, NULL);
  g_object_unref(server);
}

/* Of the real program, for a test that needs it in a process of its own. */
char *
bw_dup_program_path(void)
{
  g_autofree char *folder = g_path_get_dirname(bw_test_get_cli());

  return g_build_filename(folder, "blockwise", NULL);
}
