/* How wide a text is, on any thread. Letters are set in a monospaced font, so nearly all labels are
 * measured by counting. Other characters are measured by Pango, once each. */
#include "diagram/scene/bw-font.h"

#include <pango/pangocairo.h>

#define MONOSPACE_ADVANCE 0.602
#define DIGIT_ADVANCE 0.64
#define NOTATION "λ∅⁺⁰¹²³⁴⁵⁶⁷⁸⁹…␣⇥◌"
#define MEASURING_SIZE 100

static GMutex lock;
static PangoLayout *ruler;
static GHashTable *advances; /* from face and character to Pango units at MEASURING_SIZE */

/* A list that both Pango and CSS understand. */
const char *
bw_face_get_families(BwFace face)
{
  return face == BW_FACE_LETTERS ? "DejaVu Sans Mono, Menlo, monospace"
                                 : "Cantarell, Helvetica, Arial, sans-serif";
}

/**
 * bw_font_describe:
 *
 * Returns: (transfer full): @font for Pango
 */
PangoFontDescription *
bw_font_describe(BwFont font)
{
  PangoFontDescription *description = pango_font_description_new();

  pango_font_description_set_family_static(description, bw_face_get_families(font.face));
  pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
  if (font.face == BW_FACE_HEADING)
    pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
  return description;
}

static int
ask_pango(BwFace face, const char *character)
{
  PangoFontDescription *description = bw_font_describe((BwFont){face, MEASURING_SIZE});
  int width = 0;

  pango_layout_set_font_description(ruler, description);
  pango_font_description_free(description);
  pango_layout_set_text(ruler, character, (int)(g_utf8_next_char(character) - character));
  pango_layout_get_size(ruler, &width, NULL);
  return width;
}

static double
look_up_advance(BwFace face, const char *character)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  gpointer key = GUINT_TO_POINTER(g_utf8_get_char(character) << 2 | face);
  gpointer width = NULL;

  if (ruler == NULL) {
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);

    ruler = pango_layout_new(context);
    g_object_unref(context);
    advances = g_hash_table_new(NULL, NULL);
  }
  if (!g_hash_table_lookup_extended(advances, key, NULL, &width)) {
    width = GINT_TO_POINTER(ask_pango(face, character));
    g_hash_table_insert(advances, key, width);
  }
  return GPOINTER_TO_INT(width) / (double)(PANGO_SCALE * MEASURING_SIZE);
}

static double
get_advance(BwFace face, const char *character)
{
  const gunichar code = g_utf8_get_char(character);

  if (code >= 0x80 && g_unichar_iszerowidth(code))
    return 0;
  if (face == BW_FACE_LETTERS && (code < 0x80 || g_utf8_strchr(NOTATION, -1, code) != NULL))
    return MONOSPACE_ADVANCE;
  if (face == BW_FACE_PROSE && g_ascii_isdigit(*character))
    return DIGIT_ADVANCE;
  return look_up_advance(face, character);
}

/* The width of one line of @text. */
double
bw_font_measure(BwFont font, const char *text)
{
  double width = 0;

  for (; *text != '\0'; text = g_utf8_next_char(text))
    width += get_advance(font.face, text);
  return width * font.size;
}

/* Such text must be kept in its order: blocks and expressions run from left to right in any script.
 */
gboolean
bw_text_has_right_to_left(const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    const gunichar code = g_utf8_get_char(text);

    /* The blocks that Unicode sets aside for such scripts. */
    if ((code >= 0x590 && code < 0x900) || (code >= 0xfb1d && code < 0xff00) ||
        (code >= 0x10800 && code < 0x11000) || (code >= 0x1e800 && code < 0x1f000))
      return TRUE;
  }
  return FALSE;
}

/* Emoji bring their own colours, whatever the ink. */
gboolean
bw_text_may_have_emoji(const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    const gunichar code = g_utf8_get_char(text);

    if ((code >= 0x1f000 && code < 0x1fb00) || (code >= 0x231a && code < 0x2400) ||
        (code >= 0x25fd && code < 0x2c00) || code == 0xfe0f)
      return TRUE;
  }
  return FALSE;
}
