/* Every command of the window is an action, which menus, buttons, shortcuts and tests share. */
#include "app/bw-window-private.h"

#include "app/views/bw-named.h"

#define ZOOM_STEP 1.4

static void
open_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_choose_and_open(self);
}

static void
save_source(BwWindow *self, gboolean ask_for_name)
{
  if (bw_session_get_source(self->session) == BW_SOURCE_XML)
    bw_window_export_schema(self, BW_SCHEMA_DTD);
  else
    bw_window_save(self, ask_for_name);
}

static void
save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_source(self, FALSE);
}

static void
save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_source(self, TRUE);
}

static void
show_example(GSimpleAction *action, GVariant *name, gpointer self)
{
  bw_window_show_lesson(self, g_variant_get_string(name, NULL));
}

static void export(GSimpleAction *action, GVariant *figure_name, gpointer self)
{
  bw_window_export(self, figure_name);
}

static void
export_automaton(GSimpleAction *action, GVariant *suffix, gpointer self)
{
  bw_window_export_automaton(self, suffix);
}

static void
copy_expression(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_copy_expression(self, BW_SNIPPET_NONE);
}

static void
copy_figure(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_copy_figure(self);
}

static void
copy_line(GSimpleAction *action, GVariant *name, gpointer self)
{
  BwSnippet snippet = BW_SNIPPET_NONE;

  if (bw_snippet_from_name(g_variant_get_string(name, NULL), &snippet))
    bw_window_copy_expression(self, snippet);
}

static void
step_back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_player_step(bw_window_get_player(self), -1);
}

static void
step_forward(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_player_step(bw_window_get_player(self), +1);
}

static void
zoom_in(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_canvas_zoom(bw_window_get_canvas(self), ZOOM_STEP);
}

static void
zoom_out(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_canvas_zoom(bw_window_get_canvas(self), 1 / ZOOM_STEP);
}

static void
zoom_to_fit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_canvas_fit(bw_window_get_canvas(self));
}

static void
cancel(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (bw_window_shows_queries(self))
    bw_queries_cancel(bw_session_get_queries(BW_WINDOW(self)->session));
  else
    bw_session_cancel(BW_WINDOW(self)->session);
}

static void
relearn(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (bw_window_shows_queries(self))
    bw_queries_relearn(bw_session_get_queries(BW_WINDOW(self)->session));
  else
    bw_session_relearn(BW_WINDOW(self)->session);
}

static void
analyze(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_show_analysis(self);
}

static void
characterize(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_show_characteristic(self);
}

static void
open_documents(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_choose_documents(self, GTK_FILE_CHOOSER_ACTION_OPEN);
}

static void
open_folder(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_choose_documents(self, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
}

static void
show_schema(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_show_schema(self);
}

static void
check_document(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_window_check_document(self);
}

static void
deselect(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bw_focus_clear(bw_session_get_focus(BW_WINDOW(self)->session));
}

/* Whoever wants the pattern wants it as a regex. */
static void
find_pattern(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BwSession *session = BW_WINDOW(self)->session;

  g_object_set(session, "learner", BW_LEARNER_AUTO, NULL);
  if (bw_session_get_dialect(session) == BW_DIALECT_CSLE)
    g_object_set(session, "dialect", BW_DIALECT_PCRE, NULL);
}

static void
go_to(GSimpleAction *action, GVariant *name, gpointer self)
{
  bw_go_to_control(self, g_variant_get_string(name, NULL));
}

static const GActionEntry general_actions[] = {
    {"open", open_file},
    {"go-to", go_to, "s"},
    {"deselect", deselect},
    {"find-pattern", find_pattern},
    {"save", save},
    {"save-as", save_as},
    {"example", show_example, "s"},
    {"cancel", cancel},
    {"relearn", relearn},
    {"analyze", analyze},
    {"open-documents", open_documents},
    {"open-folder", open_folder},
    {"show-schema", show_schema},
    {"check-document", check_document},
};

/* Those that need a result on the Samples page. */
static const GActionEntry result_actions[] = {
    {"copy-expression", copy_expression},
    {"copy-line", copy_line, "s"},
};

/* Those that need something to be shown on either page. */
static const GActionEntry view_actions[] = {
    {"step-back", step_back}, {"step-forward", step_forward}, {"zoom-in", zoom_in},
    {"zoom-out", zoom_out},   {"zoom-fit", zoom_to_fit},
};

/* Each of these has a condition of its own. */
static const GActionEntry output_actions[] = {
    {"export", export, "s"},          {"export-poster", export, "s"},
    {"export-study", export, "s"},    {"export-spelled", export, "s"},
    {"export-table", export, "s"},    {"export-automaton", export_automaton, "s"},
    {"characteristic", characterize}, {"copy-figure", copy_figure},
};

static void
enable_action(BwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                              enabled);
}

/* Only while the schema is that of the chosen learner. */
static gboolean
shows_schema(BwWindow *self)
{
  const BwSchema *schema = bw_session_get_schema(self->session);

  return !bw_window_shows_queries(self) && bw_session_get_source(self->session) == BW_SOURCE_XML &&
         schema != NULL && schema->learner == bw_session_get_learner(self->session);
}

static void
enable_result_actions(BwWindow *self)
{
  const BwQueries *queries = bw_session_get_queries(self->session);
  const gboolean is_queries = bw_window_shows_queries(self);
  const BwResult *result = !is_queries && bw_session_get_status(self->session) == BW_STATUS_READY
                               ? bw_session_get_result(self->session)
                               : NULL;
  const BwQueryFilm *film = is_queries ? bw_queries_get_film(queries) : NULL;
  const gboolean enabled = result != NULL || film != NULL;
  const gboolean has_automaton =
      result != NULL || (film != NULL && bw_query_film_get_hypothesis(
                                             film, bw_queries_get_turn(queries), NULL) != NULL);
  const gboolean has_tree = result != NULL && result->film->parts == NULL;
  const gboolean has_schema = shows_schema(self);
  const gboolean has_text = !is_queries && bw_session_get_source(self->session) == BW_SOURCE_TEXT;

  for (gsize i = 0; i < G_N_ELEMENTS(result_actions); i++)
    enable_action(self, result_actions[i].name, result != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(view_actions); i++)
    enable_action(self, view_actions[i].name, enabled);
  enable_action(self, "export-table", film != NULL);
  enable_action(self, "export", has_automaton);
  enable_action(self, "copy-figure", has_automaton);
  enable_action(self, "export-automaton", has_automaton);
  enable_action(self, "export-poster", result != NULL);
  enable_action(self, "export-study", result != NULL && result->trial != NULL);
  enable_action(self, "export-spelled", has_tree);
  enable_action(self, "characteristic", has_tree);
  enable_action(self, "show-schema", has_schema);
  enable_action(self, "check-document", has_schema);
  enable_action(self, "save", has_text || has_schema);
  enable_action(self, "save-as", has_text || has_schema);
  gtk_widget_set_sensitive(GTK_WIDGET(self->export_button), enabled || has_schema);
}

static void
add_property_action(BwWindow *self, gpointer object, const char *property)
{
  g_autoptr(GPropertyAction) action = g_property_action_new(property, object, property);

  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void
bw_window_fit_actions_to_page(BwWindow *self)
{
  const gboolean is_queries = bw_window_shows_queries(self);

  add_property_action(self, bw_window_get_player(self), "playing");
  add_property_action(self, bw_window_get_player(self), "speed");
  if (is_queries)
    g_action_map_remove_action(G_ACTION_MAP(self), "feeding");
  else
    add_property_action(self, bw_session_get_feeder(self->session), "feeding");
  enable_result_actions(self);
}

void
bw_window_add_actions(BwWindow *self)
{
  static const char *const options[] = {"source",     "learner", "tokens",      "empty-word",
                                        "dialect",    "depth",   "trap",        "node-labels",
                                        "generality", "rejects", "ignore-case", "capture",
                                        "no-anchors", "verbose", "test-word",   "element"};
  BwQueries *queries = bw_session_get_queries(self->session);

  g_action_map_add_action_entries(G_ACTION_MAP(self), general_actions,
                                  G_N_ELEMENTS(general_actions), self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), result_actions, G_N_ELEMENTS(result_actions),
                                  self);
  for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
    add_property_action(self, self->session, options[i]);
  g_action_map_add_action_entries(G_ACTION_MAP(self), view_actions, G_N_ELEMENTS(view_actions),
                                  self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), output_actions, G_N_ELEMENTS(output_actions),
                                  self);
  add_property_action(self, queries, "page");
  add_property_action(self, queries, "teacher");
  add_property_action(self, queries, "commute");
  add_property_action(self, queries, "strategy");
  add_property_action(self, bw_session_get_explorer(self->session), "grouped");
  add_property_action(self, bw_session_get_explorer(self->session), "folded");
  add_property_action(self, bw_session_get_explorer(self->session), "counted");
  add_property_action(self, bw_session_get_feeder(self->session), "shuffled");
  bw_connect(queries, "changed", G_CALLBACK(enable_result_actions), self);
  bw_connect(bw_queries_get_player(queries), "notify::time", G_CALLBACK(enable_result_actions),
             self);
  bw_connect(self->session, "notify::busy", G_CALLBACK(enable_result_actions), self);
  bw_connect(self->session, "notify::source", G_CALLBACK(enable_result_actions), self);
  bw_connect(self->session, "notify::result", G_CALLBACK(enable_result_actions), self);
  bw_window_fit_actions_to_page(self);
}

/* GTK's tooltip keeps the actions of the last window under the pointer, and they the session. */
void
bw_window_remove_actions(BwWindow *self)
{
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));

  for (char **name = names; *name != NULL; name++)
    g_action_map_remove_action(G_ACTION_MAP(self), *name);
}
