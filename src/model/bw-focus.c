/* What the user points at or has selected. The panes light up each other through this alone. */
#include "model/bw-focus.h"

struct _BwFocus {
  GObject parent_instance;
  BwSubject pointed;
  BwSubject selected;
};

typedef enum {
  SIGNAL_CHANGED,
  SIGNAL_SELECTED,
  N_SIGNALS,
} Signal;

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(BwFocus, bw_focus, G_TYPE_OBJECT)

/* What is pointed at, or else what is selected. */
BwSubject
bw_focus_get_subject(const BwFocus *self)
{
  return self->pointed.kind != BW_SUBJECT_NONE ? self->pointed : self->selected;
}

BwSubject
bw_focus_get_selected(const BwFocus *self)
{
  return self->selected;
}

static void
update(BwFocus *self, BwSubject pointed, BwSubject selected)
{
  const BwSubject before = bw_focus_get_subject(self);
  const gboolean reselected = !bw_subject_equal(self->selected, selected);

  self->pointed = pointed;
  self->selected = selected;
  if (!bw_subject_equal(before, bw_focus_get_subject(self)))
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
  if (reselected)
    g_signal_emit(self, signals[SIGNAL_SELECTED], 0);
}

void
bw_focus_point_at(BwFocus *self, BwSubject subject)
{
  update(self, subject, self->selected);
}

/* It shows at once, wherever the pointer rests. */
void
bw_focus_select(BwFocus *self, BwSubject subject)
{
  update(self, BW_NO_SUBJECT, subject);
}

void
bw_focus_clear(BwFocus *self)
{
  update(self, BW_NO_SUBJECT, BW_NO_SUBJECT);
}

static void
bw_focus_class_init(BwFocusClass *klass)
{
  /**
   * BwFocus::changed:
   *
   * Something else is to be lit up.
   */
  signals[SIGNAL_CHANGED] = g_signal_new("changed", BW_TYPE_FOCUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
  /**
   * BwFocus::selected:
   *
   * The selection changed, and should be brought into view.
   */
  signals[SIGNAL_SELECTED] = g_signal_new("selected", BW_TYPE_FOCUS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
bw_focus_init(BwFocus *self)
{
}

/**
 * bw_focus_new:
 *
 * Returns: (transfer full): a focus on nothing
 */
BwFocus *
bw_focus_new(void)
{
  return g_object_new(BW_TYPE_FOCUS, NULL);
}
