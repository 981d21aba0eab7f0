/* The verdict on the hypothesis, and the sentence that says why. It shows only for a target. */
#include "app/views/bw-verdict-view.h"

#include "app/views/bw-colours.h"

struct _BwVerdictView {
  BwPane parent_instance;
  GtkLabel *verdict;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE(BwVerdictView, bw_verdict_view, BW_TYPE_PANE)

static void
show_result(BwPane *pane, const BwResult *result)
{
  const BwVerdictView *self = BW_VERDICT_VIEW(pane);
  const BwTrial *trial = result != NULL ? result->trial : NULL;

  gtk_widget_set_visible(GTK_WIDGET(pane), trial != NULL);
  if (trial == NULL)
    return;

  g_autofree char *reason = bw_comparison_explain(trial->study->comparison);

  bw_show_verdict(self->verdict, trial->study->comparison->verdict);
  gtk_label_set_text(self->reason, reason);
}

static void
bw_verdict_view_class_init(BwVerdictViewClass *klass)
{
  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "verdict-view.ui");
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwVerdictView, verdict);
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwVerdictView, reason);
}

static void
bw_verdict_view_init(BwVerdictView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
