/* The dialogue, a turn a row, with a person's answers numbered. The selection is the player's turn,
 * both ways. */
#include "app/queries/bw-turn-list.h"

#include "app/views/bw-lists.h"
#include "formats/bw-dialogue-text.h"

#include <glib/gi18n-lib.h>

struct _BwTurnList {
  BwPane parent_instance;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GtkStringList *rows; /* the answer's number or nothing, a tab, and the turn's name */
  gboolean following;
};

G_DEFINE_FINAL_TYPE(BwTurnList, bw_turn_list, BW_TYPE_PANE)

static char *
dup_row(const BwQueryFilm *film, guint index, gboolean is_numbered)
{
  const BwDialogue *dialogue = film->dialogue;

  if (index == dialogue->turns->len)
    return g_strconcat("\t", dialogue->has_all_turns ? _("Learned") : _("Learned, much later"),
                       NULL);

  const BwTurn *turn = &g_array_index(dialogue->turns, BwTurn, index);
  g_autofree char *name =
      bw_dialogue_name_turn(dialogue, index, bw_legend_get_alphabet(film->legend));

  return is_numbered && (index + 1 == dialogue->turns->len || turn[1].n_replies > turn->n_replies)
             ? g_strdup_printf("%u\t%s", turn->n_replies + 1, name)
             : g_strconcat("\t", name, NULL);
}

static void
follow_player(BwTurnList *self)
{
  const guint turn = bw_queries_get_turn(bw_pane_get_queries(self));

  if (turn == gtk_single_selection_get_selected(self->selection))
    return;
  self->following = TRUE;
  gtk_single_selection_set_selected(self->selection, turn);
  self->following = FALSE;
  bw_list_view_reveal(GTK_LIST_VIEW(self->view), turn);
}

static void
on_selected(BwTurnList *self)
{
  const guint turn = gtk_single_selection_get_selected(self->selection);

  if (!self->following && turn != GTK_INVALID_LIST_POSITION)
    bw_player_seek(bw_pane_get_player(self), turn);
}

/* The rows that stay the same are kept, so that the list does not jump after a reply. */
static void
show_result(BwPane *pane, const BwResult *unused)
{
  BwTurnList *self = BW_TURN_LIST(pane);
  const BwQueryFilm *film = bw_pane_get_query_film(pane);
  const gboolean is_numbered =
      bw_queries_get_inputs(bw_pane_get_queries(pane))->teacher == BW_TEACHER_ME;
  const guint n_old = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
  const guint n_new = film != NULL ? bw_query_film_get_last_turn(film) + 1 : 0;
  g_auto(GStrv) rows = g_new0(char *, n_new + 1);
  guint n_kept = 0;

  for (guint i = 0; i < n_new; i++) {
    rows[i] = dup_row(film, i, is_numbered);
    n_kept += n_kept == i && g_strcmp0(rows[i], gtk_string_list_get_string(self->rows, i)) == 0;
  }
  self->following = TRUE;
  gtk_string_list_splice(self->rows, n_kept, n_old - n_kept, (const char *const *)rows + n_kept);
  self->following = FALSE;
  follow_player(self);
}

static void
make_row(BwTurnList *self, GtkListItem *item)
{
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "width-chars", 2, "css-classes",
                                   (const char *[]){"dim-label", "numeric", NULL}, NULL));
  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void
fill_row(BwTurnList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child(item);
  g_auto(GStrv) texts =
      g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\t", 2);

  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), texts[0]);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), texts[1]);
}

static void
attach(BwPane *pane, BwSession *session)
{
  const BwTurnList *self = BW_TURN_LIST(pane);

  bw_list_view_set_rows(GTK_LIST_VIEW(self->view), G_CALLBACK(make_row), G_CALLBACK(fill_row),
                        pane);
  bw_connect(self->selection, "notify::selected", G_CALLBACK(on_selected), pane);
  bw_connect(bw_pane_get_player(pane), "notify::time", G_CALLBACK(follow_player), pane);
}

static void
bw_turn_list_class_init(BwTurnListClass *klass)
{
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_PANE_CLASS(klass)->attach = attach;
  bw_pane_class_set_template(klass, "turn-list.ui");
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwTurnList, view);
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwTurnList, selection);
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwTurnList, rows);
}

static void
bw_turn_list_init(BwTurnList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
