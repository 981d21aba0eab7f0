/* The grid of blocks, and beside it the spectrum of the state that is of interest. */
#include "app/panes/bw-alignment-pane.h"

#include "app/bw-application.h"
#include "app/views/bw-grid-view.h"
#include "app/views/bw-spectrum-view.h"

#include <glib/gi18n-lib.h>

#define STATES_SEARCHED 1000

struct _BwAlignmentPane {
  BwPane parent_instance;
  GtkLabel *spectrum_title;
  BwSpectrumView *spectrum;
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
    return focus.state;
  if (step->kind == BW_STEP_STATE)
    return step->first;
  for (BwState state = 1; state < MIN(tree->n_states, STATES_SEARCHED); state++) {
    if (tree->nodes[state].period > 0)
      return state;
  }
  return MIN(1, tree->n_states - 1);
}

static void
update_spectrum(BwPane *pane)
{
  BwAlignmentPane *self = BW_ALIGNMENT_PANE(pane);
  const BwResult *result = bw_pane_get_result(self);
  const BwState state = result != NULL ? choose_state(self, result->film) : BW_ROOT;
  g_autofree char *title =
      state != BW_ROOT ? g_strdup_printf(_("Block lengths at state %u"), state) : g_strdup("");

  if (!g_str_equal(title, gtk_label_get_text(self->spectrum_title)))
    gtk_label_set_text(self->spectrum_title, title);
  bw_spectrum_view_set_state(self->spectrum, state);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  update_spectrum(pane);
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_connect(bw_session_get_player(session), "notify::time", G_CALLBACK(update_spectrum), pane);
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
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource(widget_class, BW_RESOURCE("alignment-pane.ui"));
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, spectrum_title);
  gtk_widget_class_bind_template_child(widget_class, BwAlignmentPane, spectrum);
}

static void
bw_alignment_pane_init(BwAlignmentPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
