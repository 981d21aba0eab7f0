/* One table gives the actions their keys and fills the window that lists them. */
#include "app/bw-shortcuts.h"

#include <glib/gi18n-lib.h>

/* A row without keys begins a group. */
static const struct {
  const char *title;
  const char *action;
  const char *keys; /* alternatives, with spaces between them */
} shortcuts[] = {
    {N_("General")},
    {N_("Help"), "win.help", "F1"},
    {N_("Keyboard shortcuts"), "win.shortcuts", "<Control>question"},
    {N_("Samples page"), "win.page::samples", "<Alt>1"},
    {N_("Queries page"), "win.page::queries", "<Alt>2"},
    {N_("Present"), "win.presenting", "F11 <Shift>F5"},
    {N_("New window"), "app.new-window", "<Control>n"},
    {N_("Close the window"), "window.close", "<Control>w"},
    {N_("Quit"), "app.quit", "<Control>q"},

    {N_("Menus")},
    {N_("Examples"), "win.go-to::examples", "F2"},
    {N_("Learner"), "win.go-to::learner", "F3"},
    {N_("The learner’s options"), "win.go-to::options", "<Shift>F3"},
    {N_("Notation"), "win.go-to::notation", "F4"},
    {N_("Copy as code"), "win.go-to::code", "<Shift>F4"},
    {N_("Branches, or all learners"), "win.go-to::report", "<Shift>F6"},
    {N_("Speed"), "win.go-to::speed", "<Shift>F9"},
    {N_("Export"), "win.go-to::export", "F9"},
    {N_("Main menu"), NULL, "F10"},

    {N_("Files and Figures")},
    {N_("Open"), "win.open", "<Control>o"},
    {N_("Recent files"), "win.go-to::recent", "<Control>h"},
    {N_("Save the samples or the DTD"), "win.save", "<Control>s"},
    {N_("Save under another name"), "win.save-as", "<Control><Shift>s"},
    {N_("Copy the expression"), "win.copy-expression", "<Control><Shift>c"},
    {N_("Copy the figure"), "win.copy-figure", "<Control><Shift>f"},
    {N_("Export the DFA"), "win.export::dfa", "<Control>e"},
    {N_("Export the poster"), "win.export-poster::poster", "<Control>p"},
    {N_("Export the observation table"), "win.export-table::table", "<Control><Shift>t"},

    {N_("Learning")},
    {N_("Learn from text"), "win.source::text", "<Control>1"},
    {N_("Learn from a target"), "win.source::target", "<Control>2"},
    {N_("Learn from XML"), "win.source::xml", "<Control>3"},
    {N_("Include the empty word"), "win.empty-word", "<Control>j"},
    {N_("Symbols are whole words"), "win.tokens", "<Control><Shift>j"},
    {N_("Must not match"), "win.go-to::rejects", "<Control><Shift>m"},
    {N_("Test a word"), "win.go-to::word", "<Control>f"},
    {N_("Cancel learning"), "win.cancel", "<Shift>Escape"},
    {N_("Learn again"), "win.relearn", "<Control>r"},

    {N_("Targets and Tools")},
    {N_("Give a target’s words, or stop"), "win.feeding", "<Control>Return F6"},
    {N_("Shuffle a target’s words"), "win.shuffled", "<Control><Shift>r"},
    {N_("Characteristic sample"), "win.characteristic", "<Control>k"},
    {N_("Analyze an expression"), "win.analyze", "<Control>i"},

    {N_("Player and Zoom")},
    {N_("Play or pause"), "win.playing", "<Control>space F5"},
    {N_("Step back"), "win.step-back", "<Alt>Left"},
    {N_("Step forward"), "win.step-forward", "<Alt>Right"},
    {N_("Zoom in"), "win.zoom-in", "<Control>plus <Control>equal"},
    {N_("Zoom out"), "win.zoom-out", "<Control>minus"},
    {N_("Fit to the pane"), "win.zoom-fit", "<Control>0"},

    {N_("Details")},
    {N_("Clear the selection"), NULL, "Escape"},
    {N_("Group samples"), "win.grouped", "<Control>g"},
    {N_("Fold subtrees"), "win.folded", "<Control>b"},
    {N_("Sample counts"), "win.counted", "<Control>m"},
    {N_("Node labels"), "win.node-labels", "<Control>l"},
    {N_("Trap state"), "win.trap", "<Control>t"},

    {N_("XML")},
    {N_("Open documents"), "win.open-documents", "<Control><Shift>x"},
    {N_("Open a folder"), "win.open-folder", "<Control><Shift>o"},
    {N_("Show the DTD"), "win.show-schema", "<Control>d"},
    {N_("Check a document"), "win.check-document", "<Control><Shift>k"},

    {N_("Queries")},
    {N_("Let the target answer"), "win.teacher::exact", "<Control>4"},
    {N_("Answer yourself"), "win.teacher::me", "<Control>5"},
    {N_("Yes"), NULL, "y"},
    {N_("No"), NULL, "n"},
};

void
bw_install_shortcuts(GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
    if (shortcuts[i].action == NULL)
      continue;

    g_auto(GStrv) keys = g_strsplit(shortcuts[i].keys, " ", -1);

    gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                          (const char *const *)keys);
  }
}

/**
 * bw_shortcuts_window_new:
 *
 * GTK fills such a window only from markup.
 *
 * Returns: (transfer none): the window, not yet shown
 */
GtkWindow *
bw_shortcuts_window_new(void)
{
  g_autoptr(GString) markup =
      g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>"
                   "<child><object class='GtkShortcutsSection'>"
                   "<property name='section-name'>shortcuts</property>"
                   "<property name='max-height'>10</property>");

  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
    const char *title = _(shortcuts[i].title);
    g_autofree char *row =
        shortcuts[i].keys == NULL
            ? g_markup_printf_escaped("<child><object class='GtkShortcutsGroup'>"
                                      "<property name='title'>%s</property>",
                                      title)
            : g_markup_printf_escaped("<child><object class='GtkShortcutsShortcut'>"
                                      "<property name='title'>%s</property>"
                                      "<property name='accelerator'>%s</property></object></child>",
                                      title, shortcuts[i].keys);

    g_string_append(markup, row);
    if (i + 1 == G_N_ELEMENTS(shortcuts) || shortcuts[i + 1].keys == NULL)
      g_string_append(markup, "</object></child>");
  }
  g_string_append(markup, "</object></child></object></interface>");

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(markup->str, -1);

  return GTK_WINDOW(gtk_builder_get_object(builder, "window"));
}
