/**
 * BwFeeder:
 *
 * A target language, and how many of its words are given. While it is feeding, that number grows.
 */
#include "model/bw-feeder.h"

#include "model/bw-types.h"

#define MILLISECONDS_A_WORD 1500
#define FIRST_TARGET "a^n b^n"
#define FIRST_WORDS 3

struct _BwFeeder {
  GObject parent_instance;
  BwFeed feed;
  BwMistake mistake;
  guint n_available;
  double speed;
  guint feeding_source;
  gboolean is_placed; /* the user has chosen where feeding goes on; otherwise it starts over */
};

typedef enum {
  PROP_TARGET = 1,
  PROP_WORDS,
  PROP_SHUFFLED,
  PROP_SEED,
  PROP_BLOCK_ACROSS,
  PROP_BLOCK_UP,
  PROP_SPEED,
  PROP_FEEDING,
  PROP_MISTAKE,
  N_PROPS,
} Property;

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE(BwFeeder, bw_feeder, G_TYPE_OBJECT)

/**
 * bw_feeder_get_feed: (skip)
 */
const BwFeed *
bw_feeder_get_feed(const BwFeeder *self)
{
  return &self->feed;
}

/**
 * bw_feeder_get_mistake: (skip)
 *
 * Returns: (nullable): what was wrong with the target when it was last read
 */
const BwMistake *
bw_feeder_get_mistake(const BwFeeder *self)
{
  return self->mistake.message != NULL ? &self->mistake : NULL;
}

static void
announce(BwFeeder *self, Property property)
{
  g_signal_emit(self, changed_signal, 0);
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void
set_words(BwFeeder *self, guint n_words)
{
  if (self->feed.n_words == n_words)
    return;
  self->feed.n_words = n_words;
  self->feed.most_words = MAX(self->feed.most_words, n_words);
  announce(self, PROP_WORDS);
}

/* Stops feeding there. */
void
bw_feeder_give(BwFeeder *self, guint n_words)
{
  bw_feeder_set_feeding(self, FALSE);
  self->is_placed = TRUE;
  set_words(self, CLAMP(n_words, 1, BW_MOST_WORDS_FED));
}

/* One word more for a positive @direction, otherwise one fewer. */
void
bw_feeder_step(BwFeeder *self, int direction)
{
  const guint given = MIN(self->feed.n_words, self->n_available);

  bw_feeder_give(self, direction > 0 ? given + 1 : MAX(given, 1) - 1);
}

static void schedule_word(BwFeeder *self);

static void
on_next_word(gpointer data)
{
  BwFeeder *self = data;

  set_words(self, MIN(self->feed.n_words + 1, MAX(self->n_available, 1)));
  schedule_word(self);
  if (self->feed.n_words >= self->n_available)
    bw_feeder_set_feeding(self, FALSE);
}

static void
schedule_word(BwFeeder *self)
{
  self->feeding_source =
      g_timeout_add_once((guint)(MILLISECONDS_A_WORD / self->speed), on_next_word, self);
}

/* For a new target, and from the last word, feeding starts over. */
void
bw_feeder_set_feeding(BwFeeder *self, gboolean feeding)
{
  if (feeding == (self->feeding_source != 0))
    return;
  g_clear_handle_id(&self->feeding_source, g_source_remove);
  if (feeding) {
    if (!self->is_placed || self->feed.n_words >= self->n_available) {
      self->feed.most_words = 1;
      set_words(self, 1);
    }
    self->is_placed = TRUE;
    schedule_word(self);
  }
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FEEDING]);
}

/**
 * bw_feeder_report: (skip)
 *
 * For the session to tell what reading the target has shown.
 */
void
bw_feeder_report(BwFeeder *self, guint n_available, const BwMistake *mistake)
{
  self->n_available = n_available;
  if (self->mistake.message == NULL && mistake->message == NULL)
    return;
  g_free(self->mistake.message);
  self->mistake = (BwMistake){g_strdup(mistake->message), mistake->place};
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MISTAKE]);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BwFeeder *self = BW_FEEDER(object);

  switch ((Property)id) {
  case PROP_TARGET:
    g_value_set_string(value, self->feed.target);
    break;
  case PROP_WORDS:
    g_value_set_uint(value, self->feed.n_words);
    break;
  case PROP_SHUFFLED:
    g_value_set_boolean(value, self->feed.order.shuffled);
    break;
  case PROP_SEED:
    g_value_set_uint(value, self->feed.order.seed);
    break;
  case PROP_BLOCK_ACROSS:
    g_value_set_uint(value, self->feed.axes.across + 1);
    break;
  case PROP_BLOCK_UP:
    g_value_set_uint(value, self->feed.axes.up + 1);
    break;
  case PROP_SPEED:
    g_value_set_double(value, self->speed);
    break;
  case PROP_FEEDING:
    g_value_set_boolean(value, self->feeding_source != 0);
    break;
  case PROP_MISTAKE:
    g_value_set_string(value, self->mistake.message);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
set_target(BwFeeder *self, const char *target)
{
  bw_feeder_set_feeding(self, FALSE);
  g_free(self->feed.target);
  self->feed.target = g_utf8_make_valid(target != NULL ? target : "", -1);
  self->feed.most_words = self->feed.n_words;
  self->is_placed = FALSE;
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BwFeeder *self = BW_FEEDER(object);

  if (bw_has_property_value(object, pspec, value))
    return;
  switch ((Property)id) {
  case PROP_TARGET:
    set_target(self, g_value_get_string(value));
    break;
  case PROP_SHUFFLED:
    self->feed.order.shuffled = g_value_get_boolean(value);
    break;
  case PROP_SEED:
    self->feed.order.seed = g_value_get_uint(value);
    break;
  case PROP_BLOCK_ACROSS:
    self->feed.axes.across = g_value_get_uint(value) - 1;
    break;
  case PROP_BLOCK_UP:
    self->feed.axes.up = g_value_get_uint(value) - 1;
    break;
  case PROP_WORDS:
    bw_feeder_give(self, g_value_get_uint(value));
    return;
  case PROP_FEEDING:
    bw_feeder_set_feeding(self, g_value_get_boolean(value));
    return;
  case PROP_SPEED:
    self->speed = g_value_get_double(value);
    g_object_notify_by_pspec(object, pspec);
    return;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    return;
  }
  announce(self, id);
}

static void
finalize(GObject *object)
{
  BwFeeder *self = BW_FEEDER(object);

  g_clear_handle_id(&self->feeding_source, g_source_remove);
  g_free(self->feed.target);
  g_free(self->mistake.message);
  G_OBJECT_CLASS(bw_feeder_parent_class)->finalize(object);
}

static void
bw_feeder_class_init(BwFeederClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  properties[PROP_TARGET] =
      g_param_spec_string("target", NULL, NULL, FIRST_TARGET, BW_PARAM_READWRITE);
  properties[PROP_WORDS] =
      g_param_spec_uint("words", NULL, NULL, 1, BW_MOST_WORDS_FED, FIRST_WORDS, BW_PARAM_READWRITE);
  properties[PROP_SHUFFLED] =
      g_param_spec_boolean("shuffled", NULL, NULL, FALSE, BW_PARAM_READWRITE);
  properties[PROP_SEED] =
      g_param_spec_uint("seed", NULL, NULL, 0, G_MAXUINT32, 1, BW_PARAM_READWRITE);
  /**
   * BwFeeder:block-across:
   *
   * With #BwFeeder:block-up, the blocks whose lengths vary in the lattice, counted from 1.
   */
  properties[PROP_BLOCK_ACROSS] =
      g_param_spec_uint("block-across", NULL, NULL, 1, G_MAXINT, 1, BW_PARAM_READWRITE);
  properties[PROP_BLOCK_UP] =
      g_param_spec_uint("block-up", NULL, NULL, 1, G_MAXINT, 2, BW_PARAM_READWRITE);
  properties[PROP_SPEED] = g_param_spec_double("speed", NULL, NULL, 0.1, 10, 1, BW_PARAM_READWRITE);
  properties[PROP_FEEDING] = g_param_spec_boolean("feeding", NULL, NULL, FALSE, BW_PARAM_READWRITE);
  properties[PROP_MISTAKE] = g_param_spec_string("mistake", NULL, NULL, NULL, BW_PARAM_READ);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  /**
   * BwFeeder::changed:
   *
   * A property has changed on which the result depends.
   */
  changed_signal = g_signal_new("changed", BW_TYPE_FEEDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
bw_feeder_init(BwFeeder *self)
{
  self->feed = (BwFeed){g_strdup(FIRST_TARGET), FIRST_WORDS, FIRST_WORDS, {FALSE, 1}, {0, 1}};
  self->n_available = BW_MOST_WORDS_FED;
  self->speed = 1;
}

/**
 * bw_feeder_new:
 *
 * Returns: (transfer full): a feeder of the first words of aⁿbⁿ
 */
BwFeeder *
bw_feeder_new(void)
{
  return g_object_new(BW_TYPE_FEEDER, NULL);
}
