/* The theme for weak eyes: contrast as WCAG 2 defines it, and the letters as the colour-blind see
 * them by the model of Machado, Oliveira and Fernandes (2009) at full severity. */
#include "diagram/scene/bw-theme.h"

#include <math.h>

#define LEAST_CONTRAST 4.5
#define LEAST_DISTANCE 15.0 /* in CIELAB, where 2.3 is just noticeable */

typedef struct {
  double at[3];
} Vector;

typedef struct {
  const char *name;
  double rows[3][3];
} Matrix;

static const Matrix visions[] = {
    {"full-vision", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {"protanopia",
     {{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {"deuteranopia",
     {{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
    {"tritanopia",
     {{1.255528, -0.076749, -0.178779},
      {-0.078411, 0.930809, 0.147602},
      {0.004733, 0.691367, 0.303900}}},
};

static const Matrix to_xyz = {
    "XYZ, relative to white",
    {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};

static Vector
get_linear(BwTheme theme, BwInk ink)
{
  Vector linear;

  for (guint i = 0; i < 3; i++) {
    const double value = bw_colour_get_channel(bw_theme_get_colour(theme, ink), i);

    linear.at[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
  }
  return linear;
}

static Vector
transform(const Matrix *matrix, Vector from)
{
  Vector to = {{0}};

  for (guint row = 0; row < 3; row++) {
    for (guint column = 0; column < 3; column++)
      to.at[row] += matrix->rows[row][column] * from.at[column];
    to.at[row] = CLAMP(to.at[row], 0, 1);
  }
  return to;
}

static void
assert_legible(BwTheme theme, BwInk ink, BwInk ground)
{
  const double ratio = (transform(&to_xyz, get_linear(theme, ink)).at[1] + 0.05) /
                       (transform(&to_xyz, get_linear(theme, ground)).at[1] + 0.05);

  if (MAX(ratio, 1 / ratio) < LEAST_CONTRAST)
    g_error("theme %u: ink %u on %u has a contrast of %g", theme, ink, ground,
            MAX(ratio, 1 / ratio));
}

static void
assert_legible_anywhere(BwTheme theme, BwInk ink)
{
  static const BwInk grounds[] = {BW_INK_PAPER,     BW_INK_ROW,      BW_INK_HIGHLIGHT,
                                  BW_INK_GOOD_GLOW, BW_INK_BAD_GLOW, BW_INK_SURPLUS_GLOW};

  for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++)
    assert_legible(theme, ink, grounds[i]);
  for (BwInk tint = BW_INK_TINT; tint < BW_N_INKS; tint++)
    assert_legible(theme, ink, tint);
}

static void
test_contrast(void)
{
  static const BwInk inks[] = {BW_INK_TEXT, BW_INK_DIM, BW_INK_GOOD, BW_INK_BAD, BW_INK_SURPLUS};

  for (BwTheme theme = BW_THEME_LIGHT; theme <= BW_THEME_BLACK_AND_WHITE; theme++) {
    for (gsize i = 0; i < G_N_ELEMENTS(inks); i++)
      assert_legible_anywhere(theme, inks[i]);
    for (BwInk letter = BW_INK_LETTER; letter < BW_INK_TINT; letter++)
      assert_legible_anywhere(theme, letter);
  }
}

static Vector
see(const Matrix *vision, BwTheme theme, BwInk ink)
{
  Vector xyz = transform(&to_xyz, transform(vision, get_linear(theme, ink)));

  for (guint i = 0; i < 3; i++)
    xyz.at[i] = xyz.at[i] > 0.008856 ? cbrt(xyz.at[i]) : 7.787 * xyz.at[i] + 16 / 116.0;
  return (Vector){
      {116 * xyz.at[1] - 16, 500 * (xyz.at[0] - xyz.at[1]), 200 * (xyz.at[1] - xyz.at[2])}};
}

static void
test_letters_stay_apart(gconstpointer data)
{
  for (BwTheme theme = BW_THEME_LIGHT; theme <= BW_THEME_DARK; theme++) {
    for (BwInk first = BW_INK_LETTER; first < BW_INK_TINT; first++) {
      for (BwInk second = BW_INK_LETTER; second < first; second++) {
        const Vector a = see(data, theme, first);
        const Vector b = see(data, theme, second);

        g_assert_cmpfloat(hypot(hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]), a.at[2] - b.at[2]), >=,
                          LEAST_DISTANCE);
      }
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/theme/contrast", test_contrast);
  for (gsize i = 0; i < G_N_ELEMENTS(visions); i++) {
    g_autofree char *path = g_strconcat("/theme/letters-stay-apart/", visions[i].name, NULL);

    g_test_add_data_func(path, &visions[i], test_letters_stay_apart);
  }
  return g_test_run();
}
