/* The lessons in data/lessons. Their index is a menu, whose items also hold the text to read, the
 * name of a file of samples, and settings as attributes that begin with "set-". */
#include "app/bw-window-private.h"

#include "model/bw-settings.h"

#define SETTING_PREFIX "set-"

/**
 * bw_load_lessons:
 *
 * Returns: (transfer full): the menu of lessons, in sections
 */
GMenuModel *
bw_load_lessons(void)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(BW_RESOURCE("lessons/index.ui"));

  return g_object_ref(G_MENU_MODEL(gtk_builder_get_object(builder, "lessons")));
}

static GVariant *
collect_attributes(GMenuModel *section, int item)
{
  g_autoptr(GMenuAttributeIter) attributes = g_menu_model_iterate_item_attributes(section, item);
  g_auto(GVariantDict) lesson = G_VARIANT_DICT_INIT(NULL);
  g_auto(GVariantDict) settings = G_VARIANT_DICT_INIT(NULL);

  while (g_menu_attribute_iter_next(attributes)) {
    const char *name = g_menu_attribute_iter_get_name(attributes);
    g_autoptr(GVariant) value = g_menu_attribute_iter_get_value(attributes);

    if (g_str_has_prefix(name, SETTING_PREFIX))
      g_variant_dict_insert_value(&settings, name + strlen(SETTING_PREFIX), value);
    else
      g_variant_dict_insert_value(&lesson, name, value);
  }
  g_variant_dict_insert_value(&lesson, "settings", g_variant_dict_end(&settings));
  return g_variant_ref_sink(g_variant_dict_end(&lesson));
}

static GVariant *
find_lesson(GMenuModel *lessons, GVariant *name)
{
  for (int i = 0; i < g_menu_model_get_n_items(lessons); i++) {
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(lessons, i, G_MENU_LINK_SECTION);

    for (int item = 0; item < g_menu_model_get_n_items(section); item++) {
      g_autoptr(GVariant) own =
          g_menu_model_get_item_attribute_value(section, item, G_MENU_ATTRIBUTE_TARGET, NULL);

      if (g_variant_equal(own, name))
        return collect_attributes(section, item);
    }
  }
  return NULL;
}

static void
begin_lesson(BwWindow *self, GVariant *lesson)
{
  g_autoptr(GVariant) settings = g_variant_lookup_value(lesson, "settings", NULL);
  const char *samples = NULL;
  const char *page = NULL;
  const char *title = NULL;
  const char *text = NULL;

  g_variant_lookup(lesson, G_MENU_ATTRIBUTE_LABEL, "&s", &title);
  g_variant_lookup(lesson, "text", "&s", &text);
  if (g_variant_lookup(settings, "page", "&s", &page) && g_str_equal(page, "queries")) {
    bw_session_load_settings(self->session, settings);
    bw_player_seek(bw_window_get_player(self), G_MAXINT);
    bw_lesson_card_show(bw_queries_page_get_lesson(self->queries_page), title, text);
    return;
  }
  bw_session_reset_settings(self->session);
  bw_session_load_settings(self->session, settings);
  bw_session_set_test_word(self->session, NULL);
  bw_player_seek(bw_session_get_player(self->session), BW_STAGE_DFA);
  bw_automaton_pane_reset_view(self->automaton_pane);
  if (g_variant_lookup(lesson, "samples", "&s", &samples)) {
    g_autofree char *path = g_strconcat(BW_RESOURCE("lessons/"), samples, NULL);
    g_autoptr(GBytes) contents = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    bw_document_reset(self->document, contents, NULL, FALSE);
  }
  bw_input_pane_show_lesson(self->input_pane, title, text);
}

/* Asks first if the lesson's samples would replace unsaved ones. */
void
bw_window_show_lesson(BwWindow *self, const char *name)
{
  g_autoptr(GVariant) wanted = g_variant_ref_sink(g_variant_new_string(name));
  g_autoptr(GVariant) lesson = find_lesson(self->lessons, wanted);

  if (lesson == NULL)
    return;
  if (g_variant_lookup(lesson, "samples", "&s", NULL))
    bw_window_release_text(self, begin_lesson, lesson);
  else
    begin_lesson(self, lesson);
}
