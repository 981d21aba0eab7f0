formats_sources = files(
  'bw-dialect.c',
  'bw-locale.c',
  'bw-output.c',
  'bw-printer-atoms.c',
  'bw-printer.c',
  'bw-sample-reader.c',
  'bw-text-stream.c',
)
