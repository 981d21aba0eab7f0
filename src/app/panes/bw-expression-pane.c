/* The expression, the field that tests a word, and the words that it accepts beyond the samples
 * or, for a target, the verdict and its witnesses. */
#include "app/panes/bw-expression-pane.h"

#include "app/views/bw-branch-list.h"
#include "app/views/bw-colours.h"
#include "app/views/bw-formula-view.h"
#include "app/views/bw-standings.h"
#include "app/views/bw-verdict-view.h"
#include "app/views/bw-word-row.h"
#include "core/learn/bw-cutter.h"
#include "diagram/figures/bw-formula.h"

#include <glib/gi18n-lib.h>

#define DEEPEST_OFFERED 5

struct _BwExpressionPane {
  BwPane parent_instance;
  GtkWidget *empty_hint;
  GtkMenuButton *dialect_button;
  GtkLabel *caveat;
  GtkWidget *shortened;
  GtkEntry *test_entry;
  GtkImage *test_icon;
  GtkLabel *test_message;
  GtkLabel *words_title;
  BwWordRow *words;
  GtkWidget *missing_box;
  BwWordRow *missing;
  GtkWidget *standings_button;
  GtkWidget *offer;
  GtkWidget *words_box;
  GtkWidget *generality_box;
  GtkAdjustment *generality;
};

G_DEFINE_FINAL_TYPE(BwExpressionPane, bw_expression_pane, BW_TYPE_PANE)

static const struct {
  const char *icon;
  const char *css_class;
} looks[] = {
    [BW_FATE_ACCEPTED] = {"object-select-symbolic", "success"},
    [BW_FATE_REJECTED] = {"window-close-symbolic", "error"},
    [BW_FATE_SURPLUS] = {"dialog-warning-symbolic", "overgeneralized"},
};

static void
insert_for_fault(PangoAttrList *attributes, PangoAttribute *attribute, const BwWordTest *test)
{
  attribute->start_index = (guint)test->fault_start;
  attribute->end_index = (guint)test->fault_end;
  pango_attr_list_change(attributes, attribute);
}

static PangoAttrList *
colour_word(const BwLegend *legend, const char *word, const BwWordTest *test)
{
  PangoAttrList *attributes = pango_attr_list_new();
  const GdkRGBA glow = bw_get_rgba(BW_INK_BAD_GLOW);
  BwSpelling spelling = {0};

  while (bw_next_spelling(bw_legend_get_alphabet(legend), word, &spelling))
    bw_add_ink(attributes, bw_legend_get_ink(legend, spelling.symbol), spelling.start,
               spelling.end);
  insert_for_fault(attributes, pango_attr_underline_new(PANGO_UNDERLINE_ERROR), test);
  insert_for_fault(attributes,
                   pango_attr_background_new((guint16)(glow.red * G_MAXUINT16),
                                             (guint16)(glow.green * G_MAXUINT16),
                                             (guint16)(glow.blue * G_MAXUINT16)),
                   test);
  return attributes;
}

static void
show_test(BwExpressionPane *self)
{
  const BwSession *session = bw_pane_get_session(self);
  const BwWordTest *test = bw_session_get_word_test(session);
  const BwFate fate = test != NULL ? test->fate : BW_FATE_REJECTED;
  const char *classes[] = {looks[fate].css_class, bw_get_theme() == BW_THEME_DARK ? "dark" : NULL,
                           NULL};
  PangoAttrList *attributes = test != NULL ? colour_word(bw_pane_get_result(self)->film->legend,
                                                         bw_session_get_test_word(session), test)
                                           : pango_attr_list_new();

  gtk_entry_set_attributes(self->test_entry, attributes);
  pango_attr_list_unref(attributes);
  gtk_widget_set_visible(GTK_WIDGET(self->test_icon), test != NULL);
  gtk_image_set_from_icon_name(self->test_icon, looks[fate].icon);
  gtk_label_set_text(self->test_message, test != NULL ? test->message : "");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->test_message), test != NULL ? test->message : NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self->test_icon), classes);
  gtk_widget_set_css_classes(GTK_WIDGET(self->test_message), classes);
}

static void
show_dialect(BwExpressionPane *self)
{
  BwSession *session = bw_pane_get_session(self);
  const BwDialect dialect = bw_session_get_dialect(session);
  const char *title = bw_dialect_get_title(dialect);
  const char *caveat = bw_session_get_caveat(session);
  const BwExcerpt *excerpt = bw_session_get_excerpt(session);
  guint depth = BW_ANY_DEPTH;

  g_object_get(session, "depth", &depth, NULL);

  g_autofree char *label = depth != BW_ANY_DEPTH && bw_dialect_takes_depth(dialect)
                               ? g_strdup_printf(_("%s, Depth %u"), title, depth)
                               : g_strdup(title);

  gtk_menu_button_set_label(self->dialect_button,
                            bw_session_shows_content_model(session) ? _("Content Model") : label);
  gtk_widget_set_visible(self->shortened, excerpt != NULL && bw_formula_is_shortened(excerpt));
  gtk_label_set_text(self->caveat, caveat != NULL ? caveat : "");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->caveat), caveat);
}

/* An element without children has a content model, but no result. */
static void
show_hint(BwExpressionPane *self)
{
  const BwSession *session = bw_pane_get_session(self);
  const BwElement *element =
      bw_session_get_source(session) == BW_SOURCE_XML ? bw_session_get_element(session) : NULL;
  const gboolean is_leaf = element != NULL && element->children->len == 0;
  const char *model = is_leaf && element->kind == BW_CONTENT_EMPTY ? "EMPTY" : "(#PCDATA)";

  gtk_widget_set_visible(self->empty_hint, bw_pane_get_result(self) == NULL);
  gtk_label_set_text(GTK_LABEL(self->empty_hint),
                     is_leaf ? model : _("The learned expression appears here"));
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BwExpressionPane *self = BW_EXPRESSION_PANE(pane);
  const BwSession *session = bw_pane_get_session(self);
  const gboolean has_target = result != NULL && result->trial != NULL;
  GListModel *words = bw_session_get_words(session, has_target ? BW_WORDS_SURPLUS : BW_WORDS_NEW);
  GListModel *missing = bw_session_get_words(session, BW_WORDS_MISSING);
  const gboolean has_words = g_list_model_get_n_items(words) > 0;
  const gboolean has_missing = g_list_model_get_n_items(missing) > 0;
  const char *title = has_words ? _("Also accepted:") : _("Only the samples are accepted.");

  show_hint(self);
  if (result != NULL && result->film->parts != NULL)
    title = "";
  if (has_target)
    title = has_words ? _("Surplus:") : "";
  gtk_label_set_text(self->words_title, result != NULL ? title : "");
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->words)), has_words || !has_missing);
  gtk_widget_set_visible(self->missing_box, has_missing);
  gtk_widget_set_visible(self->standings_button, has_target);
  gtk_widget_set_visible(self->offer, result != NULL && result->memorizes);
  bw_word_row_show(self->words, words);
  bw_word_row_show(self->missing, missing);
  show_dialect(self);
  show_test(self);
}

/* By the learner, not the result, so that the slider stays while it is dragged. */
static void
show_learner(BwExpressionPane *self)
{
  const BwLearner learner = bw_session_get_learner(bw_pane_get_session(self));

  const gboolean guesses = learner == BW_LEARNER_AUTO &&
                           bw_session_get_source(bw_pane_get_session(self)) == BW_SOURCE_TEXT;

  gtk_widget_set_visible(self->generality_box, guesses);
  gtk_widget_set_visible(self->words_box, !guesses);
}

static void
append_depth(GMenu *menu, const char *label, guint depth)
{
  g_autofree char *action = g_strdup_printf("win.depth(uint32 %u)", depth);

  g_menu_append(menu, label, action);
}

static GMenuModel *
new_dialect_menu(gboolean is_xml)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) notations = g_menu_new();
  g_autoptr(GMenu) engines = g_menu_new();
  g_autoptr(GMenu) depths = g_menu_new();
  g_autoptr(GMenu) styles = g_menu_new();
  g_autoptr(GMenu) options = g_menu_new();

  if (is_xml)
    g_menu_append(notations, _("Content Model"), "win.dialect::content-model");
  for (BwDialect dialect = 0; dialect < BW_N_DIALECTS; dialect++) {
    g_autofree char *action = g_strconcat("win.dialect::", bw_dialect_get_name(dialect), NULL);

    g_menu_append(dialect < BW_DIALECT_PCRE ? notations : engines, bw_dialect_get_title(dialect),
                  action);
  }
  append_depth(depths, _("Any Depth"), BW_ANY_DEPTH);
  for (guint depth = 0; depth <= DEEPEST_OFFERED; depth++) {
    g_autofree char *label = g_strdup_printf(_("Depth %u"), depth);

    append_depth(depths, label, depth);
  }
  g_menu_append(styles, _("Ignore Case"), "win.ignore-case");
  g_menu_append(styles, _("Capture"), "win.capture");
  g_menu_append(styles, _("No Anchors"), "win.no-anchors");
  g_menu_append(styles, _("Verbose"), "win.verbose");
  g_menu_append_submenu(options, _("Options"), G_MENU_MODEL(styles));
  g_menu_append_submenu(options, _("Nesting"), G_MENU_MODEL(depths));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(notations));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(engines));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(options));
  return G_MENU_MODEL(menu);
}

static void
show_source(BwExpressionPane *self)
{
  const gboolean is_xml = bw_session_get_source(bw_pane_get_session(self)) == BW_SOURCE_XML;
  g_autoptr(GMenuModel) menu = new_dialect_menu(is_xml);

  bw_offer_menu(self->dialect_button, menu);
  gtk_entry_set_placeholder_text(self->test_entry,
                                 is_xml ? _("Test names of children") : _("Test a word"));
  show_learner(self);
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwExpressionPane *self = BW_EXPRESSION_PANE(pane);

  g_object_bind_property(session, "test-word", self->test_entry, "text", G_BINDING_BIDIRECTIONAL);
  bw_connect(session, "notify::test-word", G_CALLBACK(show_test), self);
  bw_connect(session, "notify", G_CALLBACK(show_dialect), self);
  bw_connect(session, "notify::learner", G_CALLBACK(show_learner), self);
  bw_connect(session, "notify::busy", G_CALLBACK(show_hint), self);
  gtk_adjustment_set_upper(self->generality, BW_N_GENERALITIES - 1);
  g_object_bind_property(session, "generality", self->generality, "value",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  bw_connect(session, "notify::source", G_CALLBACK(show_source), self);
  show_source(self);
  show_dialect(self);
}

static void
bw_expression_pane_class_init(BwExpressionPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  g_type_ensure(BW_TYPE_BRANCH_LIST);
  g_type_ensure(BW_TYPE_FORMULA_VIEW);
  g_type_ensure(BW_TYPE_WORD_ROW);
  g_type_ensure(BW_TYPE_STANDINGS);
  g_type_ensure(BW_TYPE_VERDICT_VIEW);
  bw_pane_class_set_template(klass, "expression-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, empty_hint);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, dialect_button);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, caveat);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, shortened);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, test_entry);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, test_icon);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, test_message);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, words_title);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, words);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, missing_box);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, missing);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, standings_button);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, offer);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, words_box);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, generality_box);
  gtk_widget_class_bind_template_child(widget_class, BwExpressionPane, generality);
}

static void
bw_expression_pane_init(BwExpressionPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
