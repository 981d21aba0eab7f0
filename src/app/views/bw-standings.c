/* The table of all learners on the words given so far. A row's first cell chooses its learner. */
#include "app/views/bw-standings.h"

#include "app/views/bw-colours.h"

#include <glib/gi18n-lib.h>

#define WIDEST_HYPOTHESIS 30

typedef enum {
  COLUMN_LEARNER,
  COLUMN_HYPOTHESIS,
  COLUMN_VERDICT,
  COLUMN_MIND_CHANGES,
  COLUMN_STATES,
  N_COLUMNS,
} Column;

struct _BwStandings {
  BwPane parent_instance;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(BwStandings, bw_standings, BW_TYPE_PANE)

static GtkLabel *
get_cell(const BwStandings *self, BwLearner learner, Column column)
{
  return GTK_LABEL(gtk_grid_get_child_at(self->grid, (int)column, (int)learner + 1));
}

static void
show_number(GtkLabel *cell, guint number)
{
  g_autofree char *text = g_strdup_printf("%'u", number);

  gtk_label_set_text(cell, text);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  const BwStandings *self = BW_STANDINGS(pane);

  for (BwLearner learner = 0;
       result != NULL && result->trial != NULL && learner < BW_N_LETTER_LEARNERS; learner++) {
    const BwStanding *standing = &result->trial->standings[learner];

    for (Column column = COLUMN_VERDICT; column < N_COLUMNS; column++)
      gtk_widget_set_visible(GTK_WIDGET(get_cell(self, learner, column)), standing->csle != NULL);
    if (standing->csle == NULL) {
      gtk_label_set_attributes(get_cell(self, learner, COLUMN_HYPOTHESIS), NULL);
      gtk_label_set_text(get_cell(self, learner, COLUMN_HYPOTHESIS), _("Choose it to run it"));
      continue;
    }
    bw_show_excerpt(get_cell(self, learner, COLUMN_HYPOTHESIS), standing->csle,
                    result->film->legend);
    bw_show_verdict(get_cell(self, learner, COLUMN_VERDICT), standing->verdict);
    show_number(get_cell(self, learner, COLUMN_MIND_CHANGES), standing->n_mind_changes);
    show_number(get_cell(self, learner, COLUMN_STATES), standing->n_states);
  }
}

static void
bw_standings_class_init(BwStandingsClass *klass)
{
  BW_PANE_CLASS(klass)->show_result = show_result;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static GtkWidget *
add_cell(BwStandings *self, Column column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new(text);

  gtk_widget_set_halign(label, column >= COLUMN_MIND_CHANGES ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_add_css_class(label, css_class);
  gtk_grid_attach(self->grid, label, (int)column, row, 1, 1);
  return label;
}

static void
add_row(BwStandings *self, BwLearner learner)
{
  const int row = (int)learner + 1;
  GtkWidget *choice = gtk_check_button_new_with_label(bw_learner_get_title(learner));

  gtk_actionable_set_action_name(GTK_ACTIONABLE(choice), "win.learner");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(choice), "s", bw_learner_get_name(learner));
  gtk_grid_attach(self->grid, choice, COLUMN_LEARNER, row, 1, 1);
  g_object_set(add_cell(self, COLUMN_HYPOTHESIS, row, "", "letters"), "ellipsize",
               PANGO_ELLIPSIZE_END, "max-width-chars", WIDEST_HYPOTHESIS, NULL);
  for (Column column = COLUMN_VERDICT; column < N_COLUMNS; column++)
    add_cell(self, column, row, "", "numeric");
}

static void
bw_standings_init(BwStandings *self)
{
  static const char *const headings[N_COLUMNS] = {N_("Learner"), N_("Hypothesis"), N_("Verdict"),
                                                  N_("Changes of mind"), N_("States")};

  self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, NULL);
  gtk_widget_set_parent(GTK_WIDGET(self->grid), GTK_WIDGET(self));
  for (Column column = 0; column < N_COLUMNS; column++)
    add_cell(self, column, 0, _(headings[column]), "pane-title");
  for (BwLearner learner = 0; learner < BW_N_LETTER_LEARNERS; learner++)
    add_row(self, learner);
}
