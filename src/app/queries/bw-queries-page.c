/* Learning from a teacher: who that is and what they know, beside the views of the dialogue or,
 * where there is none, the reason. */
#include "app/queries/bw-queries-page.h"

#include "app/queries/bw-reply-bar.h"
#include "app/queries/bw-table-view.h"
#include "app/queries/bw-trace-view.h"
#include "app/queries/bw-turn-list.h"
#include "app/views/bw-player-bar.h"

struct _BwQueriesPage {
  BwPane parent_instance;
  GtkWidget *side;
  GtkStack *teachers; /* its pages are named after the teachers */
  GtkEntry *target;
  GtkEntry *letters;
  GtkEntry *commute;
  BwLessonCard *lesson;
  GtkStack *statuses; /* and these after the statuses */
  GtkLabel *mistake;
  BwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(BwQueriesPage, bw_queries_page, BW_TYPE_PANE)

/**
 * bw_queries_page_get_canvas:
 *
 * Returns: (transfer none): the view of the hypothesis
 */
BwCanvas *
bw_queries_page_get_canvas(const BwQueriesPage *self)
{
  return self->canvas;
}

/**
 * bw_queries_page_get_lesson:
 *
 * Returns: (transfer none): where a lesson goes
 */
BwLessonCard *
bw_queries_page_get_lesson(const BwQueriesPage *self)
{
  return self->lesson;
}

void
bw_queries_page_set_presenting(BwQueriesPage *self, gboolean presenting)
{
  gtk_widget_set_visible(self->side, !presenting);
  bw_canvas_reset_view(self->canvas);
}

/* A mistake at the end has no character of its own, so the last one stands for it. */
static void
underline(BwQueriesPage *self, const BwMistake *mistake)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->target));
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

  if (mistake != NULL && mistake->place.line > 0 && *text != '\0') {
    const char *start = mistake->place.offset < strlen(text) ? text + mistake->place.offset
                                                             : g_utf8_prev_char(strchr(text, '\0'));
    PangoAttribute *line = pango_attr_underline_new(PANGO_UNDERLINE_ERROR);

    line->start_index = (guint)(start - text);
    line->end_index = (guint)(g_utf8_next_char(start) - text);
    pango_attr_list_insert(attributes, line);
  }
  gtk_entry_set_attributes(self->target, attributes);
}

static void
show_result(BwPane *pane, const BwResult *unused)
{
  BwQueriesPage *self = BW_QUERIES_PAGE(pane);
  const BwQueries *queries = bw_pane_get_queries(pane);
  const BwMistake *mistake = bw_queries_get_mistake(queries);
  g_autofree char *message = mistake != NULL
                                 ? bw_describe_mistake(bw_queries_get_inputs(queries)->target,
                                                       mistake->place, mistake->message)
                                 : g_strdup("");

  gtk_label_set_text(self->mistake, message);
  underline(self, mistake);
  gtk_stack_set_visible_child_name(
      self->statuses,
      g_enum_get_value(g_type_class_peek(BW_TYPE_STATUS), (int)bw_queries_get_status(queries))
          ->value_nick);
}

static void
attach(BwPane *pane, BwSession *session)
{
  const BwQueriesPage *self = BW_QUERIES_PAGE(pane);
  const GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  BwQueries *queries = bw_pane_get_queries(pane);

  g_object_bind_property(queries, "query-target", self->target, "text", both_ways);
  g_object_bind_property(queries, "letters", self->letters, "text", both_ways);
  g_object_bind_property(queries, "commute", self->commute, "text", both_ways);
  bw_bind_stack(queries, "teacher", self->teachers);
  bw_connect(queries, "notify::query-target", G_CALLBACK(bw_canvas_reset_view), self->canvas);
  bw_connect(queries, "notify::teacher", G_CALLBACK(bw_canvas_reset_view), self->canvas);
  bw_connect(queries, "notify::teacher", G_CALLBACK(gtk_widget_hide), self->lesson);
}

static void
bw_queries_page_class_init(BwQueriesPageClass *klass)
{
  const GType parts[] = {BW_TYPE_CANVAS,    BW_TYPE_LESSON_CARD, BW_TYPE_PLAYER_BAR,
                         BW_TYPE_REPLY_BAR, BW_TYPE_TABLE_VIEW,  BW_TYPE_TRACE_VIEW,
                         BW_TYPE_TURN_LIST};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  bw_pane_class_set_template(klass, "queries-page.ui");
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, side);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, teachers);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, target);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, letters);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, commute);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, lesson);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, statuses);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, mistake);
  gtk_widget_class_bind_template_child(widget_class, BwQueriesPage, canvas);
  gtk_widget_class_bind_template_child_full(widget_class, "figure_button", FALSE, 0);
  gtk_widget_class_bind_template_child_full(widget_class, "dialogue_divider", FALSE, 0);
  gtk_widget_class_bind_template_child_full(widget_class, "table_divider", FALSE, 0);
}

static void
bw_queries_page_init(BwQueriesPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
