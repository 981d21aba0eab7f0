/* libFuzzer's way into the harness that $BLOCKWISE_HARNESS names. A few bytes can ask for work up
 * to a limit, so each input is interrupted after a moment, as a user would do. That tries the ways
 * out of each loop, and leaves as timeouts only the loops that cannot be cancelled. */
#include "fuzz/bw-fuzz.h"

#include "core/bw-interrupt.h"

#include <time.h>

#define PATIENCE (CLOCKS_PER_SEC / 20)

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static gboolean
is_late(gpointer deadline)
{
  return clock() > *(const clock_t *)deadline;
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  const BwHarness *harness = bw_harnesses;
  clock_t deadline = clock() + PATIENCE;

  while (g_strcmp0(harness->name, g_getenv("BLOCKWISE_HARNESS")) != 0 && harness->name != NULL)
    harness++;
  if (harness->name == NULL)
    g_error("BLOCKWISE_HARNESS does not name a harness");
  bw_set_interrupt_func(is_late, &deadline);
  bw_harness_run(harness, data, size);
  bw_set_interrupt_func(NULL, NULL);
  return 0;
}
