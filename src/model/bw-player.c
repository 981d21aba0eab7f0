/* Where an animation stands and where it is going. It has no clock: while it is moving, its owner
 * calls bw_player_advance() for each frame. */
#include "model/bw-player.h"

#include "model/bw-types.h"

#include <math.h>

#define STEPS_OF_PAUSE_AT_START 0.5
#define STEPPING_SPEED 1.5

struct _BwPlayer {
  GObject parent_instance;
  const BwTimeline *timeline;
  double time;
  double steps; /* done; runs on smoothly where time jumps from step to step */
  double goal;  /* in steps */
  double speed;
  gboolean playing;
  gboolean moving;
  gboolean animated;
};

typedef enum {
  PROP_TIME = 1,
  PROP_PLAYING,
  PROP_MOVING,
  PROP_SPEED,
  PROP_ANIMATED,
  N_PROPS,
} Property;

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(BwPlayer, bw_player, G_TYPE_OBJECT)

static void
set_flag(BwPlayer *self, Property property, gboolean *flag, gboolean value)
{
  if (*flag != value) {
    *flag = value;
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  }
}

static void
set_number(BwPlayer *self, Property property, double *number, double value)
{
  if (*number != value) {
    *number = value;
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  }
}

static void
move(BwPlayer *self, double steps, double goal, gboolean playing)
{
  self->steps = steps;
  self->goal = goal;
  g_object_freeze_notify(G_OBJECT(self));
  set_number(self, PROP_TIME, &self->time,
             bw_timeline_get_time(self->timeline, self->animated ? steps : ceil(steps)));
  set_flag(self, PROP_PLAYING, &self->playing, playing && steps != goal);
  set_flag(self, PROP_MOVING, &self->moving, steps != goal);
  g_object_thaw_notify(G_OBJECT(self));
}

/**
 * bw_player_set_timeline:
 * @timeline: (nullable): borrowed until the next is set
 *
 * Keeps the time, as nearly as the new steps allow.
 */
void
bw_player_set_timeline(BwPlayer *self, const BwTimeline *timeline)
{
  self->timeline = timeline;
  if (timeline == NULL) {
    set_flag(self, PROP_PLAYING, &self->playing, FALSE);
    set_flag(self, PROP_MOVING, &self->moving, FALSE);
    return;
  }

  const double steps = bw_timeline_count_steps(timeline, self->time);

  if (self->playing)
    move(self, steps, bw_timeline_get_n_steps(timeline), TRUE);
  else
    move(self, round(steps), round(steps), FALSE);
}

/* See #BwStage for what a time is. */
double
bw_player_get_time(const BwPlayer *self)
{
  return self->time;
}

gboolean
bw_player_is_playing(const BwPlayer *self)
{
  return self->playing;
}

/* Whether it is playing, or on its way to the end of a step. */
gboolean
bw_player_is_moving(const BwPlayer *self)
{
  return self->moving;
}

/* Jumps to @time and stops there. */
void
bw_player_seek(BwPlayer *self, double time)
{
  if (self->timeline == NULL) {
    set_number(self, PROP_TIME, &self->time, time);
    return;
  }

  const double steps = bw_timeline_count_steps(self->timeline, time);

  move(self, steps, steps, FALSE);
}

/* From the end, playing starts over. */
void
bw_player_set_playing(BwPlayer *self, gboolean playing)
{
  if (self->timeline == NULL || playing == self->playing)
    return;

  const double end = bw_timeline_get_n_steps(self->timeline);
  const double steps = bw_timeline_count_steps(self->timeline, self->time);

  if (playing)
    move(self, steps >= end ? -STEPS_OF_PAUSE_AT_START : steps, end, TRUE);
  else
    move(self, steps, steps, FALSE);
}

/* Goes to the next end of a step, forwards for a positive @direction and otherwise back. A step
 * that is still under way counts as done. */
void
bw_player_step(BwPlayer *self, int direction)
{
  if (self->timeline == NULL)
    return;

  const double from = self->moving && !self->playing
                          ? self->goal
                          : bw_timeline_count_steps(self->timeline, self->time);
  const double next = direction > 0 ? floor(from) + 1 : ceil(from) - 1;
  const double goal = CLAMP(next, 0, bw_timeline_get_n_steps(self->timeline));

  move(self, self->animated ? CLAMP(self->steps, goal - 1, goal + 1) : goal, goal, FALSE);
}

void
bw_player_advance(BwPlayer *self, double seconds)
{
  if (!self->moving)
    return;

  const double stride = seconds * self->speed * (self->playing ? 1 : STEPPING_SPEED) /
                        bw_timeline_get_step_seconds(self->timeline);

  move(self, CLAMP(self->goal, self->steps - stride, self->steps + stride), self->goal,
       self->playing);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BwPlayer *self = BW_PLAYER(object);

  switch ((Property)id) {
  case PROP_TIME:
    g_value_set_double(value, self->time);
    break;
  case PROP_PLAYING:
    g_value_set_boolean(value, self->playing);
    break;
  case PROP_MOVING:
    g_value_set_boolean(value, self->moving);
    break;
  case PROP_SPEED:
    g_value_set_double(value, self->speed);
    break;
  case PROP_ANIMATED:
    g_value_set_boolean(value, self->animated);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BwPlayer *self = BW_PLAYER(object);

  switch ((Property)id) {
  case PROP_TIME:
    bw_player_seek(self, g_value_get_double(value));
    break;
  case PROP_PLAYING:
    bw_player_set_playing(self, g_value_get_boolean(value));
    break;
  case PROP_SPEED:
    set_number(self, PROP_SPEED, &self->speed, g_value_get_double(value));
    break;
  case PROP_ANIMATED:
    set_flag(self, PROP_ANIMATED, &self->animated, g_value_get_boolean(value));
    if (!self->animated && self->timeline != NULL)
      move(self, self->steps, self->goal, self->playing);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
bw_player_class_init(BwPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  properties[PROP_TIME] =
      g_param_spec_double("time", NULL, NULL, 0, G_MAXDOUBLE, BW_STAGE_DFA, BW_PARAM_READWRITE);
  properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, BW_PARAM_READWRITE);
  properties[PROP_MOVING] = g_param_spec_boolean("moving", NULL, NULL, FALSE, BW_PARAM_READ);
  properties[PROP_SPEED] = g_param_spec_double("speed", NULL, NULL, 0.1, 10, 1, BW_PARAM_READWRITE);
  /**
   * BwPlayer:animated:
   *
   * If not, the time only ever stands at the end of a step.
   */
  properties[PROP_ANIMATED] =
      g_param_spec_boolean("animated", NULL, NULL, TRUE, BW_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
bw_player_init(BwPlayer *self)
{
  self->time = BW_STAGE_DFA;
  self->speed = 1;
  self->animated = TRUE;
}

/**
 * bw_player_new:
 *
 * Returns: (transfer full): a player that stands at the generalized DFA
 */
BwPlayer *
bw_player_new(void)
{
  return g_object_new(BW_TYPE_PLAYER, NULL);
}
