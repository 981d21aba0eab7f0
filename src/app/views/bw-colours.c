/* The diagrams' inks in ordinary widgets. */
#include "app/views/bw-colours.h"

#include "diagram/figures/bw-formula.h"

BwTheme
bw_get_theme(void)
{
  return adw_style_manager_get_dark(adw_style_manager_get_default()) ? BW_THEME_DARK
                                                                     : BW_THEME_LIGHT;
}

GdkRGBA
bw_get_rgba(BwInk ink)
{
  const BwColour colour = bw_theme_get_colour(bw_get_theme(), ink);

  return (GdkRGBA){(float)bw_colour_get_channel(colour, 0), (float)bw_colour_get_channel(colour, 1),
                   (float)bw_colour_get_channel(colour, 2), 1};
}

/* Colours these bytes of a text. The ink is opaque, unlike the theme's text. */
void
bw_add_ink(PangoAttrList *attributes, BwInk ink, gsize start, gsize end)
{
  const GdkRGBA colour = bw_get_rgba(ink);
  PangoAttribute *const added[] = {pango_attr_foreground_new((guint16)(colour.red * G_MAXUINT16),
                                                             (guint16)(colour.green * G_MAXUINT16),
                                                             (guint16)(colour.blue * G_MAXUINT16)),
                                   pango_attr_foreground_alpha_new(G_MAXUINT16)};

  for (gsize i = 0; i < G_N_ELEMENTS(added); i++) {
    added[i]->start_index = (guint)start;
    added[i]->end_index = (guint)end;
    pango_attr_list_insert(attributes, added[i]);
  }
}

/**
 * bw_show_label:
 * @widget: (type GtkWidget): a #GtkLabel or a #GtkInscription
 *
 * The text goes in as text, never as markup.
 */
void
bw_show_label(gpointer widget, const BwLabel *label)
{
  PangoAttrList *attributes = pango_attr_list_new();

  for (guint i = 0, start = 0; i < label->runs->len; i++) {
    const BwRun run = g_array_index(label->runs, BwRun, i);

    bw_add_ink(attributes, run.ink, start, run.end);
    start = run.end;
  }
  /* In a mirrored window, an expression without letters, such as (0|1)*, would turn round. */
  gtk_widget_set_direction(GTK_WIDGET(widget), GTK_TEXT_DIR_LTR);
  g_object_set(widget, GTK_IS_LABEL(widget) ? "label" : "text", label->text->str, NULL);
  /* Even equal ones would make an inscription measure its font again. */
  if (GTK_IS_LABEL(widget) ||
      !pango_attr_list_equal(attributes, gtk_inscription_get_attributes(widget)))
    g_object_set(widget, "attributes", attributes, NULL);
  pango_attr_list_unref(attributes);
}

/**
 * bw_show_word:
 * @widget: (type GtkWidget): as for bw_show_label()
 */
void
bw_show_word(gpointer widget, const BwWordItem *item, guint max_blocks)
{
  g_autoptr(BwLabel) label = bw_label_new();

  bw_show_label(widget, bw_legend_append_word(bw_word_item_get_legend(item), label,
                                              bw_word_item_get_word(item), max_blocks));
}

void
bw_show_excerpt(GtkLabel *widget, const BwExcerpt *excerpt, const BwLegend *legend)
{
  g_autoptr(BwLabel) label = bw_label_new();

  bw_show_label(widget, bw_label_append_excerpt(label, excerpt, legend));
}

/* How the target of @result was read. */
void
bw_show_target(GtkLabel *widget, const BwResult *result)
{
  if (result->trial->reading != NULL) {
    bw_show_excerpt(widget, result->trial->reading, result->film->legend);
  } else {
    gtk_label_set_attributes(widget, NULL);
    gtk_label_set_text(widget, bw_target_get_reading(result->trial->study->course->target));
  }
}

void
bw_show_verdict(GtkLabel *widget, BwVerdict verdict)
{
  const char *classes[] = {"verdict", bw_verdict_get_name(verdict),
                           bw_get_theme() == BW_THEME_DARK ? "dark" : NULL, NULL};

  gtk_label_set_text(widget, bw_verdict_get_title(verdict));
  gtk_widget_set_css_classes(GTK_WIDGET(widget), classes);
}
