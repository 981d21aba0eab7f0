/* Sessions, and waiting for what they do in the background. */
#include "support/bw-test-session.h"

#define DEADLINE (60 * G_TIME_SPAN_SECOND)
#define NAP G_TIME_SPAN_MILLISECOND

/* Never blocks, since what is awaited may be a file, which wakes no loop. */
void
bw_test_turn_loop(gint64 since, const char *awaited)
{
  if (g_get_monotonic_time() - since > DEADLINE)
    g_error("Waited in vain at %s", awaited);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(NAP);
}

/* A callback whose data is where to put a reference to the result. */
void
bw_test_keep_result(GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **)place = g_object_ref(result);
}

static void
increment(guint *count)
{
  (*count)++;
}

void
bw_test_count_signal(gpointer object, const char *signal, guint *count)
{
  g_signal_connect_swapped(object, signal, G_CALLBACK(increment), count);
}

/* A session that has finished learning @text. */
BwSession *
bw_test_session_new(const char *text)
{
  BwSession *session = bw_session_new();

  bw_test_set_text(session, text);
  bw_wait_until(!bw_session_is_busy(session));
  return session;
}

void
bw_test_set_text(BwSession *session, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  g_object_set(session, "text", bytes, NULL);
}

char *
bw_test_dup_text(const BwSession *session)
{
  gsize size = 0;
  const char *text = g_bytes_get_data(bw_session_get_text(session), &size);

  return g_strndup(size > 0 ? text : "", size);
}

/* Distinct samples, as many as a test needs to keep a worker or a widget busy. */
char *
bw_test_numbered_lines(guint n_lines)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < n_lines; i++)
    g_string_append_printf(text, "sample-%u\n", i);
  return g_string_free(text, FALSE);
}
