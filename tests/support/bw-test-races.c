/* For `.ci/run races`. GLib is not built with ThreadSanitizer, which therefore cannot see how
 * tasks, pools, queues, locks and reference counts order two threads. These stand in front of
 * GLib's functions, by the linker's --wrap, and tell it. */
#include <gio/gio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define WRAP(name) __typeof__(name) __real_##name, __wrap_##name

WRAP(g_task_new);
WRAP(g_task_run_in_thread);
WRAP(g_thread_pool_new);
WRAP(g_thread_pool_push);
WRAP(g_thread_pool_free);
WRAP(g_async_queue_push);
WRAP(g_async_queue_pop);
WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_atomic_rc_box_release_full);

typedef struct {
  GAsyncReadyCallback callback;
  GTaskThreadFunc run;
} Task;

typedef struct {
  GFunc func;
  gpointer data;
} Pool;

static _Thread_local GDestroyNotify clear_box;
static char all_pools;

static Task *
get_task(gpointer task)
{
  Task *self = g_object_get_data(task, "races");

  __tsan_acquire(self);
  return self;
}

static void
complete_task(GObject *source, GAsyncResult *task, gpointer data)
{
  Task *self = get_task(task);

  if (self->callback != NULL)
    self->callback(source, task, data);
  __tsan_release(self);
}

static void
run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Task *self = get_task(task);

  self->run(task, source, data, cancellable);
  __tsan_release(self);
}

/* Either thread may be the last to hold a task. Its data is freed after this. */
static void
end_task(gpointer self, GObject *task)
{
  __tsan_acquire(self);
  g_free(self);
}

GTask *
__wrap_g_task_new(gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer data)
{
  GTask *task = __real_g_task_new(source, cancellable, complete_task, data);
  Task *self = g_memdup2(&(Task){callback}, sizeof(Task));

  g_object_set_data(G_OBJECT(task), "races", self);
  g_object_weak_ref(G_OBJECT(task), end_task, self);
  return task;
}

void
__wrap_g_task_run_in_thread(GTask *task, GTaskThreadFunc run)
{
  get_task(task)->run = run;
  __tsan_release(get_task(task));
  __real_g_task_run_in_thread(task, run_task);
}

static void
run_in_pool(gpointer item, gpointer pool)
{
  __tsan_acquire(item);
  __tsan_acquire(&all_pools);
  ((Pool *)pool)->func(item, ((Pool *)pool)->data);
  __tsan_release(&all_pools);
}

GThreadPool *
__wrap_g_thread_pool_new(GFunc func, gpointer data, int most, gboolean exclusive, GError **error)
{
  return __real_g_thread_pool_new(run_in_pool, g_memdup2(&(Pool){func, data}, sizeof(Pool)), most,
                                  exclusive, error);
}

gboolean
__wrap_g_thread_pool_push(GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release(item);
  return __real_g_thread_pool_push(pool, item, error);
}

void
__wrap_g_thread_pool_free(GThreadPool *pool, gboolean at_once, gboolean wait)
{
  g_autofree Pool *own = pool->user_data;

  __real_g_thread_pool_free(pool, at_once, wait);
  __tsan_acquire(&all_pools);
}

void
__wrap_g_async_queue_push(GAsyncQueue *queue, gpointer item)
{
  __tsan_release(item);
  __real_g_async_queue_push(queue, item);
}

gpointer
__wrap_g_async_queue_pop(GAsyncQueue *queue)
{
  gpointer item = __real_g_async_queue_pop(queue);

  __tsan_acquire(item);
  return item;
}

void
__wrap_g_mutex_lock(GMutex *mutex)
{
  __real_g_mutex_lock(mutex);
  __tsan_acquire(mutex);
}

void
__wrap_g_mutex_unlock(GMutex *mutex)
{
  __tsan_release(mutex);
  __real_g_mutex_unlock(mutex);
}

static void
acquire_and_clear(gpointer box)
{
  __tsan_acquire(box);
  clear_box(box);
}

void
__wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release(box);
  __real_g_atomic_rc_box_release_full(box, acquire_and_clear);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
