/* Running a dialogue off the main thread. A change cancels the job that is under way, whose outcome
 * is then never shown. The previous film stays up for a moment, against flicker. */
#include "model/bw-queries-private.h"

#include "core/query/bw-query-setup.h"
#include "formats/bw-target-reader.h"
#include "model/bw-replies.h"
#include "model/bw-work.h"

#define MOST_TURNS_SHOWN 2000U
#define START_OF_TURN 0.001

typedef struct {
  BwQueryInputs inputs;
  BwTextPlace place;
} Job;

static void
free_job(gpointer data)
{
  Job *job = data;

  g_free(job->inputs.target);
  g_free(job->inputs.letters);
  g_free(job->inputs.commute);
  g_free(job->inputs.replies);
  g_free(job);
}

static BwQueryFilm *
ask_target(Job *job, GError **error)
{
  const BwQueryInputs *inputs = &job->inputs;
  g_auto(BwQuerySetup) setup = {.strategy = inputs->strategy, .most_turns = MOST_TURNS_SHOWN};
  g_autoptr(BwTarget) target =
      bw_read_target(inputs->target, BW_SYMBOLS_CHARACTERS, &job->place, error);

  if (target == NULL ||
      !bw_query_setup_init(&setup, target, inputs->target, inputs->commute, &job->place, error))
    return NULL;
  return bw_query_film_new(&setup, error);
}

static BwQueryFilm *
ask_person(const BwQueryInputs *inputs, GError **error)
{
  g_auto(BwQuerySetup) setup = {.strategy = inputs->strategy, .most_turns = G_MAXINT};

  if (!bw_query_setup_init_for_person(&setup, inputs->letters, inputs->commute, error))
    return NULL;

  g_autoptr(GArray) replies = bw_replies_parse(inputs, setup.alphabet);

  setup.replies = replies;
  return bw_query_film_new(&setup, error);
}

static void
run_dialogue(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  bw_interrupt_by(cancellable);

  BwQueryFilm *film = job->inputs.teacher == BW_TEACHER_ME ? ask_person(&job->inputs, &error)
                                                           : ask_target(job, &error);

  bw_end_work(task, film, (GDestroyNotify)bw_query_film_unref, error);
}

/* Takes @film and @mistake. The player goes to the end. */
static void
publish(BwQueries *self, BwStatus status, BwQueryFilm *film, BwMistake mistake)
{
  g_autoptr(BwQueryFilm) old_film = self->film;
  g_autoptr(BwTimeline) old_timeline = self->timeline;
  const guint last = film != NULL ? bw_query_film_get_last_turn(film) : 0;

  g_clear_pointer(&self->objection, g_free);
  g_free(self->mistake.message);
  self->mistake = mistake;
  self->status = status;
  self->film = film;
  self->timeline = film != NULL ? bw_timeline_new_for_turns(last) : NULL;
  g_object_freeze_notify(G_OBJECT(self->player));
  bw_player_set_timeline(self->player, self->timeline);
  bw_player_seek(self->player, last);
  g_signal_emit_by_name(self, "changed");
  g_object_thaw_notify(G_OBJECT(self->player));
}

static void
accept_reply(BwQueries *self, char *replies)
{
  g_free(self->inputs.replies);
  self->inputs.replies = replies;
  g_object_notify(G_OBJECT(self), "replies");
}

static void
on_dialogue_done(GObject *source, GAsyncResult *task, gpointer data)
{
  BwQueries *self = data; /* if it is gone, the job was cancelled */
  const Job *job = g_task_get_task_data(G_TASK(task));
  g_autoptr(GError) error = NULL;
  BwQueryFilm *film = g_task_propagate_pointer(G_TASK(task), &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autofree char *proposed = g_steal_pointer(&self->proposed);

  bw_queries_stop_work(self);
  if (film == NULL && proposed != NULL) {
    g_free(self->objection);
    self->objection = g_strdup(error->message);
    g_signal_emit_by_name(self, "changed");
  } else if (film == NULL) {
    publish(self, BW_STATUS_FAILED, NULL, (BwMistake){g_strdup(error->message), job->place});
  } else if (proposed == NULL) {
    publish(self, BW_STATUS_READY, film, (BwMistake){0});
  } else {
    accept_reply(self, g_steal_pointer(&proposed));
    publish(self, BW_STATUS_READY, film, (BwMistake){0});
    bw_player_seek(self->player, bw_player_get_time(self->player) - 1 + START_OF_TURN);
    bw_player_step(self->player, +1);
  }
}

static void
start_dialogue(gpointer data)
{
  BwQueries *self = data;
  Job *job = g_new0(Job, 1);

  self->start_source = 0;
  self->running = g_cancellable_new();
  job->inputs = self->inputs;
  job->inputs.target = g_strdup(self->inputs.target);
  job->inputs.letters = g_strdup(self->inputs.letters);
  job->inputs.commute = g_strdup(self->inputs.commute);
  job->inputs.replies = g_strdup(self->proposed != NULL ? self->proposed : self->inputs.replies);

  g_autoptr(GTask) task = g_task_new(NULL, self->running, on_dialogue_done, self);

  g_task_set_task_data(task, job, free_job);
  g_task_run_in_thread(task, run_dialogue);
}

/* While a reply is checked the film is not out of date, and an objection needs it. */
static gboolean
withdraw_film(gpointer data)
{
  BwQueries *self = data;

  if (self->proposed != NULL)
    return G_SOURCE_CONTINUE;
  self->patience_source = 0;
  publish(self, BW_STATUS_LEARNING, NULL, (BwMistake){0});
  return G_SOURCE_REMOVE;
}

static void
drop_job(BwQueries *self)
{
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
  g_clear_handle_id(&self->start_source, g_source_remove);
  g_clear_pointer(&self->proposed, g_free);
}

void
bw_queries_stop_work(BwQueries *self)
{
  drop_job(self);
  g_clear_handle_id(&self->patience_source, g_source_remove);
}

/* Runs the dialogue again, now or when its page is next shown. Each change of a property does so by
 * itself; changes that are made in one turn of the main loop share a job. */
void
bw_queries_relearn(BwQueries *self)
{
  self->is_out_of_date = self->inputs.page != BW_PAGE_QUERIES;
  if (self->is_out_of_date) {
    bw_queries_stop_work(self);
    publish(self, BW_STATUS_EMPTY, NULL, (BwMistake){0});
    return;
  }
  drop_job(self);
  self->start_source = g_timeout_add_once(0, start_dialogue, self);
  if (self->patience_source == 0)
    self->patience_source = g_timeout_add(BW_PATIENCE_MILLISECONDS, withdraw_film, self);
}

void
bw_queries_cancel(BwQueries *self)
{
  if (!bw_queries_is_busy(self))
    return;
  bw_queries_stop_work(self);
  publish(self, BW_STATUS_CANCELLED, NULL, (BwMistake){0});
}
