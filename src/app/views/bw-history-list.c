/* The words that were given, each beside the hypothesis that it led to. A click goes there. */
#include "app/views/bw-history-list.h"

#include "app/views/bw-colours.h"

#include <glib/gi18n-lib.h>

struct _BwHistoryList {
  BwSampleList parent_instance;
};

G_DEFINE_FINAL_TYPE(BwHistoryList, bw_history_list, BW_TYPE_SAMPLE_LIST)

static void
annotate(BwSampleList *self, GtkWidget *row, GtkLabel *note, guint position)
{
  const BwResult *result = bw_pane_get_result(self);

  if (result == NULL || result->trial == NULL || position >= result->trial->hypotheses->len)
    return;

  const BwExcerpt *hypothesis = g_ptr_array_index(result->trial->hypotheses, position);
  const guint n_given = result->trial->study->comparison->n_given;

  if (hypothesis != NULL) {
    bw_show_excerpt(note, hypothesis, result->film->legend);
  } else {
    gtk_label_set_text(note, _("no change"));
    gtk_label_set_attributes(note, NULL);
  }
  gtk_widget_set_tooltip_text(row, hypothesis != NULL ? gtk_label_get_text(note) : NULL);
  bw_set_css_class(note, "unchanged", hypothesis == NULL);
  bw_set_css_class(row, "latest", position + 1 == n_given);
  bw_set_css_class(row, "not-given", position >= n_given);
}

static void
activate(BwSampleList *self, guint position)
{
  bw_feeder_give(bw_session_get_feeder(bw_pane_get_session(self)), position + 1);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BW_PANE_CLASS(bw_history_list_parent_class)->show_result(pane, result);
  if (result != NULL && result->trial != NULL)
    bw_sample_list_scroll_to(BW_SAMPLE_LIST(pane), result->trial->study->comparison->n_given - 1);
}

static void
bw_history_list_class_init(BwHistoryListClass *klass)
{
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_SAMPLE_LIST_CLASS(klass)->words = BW_WORDS_FED;
  BW_SAMPLE_LIST_CLASS(klass)->name = N_("Hypotheses so far");
  BW_SAMPLE_LIST_CLASS(klass)->annotate = annotate;
  BW_SAMPLE_LIST_CLASS(klass)->activate = activate;
}

static void
bw_history_list_init(BwHistoryList *self)
{
}
