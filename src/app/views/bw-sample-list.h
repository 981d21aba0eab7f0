#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_SAMPLE_LIST (bw_sample_list_get_type())
G_DECLARE_DERIVABLE_TYPE(BwSampleList, bw_sample_list, BW, SAMPLE_LIST, BwPane)

struct _BwSampleListClass {
  BwPaneClass parent_class;

  BwWordsKind words; /* which begin with the samples */
  const char *name;  /* for screen readers; translated when shown */
  /* Both may be NULL. */
  void (*annotate)(BwSampleList *self, GtkWidget *row, GtkLabel *note, guint position);
  void (*activate)(BwSampleList *self, guint position);
};

void bw_sample_list_scroll_to(BwSampleList *self, guint position);
