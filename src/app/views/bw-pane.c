/**
 * BwPane:
 *
 * A view of a session. It is told of new results and of the focus, and knows no other pane.
 */
#include "app/views/bw-pane.h"

#include "app/views/bw-direction.h"

typedef struct {
  BwSession *session;
  BwQueries *queries; /* on their page */
} BwPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BwPane, bw_pane, GTK_TYPE_WIDGET)

/**
 * bw_pane_class_set_template:
 * @klass: (type BwPaneClass): of a pane that is just the one child of its template
 * @name: of a file in ui/
 */
void
bw_pane_class_set_template(gpointer klass, const char *name)
{
  g_autofree char *path = g_strconcat(BW_RESOURCE(""), name, NULL);

  gtk_widget_class_set_layout_manager_type(klass, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource(klass, path);
}

/**
 * bw_pane_get_session:
 * @pane: (type BwPane): a pane
 *
 * Returns: (transfer none): its session, once it is attached
 */
BwSession *
bw_pane_get_session(gpointer pane)
{
  const BwPanePrivate *priv = bw_pane_get_instance_private(pane);

  return priv->session;
}

/**
 * bw_pane_get_result:
 * @pane: (type BwPane): a pane
 *
 * Returns: (transfer none) (nullable): what it shows
 */
BwResult *
bw_pane_get_result(gpointer pane)
{
  const BwSession *session = bw_pane_get_session(pane);

  return session != NULL && bw_pane_get_queries(pane) == NULL ? bw_session_get_result(session)
                                                              : NULL;
}

/**
 * bw_pane_get_focus:
 * @pane: (type BwPane): a pane
 *
 * Returns: (transfer none): its session's focus
 */
BwFocus *
bw_pane_get_focus(gpointer pane)
{
  return bw_session_get_focus(bw_pane_get_session(pane));
}

/**
 * bw_pane_get_explorer:
 * @pane: (type BwPane): a pane
 *
 * Returns: (transfer none): its session's explorer
 */
BwExplorer *
bw_pane_get_explorer(gpointer pane)
{
  return bw_session_get_explorer(bw_pane_get_session(pane));
}

/**
 * bw_pane_get_queries:
 * @pane: (type BwPane): a pane
 *
 * Returns: (transfer none) (nullable): its model, if it is on the Queries page
 */
BwQueries *
bw_pane_get_queries(gpointer pane)
{
  return ((const BwPanePrivate *)bw_pane_get_instance_private(pane))->queries;
}

/**
 * bw_pane_get_query_film: (skip)
 *
 * Returns: (transfer none) (nullable): what it shows there
 */
BwQueryFilm *
bw_pane_get_query_film(gpointer pane)
{
  return bw_pane_get_queries(pane) != NULL ? bw_queries_get_film(bw_pane_get_queries(pane)) : NULL;
}

/**
 * bw_pane_get_player:
 * @pane: (type BwPane): a pane
 *
 * Returns: (transfer none): the player of its page
 */
BwPlayer *
bw_pane_get_player(gpointer pane)
{
  return bw_pane_get_queries(pane) != NULL ? bw_queries_get_player(bw_pane_get_queries(pane))
                                           : bw_session_get_player(bw_pane_get_session(pane));
}

static void
on_result(BwPane *self)
{
  if (BW_PANE_GET_CLASS(self)->show_result != NULL)
    BW_PANE_GET_CLASS(self)->show_result(self, bw_pane_get_result(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_focus(BwPane *self)
{
  if (BW_PANE_GET_CLASS(self)->show_focus != NULL)
    BW_PANE_GET_CLASS(self)->show_focus(self);
}

static void
on_selected(BwPane *self)
{
  const BwSubject selected = bw_focus_get_selected(bw_pane_get_focus(self));

  if (BW_PANE_GET_CLASS(self)->reveal != NULL && selected.kind != BW_SUBJECT_NONE)
    BW_PANE_GET_CLASS(self)->reveal(self, selected);
}

static void
attach(BwPane *self, BwSession *session, BwPage page)
{
  BwPanePrivate *priv = bw_pane_get_instance_private(self);

  priv->session = g_object_ref(session);
  priv->queries = page == BW_PAGE_QUERIES ? bw_session_get_queries(session) : NULL;
  if (BW_PANE_GET_CLASS(self)->attach != NULL)
    BW_PANE_GET_CLASS(self)->attach(self, session);
  if (priv->queries != NULL) {
    bw_connect(priv->queries, "changed", G_CALLBACK(on_result), self);
  } else {
    bw_connect(session, "notify::result", G_CALLBACK(on_result), self);
    bw_connect(bw_session_get_focus(session), "changed", G_CALLBACK(on_focus), self);
    bw_connect(bw_session_get_focus(session), "selected", G_CALLBACK(on_selected), self);
  }
  bw_connect(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(on_result), self);
  on_result(self);
}

static GtkWidget *
get_first_leaf(GtkWidget *widget)
{
  while (gtk_widget_get_first_child(widget) != NULL)
    widget = gtk_widget_get_first_child(widget);
  return widget;
}

static GtkWidget *
get_next_in_postorder(GtkWidget *widget)
{
  GtkWidget *sibling = gtk_widget_get_next_sibling(widget);

  return sibling != NULL ? get_first_leaf(sibling) : gtk_widget_get_parent(widget);
}

/* Gives @session to all panes in @widget, the inner ones first and itself last. */
void
bw_attach_panes(GtkWidget *widget, BwSession *session, BwPage page)
{
  bw_set_directions(widget);
  for (GtkWidget *inner = get_first_leaf(widget);; inner = get_next_in_postorder(inner)) {
    if (BW_IS_PANE(inner))
      attach(BW_PANE(inner), session, page);
    if (inner == widget)
      return;
  }
}

static void
dispose(GObject *object)
{
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(bw_pane_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
  BwPanePrivate *priv = bw_pane_get_instance_private(BW_PANE(object));

  g_clear_object(&priv->session);
  G_OBJECT_CLASS(bw_pane_parent_class)->finalize(object);
}

static void
bw_pane_class_init(BwPaneClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bw_pane_init(BwPane *self)
{
}
