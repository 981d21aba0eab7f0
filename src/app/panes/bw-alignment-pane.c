/* The grid of blocks, and beside it the spectrum of the state that is of interest or, for a target,
 * the plots. */
#include "app/panes/bw-alignment-pane.h"

#include "app/views/bw-grid-view.h"
#include "app/views/bw-plot-view.h"
#include "app/views/bw-spectrum-view.h"

#include <glib/gi18n-lib.h>

#define STATES_SEARCHED 1000

struct _BwAlignmentPane {
  BwPane parent_instance;
  GtkWidget *empty_hint;
  GtkLabel *spectrum_title;
  BwSpectrumView *spectrum;
  GtkWidget *lattice_box;
  GtkLabel *lattice_title;
  GtkWidget *blocks_button;
  GtkAdjustment *block_across;
  GtkAdjustment *block_up;
  GtkStack *charts;
  BwPlotView *lengths;
  BwPlotView *sizes;
  GtkMenuButton *chart_button;
  gboolean has_target;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(BwAlignmentPane, bw_alignment_pane, BW_TYPE_PANE)

/* That of the focus, or of the animation's step, or else the first with something to show. */
static BwState
choose_state(BwAlignmentPane *self, const BwFilm *film)
{
  const BwSubject focus = bw_focus_get_subject(bw_pane_get_focus(self));
  const double time = bw_player_get_time(bw_session_get_player(bw_pane_get_session(self)));
  const BwStep *step = bw_timeline_get_moment(film->timeline, time).step;
  const BwStartTree *tree = film->hypothesis.tree;

  if (focus.kind != BW_SUBJECT_NONE && focus.state != BW_ROOT)
    return bw_start_tree_get_shown(tree, focus.state);
  if (step->kind == BW_STEP_STATE)
    return step->first;
  for (BwState state = 1; state < MIN(tree->n_states, STATES_SEARCHED); state++) {
    if (tree->nodes[state].period > 0)
      return state;
  }
  return MIN(1, tree->n_states - 1);
}

static void
show_chart(BwAlignmentPane *self)
{
  GtkWidget *chart = gtk_stack_get_visible_child(self->charts);

  gtk_menu_button_set_label(self->chart_button,
                            gtk_stack_page_get_title(gtk_stack_get_page(self->charts, chart)));
}

static void
update_spectrum(BwPane *pane)
{
  BwAlignmentPane *self = BW_ALIGNMENT_PANE(pane);
  const BwResult *result = bw_pane_get_result(self);
  const BwState state = result != NULL ? choose_state(self, result->film) : BW_ROOT;
  g_autofree char *title =
      state != BW_ROOT ? g_strdup_printf(_("Block lengths at state %u"), state) : g_strdup("");

  if (!g_str_equal(title, gtk_label_get_text(self->spectrum_title))) {
    gtk_label_set_text(self->spectrum_title, title);
    gtk_stack_page_set_title(gtk_stack_get_page(self->charts, GTK_WIDGET(self->spectrum)), title);
    show_chart(self);
  }
  bw_spectrum_view_set_state(self->spectrum, state);
}

static void
show_lattice(BwAlignmentPane *self, const BwResult *result)
{
  const BwLattice *lattice = result->trial->study->lattice;
  g_autofree char *title =
      bw_plot_get_title(BW_PLOT_LATTICE, result->trial->study, result->film->legend);

  gtk_label_set_text(self->lattice_title, title);
  gtk_widget_set_visible(self->blocks_button, lattice != NULL && lattice->most_blocks > 2);
  if (lattice == NULL)
    return;
  self->showing = TRUE;
  gtk_adjustment_configure(self->block_across, lattice->axes.across + 1, 1,
                           (double)lattice->most_blocks, 1, 1, 0);
  gtk_adjustment_configure(self->block_up, lattice->axes.up + 1, 1, (double)lattice->most_blocks, 1,
                           1, 0);
  self->showing = FALSE;
}

/* Taking the block of the other axis swaps the two. */
static void
on_block_chosen(BwAlignmentPane *self)
{
  const BwResult *result = bw_pane_get_result(self);

  if (self->showing || result == NULL || result->trial == NULL ||
      result->trial->study->lattice == NULL)
    return;

  const BwAxes before = result->trial->study->lattice->axes;
  const guint across = (guint)gtk_adjustment_get_value(self->block_across);
  const guint up = (guint)gtk_adjustment_get_value(self->block_up);

  g_object_set(bw_session_get_feeder(bw_pane_get_session(self)), "block-across",
               across == up ? before.up + 1 : across, "block-up",
               across == up ? before.across + 1 : up, NULL);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BwAlignmentPane *self = BW_ALIGNMENT_PANE(pane);
  const gboolean has_target = bw_session_get_source(bw_pane_get_session(self)) == BW_SOURCE_TARGET;

  gtk_widget_set_visible(self->empty_hint, result == NULL);
  if (self->has_target != has_target)
    gtk_stack_set_visible_child_name(self->charts, has_target ? "lengths" : "spectrum");
  self->has_target = has_target;
  gtk_box_set_homogeneous(GTK_BOX(gtk_widget_get_parent(self->lattice_box)), has_target);
  gtk_widget_set_visible(self->lattice_box, has_target);
  gtk_widget_set_visible(GTK_WIDGET(self->chart_button), has_target);
  gtk_widget_set_visible(GTK_WIDGET(self->spectrum_title), !has_target);
  if (result != NULL && result->trial != NULL)
    show_lattice(self, result);
  update_spectrum(pane);
}

static void
attach(BwPane *pane, BwSession *session)
{
  const BwAlignmentPane *self = BW_ALIGNMENT_PANE(pane);

  bw_connect(bw_session_get_player(session), "notify::time", G_CALLBACK(update_spectrum), pane);
  bw_connect(self->block_across, "value-changed", G_CALLBACK(on_block_chosen), pane);
  bw_connect(self->block_up, "value-changed", G_CALLBACK(on_block_chosen), pane);
  bw_connect(self->charts, "notify::visible-child", G_CALLBACK(show_chart), pane);
}

static void
choose_chart(GtkWidget *widget, const char *action, GVariant *name)
{
  gtk_stack_set_visible_child_name(BW_ALIGNMENT_PANE(widget)->charts,
                                   g_variant_get_string(name, NULL));
}

static void
bw_alignment_pane_class_init(BwAlignmentPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_PANE_CLASS(klass)->show_focus = update_spectrum;
  g_type_ensure(BW_TYPE_GRID_VIEW);
  g_type_ensure(BW_TYPE_SPECTRUM_VIEW);
  g_type_ensure(BW_TYPE_PLOT_VIEW);
  gtk_widget_class_install_action(widget_class, "alignment.chart", "s", choose_chart);
  bw_pane_class_set_template(klass, "alignment-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, empty_hint);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, spectrum_title);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, spectrum);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, lattice_box);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, lattice_title);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, blocks_button);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, block_across);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, block_up);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, charts);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, lengths);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, sizes);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, chart_button);
}

static void
bw_alignment_pane_init(BwAlignmentPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  bw_plot_view_set_plot(self->lengths, BW_PLOT_LENGTHS);
  bw_plot_view_set_plot(self->sizes, BW_PLOT_SIZE);
}
