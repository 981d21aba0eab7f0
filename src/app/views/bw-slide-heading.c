/* What a presentation shows in place of the input pane: the target, and the word last given. */
#include "app/views/bw-slide-heading.h"

#include "app/views/bw-colours.h"

#include <glib/gi18n-lib.h>

#define MOST_BLOCKS 24

struct _BwSlideHeading {
  BwPane parent_instance;
  GtkLabel *target;
  GtkLabel *number;
  GtkLabel *word;
};

G_DEFINE_FINAL_TYPE(BwSlideHeading, bw_slide_heading, BW_TYPE_PANE)

static void
show_result(BwPane *pane, const BwResult *result)
{
  const BwSlideHeading *self = BW_SLIDE_HEADING(pane);
  const BwQueryInputs *queries =
      bw_queries_get_inputs(bw_session_get_queries(bw_pane_get_session(pane)));

  if (queries->page == BW_PAGE_QUERIES || result == NULL || result->trial == NULL) {
    gtk_label_set_attributes(self->target, NULL);
    gtk_label_set_text(self->target,
                       queries->page == BW_PAGE_QUERIES && queries->teacher == BW_TEACHER_EXACT
                           ? queries->target
                           : "");
    gtk_label_set_text(self->number, "");
    gtk_label_set_text(self->word, "");
    return;
  }

  const guint n_given = result->trial->study->comparison->n_given;
  g_autofree char *number = g_strdup_printf(_("Word %u"), n_given);
  g_autoptr(BwLabel) word = bw_label_new();

  bw_show_target(self->target, result);
  gtk_label_set_text(self->number, number);
  bw_show_label(self->word,
                bw_legend_append_word(result->film->legend, word,
                                      bw_words_get(result->trial->fed, n_given - 1), MOST_BLOCKS));
}

static void
on_queries(BwPane *pane)
{
  show_result(pane, bw_pane_get_result(pane));
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_connect(bw_session_get_queries(session), "notify", G_CALLBACK(on_queries), pane);
}

static void
bw_slide_heading_class_init(BwSlideHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "slide-heading.ui");
  gtk_widget_class_bind_template_child(widget_class, BwSlideHeading, target);
  gtk_widget_class_bind_template_child(widget_class, BwSlideHeading, number);
  gtk_widget_class_bind_template_child(widget_class, BwSlideHeading, word);
}

static void
bw_slide_heading_init(BwSlideHeading *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
