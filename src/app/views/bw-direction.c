/* A right-to-left language mirrors the window, but not what reads from the left in any language:
 * words, expressions, diagrams and the course of a player. GTK does not hand a widget's direction
 * down to its children, so each one is told. */
#include "app/views/bw-direction.h"

/* Only diagrams and code do. */
static gboolean
scrolls_sideways(GtkWidget *widget)
{
  GtkPolicyType policy = GTK_POLICY_NEVER;

  if (GTK_IS_SCROLLED_WINDOW(widget))
    gtk_scrolled_window_get_policy(GTK_SCROLLED_WINDOW(widget), &policy, NULL);
  return policy != GTK_POLICY_NEVER;
}

static gboolean
reads_from_left(GtkWidget *widget)
{
  if (GTK_IS_POPOVER(widget))
    return FALSE;
  return gtk_widget_get_direction(gtk_widget_get_parent(widget)) == GTK_TEXT_DIR_LTR ||
         gtk_widget_has_css_class(widget, "left-to-right") ||
         gtk_widget_has_css_class(widget, "letters") ||
         gtk_widget_has_css_class(widget, "monospace") || scrolls_sideways(widget);
}

/* In preorder; NULL after the last widget inside @root. */
static GtkWidget *
get_next(GtkWidget *widget, const GtkWidget *root)
{
  GtkWidget *next = gtk_widget_get_first_child(widget);

  for (; next == NULL && widget != root; widget = gtk_widget_get_parent(widget))
    next = gtk_widget_get_next_sibling(widget);
  return next;
}

/* For the widgets now inside @root. In a template, ask for it with the class "left-to-right". */
void
bw_set_directions(GtkWidget *root)
{
  if (gtk_widget_get_default_direction() != GTK_TEXT_DIR_RTL)
    return;
  for (GtkWidget *widget = get_next(root, root); widget != NULL; widget = get_next(widget, root)) {
    if (reads_from_left(widget))
      gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
  }
}
