/* The contrast of the widgets' text, by WCAG 2, read from what the window hands its renderer. The
 * pictures are tested in diagram/theme. */
#include "app/bw-driver.h"

#include <math.h>

#define LEAST_CONTRAST 4.5
#define PROBE_SIDE 64
#define DISABLED_OPACITY 0.5F /* such text is exempt */

typedef struct {
  GskRenderNode *node;
  graphene_point_t origin;
  float opacity;
  graphene_rect_t visible; /* what its ancestors cover */
} Placed;

static graphene_rect_t
get_bounds(Placed placed)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds(placed.node, &bounds);
  graphene_rect_intersection(graphene_rect_offset(&bounds, placed.origin.x, placed.origin.y),
                             &placed.visible, &bounds);
  return bounds;
}

static void
push_children(GArray *pending, Placed parent)
{
  GskRenderNode *node = parent.node;
  const GskRenderNodeType type = gsk_render_node_get_node_type(node);
  Placed child = {NULL, parent.origin, parent.opacity, get_bounds(parent)};

  for (guint i = type == GSK_CONTAINER_NODE ? gsk_container_node_get_n_children(node) : 0; i > 0;
       i--)
    g_array_append_vals(pending,
                        &(Placed){gsk_container_node_get_child(node, i - 1), child.origin,
                                  child.opacity, child.visible},
                        1);
  if (type == GSK_CLIP_NODE) {
    child.node = gsk_clip_node_get_child(node);
  } else if (type == GSK_ROUNDED_CLIP_NODE) {
    child.node = gsk_rounded_clip_node_get_child(node);
  } else if (type == GSK_OPACITY_NODE && gsk_opacity_node_get_opacity(node) > DISABLED_OPACITY) {
    child.node = gsk_opacity_node_get_child(node);
    child.opacity *= gsk_opacity_node_get_opacity(node);
  } else if (type == GSK_TRANSFORM_NODE) {
    child.node = gsk_transform_node_get_child(node);
    gsk_transform_transform_point(gsk_transform_node_get_transform(node), &parent.origin,
                                  &child.origin);
  }
  if (child.node != NULL)
    g_array_append_val(pending, child);
}

static GdkRGBA
lay_over(GdkRGBA ground, const GdkRGBA *colour, float opacity)
{
  const float share = colour->alpha * opacity;

  return (GdkRGBA){ground.red + share * (colour->red - ground.red),
                   ground.green + share * (colour->green - ground.green),
                   ground.blue + share * (colour->blue - ground.blue), 1};
}

static double
linearize(double value)
{
  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double
get_luminance(GdkRGBA colour)
{
  return 0.2126 * linearize(colour.red) + 0.7152 * linearize(colour.green) +
         0.0722 * linearize(colour.blue);
}

/* By painting it, since newer GTK may keep a colour in another space than sRGB. */
static GdkRGBA
get_ink(GskRenderNode *text)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds(text, &bounds);

  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PROBE_SIDE, PROBE_SIDE);
  cairo_t *cr = cairo_create(surface);
  const guint32 *pixels = (const guint32 *)(gpointer)cairo_image_surface_get_data(surface);
  guint32 densest = 0;

  cairo_scale(cr, PROBE_SIDE / bounds.size.height, PROBE_SIDE / bounds.size.height);
  cairo_translate(cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw(text, cr);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  for (int i = 0; i < PROBE_SIDE * PROBE_SIDE; i++)
    densest = MAX(densest, pixels[i]);
  cairo_surface_destroy(surface);

  const float alpha = (float)(densest >> 24);

  if (alpha == 0)
    return *gsk_text_node_get_color(text);
  return (GdkRGBA){(float)(densest >> 16 & 0xff) / alpha, (float)(densest >> 8 & 0xff) / alpha,
                   (float)(densest & 0xff) / alpha, gsk_text_node_get_color(text)->alpha};
}

static void
check_text(Placed text, const GArray *grounds, const char *view)
{
  const graphene_rect_t bounds = get_bounds(text);
  GdkRGBA ground = {1, 1, 1, 1};

  for (guint i = 0; i < grounds->len; i++) {
    const Placed layer = g_array_index(grounds, Placed, i);
    const graphene_rect_t area = get_bounds(layer);

    if (graphene_rect_contains_rect(&area, &bounds))
      ground = lay_over(ground, gsk_color_node_get_color(layer.node), layer.opacity);
  }

  const GdkRGBA own = get_ink(text.node);
  const GdkRGBA ink = lay_over(ground, &own, text.opacity);
  const double ratio = (get_luminance(ink) + 0.05) / (get_luminance(ground) + 0.05);

  if (MAX(ratio, 1 / ratio) < LEAST_CONTRAST) {
    g_test_message("%s: the text at %.0f, %.0f has a contrast of %.2f", view, bounds.origin.x,
                   bounds.origin.y, MAX(ratio, 1 / ratio));
    g_test_fail();
  }
}

static void
check_window(const char *view)
{
  g_autoptr(GskRenderNode) root = NULL;
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Placed));
  g_autoptr(GArray) grounds = g_array_new(FALSE, FALSE, sizeof(Placed));
  guint n_texts = 0;

  /* There is none between a change and its frame. */
  bw_wait_until(root != NULL || (root = bw_record(bw_window())) != NULL);
  g_array_append_vals(
      pending,
      &(Placed){root, .opacity = 1, .visible = GRAPHENE_RECT_INIT(0, 0, G_MAXSHORT, G_MAXSHORT)},
      1);
  while (pending->len > 0) {
    const Placed placed = g_array_index(pending, Placed, pending->len - 1);

    g_array_set_size(pending, pending->len - 1);
    push_children(pending, placed);
    if (gsk_render_node_get_node_type(placed.node) == GSK_COLOR_NODE)
      g_array_append_val(grounds, placed);
    if (gsk_render_node_get_node_type(placed.node) == GSK_TEXT_NODE &&
        get_bounds(placed).size.height > 0) {
      check_text(placed, grounds, view);
      n_texts++;
    }
  }
  g_assert_cmpuint(n_texts, >, 20);
}

static void
check_views(void)
{
  static const char *const actions[] = {"win.test-word::abd",       "win.example::order-ids",
                                        "win.example::anbn",        "win.example::identified",
                                        "win.example::palindromes", "win.example::book",
                                        "win.example::monomials",   "win.teacher::me"};

  g_autofree char *many = bw_test_repeat("ab\n", 25);
  g_autofree char *with_typo = g_strconcat(many, "ac\n", NULL);

  bw_test_set_text(bw_session(), with_typo);
  bw_activate("win.rejects::ab");
  g_assert_true(bw_shows("Likely Typo") && bw_shows("1 accepted"));
  check_window("warnings");
  bw_test_set_text(bw_session(), "one\ntwo\nthree\nfour\n");
  bw_activate("win.test-word::one");
  g_assert_true(bw_shows("Find the Pattern"));
  check_window("offer");
  bw_test_set_text(bw_session(), "");
  bw_activate("win.example::running-example");
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    bw_activate(actions[i]);
    check_window(actions[i]);
  }
}

static void
test_dark(void)
{
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
  check_views();
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/contrast/light", check_views},
                                       {"/contrast/dark", test_dark}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
