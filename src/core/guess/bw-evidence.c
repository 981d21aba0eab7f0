/* Why a field is described as it is, in words. */
#include "core/guess/bw-compose.h"

#include <glib/gi18n-lib.h>

static void
explain_bounds(GString *text, BwSpread spread, BwRepeat bounds)
{
  if (bounds.max == BW_UNBOUNDED)
    g_string_append_printf(text, _(" Only %'.0f reached %u, too few to set a limit."),
                           spread.n_most, spread.most);
  else if (spread.least < spread.most)
    g_string_append_printf(text, _(" %'.0f reached %u and none went beyond, so that is the limit."),
                           spread.n_most, spread.most);
}

static void
explain_run(GString *text, const BwField *self, BwRepeat bounds, guint class_size)
{
  const BwSpread lengths = self->lengths;

  if (lengths.least == lengths.most)
    g_string_printf(text, _("Values studied: %'.0f, each of length %u."), lengths.n_all,
                    lengths.least);
  else
    g_string_printf(text, _("Values studied: %'.0f, of lengths %u to %u."), lengths.n_all,
                    lengths.least, lengths.most);
  explain_bounds(text, lengths, bounds);
  if (class_size == self->glyphs->len)
    g_string_append(text, _(" Each character of the class was seen."));
  else
    g_string_append_printf(
        text,
        g_dngettext(GETTEXT_PACKAGE,
                    " Of the class’s %'u characters, %'u was seen; the others are likely to come.",
                    " Of the class’s %'u characters, %'u were seen; the others are likely to come.",
                    self->glyphs->len),
        class_size, self->glyphs->len);
}

static void
explain_values(GString *text, const BwField *self)
{
  BwSpread counts = {0};

  for (guint i = 0; i < self->values->len; i++)
    bw_spread_add(&counts, g_array_index(self->values, BwPiece, i).count, 1);
  if (self->values->len == 1)
    g_string_printf(text, _("Fixed text. Values studied: %'.0f, all the same."),
                    self->lengths.n_all);
  else
    g_string_printf(text,
                    _("A list. Values studied: %'.0f, with only %'u different ones, each seen %'u "
                      "to %'u times."),
                    self->lengths.n_all, self->values->len, counts.least, counts.most);
}

/**
 * bw_field_explain: (skip)
 *
 * Returns: (transfer full): a sentence or two, translated
 */
char *
bw_field_explain(const BwField *self, BwFieldShape shape, BwRepeat bounds, guint class_size)
{
  GString *text = g_string_new(NULL);
  const BwCut *cut = self->best.cut;

  if (shape == BW_FIELD_RUN)
    explain_run(text, self, bounds, class_size);
  else if (shape == BW_FIELD_VALUES)
    explain_values(text, self);
  else if (shape == BW_FIELD_OPTIONAL)
    g_string_printf(text, _("Optional: it is there in %'.0f of %'.0f."),
                    self->lengths.n_all - self->lengths.n_least, self->lengths.n_all);
  else if (shape == BW_FIELD_EITHER)
    g_string_printf(text,
                    _("Two forms that begin differently: %'.0f of the one, %'.0f of the other."),
                    cut->first->lengths.n_all, cut->second->lengths.n_all);
  else
    g_string_printf(text, _("A repeated unit. Values studied: %'.0f, with %u to %u of it."),
                    cut->times.n_all, cut->times.least, cut->times.most);
  if (shape == BW_FIELD_LIST || shape == BW_FIELD_UNITS)
    explain_bounds(text, cut->times, bounds);
  if (self->narrowing != BW_AS_CHOSEN)
    g_string_append(text, _(" Narrowed to shut out a word that must not match."));
  return g_string_free(text, FALSE);
}
