/* Each shape is followed through the frames by its key, and kept only where it changes. Its element
 * is written as in the last frame, which is all that a viewer without animation shows, and an
 * <animate> child plays each attribute that ever differs. */
#include "diagram/paint/bw-reel.h"

#include "diagram/paint/bw-paint-svg.h"
#include "diagram/paint/bw-render.h"

#define SECONDS_ON_LAST_FRAME 3.0

typedef struct {
  guint frame;
  guint shape; /* in the archive */
} Keyframe;

typedef struct {
  guint64 key;
  GArray *keyframes;
  guint last_seen;
} Track;

struct BwReel {
  GArray *times;
  BwScene *archive;
  GPtrArray *tracks; /* in the order in which they first appear */
  GHashTable *tracks_by_key;
  BwBox bounds;
};

static void
free_track(gpointer data)
{
  Track *track = data;

  g_array_unref(track->keyframes);
  g_free(track);
}

/**
 * bw_reel_new:
 *
 * Returns: (transfer full): a reel without frames
 */
BwReel *
bw_reel_new(void)
{
  BwReel *self = g_new0(BwReel, 1);

  self->times = g_array_new(FALSE, FALSE, sizeof(double));
  self->archive = bw_scene_new();
  self->tracks = g_ptr_array_new_with_free_func(free_track);
  self->tracks_by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
  self->bounds = BW_NO_BOX;
  return self;
}

void
bw_reel_free(BwReel *self)
{
  g_array_unref(self->times);
  bw_scene_free(self->archive);
  g_hash_table_unref(self->tracks_by_key);
  g_ptr_array_unref(self->tracks);
  g_free(self);
}

/* What SVG cannot interpolate is part of the key: a shape that changes in it fades into another. */
static guint64
get_track_key(const BwShape *shape)
{
  guint64 key = bw_key_derive(shape->pen.key, (guint64)shape->count << 32 | shape->kind << 16 |
                                                  shape->style.fill << 8 | shape->style.stroke);

  for (const char *byte = shape->text; byte != NULL && *byte != '\0'; byte++)
    key = bw_key_derive(key, (guchar)*byte);
  return key;
}

static const Keyframe *
get_last_keyframe(const Track *track)
{
  return &g_array_index(track->keyframes, Keyframe, track->keyframes->len - 1);
}

static const BwShape *
get_pose(const BwReel *self, const Keyframe *keyframe)
{
  return bw_scene_get_shape(self->archive, keyframe->shape);
}

static gboolean
is_same_pose(const BwReel *self, const BwShape *kept, const BwScene *scene, const BwShape *shape)
{
  gboolean same = kept->pen.opacity == shape->pen.opacity && kept->box.left == shape->box.left &&
                  kept->box.top == shape->box.top && kept->box.right == shape->box.right &&
                  kept->box.bottom == shape->box.bottom;

  for (guint i = 0; same && bw_shape_has_points(shape) && i < shape->count; i++)
    same = bw_point_distance(bw_scene_get_points(self->archive, kept)[i],
                             bw_scene_get_points(scene, shape)[i]) == 0;
  return same;
}

/* Lets the track move to the archive's last shape, between the frame before @frame and @frame. */
static void
add_keyframe(const BwReel *self, Track *track, guint frame)
{
  const Keyframe keyframe = {frame, self->archive->shapes->len - 1};

  if (track->keyframes->len > 0 && get_last_keyframe(track)->frame + 1 < frame) {
    const Keyframe rest = {frame - 1, get_last_keyframe(track)->shape};

    g_array_append_val(track->keyframes, rest);
  }
  g_array_append_val(track->keyframes, keyframe);
}

static Track *
start_track(BwReel *self, guint64 key, const BwScene *scene, const BwShape *shape)
{
  Track *track = g_new0(Track, 1);

  track->key = key;
  track->keyframes = g_array_new(FALSE, FALSE, sizeof(Keyframe));
  g_ptr_array_add(self->tracks, track);
  g_hash_table_insert(self->tracks_by_key, &track->key, track);
  bw_scene_copy_shape(self->archive, scene, shape)->pen.opacity =
      self->times->len == 0 ? shape->pen.opacity : 0;
  add_keyframe(self, track, 0);
  return track;
}

static void
hide_track(BwReel *self, Track *track, guint frame)
{
  BwShape hidden = *get_pose(self, get_last_keyframe(track));

  hidden.pen.opacity = 0;
  g_array_append_val(self->archive->shapes, hidden);
  add_keyframe(self, track, frame);
}

/* The first frame is at 0 @seconds, and each later one after it. */
void
bw_reel_record(BwReel *self, double seconds, const BwScene *scene)
{
  const guint frame = self->times->len;

  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);
    const guint64 key = get_track_key(shape);
    Track *track = g_hash_table_lookup(self->tracks_by_key, &key);

    if (track == NULL)
      track = start_track(self, key, scene, shape);
    if (!is_same_pose(self, get_pose(self, get_last_keyframe(track)), scene, shape)) {
      bw_scene_copy_shape(self->archive, scene, shape);
      add_keyframe(self, track, frame);
    }
    track->last_seen = frame;
  }
  for (guint i = 0; i < self->tracks->len; i++) {
    Track *track = self->tracks->pdata[i];

    if (track->last_seen + 1 == frame)
      hide_track(self, track, frame);
  }
  self->bounds = bw_box_union(self->bounds, bw_scene_get_bounds(scene));
  g_array_append_val(self->times, seconds);
}

static void
append_animation(const BwReel *self, GString *out, const Track *track,
                 const BwSvgAttribute *attribute)
{
  const double duration =
      g_array_index(self->times, double, self->times->len - 1) + SECONDS_ON_LAST_FRAME;
  g_autoptr(GString) values = g_string_new(NULL);
  g_autoptr(GString) times = g_string_new(NULL);
  g_autoptr(GString) last = g_string_new(NULL);
  gboolean changes = FALSE;

  attribute->append_value(last, self->archive, get_pose(self, get_last_keyframe(track)));
  for (guint i = 0; i < track->keyframes->len; i++) {
    const Keyframe *keyframe = &g_array_index(track->keyframes, Keyframe, i);
    const gsize start = values->len;
    char time[G_ASCII_DTOSTR_BUF_SIZE];

    attribute->append_value(values, self->archive, get_pose(self, keyframe));
    changes |= !g_str_equal(values->str + start, last->str);
    g_string_append_c(values, ';');
    g_ascii_formatd(time, sizeof time, "%.4f",
                    g_array_index(self->times, double, keyframe->frame) / duration);
    g_string_append_c(g_string_append(times, time), ';');
  }
  if (!changes)
    return;
  g_string_append_printf(out,
                         "<animate attributeName=\"%s\" values=\"%s%s\" keyTimes=\"%s1\" "
                         "repeatCount=\"indefinite\" dur=\"",
                         attribute->name, values->str, last->str, times->str);
  bw_append_decimal(out, duration);
  g_string_append(out, "s\"/>");
}

static void
append_animations(GString *out, const BwShape *shape, gpointer data)
{
  const BwReel *self = data;
  const Track *track = g_hash_table_lookup(self->tracks_by_key, &shape->pen.key);

  for (const BwSvgAttribute *attribute = bw_svg_get_attributes(shape->kind);
       attribute->name != NULL; attribute++)
    append_animation(self, out, track, attribute);
}

/**
 * bw_reel_write_svg:
 *
 * Returns: (transfer full): a document that plays the frames over and over
 */
GBytes *
bw_reel_write_svg(const BwReel *self, const char *title, const char *description, BwTheme theme)
{
  g_autoptr(BwScene) still = bw_scene_new();

  still->title = g_strdup(title);
  still->description = g_strdup(description);
  for (guint i = 0; i < self->tracks->len; i++) {
    const Track *track = self->tracks->pdata[i];

    bw_scene_copy_shape(still, self->archive, get_pose(self, get_last_keyframe(track)))->pen.key =
        track->key;
  }
  return bw_paint_svg(still, bw_box_grow(self->bounds, BW_FIGURE_MARGIN), theme, append_animations,
                      (gpointer)self);
}
