/* Calls that change a label return it, so that it can be filled where it is passed on. */
#include "diagram/scene/bw-label.h"

/**
 * bw_label_new:
 *
 * Returns: (transfer full): an empty label
 */
BwLabel *
bw_label_new(void)
{
  BwLabel *self = g_new0(BwLabel, 1);

  self->text = g_string_new(NULL);
  self->runs = g_array_new(FALSE, FALSE, sizeof(BwRun));
  return self;
}

void
bw_label_free(BwLabel *self)
{
  g_string_free(self->text, TRUE);
  g_array_unref(self->runs);
  g_free(self);
}

BwLabel *
bw_label_reset(BwLabel *self)
{
  g_string_truncate(self->text, 0);
  g_array_set_size(self->runs, 0);
  return self;
}

/* Gives @ink to the text that was added since the last run. */
void
bw_label_colour(BwLabel *self, BwInk ink)
{
  const BwRun run = {(guint)self->text->len, ink};

  if (self->runs->len > 0 && g_array_index(self->runs, BwRun, self->runs->len - 1).ink == ink)
    g_array_index(self->runs, BwRun, self->runs->len - 1) = run;
  else
    g_array_append_val(self->runs, run);
}

BwLabel *
bw_label_append(BwLabel *self, const char *text, BwInk ink)
{
  g_string_append(self->text, text);
  bw_label_colour(self, ink);
  return self;
}

BwLabel *
bw_label_append_number(BwLabel *self, guint64 number, BwInk ink)
{
  char digits[24];

  g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, number);
  return bw_label_append(self, digits, ink);
}
