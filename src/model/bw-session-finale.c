/* The minimal DFA is laid out on a thread when the player heads for it, so typing never waits for
 * Graphviz while the player stands at an earlier stage. */
#include "model/bw-session-private.h"

gboolean
bw_session_needs_finale(const BwSession *self)
{
  return bw_player_get_time(self->player) > BW_STAGE_DFA;
}

static void
prepare_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const BwResult *result = data;

  bw_interrupt_by(cancellable);
  bw_film_prepare_finale(result->film, NULL);
  bw_interrupt_by(NULL);
  g_task_return_boolean(task, TRUE);
}

/* The same time has another picture now. */
static void
on_prepared(GObject *player, GAsyncResult *task, gpointer unused)
{
  if (g_task_propagate_boolean(G_TASK(task), NULL))
    g_object_notify(player, "time");
}

void
bw_session_prepare_finale(BwSession *self)
{
  if (self->result == NULL || self->preparing != NULL ||
      bw_film_get_finale(self->result->film) != NULL ||
      !(bw_session_needs_finale(self) || bw_player_is_playing(self->player)))
    return;
  self->preparing = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(self->player, self->preparing, on_prepared, NULL);

  g_task_set_task_data(task, bw_result_ref(self->result), (GDestroyNotify)bw_result_unref);
  g_task_run_in_thread(task, prepare_in_thread);
}
