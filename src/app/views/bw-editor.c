/* A text view that shows its lines as samples: letters in their colours, white space in visible
 * forms, and the focus lit up. It touches only the lines in view. */
#include "app/views/bw-editor.h"

#include "app/views/bw-colours.h"
#include "app/views/bw-pane.h"
#include "core/learn/bw-cutter.h"

#define MOST_BLOCKS_LIT 100U /* of a line; each takes a walk along it */

struct _BwEditor {
  GtkTextView parent_instance;
  BwSession *session;
  GtkTextTag *hues[BW_N_HUES];
  guint colouring_source;
};

G_DEFINE_FINAL_TYPE(BwEditor, bw_editor, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer(BwEditor *self)
{
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
}

/* NULL unless it was learned from the text as it is now. */
static const BwResult *
get_current_result(const BwEditor *self)
{
  return bw_session_is_busy(self->session) ? NULL : bw_session_get_result(self->session);
}

static void
get_visible_lines(BwEditor *self, GtkTextIter *start, GtkTextIter *end)
{
  GdkRectangle visible;

  gtk_text_view_get_visible_rect(GTK_TEXT_VIEW(self), &visible);
  gtk_text_view_get_line_at_y(GTK_TEXT_VIEW(self), start, visible.y, NULL);
  gtk_text_view_get_line_at_y(GTK_TEXT_VIEW(self), end, visible.y + visible.height, NULL);
  gtk_text_iter_forward_line(end);
}

/* The sample that begins the line of @iter. Lines are found by their bytes, as GTK also breaks them
 * where the samples' reader does not. */
static BwSubject
find_sample(const BwEditor *self, GtkTextIter iter)
{
  const BwResult *result = get_current_result(self);
  gsize size = 0;
  const char *text = g_bytes_get_data(bw_session_get_text(self->session), &size);

  gtk_text_iter_set_line_offset(&iter, 0);
  if (result == NULL || size == 0 || gtk_text_iter_is_end(&iter))
    return BW_NO_SUBJECT;
  return bw_result_find_line(
      result, (guint64)(g_utf8_offset_to_pointer(text, gtk_text_iter_get_offset(&iter)) - text));
}

/* Changing a tag lays the line out again, so a single letter is changed only where it is wrong.
 * gtk_text_buffer_remove_all_tags() would search the whole rest of the buffer. */
static void
set_hue(BwEditor *self, guint wanted, const GtkTextIter *start, const GtkTextIter *end,
        gboolean is_token)
{
  for (guint hue = 0; hue < BW_N_HUES; hue++) {
    if (!is_token && gtk_text_iter_has_tag(start, self->hues[hue]) == (hue == wanted))
      continue;
    if (hue == wanted)
      gtk_text_buffer_apply_tag(get_buffer(self), self->hues[hue], start, end);
    else
      gtk_text_buffer_remove_tag(get_buffer(self), self->hues[hue], start, end);
  }
}

static void
colour_visible_lines(gpointer data)
{
  BwEditor *self = data;
  const BwResult *result = get_current_result(self);
  GtkTextIter at, end;

  self->colouring_source = 0;
  if (result == NULL)
    return;
  get_visible_lines(self, &at, &end);

  g_autofree char *text = gtk_text_iter_get_slice(&at, &end);
  const BwLegend *legend = result->film->legend;
  BwSpelling spelling = {0};

  for (gsize done = 0; bw_next_spelling(bw_legend_get_alphabet(legend), text, &spelling);
       done = spelling.end) {
    const BwInk ink = bw_legend_get_ink(legend, spelling.symbol);

    gtk_text_iter_forward_chars(&at,
                                (int)g_utf8_strlen(text + done, (gssize)(spelling.start - done)));

    const GtkTextIter start = at;
    const int length =
        (int)g_utf8_strlen(text + spelling.start, (gssize)(spelling.end - spelling.start));

    gtk_text_iter_forward_chars(&at, length);
    if (ink != BW_INK_TEXT)
      set_hue(self, ink - BW_INK_LETTER, &start, &at, length > 1);
  }
}

static void
queue_colouring(BwEditor *self)
{
  if (self->colouring_source == 0)
    self->colouring_source = g_timeout_add_once(0, colour_visible_lines, self);
}

static void
update_hues(BwEditor *self)
{
  for (guint hue = 0; hue < BW_N_HUES; hue++) {
    const GdkRGBA colour = bw_get_rgba(BW_INK_LETTER + hue);

    g_object_set(self->hues[hue], "foreground-rgba", &colour, NULL);
  }
}

static void
fill_rounded(GtkSnapshot *snapshot, GdkRectangle area, BwInk ink)
{
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height);
  const GdkRGBA colour = bw_get_rgba(ink);
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip(snapshot, gsk_rounded_rect_init_from_rect(&outline, &bounds, 5));
  gtk_snapshot_append_color(snapshot, &colour, &bounds);
  gtk_snapshot_pop(snapshot);
}

/* Lights up one block of the sample that begins at @line. */
static void
light_block(BwEditor *self, GtkSnapshot *snapshot, const GtkTextIter *line, BwWord word,
            guint block)
{
  const BwAlphabet *alphabet = get_current_result(self)->film->hypothesis.tree->alphabet;
  const guint64 first = bw_word_get_length((BwWord){word.blocks, block});
  GtkTextIter end = *line;
  GdkRectangle area = {0};
  BwSpelling spelling = {0};

  gtk_text_iter_forward_line(&end);

  g_autofree char *text = gtk_text_iter_get_slice(line, &end);

  for (guint64 i = 0;
       i < first + word.blocks[block].length && bw_next_spelling(alphabet, text, &spelling); i++) {
    for (gsize byte = spelling.start; i >= first && byte < spelling.end;
         byte = (gsize)(g_utf8_next_char(text + byte) - text)) {
      GdkRectangle letter;

      end = *line;
      gtk_text_iter_set_line_index(&end, (int)byte);
      gtk_text_view_get_iter_location(GTK_TEXT_VIEW(self), &end, &letter);
      gdk_rectangle_union(area.height == 0 ? &letter : &area, &letter, &area);
    }
  }
  fill_rounded(snapshot, area, BW_INK_HIGHLIGHT);
}

static void
light_line(BwEditor *self, GtkSnapshot *snapshot, const GtkTextIter *line, BwSubject sample)
{
  const BwResult *result = get_current_result(self);
  const BwSubject focus = bw_focus_get_subject(bw_session_get_focus(self->session));
  GdkRectangle row;

  if (!bw_film_lights(result->film, focus, sample))
    return;
  gtk_text_view_get_visible_rect(GTK_TEXT_VIEW(self), &row);
  gtk_text_view_get_line_yrange(GTK_TEXT_VIEW(self), line, &row.y, &row.height);
  fill_rounded(snapshot, (GdkRectangle){row.x + 6, row.y + 1, row.width - 12, row.height - 2},
               BW_INK_ROW);

  const BwWord word = bw_words_get(bw_result_get_samples(result), sample.sample);

  if (focus.kind != BW_SUBJECT_SAMPLE && focus.state != BW_ROOT)
    light_block(self, snapshot, line, word, result->film->layout->spots[focus.state].depth - 1);
  for (guint i = 0; focus.kind == BW_SUBJECT_PART && i < MIN(word.n_blocks, MOST_BLOCKS_LIT); i++) {
    if (bw_film_lights(result->film, focus,
                       (BwSubject){BW_SUBJECT_BLOCK, BW_ROOT, sample.sample, i}))
      light_block(self, snapshot, line, word, i);
  }
}

static void
light_focus(BwEditor *self, GtkSnapshot *snapshot)
{
  const BwResult *result = get_current_result(self);
  GtkTextIter line, end, start;

  if (result == NULL ||
      bw_focus_get_subject(bw_session_get_focus(self->session)).kind == BW_SUBJECT_NONE)
    return;
  get_visible_lines(self, &line, &end);
  gtk_text_buffer_get_start_iter(get_buffer(self), &start);

  g_autofree char *before = gtk_text_iter_get_slice(&start, &line);

  for (guint64 offset = strlen(before); gtk_text_iter_compare(&line, &end) < 0;
       gtk_text_iter_forward_line(&line)) {
    const BwSubject sample = bw_result_find_line(result, offset);

    if (sample.kind != BW_SUBJECT_NONE)
      light_line(self, snapshot, &line, sample);
    offset += (guint64)gtk_text_iter_get_bytes_in_line(&line);
  }
}

static gboolean
is_white_space(gunichar character, gpointer unused)
{
  return character != '\n' && g_unichar_isspace(character);
}

static void
mark_white_space(BwEditor *self, GtkSnapshot *snapshot)
{
  const GdkRGBA colour = bw_get_rgba(BW_INK_DIM);
  GtkTextIter at, end;

  get_visible_lines(self, &at, &end);
  for (gboolean found = is_white_space(gtk_text_iter_get_char(&at), NULL);
       found || gtk_text_iter_forward_find_char(&at, is_white_space, NULL, &end); found = FALSE) {
    const gunichar character = gtk_text_iter_get_char(&at);
    GtkTextIter next = at;
    GdkRectangle place;

    gtk_text_iter_forward_char(&next);
    if (character == '\r' && (gtk_text_iter_get_char(&next) == '\n' || gtk_text_iter_is_end(&next)))
      continue;

    g_autoptr(GString) form = g_string_new(NULL);

    bw_append_visible(form, character == '\t' || character == '\r' ? character : ' ', FALSE);

    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), form->str);

    gtk_text_view_get_iter_location(GTK_TEXT_VIEW(self), &at, &place);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)place.x, (float)place.y));
    gtk_snapshot_append_layout(snapshot, layout, &colour);
    gtk_snapshot_restore(snapshot);
  }
}

static void
snapshot_layer(GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  BwEditor *self = BW_EDITOR(view);

  if (layer == GTK_TEXT_VIEW_LAYER_BELOW_TEXT)
    light_focus(self, snapshot);
  else if (bw_session_get_symbols(self->session) == BW_SYMBOLS_CHARACTERS)
    mark_white_space(self, snapshot);
}

static void
select_sample_at_cursor(BwEditor *self)
{
  GtkTextIter cursor;

  if (!gtk_widget_has_focus(GTK_WIDGET(self)) || get_current_result(self) == NULL)
    return;
  gtk_text_buffer_get_iter_at_mark(get_buffer(self), &cursor,
                                   gtk_text_buffer_get_insert(get_buffer(self)));
  bw_focus_select(bw_session_get_focus(self->session), find_sample(self, cursor));
}

static void
on_motion(BwEditor *self, double x, double y)
{
  GtkTextView *view = GTK_TEXT_VIEW(self);
  int buffer_y = 0, top = 0, height = 0;
  GtkTextIter line;

  if (!bw_pointer_has_moved(GTK_WIDGET(self), x, y))
    return;
  gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, NULL,
                                        &buffer_y);
  gtk_text_view_get_line_at_y(view, &line, buffer_y, NULL);
  gtk_text_view_get_line_yrange(view, &line, &top, &height);
  bw_focus_point_at(bw_session_get_focus(self->session),
                    buffer_y < top + height ? find_sample(self, line) : BW_NO_SUBJECT);
}

static void
on_leave(BwEditor *self)
{
  bw_focus_point_at(bw_session_get_focus(self->session), BW_NO_SUBJECT);
}

/* Scrolls to the sample of @subject, if it has one. */
void
bw_editor_reveal(BwEditor *self, BwSubject subject)
{
  const BwResult *result = get_current_result(self);
  const char *text = g_bytes_get_data(bw_session_get_text(self->session), NULL);
  guint64 offset = 0;
  GtkTextIter line;

  if (result == NULL || gtk_widget_has_focus(GTK_WIDGET(self)) || !bw_subject_has_sample(subject) ||
      !bw_result_locate_sample(result, subject.sample, &offset))
    return;
  gtk_text_buffer_get_iter_at_offset(get_buffer(self), &line,
                                     (int)g_utf8_strlen(text, (gssize)offset));
  gtk_text_view_scroll_to_iter(GTK_TEXT_VIEW(self), &line, 0, FALSE, 0, 0);
}

static void
on_result(BwEditor *self)
{
  queue_colouring(self);
  select_sample_at_cursor(self);
}

/* The buffer's text must be the session's, or empty. Call this inside the scrolled window. */
void
bw_editor_attach(BwEditor *self, BwSession *session)
{
  GtkAdjustment *vertical = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
  GtkEventController *motion = gtk_event_controller_motion_new();

  self->session = g_object_ref(session);
  bw_connect(session, "notify::result", G_CALLBACK(on_result), self);
  bw_connect(bw_session_get_focus(session), "changed", G_CALLBACK(gtk_widget_queue_draw), self);
  bw_connect(get_buffer(self), "notify::cursor-position", G_CALLBACK(select_sample_at_cursor),
             self);
  bw_connect(vertical, "value-changed", G_CALLBACK(queue_colouring), self);
  bw_connect(vertical, "changed", G_CALLBACK(queue_colouring), self);
  bw_connect(motion, "motion", G_CALLBACK(on_motion), self);
  bw_connect(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
}

static void
finalize(GObject *object)
{
  BwEditor *self = BW_EDITOR(object);

  g_clear_handle_id(&self->colouring_source, g_source_remove);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(bw_editor_parent_class)->finalize(object);
}

static void
bw_editor_class_init(BwEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_TEXT_VIEW_CLASS(klass)->snapshot_layer = snapshot_layer;
}

static void
bw_editor_init(BwEditor *self)
{
  for (guint hue = 0; hue < BW_N_HUES; hue++)
    self->hues[hue] = gtk_text_buffer_create_tag(get_buffer(self), NULL, NULL);
  bw_connect(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(update_hues), self);
  update_hues(self);
}
