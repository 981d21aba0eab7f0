/* The way of a word through the automaton: its path, the loops that it takes, and a badge that says
 * how it ends. */
#include "diagram/figures/bw-film-private.h"

#include "diagram/figures/bw-word-test.h"
#include "diagram/scene/bw-scene-focus.h"

#define BADGE_RADIUS 8.5
#define BADGE_OFFSET (BW_STATE_RADIUS * 0.85)

static const struct {
  BwInk ink;
  BwInk path_glow;
  BwInk loop_glow;
  BwPoint strokes[4]; /* two, each from and to */
} looks[] = {
    [BW_FATE_ACCEPTED] = {BW_INK_GOOD,
                          BW_INK_GOOD_GLOW,
                          BW_INK_GOOD_GLOW,
                          {{-3.5, 0.3}, {-1, 2.8}, {-1, 2.8}, {3.5, -2.6}}},
    [BW_FATE_REJECTED] = {BW_INK_BAD,
                          BW_INK_BAD_GLOW,
                          BW_INK_BAD_GLOW,
                          {{-3, -3}, {3, 3}, {-3, 3}, {3, -3}}},
    [BW_FATE_SURPLUS] = {BW_INK_SURPLUS,
                         BW_INK_ROW,
                         BW_INK_SURPLUS_GLOW,
                         {{0, -4}, {0, 0.8}, {0, 3.8}, {0, 4}}},
};

/* Goes by the word and the tree alone: a folded layout knows no depth for what it hides. */
static void
light_loops(const BwFilm *self, BwScene *scene, BwWord word, BwTrace trace, BwInk ink)
{
  const BwStartTree *tree = self->hypothesis.tree;
  const guint n_shapes = scene->shapes->len;
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  BwState state = BW_ROOT;

  for (gsize i = 0; state != trace.state; i++) {
    state = bw_start_tree_find_child(tree, state, word.blocks[i].symbol);

    const BwState shown = bw_start_tree_get_shown(tree, state);

    if (word.blocks[i].length > bw_hypothesis_get_atom(self->hypothesis, shown).arc)
      g_hash_table_add(taken, GUINT_TO_POINTER(shown));
  }
  for (guint i = 0; i < n_shapes; i++) {
    const BwSubject subject = bw_scene_get_shape(scene, i)->pen.subject;

    if (subject.kind == BW_SUBJECT_LOOP &&
        g_hash_table_contains(taken, GUINT_TO_POINTER(subject.state)))
      bw_scene_add_glow(scene, i, ink);
  }
}

/* In the last stage a state has left its place in the tree. */
static BwPoint
locate(const BwFilm *self, const BwScene *scene, BwState state)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->kind == BW_SHAPE_CIRCLE &&
        bw_subject_equal(shape->pen.subject, bw_subject_of_state(state)))
      return bw_box_get_centre(shape->box);
  }
  return bw_tree_layout_get_centre(
      self->layout,
      self->folding != NULL ? bw_start_tree_get_shown(self->hypothesis.tree, state) : state);
}

static void
draw_trace(const BwFilm *self, BwScene *scene, BwWord word, BwTrace trace, BwFate fate)
{
  const BwPoint *strokes = looks[fate].strokes;
  const BwPoint state = locate(self, scene, trace.state);
  const BwPoint badge = {state.x + BADGE_OFFSET, state.y + BADGE_OFFSET};

  bw_scene_highlight(scene, (BwSubject){BW_SUBJECT_PATH, trace.state}, self->hypothesis.tree,
                     looks[fate].path_glow);
  light_loops(self, scene, word, trace, looks[fate].loop_glow);
  if (!bw_film_shows(self, trace.state))
    return;
  bw_scene_set_pen(scene, BW_LAYER_HEADINGS, BW_NO_SUBJECT, 0, 1);
  bw_scene_add_circle(scene, badge, BADGE_RADIUS, (BwStyle){looks[fate].ink, BW_INK_PAPER, 1.5});
  for (int i = 0; i < 4; i += 2)
    bw_scene_add_line(scene, (BwPoint){badge.x + strokes[i].x, badge.y + strokes[i].y},
                      (BwPoint){badge.x + strokes[i + 1].x, badge.y + strokes[i + 1].y},
                      (BwStyle){.stroke = BW_INK_PAPER, .line_width = 1.8});
}

/* Marks the parts of a guessed expression that read a word, in a scene that has any. */
static void
draw_readers(const BwFilm *self, BwScene *scene, const GArray *readers, BwFate fate)
{
  const guint n_shapes = scene->shapes->len;
  g_autofree guint8 *reads = g_new0(guint8, self->parts->expression->nodes->len);

  for (guint i = 0; i < readers->len; i++)
    reads[bw_part_map_get_node(self->parts, g_array_index(readers, guint, i))->origin] = TRUE;
  for (guint i = 0; i < n_shapes; i++) {
    const BwSubject subject = bw_scene_get_shape(scene, i)->pen.subject;

    if (subject.kind == BW_SUBJECT_PART && reads[subject.block])
      bw_scene_add_glow(scene, i, looks[fate].path_glow);
  }
}

/* Marks the word of @test in the film's scene at @time. */
void
bw_film_draw_test(const BwFilm *self, BwScene *scene, double time, const BwWordTest *test)
{
  if (test->readers != NULL)
    draw_readers(self, scene, test->readers, test->fate);
  else if (time >= BW_STAGE_TREE)
    draw_trace(self, scene, bw_words_get(test->word, 0), test->trace, test->fate);
}
