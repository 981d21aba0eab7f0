/* As many words as fit on a line, then an ellipsis. Clicking one puts it to the test. */
#include "app/views/bw-word-row.h"

#include "app/views/bw-colours.h"

#define MOST_BLOCKS 24

struct _BwWordRow {
  BwPane parent_instance;
  GtkWidget *ellipsis; /* the last child; the others are buttons, kept for reuse */
};

G_DEFINE_FINAL_TYPE(BwWordRow, bw_word_row, BW_TYPE_PANE)

static void
on_clicked(BwWordRow *self, GObject *button)
{
  bw_session_test_word(bw_pane_get_session(self),
                       bw_word_item_get_word(g_object_get_data(button, "word")));
}

static GtkWidget *
add_button(BwWordRow *self)
{
  GtkWidget *button = gtk_button_new_with_label("");

  gtk_widget_add_css_class(button, "flat");
  gtk_widget_add_css_class(button, "word");
  gtk_widget_set_focus_on_click(button, FALSE);
  bw_connect(button, "clicked", G_CALLBACK(on_clicked), self);
  gtk_widget_insert_before(button, GTK_WIDGET(self), self->ellipsis);
  return button;
}

/**
 * bw_word_row_show:
 * @words: of #BwWordItem; read now, not followed
 */
void
bw_word_row_show(BwWordRow *self, GListModel *words)
{
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self));

  for (guint i = 0; i < g_list_model_get_n_items(words) || button != self->ellipsis; i++) {
    BwWordItem *item = g_list_model_get_item(words, i);

    if (button == self->ellipsis)
      button = add_button(self);
    g_object_set_data_full(G_OBJECT(button), "word", item, item != NULL ? g_object_unref : NULL);
    gtk_widget_set_visible(button, item != NULL);
    if (item != NULL) {
      GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));

      bw_show_word(label, item, MOST_BLOCKS);
      gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                     gtk_label_get_text(label), -1);
      gtk_widget_set_sensitive(button, bw_word_get_length(bw_word_item_get_word(item)) <=
                                           BW_LONGEST_TESTED_WORD);
    }
    button = gtk_widget_get_next_sibling(button);
  }
}

static int
get_natural_size(GtkWidget *widget, GtkOrientation orientation)
{
  int natural = 0;

  gtk_widget_measure(widget, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  *minimum = get_natural_size(BW_WORD_ROW(widget)->ellipsis, orientation);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = MAX(*minimum, get_natural_size(gtk_widget_get_first_child(widget), orientation));
  *natural = *minimum;
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *ellipsis = BW_WORD_ROW(widget)->ellipsis;
  const int ellipsis_width = get_natural_size(ellipsis, GTK_ORIENTATION_HORIZONTAL);
  gboolean fits = TRUE;
  int x = 0;

  for (GtkWidget *button = gtk_widget_get_first_child(widget); button != ellipsis;
       button = gtk_widget_get_next_sibling(button)) {
    if (!gtk_widget_get_visible(button))
      continue;

    const int own = get_natural_size(button, GTK_ORIENTATION_HORIZONTAL);

    fits = fits && x + own + ellipsis_width <= width;
    gtk_widget_set_child_visible(button, fits);
    if (fits) {
      gtk_widget_size_allocate(
          button,
          &(GtkAllocation){x, 0, own,
                           MAX(height, get_natural_size(button, GTK_ORIENTATION_VERTICAL))},
          -1);
      x += own;
    }
  }
  gtk_widget_set_child_visible(ellipsis, !fits);
  gtk_widget_size_allocate(ellipsis, &(GtkAllocation){x, 0, ellipsis_width, height}, -1);
}

static void
bw_word_row_class_init(BwWordRowClass *klass)
{
  GTK_WIDGET_CLASS(klass)->measure = measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
}

static void
bw_word_row_init(BwWordRow *self)
{
  self->ellipsis = gtk_label_new(" …");
  gtk_widget_set_parent(self->ellipsis, GTK_WIDGET(self));
}
