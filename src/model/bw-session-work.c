/* Learning off the main thread. One job runs at a time. A change of the inputs cancels it, and the
 * next starts when it has ended, so fast typing neither piles up threads nor lets an old job finish
 * last. The previous result stays up for a moment, against flicker, and is then withdrawn. Of a
 * long text, the result of its first lines then stands in until the whole is learned. */
#include "model/bw-session-private.h"

#define PREVIEWED_BYTES (40U << 10)
#define FEWEST_BYTES_WITH_PREVIEW (1U << 20)

typedef struct {
  BwInputs inputs;
  BwMistake mistake;
  BwGauge gauge;
  GWeakRef session;
} Job;

static void start_job(BwSession *self);

static void
free_job(gpointer data)
{
  Job *job = data;

  g_bytes_unref(job->inputs.text);
  g_free(job->inputs.groups);
  g_free(job->inputs.rejects);
  g_free(job->inputs.feed.target);
  g_free(job->inputs.element);
  g_clear_pointer(&job->inputs.schema, bw_schema_unref);
  g_clear_pointer(&job->inputs.previous, bw_trial_unref);
  g_free(job->mistake.message);
  g_weak_ref_clear(&job->session);
  g_free(job);
}

static gboolean
fit_schema_to_learner(BwInputs *inputs, GError **error)
{
  if (inputs->schema == NULL || inputs->schema->learner == inputs->learner)
    return TRUE;

  g_autoptr(BwSchema) old = inputs->schema;

  inputs->schema = bw_schema_new(old->census, inputs->learner, error);
  return inputs->schema != NULL;
}

static void
run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  bw_interrupt_by(cancellable);
  bw_set_gauge(&job->gauge);

  BwResult *result = fit_schema_to_learner(&job->inputs, &error)
                         ? bw_result_new(&job->inputs, &job->mistake, cancellable, &error)
                         : NULL;

  bw_set_gauge(NULL);
  bw_interrupt_by(NULL);
  if (error != NULL)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, result, result != NULL ? (GDestroyNotify)bw_result_unref : NULL);
}

static void
note_trial(BwSession *self, BwTrial *trial, const BwMistake *mistake)
{
  if (trial != NULL) {
    g_clear_pointer(&self->last_trial, bw_trial_unref);
    self->last_trial = bw_trial_ref(trial);
  }
  bw_feeder_report(self->feeder,
                   trial != NULL ? bw_words_get_count(trial->study->course->words) : 0, mistake);
}

static void
on_job_done(GObject *source, GAsyncResult *task, gpointer data)
{
  Job *job = g_task_get_task_data(G_TASK(task));
  g_autoptr(BwSession) self = g_weak_ref_get(&job->session);
  g_autoptr(GError) error = NULL;
  /* This is an error if the job was cancelled at any time, even after it had finished. */
  g_autoptr(BwResult) result = g_task_propagate_pointer(G_TASK(task), &error);

  if (self == NULL)
    return;
  g_clear_object(&self->running);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    if (self->busy && self->start_source == 0)
      start_job(self);
    return;
  }
  bw_session_stop_work(self);
  if (job->inputs.schema != NULL) {
    bw_schema_unref(self->inputs.schema);
    self->inputs.schema = bw_schema_ref(job->inputs.schema);
  }
  if (job->inputs.source == BW_SOURCE_TARGET)
    note_trial(self, result != NULL ? result->trial : NULL, &job->mistake);
  if (error != NULL)
    bw_session_publish(self, NULL, BW_STATUS_FAILED, error->message);
  else
    bw_session_publish(self, result, result != NULL ? BW_STATUS_READY : BW_STATUS_EMPTY, NULL);
}

static void
launch_job(BwSession *self, GBytes *text, GCancellable *cancellable, GAsyncReadyCallback on_done)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_done, NULL);
  Job *job = g_new0(Job, 1);

  job->inputs = self->inputs;
  job->inputs.text = g_bytes_ref(text);
  job->inputs.groups = g_strdup(self->inputs.groups);
  job->inputs.rejects = g_strdup(self->inputs.rejects);
  job->inputs.element = g_strdup(self->inputs.element);
  job->inputs.schema = self->inputs.source == BW_SOURCE_XML && self->inputs.schema != NULL
                           ? bw_schema_ref(self->inputs.schema)
                           : NULL;
  job->inputs.needs_finale = bw_session_needs_finale(self);
  job->inputs.feed = *bw_feeder_get_feed(self->feeder);
  job->inputs.feed.target = g_strdup(job->inputs.feed.target);
  job->inputs.previous = self->last_trial != NULL ? bw_trial_ref(self->last_trial) : NULL;
  if (cancellable == self->running)
    self->gauge = &job->gauge;
  else /* If both end at once, the whole comes first and spares the preview's showing. */
    g_task_set_priority(task, G_PRIORITY_DEFAULT + 1);
  g_weak_ref_init(&job->session, self);
  g_task_set_task_data(task, job, free_job);
  g_task_run_in_thread(task, run_job);
}

static void
start_job(BwSession *self)
{
  if (self->running != NULL || bw_session_await_documents(self))
    return;
  self->running = g_cancellable_new();
  launch_job(self, self->inputs.text, self->running, on_job_done);
}

static void
on_preview_done(GObject *source, GAsyncResult *task, gpointer data)
{
  Job *job = g_task_get_task_data(G_TASK(task));
  g_autoptr(BwSession) self = g_weak_ref_get(&job->session);
  g_autoptr(BwResult) result = g_task_propagate_pointer(G_TASK(task), NULL);

  if (self != NULL && result != NULL)
    bw_session_publish(self, result, BW_STATUS_LEARNING, NULL);
}

static void
start_preview(BwSession *self)
{
  gsize size = 0;
  const char *text = g_bytes_get_data(self->inputs.text, &size);

  if (self->inputs.source != BW_SOURCE_TEXT || size < FEWEST_BYTES_WITH_PREVIEW)
    return;
  for (size = PREVIEWED_BYTES; size > 0 && text[size - 1] != '\n';)
    size--;

  g_autoptr(GBytes) beginning = g_bytes_new_from_bytes(self->inputs.text, 0, size);

  self->previewing = g_cancellable_new();
  launch_job(self, beginning, self->previewing, on_preview_done);
}

static void
cancel_jobs(BwSession *self)
{
  g_cancellable_cancel(self->running);
  g_cancellable_cancel(self->previewing);
  g_clear_object(&self->previewing);
}

static void
on_inputs_settled(gpointer data)
{
  BwSession *self = data;

  self->start_source = 0;
  start_job(self);
}

static void
on_patience_spent(gpointer data)
{
  BwSession *self = data;

  self->patience_source = 0;
  bw_session_publish(self, NULL, BW_STATUS_LEARNING, NULL);
  start_preview(self);
}

void
bw_session_stop_work(BwSession *self)
{
  cancel_jobs(self);
  g_clear_handle_id(&self->start_source, g_source_remove);
  g_clear_handle_id(&self->patience_source, g_source_remove);
}

/* Learns again from the inputs. Each change of one does so by itself; changes that are made in one
 * turn of the main loop share a job. */
void
bw_session_relearn(BwSession *self)
{
  cancel_jobs(self);
  if (self->start_source == 0)
    self->start_source = g_timeout_add_once(0, on_inputs_settled, self);
  if (self->patience_source == 0)
    self->patience_source = g_timeout_add_once(BW_PATIENCE_MILLISECONDS, on_patience_spent, self);
  bw_session_set_busy(self, TRUE);
}

/* Of the job for the present inputs; it is polled, and never notified. */
BwProgress
bw_session_read_gauge(const BwSession *self)
{
  return self->running != NULL && !g_cancellable_is_cancelled(self->running)
             ? bw_gauge_read(self->gauge)
             : (BwProgress){0};
}

/* Gives up learning, if it is under way. There is then no result until the next change. */
void
bw_session_cancel(BwSession *self)
{
  if (!self->busy)
    return;
  bw_session_stop_work(self);
  bw_session_stop_reading(self);
  g_object_notify(G_OBJECT(self), "progress");
  bw_session_publish(self, NULL, BW_STATUS_CANCELLED, NULL);
}

/* Makes the automaton in a file the target. It is read anew, even if it was the target before. */
void
bw_session_open_target(BwSession *self, const char *path)
{
  g_clear_pointer(&self->last_trial, bw_trial_unref);
  g_object_set(self->feeder, "target", path, NULL);
  g_object_set(self, "source", BW_SOURCE_TARGET, NULL);
  bw_session_relearn(self);
}
