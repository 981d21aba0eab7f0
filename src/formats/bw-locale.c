#include "formats/bw-locale.h"

#include "bw-config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* Tells gettext where our messages are, and leaves the locale to the program. */
void
bw_bind_translations(void)
{
  /* For a build that is not installed. */
  const char *folder = g_getenv("BLOCKWISE_LOCALE_DIR");

  bindtextdomain(GETTEXT_PACKAGE, folder != NULL ? folder : BW_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}

/* For a program's main(): messages in the user's language, as UTF-8. */
void
bw_set_up_locale(void)
{
  (void)setlocale(LC_ALL, "");
  bw_bind_translations();
  textdomain(GETTEXT_PACKAGE);
}

/* How many columns of a terminal @text fills. */
guint
bw_count_columns(const char *text)
{
  guint columns = 0;

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    const gunichar character = g_utf8_get_char(text);

    if (!g_unichar_iszerowidth(character))
      columns += g_unichar_iswide(character) ? 2 : 1;
  }
  return columns;
}
