/* Results are made in memory and written at once, so that a failure leaves an old file as it was.
 */
#include "formats/bw-output.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

gboolean
bw_write_descriptor(int descriptor, GBytes *contents, GError **error)
{
  g_autoptr(GOutputStream) stream = g_unix_output_stream_new(descriptor, FALSE);
  gsize size = 0;
  const void *data = g_bytes_get_data(contents, &size);

  return size == 0 || g_output_stream_write_all(stream, data, size, NULL, NULL, error);
}

static gboolean
fail_with_errno(GError **error)
{
  const int code = errno;

  g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

/* A device or a pipe is written to, not replaced. */
static gboolean
write_special_file(const char *path, GBytes *contents, GError **error)
{
  const int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return fail_with_errno(error);

  const gboolean written = bw_write_descriptor(descriptor, contents, error);

  g_close(descriptor, NULL);
  return written;
}

static gboolean
replace_file(const char *path, GBytes *contents, GError **error)
{
  GStatBuf old = {.st_mode = 0666};
  const gboolean exists = g_stat(path, &old) == 0;

  if (exists && !S_ISREG(old.st_mode))
    return write_special_file(path, contents, error);
  if (exists && g_access(path, W_OK) != 0)
    return fail_with_errno(error);

  /* Through a link, replace what it points to. */
  g_autofree char *target = exists ? realpath(path, NULL) : NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data(contents, &size);
  const int mode = (int)(old.st_mode & 0777);

  if (!g_file_set_contents_full(target != NULL ? target : path, data, (gssize)size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                mode, error))
    return FALSE;
  /* The umask has cut the old mode. Not every file system can give it back, which is no failure. */
  if (exists)
    (void)g_chmod(path, mode);
  return TRUE;
}

/**
 * bw_write_file:
 * @path: (type filename): made, or replaced as a whole with its permissions kept
 */
gboolean
bw_write_file(const char *path, GBytes *contents, GError **error)
{
  if (replace_file(path, contents, error))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);

  g_prefix_error(error, _("Cannot write “%s”: "), name);
  return FALSE;
}
