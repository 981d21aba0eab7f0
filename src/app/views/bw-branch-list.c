/* A button that counts the likely typos, and opens a list of how many samples take each branch. A
 * click on a row selects the first of them, and `auto` can be told to leave the typos out. */
#include "app/views/bw-branch-list.h"

#include <glib/gi18n-lib.h>

#define INDENT 14
#define DEEPEST_INDENT 6U

struct _BwBranchList {
  BwPane parent_instance;
  GtkMenuButton *button;
  GtkListBox *list;
  GtkWidget *leave_out;
};

G_DEFINE_FINAL_TYPE(BwBranchList, bw_branch_list, BW_TYPE_PANE)

/* A cell of @width characters is cut short; one of -1 takes the room that it needs. */
static GtkWidget *
add_cell(GtkWidget *row, const char *text, int width, const char *css_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "width-chars",
                                  width, "max-width-chars", width, "ellipsize",
                                  width > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_widget_add_css_class(label, css_class);
  gtk_box_append(GTK_BOX(row), label);
  return label;
}

static GtkWidget *
new_row(const BwListedBranch *listed, GtkSizeGroup *texts, GtkSizeGroup *counts)
{
  const BwBranch *branch = &listed->branch;
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = add_cell(row, listed->text, 16, "monospace");
  g_autofree char *count =
      g_strdup_printf(ngettext("%'u sample", "%'u samples", branch->n_samples), branch->n_samples);

  gtk_widget_set_margin_start(text, INDENT * (int)MIN(branch->depth, DEEPEST_INDENT));
  gtk_size_group_add_widget(texts, text);
  gtk_size_group_add_widget(counts, add_cell(row, count, -1, "numeric"));
  add_cell(row, listed->example != NULL ? listed->example : "", 20, "dim-label");
  if (branch->is_rare) {
    g_autofree char *note = g_strdup_printf(_("Likely a typo in sample %'u"), branch->example + 1);

    add_cell(row, note, -1, "warning");
  }
  return row;
}

/* Rows are made only to be seen, as a result comes with each key that is typed. */
static void
fill_list(BwBranchList *self)
{
  const BwResult *result = bw_pane_get_result(self);
  const GArray *branches = result != NULL ? result->branches : NULL;
  g_autoptr(GtkSizeGroup) texts = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr(GtkSizeGroup) counts = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);

  for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(self->list, 0)) != NULL;)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  for (guint i = 0; branches != NULL && i < branches->len; i++)
    gtk_list_box_append(self->list,
                        new_row(&g_array_index(branches, BwListedBranch, i), texts, counts));
}

static void
on_row_activated(BwBranchList *self, GtkListBoxRow *row)
{
  const BwResult *result = bw_pane_get_result(self);
  const BwBranch branch =
      g_array_index(result->branches, BwListedBranch, gtk_list_box_row_get_index(row)).branch;

  gtk_menu_button_popdown(self->button);
  if (branch.n_samples > 0)
    bw_focus_select(bw_pane_get_focus(self), bw_result_get_sample_subject(result, branch.example));
}

static void
on_leave_out(BwBranchList *self)
{
  BwSession *session = bw_pane_get_session(self);
  g_autofree char *typed = NULL;

  g_object_get(session, "rejects", &typed, NULL);

  g_autofree char *rejects =
      g_strconcat(typed, *typed == '\0' || g_str_has_suffix(typed, "\n") ? "" : "\n",
                  bw_pane_get_result(self)->rare_samples->str, NULL);

  gtk_menu_button_popdown(self->button);
  g_object_set(session, "rejects", rejects, NULL);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BwBranchList *self = BW_BRANCH_LIST(pane);
  const guint n_branches = result != NULL && result->branches != NULL ? result->branches->len : 0;
  guint n_rare = 0;

  for (guint i = 0; i < n_branches; i++)
    n_rare += g_array_index(result->branches, BwListedBranch, i).branch.is_rare;

  g_autofree char *typos =
      g_strdup_printf(ngettext("%u Likely Typo", "%u Likely Typos", n_rare), n_rare);

  gtk_menu_button_popdown(self->button);
  gtk_menu_button_set_label(self->button, n_rare > 0 ? typos : _("Branches"));
  bw_set_css_class(self->button, "warning", n_rare > 0);
  gtk_widget_set_visible(self->leave_out, result != NULL && result->rare_samples != NULL &&
                                              result->rare_samples->len > 0);
  gtk_widget_set_visible(GTK_WIDGET(self), n_branches > 0);
}

static void
bw_branch_list_class_init(BwBranchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "branch-list.ui");
  gtk_widget_class_bind_template_child(widget_class, BwBranchList, button);
  gtk_widget_class_bind_template_child(widget_class, BwBranchList, list);
  gtk_widget_class_bind_template_child(widget_class, BwBranchList, leave_out);
}

static void
bw_branch_list_init(BwBranchList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  bw_connect(gtk_menu_button_get_popover(self->button), "show", G_CALLBACK(fill_list), self);
  bw_connect(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
  bw_connect(self->leave_out, "clicked", G_CALLBACK(on_leave_out), self);
}
